"""The lower part of a problem's page: notices, and the player for editing or for a practice."""

from dataclasses import replace

import streamlit as st

from bfslab.jobs.lock import one_at_a_time
from bfslab.model.practicing import take_practice_request
from bfslab.model.task_sentence import task_sentence
from bfslab.model.workspace import Workspace
from bfslab.payload.comparing import input_that_breaks, take_breaking_input
from bfslab.payload.editing import editing_parts, run_of
from bfslab.payload.fetcher import Fetcher
from bfslab.ui.frame.dialogs import is_open
from bfslab.ui.frame.player import show_player, take_request
from bfslab.ui.frame.visitor import language, session
from bfslab.ui.frame.waiting import waited_for
from bfslab.ui.frame.workspaces import catch_up
from bfslab.ui.pasting.notices import show_notices
from bfslab.ui.problem.exercise_line import show_exercise_line
from solvers.messages import InputError


def show_stage(workspace: Workspace, has_fields: bool) -> None:
    """`has_fields` says that the page shows the board outside the player too."""
    _stage(workspace, has_fields, (replace(workspace), language(), st.session_state.dialog))


@st.fragment
def _stage(workspace: Workspace, has_fields: bool, drawn: tuple[Workspace, str, str]) -> None:
    """A fragment, so that waiting for a long run is cheap. A click that leaves with a poll runs only this."""
    catch_up()
    if drawn != (workspace, language(), st.session_state.dialog):
        st.rerun()
    setup, name = workspace.setup, workspace.setup.problem_name
    request = take_request(name)
    if "practice" in request:
        take_practice_request(workspace, request["practice"])
        st.rerun()
    # Not as HTML, whose code Streamlit fetches late. The board would jump when that came.
    with st.container(key="task_comparing" if setup.compare else "task"):
        st.text(task_sentence(setup.problem, setup.puzzle, language(), setup.exercise))
    with st.container(key="notices"):
        if request.get("search") and setup.compare in setup.problem.mistakes:
            _search(workspace)
        if not is_open("paste"):
            show_notices(workspace, "page")
        with one_at_a_time():
            payload = run_of(workspace, language(), Fetcher(session(), early=True))
        if payload["exercise"]:
            show_exercise_line(workspace, payload["exercise"])
    show_player(name, payload, workspace.opening, **editing_parts(workspace, payload, has_fields))


def _search(workspace: Workspace) -> None:
    """Put an input that breaks the compared mistake in the workspace, another each time."""
    setup = workspace.setup
    seed = st.session_state.breaking_seed = st.session_state.get("breaking_seed", 0) + 1
    try:
        puzzle = waited_for("breaking.searching", input_that_breaks, setup.task, setup.compare, seed)
        take_breaking_input(workspace, puzzle)
    except InputError as error:
        workspace.errors = (error,)
        return
    st.rerun()
