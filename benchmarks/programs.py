"""A student's program: the time to its report, and from a save to its new verdict."""

import shutil
import subprocess
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.figures import Figure, in_turns, milliseconds, require
from benchmarks.servers import BFS_LAB, HOST, free_port
from benchmarks.setting import NoData, Setting
from bfslab.paths import ASSETS

_TASK = "baekjoon-1697"
_RELEASE = "64aa71c"  # the last that named no lines, and tried no case at full size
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
_MAZE = """
from collections import deque
n, m = map(int, input().split())
rows, cells, frontier = [input() for _ in range(n)], {(0, 0): 1}, deque([(0, 0)])
while frontier:
    r, c = frontier.popleft()
    for y, x in (r + 1, c), (r, c + 1), (r, c - 1):
        if 0 <= y < n and 0 <= x < m and rows[y][x] == "1" and (y, x) not in cells:
            cells[y, x] = cells[r, c] + 1
            frontier.append((y, x))
print(cells.get((n - 1, m - 1), -1))
"""


def _wrong_programs() -> list[tuple[str, str, str]]:
    """Each with its exercise and its file's name."""

    def listing(problem: str, name: str, old: str, new: str) -> str:
        text = (ASSETS / f"problems/{problem}/listings/bfs/{name}").read_text("utf-8")
        require(old in text, f"{name} has no {old}")
        return text.replace(old, new)

    return [
        (_TASK, "main.py", _PYTHON),
        (_TASK, "Main.java", listing("hide-and-seek", "Main.java", "target + 1", "target")),
        (_TASK, "main.cpp", listing("hide-and-seek", "main.cpp", "target + 1", "target")),
        ("baekjoon-2178", "maze.py", _MAZE),
    ]


def _check(task: str, file: Path, project: Path = ASSETS.parent) -> None:
    ended = subprocess.run(
        [*BFS_LAB, "check", task, str(file)], capture_output=True, check=False, cwd=project
    )
    require(ended.returncode == 1 and b"Wrong answer" in ended.stdout, "check found no fault")


def reports(setting: Setting) -> Iterator[Figure]:
    """The whole `check` of a wrong program, beside that of an earlier release."""
    with TemporaryDirectory() as name:
        folder = Path(name)
        packing = ["git", "archive", "-o", str(folder / "release.tar"), _RELEASE]
        if not shutil.which("git") or subprocess.run(packing, cwd=ASSETS.parent, check=False).returncode:
            raise NoData(f"it needs a clone that has the commit {_RELEASE}")
        shutil.unpack_archive(folder / "release.tar", release := folder / "release")
        for task, file, text in _wrong_programs()[: setting.amount(None, 1)]:
            (folder / file).write_text(text, "utf-8")
            now, then = (
                partial(milliseconds, _check, task, folder / file, at) for at in (ASSETS.parent, release)
            )
            ours, theirs = in_turns(setting.amount(3, 1), now, then)
            yield Figure(f"Report on a wrong {file}", ours, "ms", theirs, f"at {_RELEASE}", at_most=1.5)


def saves(setting: Setting) -> Iterator[Figure]:
    """From a save to the verdict on the page of `watch`."""
    for _, name, text in _wrong_programs()[: setting.amount(2, 1)]:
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
                setting.amount(3, 1), after_a_broken_save, lambda: milliseconds(_check, _TASK, file)
            )
        finally:
            page.close()
            server.terminate()
    return Figure(f"Save to verdict, a wrong {file.name}", watched, "ms", plain, "`check`", at_most=2)
