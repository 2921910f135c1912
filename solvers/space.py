"""A puzzle's places: how each is numbered and named. assets/player/core/space.js reads the same numbers.

Places inside count up from 0, in the order in which they are drawn. Places outside count down from -2.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from dataclasses import asdict, dataclass, field
from functools import cached_property
from math import isqrt
from typing import Any, ClassVar

from solvers.steps import Cell, Place

NOWHERE = -1


@dataclass(frozen=True)
class Space(ABC):
    kind: ClassVar[str]
    axes: ClassVar[tuple[str, ...]]  # what each part of a place is called

    @abstractmethod
    def number(self, place: Any) -> int: ...

    @abstractmethod
    def place(self, number: int) -> Place: ...

    def name(self, number: int) -> Place:
        """The place as a sentence takes it."""
        return "" if number == NOWHERE else self.place(int(number))

    def as_data(self) -> dict[str, Any]:
        return {"kind": self.kind, **asdict(self)}


@dataclass(frozen=True)
class Cells(Space):
    """(row, column), however far outside the grid."""

    height: int
    width: int
    kind = "cells"
    axes = ("row", "column")

    def number(self, place: Cell | int) -> int:
        if isinstance(place, int):  # a solver may have flattened the grid itself
            return place
        row, column = place
        if 0 <= row < self.height and 0 <= column < self.width:
            return row * self.width + column
        return -2 - _paired(row, column)

    def place(self, number: int) -> Cell:
        return divmod(number, self.width) if number >= 0 else cell_outside(number)


@dataclass(frozen=True)
class CellsWithState(Space):
    """(row, column, state): a whole grid for each state, such as the number of walls broken."""

    height: int
    width: int
    states: int
    kind = "cells with state"
    axes = ("row", "column", "state")

    def number(self, place: tuple[int, int, int]) -> int:
        row, column, state = place
        if not 0 <= state < self.states:
            raise ValueError(f"{place} has none of the {self.states} states")
        if 0 <= row < self.height and 0 <= column < self.width:
            return (state * self.height + row) * self.width + column
        return -2 - _paired(row, column) * self.states - state

    def place(self, number: int) -> tuple[int, int, int]:
        if number < 0:
            cell, state = divmod(-2 - number, self.states)
            return *_unpaired(cell), state
        state, cell = divmod(number, self.height * self.width)
        return *divmod(cell, self.width), state


@dataclass(frozen=True)
class Positions(Space):
    """Whole numbers on a line. One past its end is still its own number."""

    kind = "positions"
    axes = ("position",)

    def number(self, place: int) -> int:
        return place if place >= 0 else place - 1

    def place(self, number: int) -> int:
        return number if number >= 0 else number + 1


@dataclass(frozen=True)
class Vertices(Space):
    names: tuple[str, ...]
    kind = "vertices"
    axes = ("vertex",)

    @cached_property
    def _numbers(self) -> dict[str, int]:
        return {name: number for number, name in enumerate(self.names)}

    def number(self, place: str) -> int:
        return self._numbers[place]

    def place(self, number: int) -> str:
        return self.names[number]


def plain_name(place: Any) -> str:
    return f"({','.join(map(plain_name, place))})" if isinstance(place, tuple) else str(place)


@dataclass(frozen=True, eq=False)
class Discovered(Space):
    """Any hashable values, numbered as they are first met. So each run needs one of its own."""

    places: list[Any] = field(default_factory=list)
    text: Callable[[Any], str] = plain_name  # names a place
    _numbers: dict[Hashable, int] = field(default_factory=dict, repr=False)
    kind = "discovered"
    axes = ("state",)

    def number(self, place: Hashable) -> int:
        if place not in self._numbers:
            self._numbers[place] = len(self.places)
            self.places.append(place)
        return self._numbers[place]

    def place(self, number: int) -> Any:
        return self.places[number]

    def name(self, number: int) -> str:
        return "" if number == NOWHERE else self.text(self.places[number])

    def as_data(self) -> dict[str, Any]:
        return {"kind": self.kind, "names": [*map(self.text, self.places)]}


def cell_outside(number: int) -> Cell:
    return _unpaired(-2 - number)


def _paired(one: int, other: int) -> int:
    """Cantor's pairing, with 0, -1, 1, -2, … counted as 0, 1, 2, 3, …. So no margin has to be chosen."""
    one, other = (2 * part if part >= 0 else -2 * part - 1 for part in (one, other))
    return (one + other) * (one + other + 1) // 2 + other


def _unpaired(pair: int) -> Cell:
    total = (isqrt(8 * pair + 1) - 1) // 2
    second = pair - total * (total + 1) // 2
    one, other = (part // 2 if part % 2 == 0 else -(part + 1) // 2 for part in (total - second, second))
    return one, other
