"""Moving about on a rectangle of cells."""

from collections.abc import Iterator
from itertools import permutations
from typing import Protocol

from solvers.steps import Cell

DIRECTIONS = {"U": (-1, 0), "L": (0, -1), "R": (0, 1), "D": (1, 0)}
ORDERS = {"".join(order): tuple(DIRECTIONS[way] for way in order) for order in permutations(DIRECTIONS)}


class Grid(Protocol):
    @property
    def shape(self) -> tuple[int, int]: ...
    @property
    def order(self) -> str: ...


def neighbors(grid: Grid, cell: Cell) -> Iterator[Cell]:
    """The cells beside this one that are inside the grid."""
    height, width = grid.shape
    for down, right in ORDERS[grid.order]:
        row, column = cell[0] + down, cell[1] + right
        if 0 <= row < height and 0 <= column < width:
            yield row, column
