"""Turns a solver's steps into a trace."""

import gc
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import fields
from functools import reduce
from itertools import compress, count, repeat
from operator import attrgetter, iadd, itemgetter
from struct import Struct
from traceback import walk_tb
from types import CodeType
from typing import Any

import numpy as np

from solvers.steps import Crash, Cut, Run, Step
from solvers.trace import NOWHERE, Column, Trace, flattened

STEP_LIMIT = 6_000_000
_BATCH = 4096  # steps are packed while they are still in the processor's cache
_DEFAULTS = {"cell": NOWHERE, "source": NOWHERE, "value": 0, "detail": 0}

Progress = Callable[[int], None]  # told the number of steps so far


def record(
    run: Run, shape: tuple[int, int], limit: int = STEP_LIMIT, progress: Progress | None = None
) -> Trace:
    """The trace of a run. If it crashes or passes the limit, the last step says so."""
    recorder = _Recorder(run, shape)
    with _collector_paused():
        while not recorder.ended:
            recorder.take(limit)
            if progress:
                progress(recorder.length)
    return recorder.trace()


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Steps form no cycles, and the collector would walk a solver's whole visited set again and again."""
    if not gc.isenabled():  # whoever turned it off, perhaps another thread, turns it on
        yield
        return
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


class _Recorder:
    def __init__(self, run: Any, shape: tuple[int, int]) -> None:
        self.run, self.shape = run, shape
        self.length, self.ended = 0, False
        self.answer: int | None = None
        self.error = ""
        self.codes: dict[int, CodeType] = {id(run.gi_code): run.gi_code}
        self.kinds: dict[type[Step], int] = defaultdict(count().__next__)
        self.sites: dict[int | tuple[int, int], int] = defaultdict(count().__next__)
        self.columns = {"kind": bytearray(), "line": bytearray()}  # the others are added when first used

    def take(self, limit: int) -> None:
        """Record the next batch of steps."""
        run, frame = self.run, self.run.gi_frame
        steps: list[Step] = []
        sites: list[int | tuple[int, int]] = []
        try:
            # One step past the limit tells a run that is cut from one that just fits.
            for _ in repeat(None, min(_BATCH, limit + 1 - self.length)):
                steps.append(next(run))
                # A bytecode offset is much cheaper to read than a line number.
                sites.append(frame.f_lasti if run.gi_yieldfrom is None else self._inner_site())
        except StopIteration as stop:
            self.answer, self.ended = stop.value, True
        except (ArithmeticError, LookupError) as error:
            crashed = [frame for frame, _ in walk_tb(error.__traceback__)][-1]
            steps.append(Crash())
            sites.append(self._site(crashed.f_code, crashed.f_lasti))
            self.error, self.ended = f"{type(error).__name__}: {error}", True
        if not self.ended and self.length + len(steps) > limit:
            steps[-1], self.ended = Cut(), True
            run.close()
        if steps:
            self._pack(steps, sites)
        self.length += len(steps)

    def _inner_site(self) -> tuple[int, int]:
        inner = self.run
        while inner.gi_yieldfrom is not None:
            inner = inner.gi_yieldfrom
        return self._site(inner.gi_code, inner.gi_frame.f_lasti)

    def _site(self, code: CodeType, offset: int) -> tuple[int, int]:
        self.codes[id(code)] = code  # hashing a code object is slow
        return id(code), offset

    def _pack(self, steps: list[Step], sites: list[int | tuple[int, int]]) -> None:
        """Every loop over the steps here runs in C."""
        kind_bytes = _looked_up(map(type, steps), self.kinds)
        self.columns["kind"] += kind_bytes
        self.columns["line"] += _looked_up(sites, self.sites)
        columns_of = [_columns_of(kind) for kind in self.kinds]
        used = {column for columns in columns_of for _, column in columns}
        batch = {name: np.full(len(steps), _DEFAULTS[name], np.int32) for name in used}
        for index, columns in enumerate(columns_of):
            mask = np.frombuffer(kind_bytes, np.uint8) == index
            if chosen := list(compress(steps, mask.tobytes())):
                rows = mask.nonzero()
                for field, column in columns:
                    batch[column][rows] = self._numbers(list(map(attrgetter(field), chosen)))
        for name, values in batch.items():
            if name not in self.columns:
                self.columns[name] = bytearray(np.full(self.length, _DEFAULTS[name], np.int32).data)
            self.columns[name] += values.data

    def _numbers(self, values: list[Any]) -> Column:
        if not isinstance(values[0], tuple):
            return _column(values)
        pairs = _column(reduce(iadd, values, []))
        return flattened(pairs[::2], pairs[1::2], self.shape)

    def _line(self, site: int | tuple[int, int]) -> tuple[CodeType, int]:
        code, offset = (self.run.gi_code, site) if isinstance(site, int) else (self.codes[site[0]], site[1])
        return code, next(line or 0 for start, end, line in code.co_lines() if start <= offset < end)

    def trace(self) -> Trace:
        # A column that no step uses takes no memory.
        unused = {
            name: np.broadcast_to(np.int32(default), self.length) for name, default in _DEFAULTS.items()
        }
        columns: dict[str, Any] = unused | {
            name: np.frombuffer(data, np.int32 if name in _DEFAULTS else np.uint8)
            for name, data in self.columns.items()
        }
        lines = tuple(map(self._line, self.sites))
        return Trace(self.shape, tuple(self.kinds), lines, answer=self.answer, error=self.error, **columns)


def _looked_up(keys: Iterable[Any], table: Mapping[Any, int]) -> bytes:
    found = itemgetter(*keys)(table)
    return bytes(found if isinstance(found, tuple) else [found])


def _column(numbers: list[int]) -> Column:
    """Twice as quick as NumPy's own conversion, and more for enums."""
    return np.frombuffer(Struct(f"{len(numbers)}i").pack(*numbers), np.int32)


def _columns_of(kind: Any) -> list[tuple[str, str]]:
    """Each field of a kind of step, with the column that holds it."""
    numbers = iter(("value", "detail"))
    return [(f.name, f.name if f.name in ("cell", "source") else next(numbers)) for f in fields(kind)]
