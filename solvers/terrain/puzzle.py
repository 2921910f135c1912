"""A grid with a symbol in each cell."""

from dataclasses import dataclass

from solvers.grid import Grid, Rows
from solvers.steps import Cell

MAX_SIDE = 1024
BLOCKED = "#"  # water, a gap or a wall: no search enters it


@dataclass(frozen=True)
class Terrain(Grid):
    rows: Rows
    order: str = "ULRD"

    def count(self, symbol: str) -> int:
        return sum(row.count(symbol) for row in self.rows)


def cells_with(grid: Terrain, wanted: str) -> list[Cell]:
    """The cells that hold this symbol, row by row."""
    cells = []
    for row, symbols in enumerate(grid.rows):
        for column, symbol in enumerate(symbols):
            if symbol == wanted:
                cells.append((row, column))
    return cells
