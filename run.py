"""Set up BFS Lab in .venv and run it. Needs only Python 3.11 or newer.

python run.py                          open the app
python run.py ARGUMENTS...             the same as `bfs-lab ARGUMENTS...`
python run.py test [PYTEST ARGUMENTS]  run the tests; with --all, the slow ones too
python run.py setup                    only install what the tests and linters need
"""

import hashlib
import itertools
import os
import shlex
import shutil
import signal
import subprocess
import sys
from pathlib import Path

# This file keeps to syntax that Python 3.6 can parse, so that it gets as far as this message.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        f"BFS Lab needs Python 3.11 or newer, and this is Python {sys.version.split()[0]}.\n"
        "Install a newer one from https://www.python.org/downloads/ and run this file with it."
    )

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
STAMP = VENV / "installed-lists"
# The project itself is not installed. That takes a .pth file, which Python skips if macOS hides it.
START = "import sys; sys.path.insert(0, sys.argv[1]); from bfslab.cli import main; "
START += "sys.exit(main(sys.argv[3:], launcher=sys.argv[2]))"


def main(arguments: list[str]) -> int:
    testing = arguments[:1] in (["test"], ["setup"])
    if not succeeds(PYTHON, "-I", "-c", "import sys; sys.exit(sys.version_info < (3, 11))"):
        make_venv()
    install(testing)
    if not testing:
        # -P keeps a student's own queue.py or random.py, in the working directory, from being imported.
        return hand_over("-P", "-c", START, str(ROOT), launcher(), *arguments)
    os.chdir(ROOT)
    browser_status = subprocess.call([PYTHON, "-m", "scripts.browser"])
    if arguments[0] == "setup":
        return browser_status
    return hand_over("-m", "pytest", "-n", "2", "--dist", "worksteal", *arguments[1:])


def launcher() -> str:
    """For the commands that BFS Lab suggests, since there is no `bfs-lab` to type."""
    if sys.platform == "win32":
        return subprocess.list2cmdline(["py", sys.argv[0]])
    return shlex.join([Path(sys.executable).name, sys.argv[0]])


def install(testing: bool) -> None:
    """Install the packages, unless that was done for these very lists. So later starts need no network."""
    lists = ["requirements.txt", *(["requirements-dev.txt"] if testing else [])]
    digests = {hashlib.sha256((ROOT / name).read_bytes()).hexdigest() for name in lists}
    if STAMP.exists() and digests <= set(STAMP.read_text().split()):
        return
    tell("Installing packages. This needs the internet once, and may take a few minutes.")
    command = [*installer(), *(f"--requirement={name}" for name in lists)]
    # Standard input is kept for the puzzle of `solve`, and standard output for its answer.
    if subprocess.call(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr):
        sys.exit("The packages could not be installed: see above. Check the connection and try again.")
    STAMP.write_text("\n".join(digests))


def installer() -> list[str | Path]:
    """An environment that `uv venv` has made has no pip."""
    if not succeeds(PYTHON, "-I", "-c", "import pip"):
        if uv := shutil.which("uv"):
            return [uv, "pip", "install", "--python", PYTHON]
        if not succeeds(PYTHON, "-I", "-m", "ensurepip"):
            sys.exit(f"{VENV} has no pip, and its Python can't add one. Move it away, and try again.")
    return [PYTHON, "-I", "-m", "pip", "install", "--disable-pip-version-check"]


def make_venv() -> None:
    if not succeeds(sys.executable, "-I", "-c", "import venv, ensurepip"):
        sys.exit(
            "This Python lacks its venv module. On Debian or Ubuntu, add it with:\n"
            f"    sudo apt install python3.{sys.version_info.minor}-venv"
        )
    if os.path.lexists(VENV):
        set_venv_aside()
    tell(f"Making a private Python environment in {VENV}")
    if subprocess.call([sys.executable, "-I", "-m", "venv", VENV], stdout=sys.stderr):
        sys.exit(f"{VENV} could not be made: see above. Move the project to a folder that you can write to.")


def set_venv_aside() -> None:
    """Nothing is deleted, since it may be somebody's own."""
    names = (VENV.with_name(f".venv-old-{number}") for number in itertools.count(1))
    aside = next(name for name in names if not os.path.lexists(name))
    problem = f"{VENV} has no working Python 3.11 or newer"
    try:
        VENV.rename(aside)
    except OSError as error:
        sys.exit(f"{problem}, and can't be moved away: {error.strerror}.")
    tell(f"{problem}, so it was renamed to {aside.name}. Delete that if you don't need it.")


def hand_over(*arguments: str) -> int:
    """Let the environment's Python take this one's place, so that stopping this process stops it."""
    command = [str(PYTHON), *arguments]
    if sys.platform != "win32":
        os.execv(PYTHON, command)
    # Windows has no true exec. Ctrl-C reaches both processes there, and this one waits for the other.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


def succeeds(*command: str | Path) -> bool:
    try:
        return subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True).returncode == 0
    except OSError:
        return False


def tell(sentence: str) -> None:
    print(sentence, file=sys.stderr, flush=True)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
