"""Time and memory against size."""

import subprocess
import tracemalloc
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import Any

from benchmarks.boards import LINE_RULES, TERRAINS, ruled_mazes
from benchmarks.figures import Figure, in_turns, milliseconds, require
from benchmarks.servers import BFS_LAB
from benchmarks.setting import Setting, maze_of
from bfslab.payload.scenes import packed_scene
from solvers.graph.generating import random_graph
from solvers.hide_and_seek import PROBLEM as HIDE_AND_SEEK
from solvers.hide_and_seek.puzzle import Chase
from solvers.maze import PROBLEM as MAZE


def growth(setting: Setting) -> Iterator[Figure]:
    """From a maze or a chase to its packed scene, beside a tenth of the cells or positions. Memory is the
    peak that `tracemalloc` sees, and only --long takes it at a million.
    """
    mazes = {f"{side}²": maze_of(side) for side in setting.amount((100, 316, 1000), (10, 32))}
    chases = {f"K = {k:,}": Chase(0, k) for k in setting.amount((10**4, 10**5, 10**6), (100, 1000))}
    yield from _growth_of(setting, "maze", "bfs", mazes)
    for solver in ("bfs", "dp"):
        yield from _growth_of(setting, "hide-and-seek", solver, chases)


def other_growth(setting: Setting) -> Iterator[Figure]:
    """The same for the other problems, rules and solvers."""
    sides = setting.amount((100, 316, 1000), (10, 32))
    for name, make in TERRAINS.items():
        yield from _growth_of(setting, name, "bfs", {f"{side}²": make(side, 1) for side in sides})
    graphs = {f"{size:,} vertices": random_graph(size, "undirected", 1) for size in (200, 2000)}
    yield from _growth_of(setting, "graph", "bfs", graphs)
    sizes = {side: ruled_mazes(side) for side in setting.amount((60, 190), (10, 32))}
    runs = [(name, MAZE.default_for(maze)) for name, maze in sizes[min(sizes)].items()]
    for name, solver in (*runs, *(("mud", each) for each in ("dfs", "bidirectional", "a-star", "greedy"))):
        mazes = {f"{side}², {name}": ruled[name] for side, ruled in sizes.items()}
        yield from _growth_of(setting, "maze", solver, mazes)
    # The walk back from N to 0 reaches the whole line under any of these rules.
    starts = setting.amount((10**3, 10**4, 10**5), (100, 1000))
    for name, rules in LINE_RULES.items():
        chase = HIDE_AND_SEEK.with_rules(Chase(0, 0), rules)
        chases = {f"{name}, N = {n:,}": replace(chase, n=n, top=str(n)) for n in starts}
        yield from _growth_of(setting, HIDE_AND_SEEK.name, HIDE_AND_SEEK.default_for(chase), chases)


def _growth_of(setting: Setting, problem: str, solver: str, puzzles: dict[str, Any]) -> Iterator[Figure]:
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


def _tomatoes(side: int) -> tuple[str, int]:
    """One is ripe, in a corner, so every cell is reached."""
    row = " ".join("0" * side)
    return "\n".join([f"{side} {side}", "1" + row[1:], *[row] * (side - 1)]), 2 * (side - 1)


def _walls(side: int) -> tuple[str, int]:
    """One wall opens the second board at once, and one more stands across the last row but one."""
    row = "0" * side
    rows = ["01" + row[2:], *[row] * (side - 3), "1" * side, row]
    return "\n".join([f"{side} {side}", *rows]), 2 * side - 1


def largest(setting: Setting) -> Iterator[Figure]:
    """The whole `solve` command on 1000 × 1000 cells of Baekjoon 7576 and 2206, beside a tenth of them."""
    sides = setting.amount((316, 1000), (10, 32))
    for name, make in (("baekjoon-7576", _tomatoes), ("baekjoon-2206", _walls)):
        runs = (partial(milliseconds, _solve, name, *make(side)) for side in sides)
        smaller, larger = in_turns(setting.amount(1, 1, 3), *runs)
        yield Figure(f"`solve {name}`, {sides[1]}²", larger, "ms", smaller, f"{sides[0]}²", at_most=13)


def _solve(name: str, text: str, answer: int) -> None:
    command = [*BFS_LAB, "solve", name]
    printed = subprocess.run(command, input=text, capture_output=True, text=True, check=True).stdout
    require(printed == f"{answer}\n", f"solve {name} printed {printed}")
