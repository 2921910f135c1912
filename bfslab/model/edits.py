"""Edits from the browser. They are a visitor's data, to be checked."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from bfslab.model.examples import examples_of
from bfslab.model.links import TOO_LARGE
from bfslab.model.practicing import keep_up, practice_in
from bfslab.model.setup import Opening, Setup, checked_setup
from bfslab.model.workspace import Workspace
from bfslab.problems import view_of
from bfslab.scene.board import Board, WrittenBoard
from bfslab.scene.network import Network
from bfslab.scene.packing import unpacked_bytes
from solvers.messages import InputError
from solvers.problem import Problem
from solvers.registry import exercise_of, problem_named

_MOST_CELLS = 1024 * 1024
_UNSOUND = (ValueError, TypeError, LookupError, OverflowError)


def edit_state(workspace: Workspace) -> dict[str, Any]:
    """What the browser needs to edit the board, or to put a stored one in its place."""
    return {
        **{name: getattr(workspace, name) for name in ("epoch", "revision", "origin", "asked")},
        "rules": workspace.setup.problem.rules_of(workspace.setup.puzzle),
        "locked": workspace.practicing.conceals,
    }


def settings_of(workspace: Workspace) -> dict[str, str]:
    """How any board is to be run here. The default solver has no name, since it depends on the board."""
    chosen = workspace.chosen
    is_default = chosen.solvers == [chosen.problem.default_for(chosen.puzzle)]
    names = {"solver": "" if is_default else chosen.solver, "compare": chosen.compare}
    return {**names, "exercise": chosen.exercise_name, **workspace.practice.query}


def workspace_in(sent: Any) -> Workspace:
    """What a workspace with these settings becomes when it takes this board. Raises InputError."""
    try:
        problem, settings = problem_named(sent["problem"]), dict(sent["settings"])
        puzzle = _puzzle(problem, sent["board"], dict(sent["rules"]))
        solver, compare, exercise = (
            str(settings.get(name, "")) for name in ("solver", "compare", "exercise")
        )
        exercise = exercise and exercise_of(problem, exercise).name
        setup = Setup(problem.name, puzzle, solver or problem.default_for(puzzle), compare, exercise)
        workspace = Workspace(setup, Opening(0), practice=practice_in(problem, settings))
        workspace.take(puzzle)
    except _UNSOUND:
        raise InputError("error.edit") from None
    keep_up(workspace)
    return workspace


def take_edit(workspace: Workspace, edit: Mapping[str, Any]) -> None:
    """Catch up with the browser's board, if the edit is new. A stored board brings its settings."""
    revision, settings = edit.get("revision"), edit.get("settings")
    if (
        edit.get("epoch") != workspace.epoch
        or not isinstance(revision, int)
        or revision <= workspace.revision
    ):
        return
    problem, rules = workspace.setup.problem, edit.get("rules", settings)
    if not isinstance(rules, dict):
        rules = problem.rules_of(workspace.setup.puzzle)
    elif workspace.asked and isinstance(settings, dict) and "solver" not in settings:
        rules = {**rules, **workspace.asked_rules}
    try:
        puzzle = _puzzle(problem, edit["board"], rules)
    except _UNSOUND:
        workspace.put(workspace.setup.puzzle)
        workspace.errors = (InputError("error.edit" if settings is None else "error.stored"),)
        return
    workspace.revision = revision
    if isinstance(settings, dict):
        _resume(workspace, puzzle, settings)
    else:
        workspace.take(puzzle, keeps_cases=True)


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


def _puzzle(problem: Problem[Any], board: Mapping[str, Any], given: Mapping[str, Any]) -> Any:
    """A value that the problem's rule doesn't know gives the default."""
    rules = {name: given[name] for name, rule in problem.rules.items() if given.get(name) in rule.values}
    return problem.with_rules(_edited(problem.name, board), rules)


def _edited(problem_name: str, sent: Mapping[str, Any]) -> Any:
    view, height, width = view_of(problem_name), int(sent["height"]), int(sent["width"])
    if not view.edited:
        raise ValueError("this problem has no editor")
    example = next(iter(examples_of(problem_name).values())).puzzle  # a board and rules replace all of it
    if not problem_named(problem_name).has_board:
        presses = tuple((str(name), str(typed)) for name, typed in sent["presses"])
        return view.edited(example, WrittenBoard(1, 1, b"", {}, text=str(sent["text"]), presses=presses))
    if view.limits:  # a graph, which its view checks against those
        return view.edited(example, Board(1, width, b"", sent["marks"], Network(**sent["network"])))
    longest = view.max_side or _MOST_CELLS
    if not (0 < height <= longest and 0 < width <= longest and height * width <= _MOST_CELLS):
        raise ValueError("the board's size is out of range")
    cells = unpacked_bytes(sent["cells"], height * width)
    marks = {marker.name: int(sent["marks"][marker.name]) for marker in view.markers}
    strange = view.max_side and cells.translate(None, bytes(brush.piece for brush in view.brushes))
    if strange or (view.square and height != width) or not all(0 <= at < len(cells) for at in marks.values()):
        raise ValueError("the editor can't make such a board")
    return view.edited(example, Board(height, width, cells, marks))
