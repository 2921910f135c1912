"""A student's program in the player, beside the right run, on a board that can be edited."""

import zlib

import streamlit as st

from bfslab.exports.files import MEDIA_TYPES
from bfslab.exports.program import program_page_job
from bfslab.model.edits import edit_state
from bfslab.model.setup import Opening
from bfslab.model.workspace import Workspace
from bfslab.payload.fetcher import Fetcher
from bfslab.payload.program import PlainRun, is_run_on, program_payload, setup_for
from bfslab.programs.following.program_run import ProgramRun
from bfslab.ui.frame.downloads import deliver, order_file, toast_download_note
from bfslab.ui.frame.player import show_player, take_request
from bfslab.ui.frame.text import show_error
from bfslab.ui.frame.visitor import language, session
from bfslab.ui.frame.waiting import waited_for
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


def show_program(run: ProgramRun, has_verdict_above: bool = False) -> None:
    """If the board has been edited since the run, the program's pane says so."""
    workspace = workspace_for(run)
    with st.container(key="stage"):
        with st.container(key="notices"):
            for error in workspace.errors:
                show_error(error)
        payload = program_payload(workspace.setup, run, language(), Fetcher(session()))
        if has_verdict_above and "program" in payload:
            payload["program"] = payload["program"] | {"headline": ""}
        show_player(_place(run), payload, workspace.opening, edit=edit_state(workspace), savable=True)


def save_if_asked(run: ProgramRun) -> None:
    """The same file as `export --program` writes."""
    workspace = workspace_for(run)
    puzzle, what = workspace.setup.puzzle, (workspace.opening.token, language())
    is_asked = take_request(_place(run)).get("save")
    if not is_run_on(run, puzzle):
        return
    if is_asked:
        order_file("program", what)
        toast_download_note()

    def make() -> bytes:
        sent = PlainRun.of(run, puzzle)
        return zlib.decompress(waited_for("program.saving", program_page_job, sent, language()))

    deliver("program", what, make, f"my-search-{run.task.name}.html", MEDIA_TYPES["html"])
