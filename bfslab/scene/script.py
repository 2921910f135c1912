"""Gives each step of a trace its cue."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from bfslab.scene.cues import Cue, Stop
from solvers.steps import Crash, Cut, Step
from solvers.trace import Column, Trace

_UNCUED = 255


class Script:
    def __init__(self, trace: Trace, mistaken: bool) -> None:
        self.trace, self.mistaken = trace, mistaken
        self.cues: list[Cue] = []
        self.cue = np.full(len(trace), _UNCUED, np.uint8)
        self.columns: dict[str, Column] = {"cell": trace.cell, "value": trace.value}
        self.paths: dict[int, Sequence[int]] = {}  # the cells of a route, by the row at which it shows
        self.on(Crash, Cue("crash", stop=Stop.ROUND))
        self.on(Cut, Cue(self.claim("cut"), stop=Stop.ROUND))

    def on(self, kind: type[Step], cue: Cue, where: Column | None = None) -> None:
        """Cue the steps of a kind, or those of them where a mask is true. A later call wins."""
        if kind not in self.trace.kinds:
            return
        chosen = self.trace.kind == self.trace.kinds.index(kind)
        if where is not None:
            chosen &= where
        if chosen.any():
            np.copyto(self.cue, len(self.cues), where=chosen)
            self.cues.append(replace(cue, counts=kind.counts + cue.counts))

    def claim(self, say: str) -> str:
        """The words for a sentence that is only true of a right solver, and so has a twin for mistakes."""
        return f"{say}_mistaken" if self.mistaken else say

    def mask_of(self, rows: Column) -> Column:
        mask = np.zeros(len(self.trace), bool)
        mask[rows] = True
        return mask

    def column_of(self, rows: Column, values: Column | Sequence[int]) -> Column:
        """A column with these values in these rows, and 0 elsewhere."""
        column = np.zeros(len(self.trace), np.int32)
        column[rows] = values
        return column

    def end_with(self, route: Sequence[int]) -> None:
        self.paths[len(self.trace) - 1] = route

    def check(self) -> None:
        if self.cue.max() == _UNCUED:
            raise ValueError(f"{self.trace.kind_at(int(self.cue.argmax())).__name__} has no cue")
