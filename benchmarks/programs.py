"""A student's program: from a save to its new verdict."""

import subprocess
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.figures import Figure, in_turns, milliseconds, require
from benchmarks.servers import BFS_LAB, HOST, free_port
from benchmarks.setting import Setting
from bfslab.paths import ASSETS

_TASK = "baekjoon-1697"
_PYTHON = """
from collections import deque
n, k = map(int, input().split())
seconds, frontier = {n: 0}, deque([n])
while k not in seconds:
    x = frontier.popleft()
    for y in (x - 1, x + 1, 2 * x):
        if 0 <= y <= max(n, k) and y not in seconds:
            seconds[y] = seconds[x] + 1
            frontier.append(y)
print(seconds[k])
"""


def _wrong_programs() -> dict[str, str]:
    """By the names of their files."""
    java = (ASSETS / "problems/hide-and-seek/listings/bfs/Main.java").read_text("utf-8")
    return {"main.py": _PYTHON, "Main.java": java.replace("target + 1", "target")}


def _check(file: Path) -> None:
    ended = subprocess.run([*BFS_LAB, "check", _TASK, str(file)], capture_output=True, check=False)
    require(ended.returncode == 1 and b"Wrong answer" in ended.stdout, "check found no fault")


def saves(setting: Setting) -> Iterator[Figure]:
    """From a save to the verdict on the page of `watch`, beside `check` of that file: the median of 3."""
    for name, text in [*_wrong_programs().items()][: setting.amount(2, 1)]:
        with TemporaryDirectory() as folder:
            yield _saves(setting, Path(folder, name), text)


def _saves(setting: Setting, file: Path, text: str) -> Figure:
    file.write_text(text, "utf-8")
    port, page = free_port(), setting.browser.new_page()
    words = ("watch", _TASK, str(file), "--no-browser", "--port", str(port), "--lang", "en")

    def verdict(value: str) -> None:
        page.wait_for_selector(f"[data-testid=verdict][data-value={value}]", timeout=300_000)

    def save() -> None:
        file.write_text(text, "utf-8")
        verdict("wrong-answer")

    def after_a_broken_save() -> float:
        file.write_text("(", "utf-8")
        verdict("error")
        return milliseconds(save)

    with subprocess.Popen([*BFS_LAB, *words], stdout=subprocess.PIPE, text=True) as server:
        try:
            require(any("http://" in line for line in server.stdout or ()), "watch did not start")
            page.goto(f"http://{HOST}:{port}/")
            verdict("wrong-answer")
            watched, plain = in_turns(
                setting.amount(3, 1), after_a_broken_save, lambda: milliseconds(_check, file)
            )
        finally:
            page.close()
            server.terminate()
    return Figure(f"Save to verdict, a wrong {file.name}", watched, "ms", plain, "`check`", at_most=2)
