"""The lower part of a problem's page: notices, and the player for editing or for a practice."""

from dataclasses import replace

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from bfslab.jobs.turns import turn
from bfslab.model.edits import edit_state, take_edit
from bfslab.model.links import query_of
from bfslab.model.practicing import keep_up, take_practice_request
from bfslab.model.setup import Setup
from bfslab.model.shown_work import ShownWork, outline_of_work
from bfslab.model.task_sentence import task_sentence
from bfslab.model.workspace import Workspace
from bfslab.payload.building import without_fixed_parts
from bfslab.payload.comparing import input_that_breaks
from bfslab.problems import view_of
from bfslab.server.shortcut import SHOWN_WORK, ticket_for
from bfslab.ui.frame.dialogs import is_open
from bfslab.ui.frame.player import fetched_payload, report_of, show_player, take_request
from bfslab.ui.frame.visitor import language, session
from bfslab.ui.frame.waiting import waited_for
from bfslab.ui.pasting.notices import show_notices
from bfslab.ui.problem.exercise_line import show_exercise_line
from solvers.messages import InputError, message
from solvers.problem import NO_INPUTS


def outline_of(workspace: Workspace) -> tuple[object, ...]:
    """What the page around the stage depends on."""
    return (*outline_of_work(workspace), language(), st.session_state.dialog)


def show_stage(workspace: Workspace, outline: tuple[object, ...], alone: bool = False) -> None:
    """`alone` says that nothing else on the page shows the board."""
    name = workspace.setup.problem_name
    edit = report_of(name).edit
    has_settings = take_edit(workspace, edit)
    keep_up(workspace)
    # A click that leaves the browser together with an edit or a poll runs only this fragment.
    if has_settings or outline != outline_of(workspace):
        st.rerun()
    request = take_request(name)
    if "practice" in request:
        take_practice_request(workspace, request["practice"])
        st.rerun()
    _show_task(workspace.setup)
    notices = st.container(key="notices")
    if request.get("search") and workspace.setup.compare in workspace.setup.problem.mistakes:
        with notices:
            _search(workspace)
    with turn():
        _show_run(workspace, notices, holds_words=edit.get("holds") == language(), alone=alone)


def _show_task(setup: Setup) -> None:
    """Not as HTML, whose code Streamlit fetches late. The board would jump when that came."""
    with st.container(key="task_comparing" if setup.compare else "task"):
        st.text(task_sentence(setup.problem, setup.puzzle, language(), setup.exercise))


def _show_run(workspace: Workspace, notices: DeltaGenerator, holds_words: bool, alone: bool) -> None:
    name = workspace.setup.problem_name
    with notices:
        if not is_open("paste"):
            show_notices(workspace, "page")
    practice = workspace.practicing
    payload = fetched_payload(workspace.setup, practice, early=not practice.conceals)
    if payload["exercise"]:
        with notices:
            show_exercise_line(workspace.setup.task, payload["exercise"])
    query = query_of(workspace.setup, language(), practice) if payload["runs"] else None
    payload = without_fixed_parts(payload) if holds_words else payload
    shown = st.session_state[SHOWN_WORK] = ShownWork(workspace, language(), session())
    extras = {"edit": edit_state(workspace), "query": query, "ticket": ticket_for(shown) if alone else None}
    extras |= {} if view_of(name).edited else {"edit": None, "ticket": None}
    searchable = workspace.setup.problem.inputs is not NO_INPUTS
    show_player(name, payload, workspace.opening, searchable=searchable, **extras)


def _search(workspace: Workspace) -> None:
    """Put an input that breaks the compared mistake in the workspace, another each time."""
    setup = workspace.setup
    seed = st.session_state.breaking_seed = st.session_state.get("breaking_seed", 0) + 1
    try:
        puzzle = waited_for("breaking.searching", input_that_breaks, setup.task, setup.compare, seed)
        if puzzle is None and setup.exercise:
            raise InputError("edge.none_within", judge=message(f"exercise.{setup.task}.judge"))
        if puzzle is None:
            raise InputError("breaking.none")
    except InputError as error:
        workspace.errors = (error,)
        return
    workspace.change(replace(setup, puzzle=puzzle))  # with the order of neighbors that it was found under
    workspace.put(puzzle, "difference")
    same_rules = setup.problem.rules_of(puzzle) == setup.problem.rules_of(setup.puzzle)
    workspace.notes = (message("breaking.found" if same_rules else "breaking.found_with_rules"),)
    st.rerun()
