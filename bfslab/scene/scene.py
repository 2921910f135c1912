"""A run with all that is needed to draw it."""

from dataclasses import dataclass
from typing import Any

from bfslab.scene.board import Board
from bfslab.scene.layout import Layout
from bfslab.scene.step_looks import StepLooks
from solvers.messages import Message, message
from solvers.space import CellsWithState, Discovered
from solvers.tracing.trace import Trace


@dataclass(frozen=True)
class Scene:
    board: Board
    steps: StepLooks
    layout: Layout

    @property
    def trace(self) -> Trace:
        return self.steps.trace

    @property
    def boards(self) -> int:
        """One for each state that a place can have."""
        return self.trace.space.states if isinstance(self.trace.space, CellsWithState) else 1

    @property
    def size(self) -> int:
        """The length of a layer."""
        space = self.trace.space
        return len(space.places) if isinstance(space, Discovered) else len(self.board.cells) * self.boards

    @property
    def headline(self) -> Message:
        if self.trace.answer is not None:
            return self.layout.headline
        return message("crashed" if self.trace.crashed else "cut")

    @property
    def facts(self) -> dict[str, Any]:
        return {**self.layout.facts, "error": self.trace.error, "steps": len(self.trace) - 1}
