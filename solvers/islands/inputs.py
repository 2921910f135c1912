"""Maps to look at, to test with and to explore. Squares of 5 to 25 suit every judge."""

from dataclasses import replace
from random import Random

from solvers.candidates import grids
from solvers.family import random_boards
from solvers.grid import drawn
from solvers.islands.puzzle import LAND, WATER, Islands
from solvers.terrain.generating import inputs_of, scattered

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


def _of_density(grid: Islands, side: int, land: float, random: Random) -> Islands:
    return replace(grid, rows=scattered((side, side), {LAND: land, WATER: 1 - land}, random))


_SIDES = ((_LEAST, 6), (_LEAST, 8), (7, 12), (13, _MOST))
INPUTS = inputs_of(
    BOUNDARIES,
    EXTREMES,
    _SIDES,
    _of_shape,
    WATER,
    lambda _, cut: cut.shape[0] == cut.shape[1] >= _LEAST,
    square=True,
)
FAMILIES = {"hiding": random_boards(range(2, 13), range(10, 91, 10), 40, _of_density)}
CANDIDATES = grids(range(2, 21), 7, (WATER, LAND))
