"""The rows that need only Python: recording, growth with size, and published answers."""

import tracemalloc
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import pairwise
from random import Random
from typing import Any

from benchmarks.baselines.searches import plain_bfs
from benchmarks.figures import Figure, in_turns, milliseconds, require
from benchmarks.setting import Setting, maze_of
from bfslab.payload.scenes import packed_scene
from solvers import read, record
from solvers.hide_and_seek.puzzle import Chase
from solvers.maze import bfs
from solvers.maze.puzzle import Maze


def _recorded(maze: Maze) -> int | None:
    return record(bfs(maze), maze.shape).answer


def recording(setting: Setting) -> Iterator[Figure]:
    """Solve and record every step of 8room_000."""
    maze = read("maze", setting.map_file("8room_000.map").read_bytes()).puzzle
    answers = set()
    ways = [
        partial(milliseconds, lambda search: answers.add(search(maze)), search)
        for search in (_recorded, plain_bfs)
    ]
    ours, plain = in_turns(setting.amount(5, 1, 7), *ways)
    require(len(answers) == 1, f"the searches disagree: {answers}")
    yield Figure("Solve and record `8room_000`", ours, "ms", plain, "plain deque BFS", at_most=8)


def growth(setting: Setting) -> Iterator[Figure]:
    """Time and memory for ten times the cells or positions."""
    mazes = {f"{side}²": maze_of(side) for side in setting.amount((100, 316, 1000), (10, 32))}
    chases = {f"K = {k:,}": Chase(0, k) for k in setting.amount((10**4, 10**5, 10**6), (100, 1000))}
    yield from growth_of(setting, "maze", "bfs", mazes)
    for solver in ("bfs", "dp"):
        yield from growth_of(setting, "hide-and-seek", solver, chases)


def growth_of(setting: Setting, problem: str, solver: str, puzzles: dict[str, Any]) -> Iterator[Figure]:
    """From the puzzle to the packed scene that the browser is sent."""
    calls = [(problem, puzzle, solver) for puzzle in puzzles.values()]
    packed_scene(*calls[0])  # imports and caches
    times = in_turns(setting.amount(1, 1, 3), *(partial(milliseconds, packed_scene, *call) for call in calls))
    # Tracing every allocation makes the largest size take minutes.
    peaks = [_peak_megabytes(*call) for call in setting.amount(calls[:2], calls, calls)]
    for what, unit, values in (("Time", "ms", times), ("Memory", "MB", peaks)):
        for (smaller, before), (size, value) in pairwise(zip(puzzles, values, strict=False)):
            yield Figure(f"{what}: {problem}, `{solver}`, {size}", value, unit, before, smaller, at_most=13)


def _peak_megabytes(problem: str, puzzle: Any, solver: str) -> float:
    tracemalloc.start()
    try:
        require(not packed_scene(problem, puzzle, solver)["cut"], "the run was cut short")
        return tracemalloc.get_traced_memory()[1] / 1e6
    finally:
        tracemalloc.stop()


def lengths(setting: Setting) -> Iterator[Figure]:
    """A seeded sample of the published lengths of maze512-1-0."""
    maze = read("maze", setting.map_file("maze512-1-0.map").read_bytes()).puzzle
    scenarios = setting.map_file("maze512-1-0.map.scen").read_text("ascii").splitlines()[1:]
    count, wrong = setting.amount(30, 2, 200), 0
    for scenario in Random(0).sample(scenarios, count):
        start_x, start_y, goal_x, goal_y, length = (round(float(field)) for field in scenario.split()[4:])
        wrong += _recorded(replace(maze, start=(start_y, start_x), exit=(goal_y, goal_x))) != length
    yield Figure(f"Wrong answers in {count} published lengths of `maze512-1-0`", wrong, "", at_most=0)
