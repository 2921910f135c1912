"""Seeded boards under the other rules and of the other problems, for the rows of steps and of growth."""

from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import Any

from benchmarks.setting import maze_of
from solvers.fire.inputs import random_fire
from solvers.islands.inputs import random_islands
from solvers.maze.puzzle import Maze
from solvers.spread.inputs import random_spread

TERRAINS: dict[str, Callable[[int, int], Any]] = {
    "islands": random_islands,
    "spread": random_spread,
    "fire": random_fire,
}
LINE_RULES = {
    "free jump": {"jump-cost": "0"},
    "routes": {"question": "routes"},
    "free jump and routes": {"jump-cost": "0", "question": "routes"},
    "moves −1, +1, +5": {"moves": "-1,+1,+5"},
}


def ruled_mazes(side: int) -> dict[str, Maze]:
    maze, random = maze_of(side), Random(1)
    muddy = ("".join(random.choice("..~") if cell == "." else cell for cell in row) for row in maze.rows)
    return {
        "8 moves": replace(maze, moves="8"),
        "mud": replace(maze, rows=tuple(muddy)),
        "1 break": replace(maze, breaks="1"),
    }
