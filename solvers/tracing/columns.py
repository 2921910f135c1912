"""Packs batches of steps into the columns of a trace. Every loop over the steps here runs in C."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import fields
from functools import reduce
from itertools import compress, count
from operator import attrgetter, iadd, itemgetter
from struct import Struct
from struct import error as TooWide
from typing import Any

import numpy as np

from solvers.space import NOWHERE, Cells, Discovered, Space
from solvers.steps import Step
from solvers.tracing.trace import Column, Line, Trace

_PLACES = ("cell", "source")
_DEFAULTS = {"cell": NOWHERE, "source": NOWHERE, "value": 0, "detail": 0}


class Columns:
    """A step's *site* is anything that tells where in the source it was taken."""

    def __init__(self, space: Space) -> None:
        self.space, self.length = space, 0
        self._kinds: dict[type[Step], int] = defaultdict(count().__next__)
        self._sites: dict[Any, int] = defaultdict(count().__next__)
        self._kind, self._line = bytearray(), bytearray()
        self._numbers: dict[str, bytearray] = {}  # a column that no step uses takes no memory
        self._wide: dict[str, dict[int, Any]] = defaultdict(dict)  # by row, what is no int of 32 bits

    def add(self, steps: Sequence[Step], sites: Sequence[Any]) -> None:
        if isinstance(self.space, Discovered):  # in the order of the steps, and not kind by kind as below
            for step in steps:
                if hasattr(step, "cell"):
                    self.space.number(step.cell)
        kind_bytes = bytes(_looked_up(map(type, steps), self._kinds))
        self._kind += kind_bytes
        self._line += Struct(f"{len(sites)}H").pack(*_looked_up(sites, self._sites))
        columns_of = [_columns_of(kind) for kind in self._kinds]
        used = {column for columns in columns_of for _, column in columns}
        batch = {name: np.full(len(steps), _DEFAULTS[name], np.int32) for name in used}
        for kind, columns in enumerate(columns_of):
            mask = np.frombuffer(kind_bytes, np.uint8) == kind
            if chosen := list(compress(steps, mask.tobytes())):
                rows = np.flatnonzero(mask)
                for field, name in columns:
                    batch[name][rows] = self._packed(name, rows, list(map(attrgetter(field), chosen)))
        for name, values in batch.items():
            if name not in self._numbers:
                self._numbers[name] = bytearray(np.full(self.length, _DEFAULTS[name], np.int32).data)
            self._numbers[name] += values.data
        self.length += len(steps)

    def _packed(self, name: str, rows: Column, values: list[Any]) -> Column | int:
        try:
            if name in _PLACES:
                if (cells := _cells_inside(self.space, values)) is not None:
                    return cells
                return _column(list(map(self.space.number, values)))
            return _column(values)
        except TooWide:
            numbers = map(self.space.number, values) if name in _PLACES else values
            self._wide[name].update(zip((self.length + rows).tolist(), numbers, strict=True))
            return 0

    def trace(self, line_of: Callable[[Any], Line], answer: int | None, error: str = "") -> Trace:
        kind, line = np.frombuffer(self._kind, np.uint8), np.frombuffer(self._line, np.uint16)
        cell, source, value, detail = map(self._finished, _DEFAULTS)
        lines = tuple(map(line_of, self._sites))
        return Trace(
            self.space, tuple(self._kinds), lines, kind, line, cell, source, value, detail, answer, error
        )

    def _finished(self, name: str) -> Column:
        if name not in self._numbers:
            return np.broadcast_to(np.int32(_DEFAULTS[name]), self.length)
        column: Column = np.frombuffer(self._numbers[name], np.int32)
        if wide := self._wide.get(name):
            whole = np.int64 if max(map(abs, wide.values())) < 2**63 else object
            column = column.astype(float if any(isinstance(each, float) for each in wide.values()) else whole)
            column[list(wide)] = np.array(list(wide.values()), column.dtype)
        return column


def _cells_inside(space: Space, places: list[Any]) -> Column | None:
    """The numbers of a grid's own cells, all at once. Most steps of a long run are these."""
    if not (isinstance(space, Cells) and isinstance(places[0], tuple)):
        return None
    rows, columns = _column(reduce(iadd, places, [])).reshape(len(places), 2).T
    inside = (rows >= 0) & (rows < space.height) & (columns >= 0) & (columns < space.width)
    return rows * space.width + columns if inside.all() else None


def _looked_up(keys: Iterable[Any], table: Mapping[Any, int]) -> tuple[int, ...]:
    found = itemgetter(*keys)(table)
    return found if isinstance(found, tuple) else (found,)


def _column(numbers: list[int]) -> Column:
    """Twice as quick as NumPy's own conversion, and more for enums."""
    return np.frombuffer(Struct(f"{len(numbers)}i").pack(*numbers), np.int32)


def _columns_of(kind: Any) -> list[tuple[str, str]]:
    """Each field of a kind of step, with the column that holds it."""
    numbers = iter(("value", "detail"))
    return [(f.name, f.name if f.name in _PLACES else next(numbers)) for f in fields(kind)]
