"""Grids to look at and to test with, all legal for Baekjoon 4179."""

from collections.abc import Iterator
from functools import partial
from itertools import cycle
from random import Random

from solvers.exercise import Inputs
from solvers.fire.puzzle import FIRE, OPEN, RUNNER, Fire
from solvers.grid import Rows, drawn
from solvers.terrain.generating import complexity, scattered, smaller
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


def _with_runner(rows: Rows, row: int, column: int) -> Fire:
    return Fire((*rows[:row], rows[row][:column] + RUNNER + rows[row][column + 1 :], *rows[row + 1 :]))


def random_fire(side: int, seed: int, percent: int = WALL_PERCENT) -> Fire:
    """The runner is in the middle, as far from safety as can be."""
    rows = scattered(
        (side, side), {OPEN: 100 - percent, BLOCKED: percent}, Random(seed), FIRE * (2 + side // 50)
    )
    return _with_runner(rows, side // 2, side // 2)


def _of_shape(shape: tuple[int, int], random: Random) -> Fire:
    walls = random.uniform(0, 0.45)
    rows = scattered(shape, {OPEN: 1 - walls, BLOCKED: walls}, random, FIRE * random.randint(0, 4))
    # A runner on the border is out at once, which tests little.
    return _with_runner(rows, *(random.randint(1, side - 2) if side > 2 else 0 for side in shape))


def _random(random: Random) -> Iterator[Fire]:
    for least, most in cycle(((4, 7), (3, 4), (1, 6), (3, 5), (6, 12), (12, 30))):
        yield _of_shape((random.randint(least, most), random.randint(least, most)), random)


INPUTS = Inputs(
    BOUNDARIES,
    EXTREMES,
    _random,
    partial(smaller, plain=OPEN, legal=lambda grid: grid.count(RUNNER) == 1, fresh=_of_shape),
    partial(complexity, plain=OPEN),
)
