"""Maps at a judge's full size, and the plain solution that answers them."""

from solvers.exercise import Large
from solvers.flat import UNSEEN, Flat
from solvers.grid import winding
from solvers.islands.puzzle import LAND, WATER, Islands


def plain_sizes(grid: Islands) -> list[int]:
    flat = Flat(grid.rows, grid.offsets)
    reached = flat.table(LAND)
    return [flat.flood(reached, [place]) for place in flat.places_of(LAND) if reached[place] == UNSEEN]


def plain(grid: Islands) -> int:
    return len(plain_sizes(grid))


def _checkered(height: int, width: int) -> Islands:
    """The most islands, for work that is done anew for each."""
    return Islands(tuple(((LAND + WATER) * width)[row % 2 :][:width] for row in range(height)))


def large_maps(least: int, most: int) -> tuple[Large[Islands], ...]:
    """For a judge whose sides are `least` to `most`."""
    return (
        Large("wide", lambda side: _checkered(least, side), most),
        Large("tall", lambda side: _checkered(side, least), most),
        Large("all-land", lambda side: Islands((LAND * side,) * side), most),
        Large("checkered", lambda side: _checkered(side, side), most),
        Large("winding", lambda side: Islands(winding(side, side, LAND + WATER)), most),
    )
