"""The watcher hears of every way in which a file comes to be new."""

import errno
import shutil

import psutil

from bfslab.programs import watching
from bfslab.programs.hunt import Budget
from tests.browser.server import eventually


def test_saves_are_heard_after_the_folder_is_replaced_and_after_a_full_disk(tmp_path, monkeypatch):
    home, builds = tmp_path / "home", tmp_path / "builds"
    file = home / "main.py"
    home.mkdir()
    builds.mkdir()

    def saved_and_checked(number):
        file.write_text(f"print({number})")
        return eventually(
            lambda: (done := watcher.runnable) and done.report.judge.program.source.text == f"print({number})"
        )

    def fails_with(key):
        return eventually(lambda: (error := watcher.latest.error) and error.message.key == key)

    def full(**_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with watching.Watcher("baekjoon-1697", file, builds, 0, Budget(cases=1), 5) as watcher:
        assert saved_and_checked(0)
        shutil.rmtree(home)
        assert fails_with("cli.error.no_file")
        home.mkdir()
        assert saved_and_checked("0 + 0")
        with monkeypatch.context() as patched:
            patched.setattr(watching, "mkdtemp", full)
            file.write_text("print(1)")
            assert fails_with("output.disk_full")
        assert saved_and_checked("0 * 0")


def test_a_program_that_hangs_is_stopped_by_the_next_save_and_by_the_end(tmp_path):
    file, builds = tmp_path / "main.py", tmp_path / "builds"
    builds.mkdir()

    def hanging(name):
        """It leaves its process id as the name of a folder."""
        made = f"os.mkdir({str(tmp_path / name)!r} + str(os.getpid()))"
        file.write_text(f"import os, time\n{made}\ntime.sleep(600)")
        assert eventually(lambda: any(tmp_path.glob(f"{name}*")))
        return int(next(tmp_path.glob(f"{name}*")).name.removeprefix(name))

    with watching.Watcher("baekjoon-1697", file, builds, 0, Budget(cases=1), 600):
        first, second = hanging("first"), hanging("second")
        assert not psutil.pid_exists(first)
    assert not psutil.pid_exists(second)
