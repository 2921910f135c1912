"""Walls, fires and one runner, and the steps that only this problem has."""

from dataclasses import dataclass
from functools import cached_property

from solvers.steps import Cell, Skip, Step
from solvers.terrain.puzzle import Terrain

OPEN, FIRE, RUNNER = ".", "F", "J"


@dataclass(frozen=True)
class Fire(Terrain):
    @cached_property
    def runner(self) -> Cell:
        return divmod("".join(self.rows).index(RUNNER), self.shape[1])


@dataclass(slots=True)
class Burned(Step):
    """The fire's search is over, and this many cells have a minute."""

    cells: int


@dataclass(slots=True)
class TooLate(Skip):
    """The runner would get to a cell in this minute, and by then the fire has made it a wall."""

    minute: int
