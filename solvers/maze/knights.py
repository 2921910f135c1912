"""Empty chessboards with a knight's start and goal, as Baekjoon 7562 gives them."""

from collections.abc import Iterator
from functools import cache
from itertools import cycle
from random import Random

from solvers.cutting import halvings
from solvers.exercise import Inputs, Large, lines
from solvers.maze.puzzle import MAX_SIDE, Maze
from solvers.steps import Cell
from solvers.text.strict import Lines


@cache
def _empty(side: int) -> tuple[str, ...]:
    return ("." * side,) * side


def _board(side: int, start: Cell, goal: Cell) -> Maze:
    return Maze(_empty(side), start, goal)


def is_chessboard(maze: Maze) -> bool:
    return maze.rows == _empty(len(maze.rows))


def take_knight(given: Lines) -> Maze:
    (side,) = given.numbers(L=range(1, MAX_SIDE + 1))
    return _board(side, *given.pairs(2, X=range(side), Y=range(side)))


def write_knight(maze: Maze) -> str:
    return lines(len(maze.rows), *(f"{row} {column}" for row, column in (maze.start, maze.exit)), "")


def _random(random: Random) -> Iterator[Maze]:
    for least, most in cycle(((5, 8), (4, 5), (6, 12), (4, 8), (13, 30))):
        side = random.randint(least, most)
        yield _board(side, divmod(random.randrange(side**2), side), divmod(random.randrange(side**2), side))


def _smaller(maze: Maze) -> Iterator[Maze]:
    """A smaller board, cut at its far or its near edges, and then ends nearer to the corner."""
    side, numbers = len(maze.rows), (*maze.start, *maze.exit)
    tries = [
        (side - cut, [min(max(number - shift, 0), side - cut - 1) for number in numbers])
        for cut in halvings(side - 1)
        for shift in (0, cut)
    ]
    for moved in ((0, 2), (1, 3), (0,), (1,), (2,), (3,)):
        for step in halvings(min(numbers[at] for at in moved)):
            tries.append((side, [number - step * (at in moved) for at, number in enumerate(numbers)]))
    return (_board(size, (a, b), (c, d)) for size, (a, b, c, d) in tries)


_MOVES_FROM_THE_MIDDLE = Maze(_empty(5), (2, 2), (2, 2), moves="knight").offsets

KNIGHTS = Inputs(
    {"equal-routes": _board(5, (0, 0), (4, 4))},
    (
        _board(4, (0, 0), (0, 0)),
        _board(4, (0, 0), (0, 3)),
        _board(4, (3, 3), (0, 0)),
        _board(8, (0, 0), (1, 1)),  # two moves on a board with no edges, and four here
        _board(8, (7, 7), (6, 6)),
        *(_board(5, (2, 2), (2 + down, 2 + right)) for down, right in _MOVES_FROM_THE_MIDDLE),
    ),
    _random,
    _smaller,
    lambda maze: (len(maze.rows), sum((*maze.start, *maze.exit))),
)
LARGE_KNIGHTS = (Large("corners", lambda side: _board(side, (0, 0), (side - 1, side - 1)), 300),)
