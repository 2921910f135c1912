"""The player of My code, with the run that the browser has made."""

from dataclasses import dataclass
from secrets import token_hex
from typing import Any

import streamlit as st

from bfslab.jobs.lock import one_at_a_time
from bfslab.my_code.receiving import run_in
from bfslab.paths import ASSETS
from bfslab.programs.any_task import ANY
from bfslab.programs.any_task.run import AnyRun
from bfslab.programs.following.program_run import ProgramRun
from bfslab.ui.frame.components import component, script
from bfslab.ui.frame.text import show_error
from bfslab.ui.my_code.any_stage import show_any
from bfslab.ui.my_code.program_stage import chosen_case, open_run, save_if_asked, show_program, workspace_for
from solvers.messages import InputError


@dataclass(frozen=True)
class ReceivedRun:
    token: str = ""
    run: ProgramRun | AnyRun | None = None
    error: InputError | None = None


def take_run(report: dict[str, Any], exercise: str) -> ReceivedRun:
    """The desk sends a run until it is told that its token is known. An empty one takes the player away."""
    received: ReceivedRun = st.session_state.get("my_run", ReceivedRun())
    token = str(report.get("token", ""))[:20]
    if token != received.token:
        received = _received(token, report["run"], exercise) if "run" in report else ReceivedRun()
    if (run := received.run) and (ANY if isinstance(run, AnyRun) else run.task.name) != exercise:
        received = ReceivedRun(token)
    st.session_state.my_run = received
    return received


def _received(token: str, sent: object, exercise: str) -> ReceivedRun:
    if not sent:
        return ReceivedRun(token)
    try:
        with one_at_a_time():
            run = run_in(sent, exercise)
    except InputError as error:
        return ReceivedRun(token, error=error)
    if isinstance(run, ProgramRun):
        open_run(run)
    return ReceivedRun(token, run)


@st.fragment
def show_run(received: ReceivedRun) -> None:
    if received.error:
        show_error(received.error)
    if not (run := received.run):
        return
    if isinstance(run, AnyRun):
        show_any([run], received.token)
        return
    workspace = workspace_for(run)
    puzzle = workspace.setup.puzzle
    text = run.task.input_of(puzzle) if workspace.revision and run.task.can_give(puzzle) else None
    mount = component("my_board", js=script(ASSETS / "my_code" / "board.js"))
    edit = f"{workspace.epoch} {workspace.revision}"
    asked = None
    if (case := chosen_case(run)) is not None:
        asked = {"token": token_hex(6), "case": case, "input": run.task.input_of(run.given)}
    mount(
        key="my_board", data={"edit": edit, "isEdited": workspace.revision > 0, "text": text, "asked": asked}
    )
    with one_at_a_time():
        show_program(run)
    save_if_asked(run)
