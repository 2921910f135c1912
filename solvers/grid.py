"""A rectangle of cells, and moving about on it."""

from collections.abc import Sequence
from functools import cache, cached_property
from itertools import permutations

from solvers.edition import Edition, Function, Ruled
from solvers.search import BoardSearch, Moves
from solvers.space import Cells
from solvers.steps import Cell

Rows = tuple[str, ...]  # a symbol for each cell

DIRECTIONS = {"U": (-1, 0), "L": (0, -1), "R": (0, 1), "D": (1, 0)}
SIDES = tuple(DIRECTIONS.values())
DIAGONALS = ((-1, -1), (-1, 1), (1, -1), (1, 1))
MOVES = SIDES  # under other rules, an edition gives it another value
ORDERS = tuple("".join(order) for order in permutations(DIRECTIONS))


class Grid:
    """What the puzzles with rows of cells share."""

    rows: Sequence[Sequence[object]]

    @cached_property
    def shape(self) -> tuple[int, int]:
        return len(self.rows), len(self.rows[0])

    @property
    def space(self) -> Cells:
        return Cells(*self.shape)


class GridSearch(BoardSearch):
    """Each offset is a move, as (down, right)."""

    def __init__(self, shape: tuple[int, int], offsets: Sequence[Cell]) -> None:
        self.shape, self.offsets = shape, offsets

    def price(self, cell: Cell) -> int:
        """Of entering it."""
        return 1

    def tries(self, place: Cell) -> Moves:
        cells = ((place[0] + down, place[1] + right) for down, right in self.offsets)
        return [(cell, self.price(cell)) for cell in cells]

    def is_inside(self, place: Cell) -> bool:
        return 0 <= place[0] < self.shape[0] and 0 <= place[1] < self.shape[1]


def neighbors(grid: Grid, cell: Cell) -> list[Cell]:
    """The cells one move away that are inside the grid."""
    height, width = grid.shape
    inside = []
    for down, right in MOVES:  # (-1, 0) is up
        row, column = cell[0] + down, cell[1] + right
        if 0 <= row < height and 0 <= column < width:
            inside.append((row, column))
    return inside


@cache
def ordered(order: str) -> Edition:
    """The edition in which `neighbors` tries the four sides in this order."""
    return Edition(names=(("MOVES", tuple(DIRECTIONS[way] for way in order)),))


def in_order(solver: Function) -> Ruled:
    """For a solver whose only rule is the order of neighbors."""
    return Ruled(solver, lambda grid: ordered(grid.order))


def walk_back(came_from: dict[Cell, Cell], start: Cell, goal: Cell) -> list[Cell]:
    """The route: follow the parents, then turn it round."""
    route = [goal]
    while route[-1] != start:
        route.append(came_from[route[-1]])
    route.reverse()
    return route


def drawn(picture: str) -> Rows:
    return tuple(picture.split())


def folded(symbols: str, width: int) -> Rows:
    """The rows that hold these symbols, in reading order."""
    return tuple(symbols[first : first + width] for first in range(0, len(symbols), width))


def with_symbol(rows: Rows, cell: Cell, symbol: str) -> Rows:
    row, column = cell
    return *rows[:row], rows[row][:column] + symbol + rows[row][column + 1 :], *rows[row + 1 :]


def transposed(rows: Rows) -> Rows:
    return tuple(map("".join, zip(*rows, strict=True)))


def winding(height: int, width: int, symbols: str) -> Rows:
    """One corridor through every other row, from corner to corner. The symbols are its own and a wall's."""
    way, wall = symbols[0], symbols[1]
    turns = (way * width, way.rjust(width, wall), way * width, way.ljust(width, wall))
    return (*(turns[row % 4] for row in range(height - 1)), way * width)
