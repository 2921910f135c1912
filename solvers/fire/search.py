"""An escape as a search that must stay ahead of the fire's."""

from collections import deque
from functools import cached_property
from math import inf

from solvers.fire.puzzle import FIRE, RUNNER, Fire
from solvers.grid import neighbors
from solvers.search import Needs
from solvers.steps import Cell
from solvers.terrain.puzzle import cells_with
from solvers.terrain.search import TerrainSearch, flood


class EscapeSearch(TerrainSearch):
    may_leave = True

    def __init__(self, grid: Fire) -> None:
        super().__init__(grid, RUNNER, Needs.GOAL)
        self.rival = TerrainSearch(grid, FIRE, Needs.DISTANCES)
        self.other_starts = self.rival.starts

    @cached_property
    def burns(self) -> dict[Cell, int]:
        minutes: dict[Cell, int] = {}
        deque(flood(self.grid, cells_with(self.grid, FIRE), neighbors, minutes), maxlen=0)
        return minutes

    def obstacle(self, place: Cell, distance: int) -> str:
        return "late" if self.burns.get(place, inf) <= distance else ""

    def is_goal(self, place: Cell) -> bool:
        """The border, from which one more minute leads out."""
        return self.is_inside(place) and not all(self.is_inside(cell) for cell, _ in self.tries(place))
