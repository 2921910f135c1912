"""Grids at a judge's full size, and the plain solution that answers them."""

from solvers.exercise import Large
from solvers.fire.puzzle import FIRE, OPEN, RUNNER, Fire
from solvers.flat import OUTSIDE, UNSEEN, Flat
from solvers.grid import Rows, folded, transposed, winding
from solvers.terrain.puzzle import BLOCKED


def plain(grid: Fire) -> int:
    flat = Flat(grid.rows)
    burns, reached = flat.table(OPEN + RUNNER), flat.table(OPEN)
    flat.flood(burns, flat.places_of(FIRE))
    frontier = [flat.at(grid.runner)]
    reached[frontier[0]] = 0
    for place in frontier:
        minute = reached[place] + 1
        for move in flat.moves:
            if flat.symbols[there := place + move] == OUTSIDE:
                return minute
            if reached[there] == UNSEEN and not 0 <= burns[there] <= minute:
                reached[there] = minute
                frontier.append(there)
    return -1


def _walled(rows: Rows) -> Fire:
    """The one door is below the last cell."""
    wall = BLOCKED * len(rows[0])
    return Fire(tuple(BLOCKED + row + BLOCKED for row in (wall, *rows, wall[1:] + OPEN)))


def _chase(height: int, width: int) -> Fire:
    """The fire is one cell behind all the way, which makes the most minutes."""
    inside = max(2, height - 2), max(1, width - 2)
    corridor = "".join(winding(*inside, OPEN + BLOCKED))
    return _walled(folded(FIRE + RUNNER + corridor[2:], inside[1]))


def _crowded(side: int) -> Fire:
    """The queue starts long, which is the worst for pop(0). The runner gets out just ahead."""
    inside = max(2, side - 2)
    hall = (FIRE * (inside * inside * 3 // 5)).ljust(inside * inside - inside // 3 - 1, OPEN) + RUNNER
    return _walled(folded(hall.ljust(inside * inside, OPEN), inside))


def large_fires(most: int) -> tuple[Large[Fire], ...]:
    return (
        Large("wide", lambda side: Fire(transposed(_chase(side, 3).rows)), most),
        Large("tall", lambda side: _chase(side, 3), most),
        Large("crowded", _crowded, most),
        Large("winding", lambda side: _chase(side, side), most),
    )
