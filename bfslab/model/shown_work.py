"""A workspace as a page shows it, for edits that need no more of the page than a new run."""

from collections.abc import Mapping
from copy import copy
from dataclasses import dataclass
from hashlib import blake2b
from typing import Any

from bfslab.model.edits import take_edit
from bfslab.model.practice import NO_PRACTICE
from bfslab.model.task_sentence import task_message
from bfslab.model.workspace import Workspace

MOST_CELLS = 16_000  # a larger board takes too long to check in the server's event loop


def outline_of_work(workspace: Workspace) -> tuple[object, ...]:
    """What the page around the player takes from a workspace."""
    setup = workspace.setup
    return (
        workspace.epoch,
        workspace.opening,
        setup.problem.rules_of(setup.puzzle),
        setup.problem.fitting(setup.puzzle),
        setup.solvers,
        setup.task,
        task_message(setup.problem, setup.puzzle, setup.exercise),
        workspace.practicing,
    )


@dataclass(frozen=True)
class ShownWork:
    workspace: Workspace
    language: str
    session: str

    @property
    def outline(self) -> str | None:
        """A digest of the page around the player. None if any edit would change that page."""
        workspace = self.workspace
        if workspace.errors or workspace.notes or workspace.choices or workspace.practice != NO_PRACTICE:
            return None
        return blake2b(repr((outline_of_work(workspace), self.language)).encode(), digest_size=8).hexdigest()

    def after(self, edit: Mapping[str, Any], outline: str) -> "ShownWork | None":
        """Apply an edit if the page has this outline before and after it. Gives a copy of the result."""
        if outline != self.outline or edit.get("settings") is not None or not _is_small(edit.get("board")):
            return None
        trial = ShownWork(copy(self.workspace), self.language, self.session)
        take_edit(trial.workspace, edit)
        if trial.workspace.revision == self.workspace.revision or trial.outline != outline:
            return None
        vars(self.workspace).update(vars(trial.workspace))
        return trial


def _is_small(board: object) -> bool:
    match board:
        case {"height": int(height), "width": int(width)}:
            return height * width <= MOST_CELLS
    return False
