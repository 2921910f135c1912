"""Gives each step of a trace its look."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from bfslab.scene.effects import StepLook, Unit, let
from solvers.steps import Answer, Crash, Cut, Pop, Start, Step
from solvers.tracing.trace import Column, Trace

_NO_LOOK = 255


class StepLooks:
    def __init__(self, trace: Trace, mistaken: bool) -> None:
        self.trace, self.mistaken = trace, mistaken
        self.looks: list[StepLook] = []
        self.look = np.full(len(trace), _NO_LOOK, np.uint8)  # for each step, an index into looks
        self.columns: dict[str, Column] = {"cell": trace.cell, "value": trace.value}
        self.paths: dict[int, Sequence[int]] = {}  # the cells of a route, by the row at which it shows
        self.on(Answer, StepLook("answer", unit=Unit.ROUND))
        self.on(Crash, StepLook("crash", unit=Unit.ROUND))
        self.on(Cut, StepLook(self.claim("cut"), unit=Unit.ROUND))

    def on(self, kind: type[Step], look: StepLook, where: Column | None = None) -> None:
        """For the steps of just this kind, or those of them where a mask is true. A later call wins."""
        if kind not in self.trace.kinds:
            return
        chosen = self.trace.kind == self.trace.kinds.index(kind)
        if where is not None:
            chosen &= where
        if chosen.any():
            np.copyto(self.look, len(self.looks), where=chosen)
            # The register `layer` follows the search: it is the value of the place whose turn it is.
            turn = (let("layer", "value"),) if issubclass(kind, (Start, Pop)) else ()
            self.looks.append(replace(look, effects=look.effects + turn, counts=kind.counts + look.counts))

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
        if self.look.max() == _NO_LOOK:
            raise ValueError(f"{self.trace.kind_at(int(self.look.argmax())).__name__} has no look")
