"""Random grids to explore, by their share of walls."""

from dataclasses import replace
from random import Random

from solvers.candidates import grids
from solvers.family import random_boards
from solvers.fire.puzzle import FIRE, OPEN, RUNNER, Fire
from solvers.terrain.generating import scattered
from solvers.terrain.puzzle import BLOCKED


def _random(grid: Fire, side: int, walls: float, random: Random) -> Fire:
    planted = RUNNER + FIRE * random.randint(0, 3)
    return replace(grid, rows=scattered((side, side), {OPEN: 1 - walls, BLOCKED: walls}, random, planted))


FAMILIES = {"hiding": random_boards(range(2, 13), range(0, 51, 10), 40, _random)}
CANDIDATES = grids(range(3, 21), 7, (OPEN, BLOCKED, FIRE), RUNNER)
