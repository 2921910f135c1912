"""Grids at a judge's full size, and the plain solution that answers them."""

from math import isqrt

from solvers.exercise import Large
from solvers.flat import UNSEEN, Flat
from solvers.grid import folded, winding
from solvers.spread.puzzle import GAP, SOURCE, WAITING, Spread


def plain(grid: Spread) -> int:
    flat = Flat(grid.rows)
    day = flat.table(WAITING)
    flat.flood(day, flat.places_of(SOURCE))
    return -1 if UNSEEN in day else max(0, *day)


def _from_the_end(height: int, width: int) -> Spread:
    return Spread(folded(SOURCE.rjust(height * width, WAITING), width))


def _crowded(side: int) -> Spread:
    """The queue starts long, which is the worst for pop(0), and every cell passes through it."""
    return Spread(folded((SOURCE * (side * side * 3 // 4)).ljust(side * side, WAITING), side))


def _winding(side: int) -> Spread:
    """It has the most days, for a scan on each, and sources in a row, for a search from each."""
    corridor = "".join(winding(side, side, WAITING + GAP))
    return Spread(folded(corridor.replace(WAITING * 2, SOURCE + WAITING, max(1, side * side // 32)), side))


def large_spreads(least: int, most: int) -> tuple[Large[Spread], ...]:
    """For a judge whose sides are `least` to `most`."""
    return (
        Large("wide", lambda side: _from_the_end(least, side), most),
        Large("tall", lambda side: _from_the_end(side, least), most),
        Large("crowded", _crowded, most),
        Large("winding", _winding, most),
    )


def large_matrices(cells: int) -> tuple[Large[Spread], ...]:
    """For a judge that limits the cells and not the sides, and has no gaps."""
    return (
        Large("crowded", _crowded, isqrt(cells)),
        Large("far-corner", lambda side: _from_the_end(side, side), isqrt(cells)),
        Large("wide", lambda side: _from_the_end(1, side), cells),
        Large("tall", lambda side: _from_the_end(side, 1), cells),
    )
