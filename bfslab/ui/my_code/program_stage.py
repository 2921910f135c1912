"""A student's program in the player, beside the right run, on a board that can be edited."""

import streamlit as st

from bfslab.model.edits import edit_state
from bfslab.model.setup import Opening
from bfslab.model.workspace import Workspace
from bfslab.payload.fetcher import Fetcher
from bfslab.payload.program import program_payload, setup_for
from bfslab.programs.following.program_run import ProgramRun
from bfslab.ui.frame.player import show_player
from bfslab.ui.frame.text import show_error
from bfslab.ui.frame.visitor import language, session
from bfslab.ui.frame.workspaces import catch_up


def _place(run: ProgramRun) -> str:
    return f"program_{run.task.name}"


def open_run(run: ProgramRun) -> None:
    """Put the run's own board on the stage, at the first difference. The board before is one Undo away."""
    st.session_state[f"workspace_{_place(run)}"] = Workspace(
        setup_for(run), Opening("difference"), origin="visitor"
    )


def workspace_for(run: ProgramRun) -> Workspace:
    """With the latest edit. After a run on its board, set its `opening` to go to the new difference."""
    if f"workspace_{_place(run)}" not in st.session_state:
        open_run(run)
    workspace: Workspace = st.session_state[f"workspace_{_place(run)}"]
    catch_up()
    return workspace


def show_program(run: ProgramRun) -> None:
    """If the board has been edited since the run, the program's pane says so."""
    workspace = workspace_for(run)
    with st.container(key="stage"):
        with st.container(key="notices"):
            for error in workspace.errors:
                show_error(error)
        payload = program_payload(workspace.setup, run, language(), Fetcher(session()))
        show_player(_place(run), payload, workspace.opening, edit=edit_state(workspace))
