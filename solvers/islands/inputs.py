"""Maps to look at and to test with. Squares of 5 to 25 suit both Baekjoon 2667 and LeetCode 200."""

from collections.abc import Iterator
from functools import partial
from itertools import cycle
from random import Random

from solvers.exercise import Inputs
from solvers.grid import drawn
from solvers.islands.puzzle import LAND, WATER, Islands
from solvers.terrain.generating import complexity, scattered, smaller

_LEAST, _MOST = 5, 25
LAND_PERCENT = 45

BOUNDARIES = {
    "no-land": Islands((WATER * 5,) * 5),
    "all-land": Islands((LAND * 5,) * 5),
    "checkerboard": Islands(drawn("L#L#L #L#L# L#L#L #L#L# L#L#L")),
    "horseshoe": Islands(drawn("L###L L###L L###L LLLLL #####")),
    "island-in-a-lake": Islands(drawn("LLLLL L###L L#L#L L###L LLLLL")),
}
EXTREMES = (
    Islands((LAND * _MOST,) * _MOST),
    Islands(tuple(("L#" * _MOST)[row % 2 :][:_MOST] for row in range(_MOST))),
    # Sizes of 10, 2 and 1 come out in another order when they are sorted as text, or not at all.
    Islands(drawn("LLLLL LLLLL ##### LL#L# #####")),
)


def random_islands(side: int, seed: int, percent: int = LAND_PERCENT) -> Islands:
    return Islands(scattered((side, side), {LAND: percent, WATER: 100 - percent}, Random(seed)))


def _of_shape(shape: tuple[int, int], random: Random) -> Islands:
    land = random.uniform(0.1, 0.65)
    return Islands(scattered(shape, {LAND: land, WATER: 1 - land}, random))


def _random(random: Random) -> Iterator[Islands]:
    for least, most in cycle(((_LEAST, 6), (_LEAST, 8), (7, 12), (13, _MOST))):
        side = random.randint(least, most)
        yield _of_shape((side, side), random)


def _is_legal(grid: Islands) -> bool:
    return grid.shape[0] == grid.shape[1] >= _LEAST


INPUTS = Inputs(
    BOUNDARIES,
    EXTREMES,
    _random,
    partial(smaller, plain=WATER, legal=_is_legal, fresh=_of_shape),
    partial(complexity, plain=WATER),
)
