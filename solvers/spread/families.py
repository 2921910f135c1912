"""Random grids to explore, by their share of gaps."""

from dataclasses import replace
from random import Random

from solvers.candidates import grids
from solvers.family import random_boards
from solvers.spread.puzzle import GAP, SOURCE, WAITING, Spread
from solvers.terrain.generating import scattered


def _random(grid: Spread, side: int, gaps: float, random: Random) -> Spread:
    sources = SOURCE * random.randint(1, 3)
    return replace(grid, rows=scattered((side, side), {WAITING: 1 - gaps, GAP: gaps}, random, sources))


FAMILIES = {"hiding": random_boards(range(2, 13), range(0, 71, 10), 40, _random)}
CANDIDATES = grids(range(2, 21), 7, (WAITING, GAP, SOURCE))
