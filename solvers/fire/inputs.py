"""Grids to look at, to test with and to explore, all legal for Baekjoon 4179."""

from dataclasses import replace
from random import Random

from solvers.candidates import grids
from solvers.family import random_boards
from solvers.fire.puzzle import FIRE, OPEN, RUNNER, Fire
from solvers.grid import drawn, with_symbol
from solvers.terrain.generating import inputs_of, scattered
from solvers.terrain.puzzle import BLOCKED

WALL_PERCENT = 22

BOUNDARIES = {
    "on-the-border": Fire(drawn("#J# #F# ###")),
    "no-fire": Fire(drawn("##### #J..# ###.#")),
    "fire-walled-in": Fire(drawn("##### #F#J# ###.# ###.#")),
    "dead-heat": Fire(drawn("####### #J...F# ###.###")),
    "no-door": Fire(drawn("##### #J..# #..F# #####")),
}
EXTREMES = (
    Fire((RUNNER,)),
    Fire(drawn("FJF")),
    Fire(drawn("FFF FJF FFF")),
    # The fire is one cell behind all the way.
    Fire((BLOCKED * 60, "#FJ".ljust(60, OPEN), BLOCKED * 60)),
)


def random_fire(side: int, seed: int, percent: int = WALL_PERCENT) -> Fire:
    """The runner is in the middle, as far from safety as can be."""
    rows = scattered(
        (side, side), {OPEN: 100 - percent, BLOCKED: percent}, Random(seed), FIRE * (2 + side // 50)
    )
    return Fire(with_symbol(rows, (side // 2, side // 2), RUNNER))


def _of_shape(shape: tuple[int, int], random: Random) -> Fire:
    walls = random.uniform(0, 0.45)
    rows = scattered(shape, {OPEN: 1 - walls, BLOCKED: walls}, random, FIRE * random.randint(0, 4))
    # A runner on the border is out at once, which tests little.
    row, column = (random.randint(1, side - 2) if side > 2 else 0 for side in shape)
    return Fire(with_symbol(rows, (row, column), RUNNER))


def _of_density(grid: Fire, side: int, walls: float, random: Random) -> Fire:
    planted = RUNNER + FIRE * random.randint(0, 3)
    return replace(grid, rows=scattered((side, side), {OPEN: 1 - walls, BLOCKED: walls}, random, planted))


_SIDES = ((4, 7), (3, 4), (1, 6), (3, 5), (6, 12), (12, 30))
INPUTS = inputs_of(BOUNDARIES, EXTREMES, _SIDES, _of_shape, OPEN, lambda _, cut: cut.count(RUNNER) == 1)
FAMILIES = {"hiding": random_boards(range(2, 13), range(0, 51, 10), 40, _of_density)}
CANDIDATES = grids(range(3, 21), 7, (OPEN, BLOCKED, FIRE), RUNNER)
