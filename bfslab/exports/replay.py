"""The state of a run after some of its steps, as assets/player/replay.js keeps it in the browser."""

from collections import defaultdict, deque

import numpy as np

from bfslab.scene.building import Staged
from bfslab.scene.cues import NONE, Cue
from solvers.trace import Column


class Replay:
    """Goes forward only, which is all that a file needs."""

    def __init__(self, run: Staged) -> None:
        self.run, self.step = run, 0
        self.layers: dict[str, Column] = defaultdict(lambda: np.full(len(run.board.cells), NONE, np.int32))
        self.layers["piece"] = np.frombuffer(run.board.cells, np.uint8).astype(np.int32)
        self.lists: dict[str, deque[int]] = defaultdict(deque)
        self.registers = {**run.board.marks, **run.staging.registers}
        self._has_effects = np.array([bool(cue.effects) for cue in run.script.cues])

    def seek(self, step: int) -> None:
        if step < self.step:
            raise ValueError(f"step {step} has been passed")
        script = self.run.script
        rows = self.step + np.flatnonzero(self._has_effects[script.cue[self.step : step]])
        for row in map(int, rows):
            self._apply(script.cues[script.cue.item(row)], row)
        self.step = step

    def _apply(self, cue: Cue, row: int) -> None:
        columns = self.run.script.columns
        cell = columns["cell"].item(row)
        for operation, target, operand in cue.effects:
            if isinstance(operand, int):
                value = operand
            else:
                value = columns[operand].item(row) if operand in columns else self.register(operand)
            match operation:
                case "put" if 0 <= cell < len(self.run.board.cells):
                    self.layers[target][cell] = value
                case "let":
                    self.registers[target] = value
                case "push":
                    self.lists[target].append(row)
                case "front" if self.lists[target]:
                    self.lists[target].popleft()
                case "back" if self.lists[target]:
                    self.lists[target].pop()
                case "bump":
                    self.layers[target][cell] = max(self.layers[target].item(cell), 0) + 1
                case "clear":
                    self.layers[target].fill(NONE)
                case "ahead":
                    self.lists[target] = deque(range(row + 1, row + 1 + value))

    @property
    def cue(self) -> Cue | None:
        """That of the step that was just taken."""
        script = self.run.script
        return script.cues[script.cue.item(self.step - 1)] if self.step else None

    def register(self, name: str) -> int:
        return self.registers.get(name, NONE)

    def number(self, name: str, row: int | None = None) -> int:
        """A column's entry, a register, a counter, or a layer's number for the row's cell."""
        script, row = self.run.script, self.step - 1 if row is None else row
        if name in script.columns:
            return int(script.columns[name][row])
        if name in self.layers:
            return int(self.layers[name][script.columns["cell"][row]])
        if name in self.registers:
            return self.registers[name]
        counted = np.array([name in cue.counts for cue in script.cues])
        return int(counted[script.cue[: self.step]].sum()) if counted.any() else NONE
