"""Edits from the browser. They are a visitor's data, to be checked."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from bfslab.model.links import TOO_LARGE
from bfslab.model.practice import practice_in
from bfslab.model.setup import Setup, checked_setup
from bfslab.model.workspace import Workspace
from bfslab.problems import view_of
from bfslab.scene.board import Board
from bfslab.scene.network import Network
from bfslab.scene.packing import unpacked_bytes
from solvers.messages import InputError

_MOST_CELLS = 1024 * 1024


def edit_state(workspace: Workspace) -> dict[str, Any]:
    """What the browser needs to edit the board, or to put a stored one in its place."""
    return {
        **{name: getattr(workspace, name) for name in ("epoch", "revision", "origin", "asked")},
        "rules": workspace.setup.problem.rules_of(workspace.setup.puzzle),
        "aside": ",".join(workspace.aside),
        "locked": workspace.practicing.conceals,
    }


def take_edit(workspace: Workspace, edit: Mapping[str, Any]) -> bool:
    """Apply an edit if it is new. True if it brought settings too, as a board that was stored does."""
    revision, settings = edit.get("revision"), edit.get("settings")
    if (
        edit.get("epoch") != workspace.epoch
        or not isinstance(revision, int)
        or revision <= workspace.revision
    ):
        return False
    rules = edit.get("rules", settings)
    if (
        workspace.asked
        and isinstance(settings, dict)
        and isinstance(rules, dict)
        and "solver" not in settings
    ):
        rules = {**rules, **workspace.asked_rules}
    try:
        puzzle = _ruled(workspace.setup, _edited(workspace.setup, edit["board"]), rules)
    except (ValueError, TypeError, LookupError, OverflowError):
        workspace.put(workspace.setup.puzzle)
        workspace.errors = (InputError("error.edit" if settings is None else "error.stored"),)
        return False
    workspace.revision = revision
    if not isinstance(settings, dict):
        workspace.take(puzzle)
        return False
    _resume(workspace, puzzle, settings)
    return True


def _resume(workspace: Workspace, puzzle: Any, settings: Mapping[str, Any]) -> None:
    """What is wrong with a link stays on the page, over the stored board."""
    workspace.setup, workspace.origin = workspace.setup.on(puzzle), "visitor"
    if settings.get("board") == TOO_LARGE:
        workspace.errors = tuple(
            error for error in workspace.errors if error.message.key != "error.link.too_large"
        )
    if "solver" in settings:
        workspace.setup, workspace.aside = checked_setup(workspace.setup.problem_name, puzzle), ()
        if any(settings.get("exercise") == exercise.name for exercise in workspace.setup.problem.exercises):
            workspace.set_exercise(settings["exercise"])
        with suppress(InputError):
            workspace.practice = practice_in(workspace.setup.problem, settings)
        workspace.choose_solvers(settings)


def _ruled(setup: Setup, puzzle: Any, given: object) -> Any:
    """Under the given rules, if there are any. A value that the problem doesn't know gives the default."""
    if not isinstance(given, dict):
        return puzzle
    rules = {
        name: given[name] for name, rule in setup.problem.rules.items() if given.get(name) in rule.values
    }
    return setup.problem.with_rules(puzzle, rules)


def _edited(setup: Setup, sent: Mapping[str, Any]) -> Any:
    view, height, width = view_of(setup.problem_name), int(sent["height"]), int(sent["width"])
    if not view.edited:
        raise ValueError("this problem has no editor")
    if view.limits:  # a graph, which its view checks against those
        return view.edited(setup.puzzle, Board(1, width, b"", sent["marks"], Network(**sent["network"])))
    longest = view.max_side or _MOST_CELLS
    if not (0 < height <= longest and 0 < width <= longest and height * width <= _MOST_CELLS):
        raise ValueError("the board's size is out of range")
    cells = unpacked_bytes(sent["cells"], height * width)
    marks = {marker.name: int(sent["marks"][marker.name]) for marker in view.markers}
    strange = view.max_side and cells.translate(None, bytes(brush.piece for brush in view.brushes))
    if strange or (view.square and height != width) or not all(0 <= at < len(cells) for at in marks.values()):
        raise ValueError("the editor can't make such a board")
    return view.edited(setup.puzzle, Board(height, width, cells, marks))
