"""Mazes to test with. Like the kata's, they are square and run from corner to corner."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle
from random import Random

from solvers.cutting import cleared, smaller_squares
from solvers.exercise import Inputs
from solvers.grid import transposed, winding
from solvers.maze.generating import random_maze, scattered, with_open_corners
from solvers.maze.puzzle import Maze, corner_to_corner


def _drawn(picture: str) -> Maze:
    return corner_to_corner(*picture.split())


def open_maze(side: int) -> Maze:
    return corner_to_corner(*["." * side] * side)


BOUNDARIES = {
    "one-cell": _drawn("."),
    "no-route": _drawn("....W ...W. ..W.. .W... W...."),
    "walled-in": _drawn(".W. W.. ..."),
    "equal-routes": open_maze(5),
    # The exit is a corner, so the corridor winds in to the middle and out again between its own turns.
    "spiral": _drawn(
        """
        .............
        WWWWWWWWWWWW.
        ...........W.
        .WWWWWWWWW.W.
        .W.......W.W.
        .W.WWWWW.W.W.
        .W.W.....W.W.
        .W.W.WWWWW.W.
        .W.W.......W.
        .W.WWWWWWWWW.
        .W...........
        .WWWWWWWWWWWW
        .............
        """
    ),
}
_ZIGZAGS = corner_to_corner(*transposed(winding(5, 5, ".W"))), corner_to_corner(*winding(49, 49, ".W"))
EXTREMES = (open_maze(2), _drawn(".W W."), _ZIGZAGS[0], open_maze(20), _ZIGZAGS[1])


def _of_side(side: int, random: Random) -> Maze:
    style = random.choice(("corridors", "loops", "any", "any"))
    if style != "any":
        return random_maze(side, side, style, random.getrandbits(32))
    return with_open_corners(scattered(side, side, random.uniform(0.1, 0.45), random))


def _random(random: Random) -> Iterator[Maze]:
    for least, most in cycle(((5, 9), (1, 5), (7, 13), (4, 7), (9, 17), (18, 40))):
        yield _of_side(random.randint(least, most), random)


def _smaller(maze: Maze) -> Iterator[Maze]:
    """Under the same rules."""
    return (replace(cut, moves=maze.moves, breaks=maze.breaks) for cut in _cuts(maze))


def _cuts(maze: Maze) -> Iterator[Maze]:
    yield from map(with_open_corners, smaller_squares(maze.rows, least_side=1))
    yield from map(with_open_corners, cleared(maze.rows, "."))
    # No cut may keep the fault, while a quite different small maze has it too.
    random, side = Random("".join(maze.rows)), len(maze.rows)
    for _ in range(60 if side > 2 else 0):
        yield _of_side(random.randint(max(2, side // 2), side - 1), random)


def _complexity(maze: Maze) -> tuple[int, ...]:
    return len(maze.rows), sum(len(row) - row.count(".") for row in maze.rows)


INPUTS = Inputs(BOUNDARIES, EXTREMES, _random, _smaller, _complexity)
