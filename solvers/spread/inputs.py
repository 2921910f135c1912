"""Grids to look at and to test with. Sides of 2 to 10 suit Baekjoon 7576 and LeetCode 994."""

from collections.abc import Iterator
from functools import partial
from itertools import cycle
from random import Random

from solvers.exercise import Inputs
from solvers.grid import drawn
from solvers.spread.puzzle import GAP, SOURCE, WAITING, Spread
from solvers.terrain.generating import complexity, scattered, smaller

_LEAST, _MOST = 2, 10
GAP_PERCENT = 14
_MIXES = ((90, 5, 5), (70, 25, 5), (60, 10, 30), (100, 0, 0), (0, 40, 60))  # waiting, gap, source

BOUNDARIES = {
    "nothing-waits": Spread(drawn("S#S #S# S#S")),
    "cut-off": Spread(drawn("S..#. ...## .....")),
    "waves-meet": Spread(drawn("S...... ....... ......S")),
    "wider-than-tall": Spread(drawn("S..... ......")),
    "long-way-round": Spread(drawn("S#... .#.#. .#.#. ...#.")),
}
EXTREMES = (
    Spread(drawn("S. .. .. .. .. .. .. .. .. ..")),
    Spread(("S" * _MOST,) * _MOST),
    Spread(drawn("S......... #########. " + ".......... .######### .......... #########. " * 2)),
)


def random_spread(side: int, seed: int, percent: int = GAP_PERCENT) -> Spread:
    sources = SOURCE * max(1, side // 3)
    return Spread(scattered((side, side), {WAITING: 100 - percent, GAP: percent}, Random(seed), sources))


def _of_shape(shape: tuple[int, int], random: Random) -> Spread:
    weights = dict(zip((WAITING, GAP, SOURCE), random.choice(_MIXES), strict=True))
    return Spread(scattered(shape, weights, random, SOURCE))


def _random(random: Random) -> Iterator[Spread]:
    for least, most in cycle(((3, 6), (_LEAST, 4), (_LEAST, _MOST), (6, _MOST))):
        yield _of_shape((random.randint(least, most), random.randint(least, most)), random)


def _smaller(grid: Spread) -> Iterator[Spread]:
    """A grid with a source keeps one, or there would be no search to watch."""
    kept = SOURCE if grid.count(SOURCE) else WAITING
    return smaller(grid, WAITING, lambda cut: min(cut.shape) >= _LEAST and cut.count(kept) > 0, _of_shape)


INPUTS = Inputs(
    BOUNDARIES,
    EXTREMES,
    _random,
    _smaller,
    partial(complexity, plain=WAITING),
)
