"""Adding an input to the heatmap: pasted, uploaded or drawn."""

from collections.abc import Callable
from dataclasses import replace

import streamlit as st

from bfslab.edge_cases.own_inputs import entry_of
from bfslab.edge_cases.rows import our_rows
from bfslab.model.edits import edit_state
from bfslab.model.setup import Opening
from bfslab.model.workspace import Workspace
from bfslab.payload.building import payload_of
from bfslab.payload.fetcher import Fetcher
from bfslab.ui.edge_cases.stage import table_of
from bfslab.ui.frame.dialogs import close_dialog, open_dialog, show_dialog
from bfslab.ui.frame.drafts import draft_key, forget_drafts
from bfslab.ui.frame.player import show_player
from bfslab.ui.frame.text import show_error, show_text
from bfslab.ui.frame.visitor import language, new_token, phrase, session
from bfslab.ui.frame.workspaces import catch_up
from bfslab.ui.pasting.answering import Answering
from bfslab.ui.pasting.notices import show_questions
from solvers import read
from solvers.messages import InputError
from solvers.registry import task_named


def _workspace(place: str, task: str) -> Workspace:
    """Of its own, so that the board on the problem's page stays as it is."""
    if f"workspace_{place}" not in st.session_state:
        problem, exercise = task_named(task)
        workspace = Workspace.opened(problem.name)
        if exercise:
            workspace.open_exercise(task)
        st.session_state[f"workspace_{place}"] = replace(workspace, opening=Opening("end"), origin="example")
    found: Workspace = st.session_state[f"workspace_{place}"]
    return found


def paste_button(task: str) -> None:
    def begin() -> None:
        workspace = _workspace(f"pasted-{task}", task)
        workspace.errors, workspace.choices = (), ()
        open_dialog("catches.paste")

    st.button(phrase("catches.paste.title"), key="add_input", on_click=begin)


def paste_dialog(task: str, offers_samples: bool) -> None:
    show_dialog("catches.paste", lambda: _paste_box(task, offers_samples))


def _paste_box(task: str, offers_samples: bool) -> None:
    workspace, draft = _workspace(f"pasted-{task}", task), f"own_input_{task}"
    form = st.empty()
    is_sample = offers_samples and st.checkbox(phrase("catches.paste.sample"), key="is_sample")

    def add() -> None:
        try:
            given = read(task, workspace.source, **workspace.options).given
            table_of(task).add([entry_of(task, given, is_sample)])
        except InputError as error:
            workspace.refuse(error)
            return
        forget_drafts(draft)
        close_dialog()

    with st.form("own_input", border=False, enter_to_submit=not workspace.choices):
        notices, example = st.container(), next((row.text for row in our_rows(task)), "")
        box = st.container(key="own_text")
        text = box.text_area(phrase("edge.ask.input"), key=draft_key(draft), placeholder=example, height=200)
        if st.form_submit_button(phrase("catches.paste.add"), type="primary") and workspace.read(text, {}):
            add()
            if not workspace.errors:
                st.rerun()
    _upload(task, is_sample)
    if workspace.errors:
        with notices:
            show_questions(Answering(workspace, "own", text, add))
    elif task_named(task)[1]:  # a refusal states the format itself
        with form:
            show_text(phrase(f"exercise.{task}.input"))


def _upload(task: str, is_sample: bool) -> None:
    key = st.session_state.setdefault("own_upload", new_token())
    files = st.file_uploader(phrase("catches.paste.upload"), accept_multiple_files=True, key=f"own_{key}")
    entries, errors = [], []
    for file in files:
        try:
            entries.append(entry_of(task, read(task, file.getvalue()).given, is_sample))
        except InputError as error:
            errors.append(InputError("catches.error.file", name=file.name, cause=error.message))
    for refusal in errors:
        show_error(refusal)
    if entries and st.button(phrase("catches.paste.add_files", count=len(entries)), type="primary"):
        try:
            table_of(task).add(entries)
        except InputError as error:
            show_error(error)
            return
        del st.session_state["own_upload"]
        close_dialog()
        st.rerun()


def drawing_buttons(task: str, leave: Callable[[], None]) -> None:
    workspace = _workspace(f"drawn-{task}", task)

    def add() -> None:
        catch_up()
        try:
            table_of(task).add([entry_of(task, workspace.setup.puzzle)])
            leave()
        except InputError as error:
            workspace.refuse(error)

    st.button(phrase("catches.draw.add"), key="add_drawn", type="primary", on_click=add)
    st.button(phrase("catches.draw.back"), on_click=leave)


def show_drawing(task: str, query: dict[str, str]) -> None:
    workspace = _workspace(place := f"drawn-{task}", task)
    with st.container(key="notices"):
        for error in workspace.errors:
            show_error(error)
    payload = payload_of(workspace.setup, language(), Fetcher(session()))
    show_player(place, payload, workspace.opening, query=query, edit=edit_state(workspace))
