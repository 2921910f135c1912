"""The state of a run after some of its steps. assets/player/core/replay.js keeps the same in the browser."""

from bisect import bisect_left
from collections import defaultdict, deque
from typing import Any

import numpy as np

from bfslab.scene.effects import NONE, StepLook
from bfslab.scene.scene import Scene
from solvers.tracing.trace import Column, number_at


class Replay:
    """Goes forward only, which is all that a file or a question needs."""

    def __init__(self, run: Scene) -> None:
        self.run, self.step = run, 0
        effects = [effect for look in run.steps.looks for effect in look.effects]
        drawn = [target for operation, target, _ in effects if operation in ("put", "bump", "clear")]
        self.boards = run.boards  # each layer spans them all
        self._nothing = np.broadcast_to(np.int32(NONE), run.size)
        self.layers = {name: self._nothing.copy() for name in ("distance", *drawn)}
        if (values := run.steps.columns["value"]).dtype.kind == "f":  # costs with decimals
            for operation, target, operand in effects:
                if (operation, operand) == ("put", "value"):
                    self.layers[target] = self._nothing.astype(values.dtype)
        self.layers["piece"] = np.resize(np.frombuffer(run.board.cells, np.uint8), run.size).astype(np.int32)
        self.layers |= {name: np.array(values, np.int32) for name, values in run.layout.layers.items()}
        self.lists: dict[str, deque[int]] = defaultdict(deque)
        self.registers = {target: NONE for operation, target, _ in effects if operation == "let"}
        self.registers |= {**run.board.marks, **run.layout.registers}
        self._has_effects = np.array([bool(look.effects) for look in run.steps.looks])

    def seek(self, step: int) -> None:
        if step < self.step:
            raise ValueError(f"step {step} has been passed")
        steps = self.run.steps
        rows = self.step + np.flatnonzero(self._has_effects[steps.look[self.step : step]])
        for row in map(int, rows):
            self._apply(steps.looks[steps.look.item(row)], row)
        self.step = step

    def _apply(self, look: StepLook, row: int) -> None:
        columns = self.run.steps.columns
        cell = columns["cell"].item(row)
        on_board = 0 <= cell < len(self._nothing)
        for operation, target, operand in look.effects:
            if isinstance(operand, int):
                value = operand
            else:
                value = columns[operand].item(row) if operand in columns else self.register(operand)
            match operation:
                case "put" if on_board:
                    self.layers[target][cell] = value
                case "let":
                    self.registers[target] = value
                case "push_back":
                    self.lists[target].append(row)
                case "take_front" if self.lists[target]:
                    self.lists[target].popleft()
                case "push_front":
                    self.lists[target].appendleft(row)
                case "take_back" if self.lists[target]:
                    self.lists[target].pop()
                case "take_least":
                    self._take_same(self.lists[target], row)
                case "take_row":
                    del self.lists[target][bisect_left(self.lists[target], value)]
                case "bump" if on_board:
                    self.layers[target][cell] = max(self.layers[target].item(cell), 0) + 1
                case "clear":
                    self.layers[target].fill(NONE)
                case "ahead":
                    self.lists[target] = deque(range(row + 1, row + 1 + value))

    def _take_same(self, rows: deque[int], row: int) -> None:
        """The step says which entry was the least: the one with its cell and its value."""
        cell, value = (self.run.steps.columns[name].item for name in ("cell", "value"))
        same = (at for at, each in enumerate(rows) if cell(each) == cell(row) and value(each) == value(row))
        if (at := next(same, None)) is not None:
            del rows[at]

    @property
    def step_look(self) -> StepLook | None:
        """That of the step that was just taken."""
        steps = self.run.steps
        return steps.looks[steps.look.item(self.step - 1)] if self.step else None

    def waiting(self) -> dict[str, Column]:
        """The rows in the frontier, by the color that they get."""
        rows, listing = np.fromiter(self.lists["frontier"], np.int64), self.run.layout.lists[0]
        rows = rows[:0] if listing.arrows else rows
        if listing.best:
            cell, value = (self.run.steps.columns[name][rows] for name in ("cell", "value"))
            rows = rows[value <= self.layer(listing.best)[cell]]
        is_next = (self.run.steps.columns["value"][rows] == self.register("layer") + 1) & listing.divided
        return {"next": rows[is_next], "queued": rows[~is_next]}

    def layer(self, name: str) -> Column:
        return self.layers.get(name, self._nothing)

    def register(self, name: str) -> int:
        return self.registers.get(name, NONE)

    def number(self, name: str, row: int | None = None) -> Any:
        """A column's entry, a register, a layer's number at the row's cell, `frontier`, or a counter."""
        steps, row = self.run.steps, self.step - 1 if row is None else row
        if name in steps.columns:
            return number_at(steps.columns[name], row)
        if name in self.registers:
            return self.registers[name]
        if name in self.layers:
            cell = steps.columns["cell"].item(row)
            return number_at(self.layers[name], cell) if 0 <= cell < len(self._nothing) else NONE
        if name == "frontier":
            return len(self.lists[name])
        counted = np.array([name in look.counts for look in steps.looks])
        return int(counted[steps.look[: self.step]].sum()) if counted.any() else NONE

    def slot(self, name: str, row: int | None = None) -> Any:
        """What goes in a sentence's slot."""
        if name in (facts := self.run.facts):
            return facts[name]
        return self.named(name, self.number(name, row))

    def named(self, name: str, number: Any) -> Any:
        """A number as people read it."""
        if name in self.run.layout.names:
            return self.run.layout.names[name][number]
        return self.run.trace.space.name(number) if name in self.run.layout.places else number
