"""A whole run as columns of numbers, a row for each step."""

from collections.abc import Iterable
from dataclasses import dataclass
from types import CodeType
from typing import Any

import numpy as np
from numpy.typing import NDArray

from solvers.steps import Crash, Cut, Step

Column = NDArray[Any]
NOWHERE = -1


@dataclass(frozen=True, eq=False)
class Trace:
    """Places are flattened to row × width + column. A step's numbers are `value`, then `detail`."""

    shape: tuple[int, int]
    kinds: tuple[type[Step], ...]
    lines: tuple[tuple[CodeType, int], ...]  # the function and line number of each yield that ran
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

    def mask(self, *kinds: type[Step]) -> Column:
        """True for each step that is of one of these kinds."""
        return np.array([kind in kinds for kind in self.kinds])[self.kind]

    def where(self, *kinds: type[Step]) -> Column:
        return np.flatnonzero(self.mask(*kinds))

    def kind_at(self, index: int) -> type[Step]:
        return self.kinds[int(self.kind[index])]

    def latest(self, column: Column, *kinds: type[Step], before_any: int = NOWHERE) -> Column:
        """For each step, what the column held at the last step of these kinds, itself included."""
        rows = self.where(*kinds)
        values = np.concatenate([[before_any], column[rows]]).astype(np.int32)
        return np.repeat(values, np.diff(rows, prepend=0, append=len(self)))

    def work(self, counters: Iterable[str]) -> dict[str, int]:
        steps = [int(np.count_nonzero(self.kind == index)) for index in range(len(self.kinds))]
        return {
            name: sum(count for kind, count in zip(self.kinds, steps, strict=True) if name in kind.counts)
            for name in counters
        }


def flattened(rows: Column, columns: Column, shape: tuple[int, int]) -> Column:
    """Cell numbers. Those just outside the grid count down from -2, along a grid with a margin."""
    height, width = shape
    inside = (rows >= 0) & (rows < height) & (columns >= 0) & (columns < width)
    cells: Column = rows * width + columns
    if inside.all():
        return cells
    return np.where(inside, cells, -2 - (rows + 1) * (width + 2) - (columns + 1))


def unflattened(cell: int, width: int) -> tuple[int, int]:
    if cell >= 0:
        return divmod(int(cell), width)
    row, column = divmod(-2 - int(cell), width + 2)
    return row - 1, column - 1
