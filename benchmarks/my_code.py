"""My code: how soon a mistake shows."""

import json
import subprocess
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import tabs
from benchmarks.figures import Figure, in_turns, milliseconds, require
from benchmarks.servers import BFS_LAB
from benchmarks.setting import Setting, need_runtime
from bfslab.my_code.starters import program

_MISTAKES = (
    ("baekjoon-2178", "pops-from-back"),
    ("baekjoon-1697", "never-past-k"),
    ("baekjoon-16236", "first-fish-found"),
)
_AT_DIFFERENCE = "[data-testid=player][data-step]:not([data-step='0'])"
_serials = count()


def press(setting: Setting) -> Iterator[Figure]:
    """From a press in My code to the first difference in the player, beside `check` of the same file."""
    need_runtime()
    for exercise, mistake in setting.amount(_MISTAKES, _MISTAKES[:1]):
        here, there = _press_and_check(setting, exercise, program(exercise, mistake))
        yield Figure(f"Press to first difference, `{exercise}`", here, "ms", there, "`check`", at_most=3)


def _press_and_check(setting: Setting, exercise: str, text: str) -> list[float]:
    with tabs.new_tab(setting) as page, TemporaryDirectory() as folder:
        file = Path(folder, "main.py")
        file.write_text(text, "utf-8")
        page.goto(f"{setting.app.url}/my-code?exercise={exercise}")
        page.wait_for_selector("[data-python=ready]")

        def pressed() -> None:
            page.get_by_test_id("run").click()
            page.wait_for_selector(_AT_DIFFERENCE)

        def in_page() -> float:
            page.get_by_test_id("source").fill("")
            page.get_by_test_id("run").click()
            page.wait_for_selector("[data-testid=player]", state="detached")
            page.get_by_test_id("source").fill(f"{text}# {next(_serials)}, so that no cache answers")
            taken = milliseconds(pressed)
            require(page.get_by_test_id("verdict").get_attribute("data-value") == "wrong-answer", "it passed")
            return taken

        def checked() -> None:
            command = [*BFS_LAB, "check", exercise, str(file), "--json"]
            found = json.loads(subprocess.run(command, capture_output=True).stdout)
            require(bool(found["difference"]), "check found no difference")

        return in_turns(setting.amount(3, 1, 5), in_page, lambda: milliseconds(checked))
