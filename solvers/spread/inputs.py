"""Grids to look at, to test with and to explore. Sides of 2 to 10 suit Baekjoon 7576 and LeetCode 994."""

from dataclasses import replace
from random import Random

from solvers.candidates import grids
from solvers.family import random_boards
from solvers.grid import drawn
from solvers.spread.puzzle import GAP, SOURCE, WAITING, Spread
from solvers.terrain.generating import inputs_of, scattered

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


def _of_density(grid: Spread, side: int, gaps: float, random: Random) -> Spread:
    sources = SOURCE * random.randint(1, 3)
    return replace(grid, rows=scattered((side, side), {WAITING: 1 - gaps, GAP: gaps}, random, sources))


def _is_cut(grid: Spread, cut: Spread) -> bool:
    """A grid with a source keeps one, or there would be no search to watch."""
    return min(cut.shape) >= _LEAST and cut.count(SOURCE if grid.count(SOURCE) else WAITING) > 0


_SIDES = ((3, 6), (_LEAST, 4), (_LEAST, _MOST), (6, _MOST))
INPUTS = inputs_of(BOUNDARIES, EXTREMES, _SIDES, _of_shape, WAITING, _is_cut)
FAMILIES = {"hiding": random_boards(range(2, 13), range(0, 71, 10), 40, _of_density)}
CANDIDATES = grids(range(2, 21), 7, (WAITING, GAP, SOURCE))
