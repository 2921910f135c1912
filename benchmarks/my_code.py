"""My code: how soon a mistake shows, and whether students who run their code hold up the others."""

import asyncio
import json
import subprocess
import time
from collections.abc import Iterator
from contextlib import AsyncExitStack
from itertools import count
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from streamlit.proto.WidgetStates_pb2 import WidgetState

from benchmarks import tabs
from benchmarks.figures import Figure, in_turns, milliseconds, p95, require
from benchmarks.servers import BFS_LAB, Server
from benchmarks.setting import NoData, Setting, maze_of
from benchmarks.visitor import Visitor, visit, visit_page
from bfslab.my_code.runtime import missing_pins
from bfslab.my_code.starters import program
from bfslab.programs.building import from_file
from bfslab.programs.following.follower import Follower
from bfslab.programs.judge import Judge
from bfslab.programs.tasks import task_for

_MISTAKES = (
    ("baekjoon-2178", "pops-from-back"),
    ("baekjoon-1697", "never-past-k"),
    ("baekjoon-16236", "first-fish-found"),
)
_PRESS_EVERY = 10  # seconds
_AT_DIFFERENCE = "[data-testid=player][data-step]:not([data-step='0'])"
_serials = count()


def _need_runtime() -> None:
    if missing_pins():
        raise NoData("it needs the runtime, which `bfs-lab runtime` fetches")


def press(setting: Setting) -> Iterator[Figure]:
    """From a press in My code to the first difference in the player, beside `check` of the same file."""
    _need_runtime()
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


def classroom(setting: Setting) -> Iterator[Figure]:
    """One visitor's edits, while 30 students each send a failed run every 10 s."""
    _need_runtime()
    size, rounds, seconds = setting.amount((30, 3, _PRESS_EVERY), (2, 1, 1), (30, 6, _PRESS_EVERY))
    alone, among = asyncio.run(_lesson(setting.app, _failed_run(), size, rounds, seconds))
    work, quiet = f"Edit beside {size} students who run their code", "while they don't"
    yield Figure(f"{work} (median)", median(among), "ms", median(alone), quiet, at_most=1.5)
    yield Figure(f"{work} (p95)", p95(among), "ms", p95(alone), quiet)


def _failed_run() -> tuple[str, object]:
    """Its source and its data, as a student's own computer makes them."""
    exercise, mistake = _MISTAKES[0]
    with TemporaryDirectory() as folder:
        file = Path(folder, "main.py")
        file.write_text(program(exercise, mistake), "utf-8")
        run = Follower(Judge(*from_file(exercise, file, Path(folder)))).run_on(task_for(exercise).sample)
    return run.source.text, run.as_data()


async def _lesson(
    server: Server, run: tuple[str, object], size: int, rounds: int, seconds: int
) -> tuple[list[float], list[float]]:
    random = Random(0)
    times: tuple[list[float], list[float]] = [], []

    async def edit_for_a_while(taken: list[float]) -> None:
        end = time.monotonic() + seconds
        while time.monotonic() < end:
            await asyncio.sleep(0.2 * random.random())
            taken.append(await editor.edit(random))

    async def send(student: Visitor, pause: float) -> None:
        await asyncio.sleep(pause)
        serial = str(next(_serials))
        sent = json.dumps({"source": f"{run[0]}# {serial}", "data": run[1]})
        state = {"desk": {"exercise": _MISTAKES[0][0], "token": serial, "run": sent}}
        student.states = [WidgetState(id=student.widgets["my_code"][0], json_value=json.dumps(state))]
        await student.rerun()
        require(serial in json.dumps(student.payload["runs"][1]), "the player did not get the student's run")

    async with AsyncExitStack() as stack:
        editor = await stack.enter_async_context(visit(server, maze_of(20)))
        students = [await stack.enter_async_context(visit_page(server, "my-code")) for _ in range(size)]
        await asyncio.gather(editor.edit(random), send(students[0], 0))  # these pay for imports
        for _ in range(rounds):
            await edit_for_a_while(times[0])
            presses = [send(student, seconds * random.random()) for student in students]
            await asyncio.gather(edit_for_a_while(times[1]), *presses)
    return times
