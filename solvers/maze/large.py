"""Mazes at a judge's full size, and the plain solution that answers them."""

from random import Random

from solvers.exercise import Large
from solvers.flat import BARRED, UNSEEN, Flat
from solvers.grid import transposed, winding
from solvers.maze.generating import scattered
from solvers.maze.puzzle import Maze, corner_to_corner


def plain(maze: Maze) -> int | None:
    if maze.has_mud:
        return None
    flat = Flat(maze.rows, maze.offsets)
    # The boards lie end to end, and a wall leads on to the next. The one past the last is shut.
    size, goal, start = len(flat.symbols), flat.at(maze.exit), flat.at(maze.start)
    onward = [size if symbol == "W" else 0 for symbol in flat.symbols] * maze.boards
    distance = flat.table(".W") * maze.boards + [BARRED] * size
    distance[start], frontier = 0, [start]
    for place in frontier:
        if place % size == goal:
            return distance[place]
        for move in flat.moves:
            there = place + move + onward[place + move]
            if distance[there] == UNSEEN:
                distance[there] = distance[place] + 1
                frontier.append(there)
    return -1


def has_route(maze: Maze) -> bool:
    """Of a maze with no mud."""
    return plain(maze) != -1


def _scattered(side: int) -> Maze:
    """Nearly every cell is reached, on every board. A way round the edge makes sure of a route."""
    cells = scattered(side, side, 0.1, Random(side))
    for at in range(side):
        cells[0][at] = cells[at][-1] = "."
    return corner_to_corner(*map("".join, cells))


def large_mazes(least: int, most: int) -> tuple[Large[Maze], ...]:
    """For a judge whose sides are `least` to `most`."""
    return (
        Large("wide", lambda side: corner_to_corner(*transposed(winding(side, least, ".W"))), most),
        Large("tall", lambda side: corner_to_corner(*winding(side, least, ".W")), most),
        Large("scattered", _scattered, most),
        Large("winding", lambda side: corner_to_corner(*winding(side, side, ".W")), most),
    )
