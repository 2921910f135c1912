"""Each visitor's workspaces, which last as long as their session."""

from typing import Any, NoReturn

import streamlit as st

from bfslab.model.edits import take_edit
from bfslab.model.practice import NO_PRACTICE
from bfslab.model.setup import Opening, Setup
from bfslab.model.workspace import Workspace
from bfslab.ui.frame.components import reported_fields
from bfslab.ui.frame.pages import page_named
from solvers.messages import Message


def workspace_of(problem_name: str) -> Workspace:
    key = f"workspace_{problem_name}"
    if key not in st.session_state:
        st.session_state[key] = Workspace.opened(problem_name)
    workspace: Workspace = st.session_state[key]
    return workspace


def catch_up() -> None:
    """Take the board that the browser last told of. A callback runs before the page, so it must call this."""
    edit = reported_fields("frame_script", "edit")
    if workspace := st.session_state.get(f"workspace_{edit.get('place')}"):
        take_edit(workspace, edit)


def open_board(setup: Setup, step: int | str, outlook: dict[str, Any], *notes: Message) -> NoReturn:
    """Go to a problem's page with this run on it, ready to edit. Undo leads to the board before."""
    workspace = workspace_of(setup.problem_name)
    workspace.practice = NO_PRACTICE
    workspace.change(setup)
    workspace.put(setup.puzzle)
    workspace.opening, workspace.notes = Opening(step, outlook=outlook), notes
    st.switch_page(page_named(setup.problem_name))
