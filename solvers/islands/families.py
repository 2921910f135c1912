"""Random maps to explore, by their share of land."""

from dataclasses import replace
from random import Random

from solvers.candidates import grids
from solvers.family import random_boards
from solvers.islands.puzzle import LAND, WATER, Islands
from solvers.terrain.generating import scattered


def _random(grid: Islands, side: int, land: float, random: Random) -> Islands:
    return replace(grid, rows=scattered((side, side), {LAND: land, WATER: 1 - land}, random))


FAMILIES = {"hiding": random_boards(range(2, 13), range(10, 91, 10), 40, _random)}
CANDIDATES = grids(range(2, 21), 7, (WATER, LAND))
