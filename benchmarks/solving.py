"""The rows that need only Python: recording, and published answers."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from random import Random

from benchmarks.baselines.searches import plain_bfs
from benchmarks.figures import Figure, in_turns, milliseconds, require
from benchmarks.setting import Setting
from solvers import read, record
from solvers.maze import bfs
from solvers.maze.puzzle import Maze


def _recorded(maze: Maze) -> int | None:
    return record(bfs(maze), maze.shape).answer


def recording(setting: Setting) -> Iterator[Figure]:
    """`record(bfs(maze))` on 8room_000, beside a deque and a table of distances: the median of 5."""
    maze = read("maze", setting.map_file("8room_000.map").read_bytes()).puzzle
    answers = set()
    ways = [
        partial(milliseconds, lambda search: answers.add(search(maze)), search)
        for search in (_recorded, plain_bfs)
    ]
    ours, plain = in_turns(setting.amount(5, 1, 7), *ways)
    require(len(answers) == 1, f"the searches disagree: {answers}")
    yield Figure("Solve and record `8room_000`", ours, "ms", plain, "plain deque BFS", at_most=8)


def lengths(setting: Setting) -> Iterator[Figure]:
    """A seeded sample of the published lengths of maze512-1-0."""
    maze = read("maze", setting.map_file("maze512-1-0.map").read_bytes()).puzzle
    scenarios = setting.map_file("maze512-1-0.map.scen").read_text("ascii").splitlines()[1:]
    count, wrong = setting.amount(30, 2, 200), 0
    for scenario in Random(0).sample(scenarios, count):
        start_x, start_y, goal_x, goal_y, length = (round(float(field)) for field in scenario.split()[4:])
        wrong += _recorded(replace(maze, start=(start_y, start_x), exit=(goal_y, goal_x))) != length
    yield Figure(f"Wrong answers in {count} published lengths of `maze512-1-0`", wrong, "", at_most=0)
