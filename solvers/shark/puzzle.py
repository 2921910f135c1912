"""A sea, and the steps that only the shark's solvers take."""

from dataclasses import dataclass

from solvers.grid import Grid
from solvers.steps import Cell, Frontier, Step

MAX_SIDE = 64
JUDGE_SIDES = range(2, 21)
WATER, BIGGEST_FISH, SHARK = 0, 6, 9
FIRST_SIZE = 2


@dataclass(frozen=True)
class Sea(Grid):
    """A square of numbers as the judge gives it: 0 water, 1 to 6 a fish, and one 9 for the shark."""

    rows: tuple[tuple[int, ...], ...]
    order: str = "ULRD"

    @property
    def shark(self) -> Cell:
        return next(cell for cell, number in self.numbers().items() if number == SHARK)

    def numbers(self) -> dict[Cell, int]:
        return {(r, c): number for r, row in enumerate(self.rows) for c, number in enumerate(row)}


def fits_judge(sea: Sea) -> bool:
    return len(sea.rows) in JUDGE_SIDES


@dataclass(slots=True)
class Spot(Step):
    """The current cell holds a fish that the shark can eat."""

    cell: Cell
    distance: int


@dataclass(slots=True)
class Prefer(Step):
    """An edible fish is the best so far."""

    cell: Cell
    distance: int


@dataclass(slots=True)
class Pass(Step):
    """An edible fish is no better than the best so far."""

    cell: Cell
    distance: int


@dataclass(slots=True)
class Pick(Step):
    """The search is over, and this fish is the next meal."""

    cell: Cell
    distance: int


@dataclass(slots=True)
class Eat(Step):
    """The shark swims to a fish and eats it. `eaten` counts its meals at this size."""

    cell: Cell
    distance: int
    eaten: int
    frontier = Frontier.EMPTIES


@dataclass(slots=True)
class Grow(Step):
    cell: Cell
    size: int
    eaten: int


@dataclass(slots=True)
class CallMother(Step):
    """Nothing edible is in reach."""

    cell: Cell
    seconds: int
