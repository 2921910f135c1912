"""A search of a grid from any number of starts: its rules, and the flood that follows them."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence

from solvers.grid import SIDES, GridSearch
from solvers.search import Needs
from solvers.steps import SEEN, WALL, AlsoStart, Cell, Pop, Push, Run, Skip, Start
from solvers.terrain.puzzle import BLOCKED, Terrain, cells_with

Neighbors = Callable[[Terrain, Cell], Iterable[Cell]]


class TerrainSearch(GridSearch):
    """From the cells that hold a symbol, over those that are not blocked."""

    def __init__(self, grid: Terrain, symbol: str, needs: Needs, offsets: Sequence[Cell] = SIDES) -> None:
        super().__init__(grid.shape, offsets)
        self.grid, self.symbol, self.needs = grid, symbol, needs

    @property
    def starts(self) -> list[Cell]:
        return cells_with(self.grid, self.symbol)

    def is_wall(self, place: Cell) -> bool:
        return self.grid.rows[place[0]][place[1]] == BLOCKED


def flood(grid: Terrain, starts: list[Cell], neighbors: Neighbors, reached: dict[Cell, int]) -> Run:
    """Note each cell's distance, and count the cells."""
    frontier: deque[tuple[Cell, int]] = deque()
    for start in starts:
        reached[start] = 0
        frontier.append((start, 0))
        yield Start(start) if start == starts[0] else AlsoStart(start)
    count = 0
    while frontier:
        current, distance = frontier.popleft()
        yield Pop(current, distance)
        count += 1
        for neighbor in neighbors(grid, current):
            row, column = neighbor
            if grid.rows[row][column] == BLOCKED:
                yield Skip(neighbor, WALL)
            elif neighbor in reached:
                yield Skip(neighbor, SEEN)
            else:
                reached[neighbor] = distance + 1
                frontier.append((neighbor, distance + 1))
                yield Push(neighbor, distance + 1)
    return count
