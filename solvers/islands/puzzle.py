"""Land and water, and the steps of the scan."""

from dataclasses import dataclass

from solvers.grid import DIAGONALS, SIDES
from solvers.steps import Cell, Step
from solvers.terrain.puzzle import BLOCKED, Terrain

WATER, LAND = BLOCKED, "L"


@dataclass(frozen=True)
class Islands(Terrain):
    moves: str = "4"  # with 8, land that touches by a corner is joined too

    @property
    def offsets(self) -> tuple[Cell, ...]:
        return SIDES + DIAGONALS * (self.moves == "8")


@dataclass(slots=True)
class Known(Step):
    """The scan passes land that is part of an island already."""

    cell: Cell


@dataclass(slots=True)
class Measure(Step):
    """The island that was found at this cell is complete."""

    cell: Cell
    size: int


@dataclass(slots=True)
class EndScan(Step):
    islands: int
