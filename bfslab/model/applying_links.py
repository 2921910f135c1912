"""Brings a workspace to where a link says."""

from collections.abc import Mapping

from bfslab.model.links import TOO_LARGE, board_query, reading_from_query
from bfslab.model.practice import NO_PRACTICE, PARAMETERS
from bfslab.model.practicing import begin, practice_in
from bfslab.model.setup import Opening, checked_setup, step_in
from bfslab.model.workspace import Workspace
from solvers.messages import InputError, message


def apply_link(workspace: Workspace, link: Mapping[str, str]) -> None:
    """Take as much of a link as is sound, and note what is wrong with the rest."""
    setup = workspace.setup
    if link.get("board") == TOO_LARGE and board_query(setup.problem, setup.puzzle, setup.exercise) is None:
        return  # Back has led to this very board's address
    if not link.keys() & {"input", "board"}:
        _take_rules(workspace, link)
    _take_exercise_and_board(workspace, link)
    if link.keys() & {"input", "board", *PARAMETERS}:
        _take_practice(workspace, link)
    if workspace.origin == "example" and link.keys() & {"solver", "compare", "predict", "step"}:
        workspace.asked = True
    # The browser may yet bring the board that was too large, which the step is for.
    awaited = link.get("board") == TOO_LARGE
    refused = bool(workspace.errors) and not awaited
    if link.get("solver") or link.get("compare"):
        workspace.choose_solvers(link)
        workspace.opening = Opening(0)
    if link.get("likely") and workspace.setup.compare in workspace.setup.problem.mistakes:
        workspace.notes += (message("program.likely"),)
    if (text := link.get("step")) and not refused:
        if (step := step_in(text)) is None:
            workspace.errors += (InputError("error.step", step=text[:20]),)
        else:
            workspace.opening = Opening(step, asked=isinstance(step, int) and not awaited)


def _take_rules(workspace: Workspace, link: Mapping[str, str]) -> None:
    """For the board that is there, or for the one that the browser has kept."""
    rules = {name: link[name] for name in workspace.setup.problem.rules if link.get(name)}
    if not rules:
        return
    try:
        workspace.set_rules(rules)
    except InputError as error:
        workspace.errors += (error,)
        return
    if workspace.origin == "example":
        workspace.asked, workspace.asked_rules = True, rules


def _take_practice(workspace: Workspace, link: Mapping[str, str]) -> None:
    workspace.practice = NO_PRACTICE
    try:
        workspace.practice = practice_in(workspace.setup.problem, link)
    except InputError as error:
        workspace.errors += (error,)
    if workspace.practice.mode in ("search", "break") and not link.keys() & {"input", "board"}:
        workspace.deals = 0  # so that a whole class gets the same board
        begin(workspace, workspace.practice, deal=True)


def _take_exercise_and_board(workspace: Workspace, link: Mapping[str, str]) -> None:
    name, has_board = link.get("exercise", ""), "input" in link or "board" in link
    try:
        if name:
            (workspace.set_exercise if has_board else workspace.open_exercise)(name)
    except InputError as error:
        _take_exercise_and_board(workspace, {**link, "exercise": ""})
        workspace.errors += (error,)
        return
    if has_board:
        _take_board(workspace, link)


def _take_board(workspace: Workspace, link: Mapping[str, str]) -> None:
    problem = workspace.setup.problem
    try:
        reading = reading_from_query(problem, link)
        assert reading
        workspace.setup, workspace.aside = checked_setup(problem.name, reading.puzzle), ()
        workspace.set_exercise(link.get("exercise", ""))
        workspace.take_reading(reading, 0)
        workspace.origin = "link"
    except InputError as error:
        workspace.refuse(error)
    workspace.source = link.get("input", "")
    workspace.options = {name: link[name] for name in problem.options if link.get(name)}
