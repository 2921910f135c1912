"""A student's program in the player, beside the right run, on a board that can be edited."""

import zlib
from functools import partial

import streamlit as st

from bfslab.exports.files import MEDIA_TYPES
from bfslab.exports.program import program_page_job
from bfslab.model.edits import edit_state
from bfslab.model.setup import Opening
from bfslab.model.words import explain
from bfslab.model.workspace import Workspace
from bfslab.payload.fetcher import Fetcher
from bfslab.payload.program import PlainRun, is_run_on, program_payload, setup_for
from bfslab.programs.following.program_run import ProgramRun
from bfslab.programs.story import described, story_of
from bfslab.ui.frame.case_choice import case_choice
from bfslab.ui.frame.downloads import deliver, order_file, toast_download_note
from bfslab.ui.frame.player import show_player, take_request
from bfslab.ui.frame.text import show_error, show_text
from bfslab.ui.frame.visitor import language, session
from bfslab.ui.frame.waiting import waited_for
from bfslab.ui.frame.workspaces import catch_up
from solvers.messages import Message, message
from solvers.several import puzzles_in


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


def chosen_case(run: ProgramRun) -> int | None:
    """The one that the visitor has just asked to see, of the run on the stage."""
    case: int | None = st.session_state.pop("chosen_case", None)
    return case if case in range(len(puzzles_in(run.given))) else None


def _tell_without_picture(run: ProgramRun, reason: Message) -> None:
    story = story_of(run)
    about = described(run.task.input_of(run.given), run.size_notes)
    for said in (message("cases.undrawn", reason=reason), about, *story.sentences, *story.on_size):
        show_text(explain(said, language()))
    for line, text in story.lines.items():
        st.text(f"{line} | {text}")


def show_program(run: ProgramRun, has_verdict_above: bool) -> None:
    """If the board has been edited since the run, the program's pane says so."""
    workspace = workspace_for(run)
    if run.too_large:
        _tell_without_picture(run, run.too_large)
        return
    with st.container(key="stage"):
        with st.container(key="notices"):
            if (count := len(puzzles_in(run.given))) > 1 and is_run_on(run, workspace.setup.puzzle):
                case_choice("program", count, run.case, partial(st.session_state.__setitem__, "chosen_case"))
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
