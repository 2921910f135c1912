"""A whole run as columns of numbers, a row for each step."""

from collections.abc import Iterable
from dataclasses import dataclass
from types import CodeType
from typing import Any

import numpy as np
from numpy.typing import NDArray

from solvers.space import NOWHERE, Space
from solvers.steps import AlsoStart, Crash, Cut, Start, Step
from solvers.tracing.source import Source as Source

Column = NDArray[Any]


Line = tuple[CodeType | Source, int]  # a function or a program, and a line of its file, from 1


def number_at(column: Column, row: int) -> Any:
    """As a Python number. Among decimal costs, a whole one is still an int."""
    number = column.item(row)
    return int(number) if number == int(number) else number


@dataclass(frozen=True, eq=False)
class Trace:
    """Places are numbered by the space. A step's numbers are `value`, then `detail`."""

    space: Space
    kinds: tuple[type[Step], ...]
    lines: tuple[Line, ...]  # each line that gave a step
    kind: Column  # an index into kinds
    line: Column  # an index into lines
    cell: Column
    source: Column
    value: Column
    detail: Column
    answer: int | None  # None after a crash or a cut
    error: str = ""  # the exception of a crash

    def __len__(self) -> int:
        return len(self.kind)

    @property
    def cut(self) -> bool:
        return Cut in self.kinds

    @property
    def crashed(self) -> bool:
        return Crash in self.kinds

    @property
    def beginnings(self) -> Column:
        """The first row of each search."""
        return np.flatnonzero(self.mask(Start) & ~self.mask(AlsoStart))

    def mask(self, *kinds: type[Step]) -> Column:
        """True for each step that is of one of these kinds, or of a subclass."""
        return np.array([issubclass(kind, kinds) for kind in self.kinds])[self.kind]

    def where(self, *kinds: type[Step]) -> Column:
        return np.flatnonzero(self.mask(*kinds))

    def kind_at(self, index: int) -> type[Step]:
        return self.kinds[int(self.kind[index])]

    def latest(self, column: Column, *kinds: type[Step], before_any: int = NOWHERE) -> Column:
        """For each step, what the column held at the last step of these kinds, itself included."""
        rows = self.where(*kinds)
        values = np.concatenate([[before_any], column[rows]]).astype(column.dtype)
        return np.repeat(values, np.diff(rows, prepend=0, append=len(self)))

    def work(self, counters: Iterable[str]) -> dict[str, int]:
        steps = [int(np.count_nonzero(self.kind == index)) for index in range(len(self.kinds))]
        return {
            name: sum(count for kind, count in zip(self.kinds, steps, strict=True) if name in kind.counts)
            for name in counters
        }
