"""Counting islands, with one search for each."""

from solvers.edition import Change
from solvers.grid import neighbors
from solvers.islands.puzzle import LAND, EndScan, Islands, Known, Measure
from solvers.steps import Cell, Run
from solvers.terrain.puzzle import Terrain, cells_with
from solvers.terrain.search import flood


def bfs(grid: Islands) -> Run:
    """Scan row by row. New land is a new island."""
    reached: dict[Cell, int] = {}
    sizes = []
    for cell in cells_with(grid, LAND):
        if cell in reached:
            yield Known(cell)
        else:
            size = yield from flood(grid, [cell], neighbors, reached)
            sizes.append(size)
            yield Measure(cell, size)
    yield EndScan(len(sizes))
    return len(sizes)


def all_eight(grid: Terrain, cell: Cell) -> list[Cell]:
    """The neighbors by a side, then those by a corner."""
    height, width = grid.shape
    inside = neighbors(grid, cell)
    for row in (cell[0] - 1, cell[0] + 1):
        for column in (cell[1] - 1, cell[1] + 1):
            if 0 <= row < height and 0 <= column < width:
                inside.append((row, column))
    return inside


BY_CORNERS_TOO = Change(bfs, "neighbors", "all_eight")
