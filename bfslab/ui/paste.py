"""The board as text: in by paste or upload, and out again."""

import streamlit as st

from bfslab.bench import Bench
from bfslab.ui.dialogs import close_dialog, open_dialog, show_dialog
from bfslab.ui.notices import show_notices
from bfslab.ui.visitor import tell
from solvers.messages import InputError
from solvers.text.decoding import plain_text

_MOST_LETTERS = 100_000  # a text box with more is too slow to use


def paste_button(bench: Bench) -> None:
    st.button(tell("paste.title"), key="paste", on_click=_open, args=(bench,))


def paste_dialog(bench: Bench) -> None:
    show_dialog("paste", lambda: _body(bench))


def _open(bench: Bench) -> None:
    _fill_box(_refused_text(bench) or bench.setup.problem.write(bench.setup.puzzle))
    open_dialog("paste")


def _fill_box(text: str) -> None:
    st.session_state.paste_text = text if len(text) <= _MOST_LETTERS else ""


def _refused_text(bench: Bench) -> str:
    """The input that the errors are about, to be mended. Nothing, if it is a file that holds no text."""
    if not bench.errors:
        return ""
    try:
        return bench.source if isinstance(bench.source, str) else plain_text(bench.source)
    except InputError:
        return ""


def _take_upload(bench: Bench, key: str) -> None:
    if not (file := st.session_state[key]):
        return
    if bench.read(file.getvalue(), {}):
        close_dialog()
    else:
        _fill_box(_refused_text(bench))


def _body(bench: Bench) -> None:
    if not st.session_state.dialog:
        st.rerun()  # the whole page, which a callback in a dialog can't ask for
    problem, puzzle = bench.setup.problem, bench.setup.puzzle
    notices = st.container()
    with st.form("paste_form", border=False):
        label = tell("paste.box", example=tell(f"input_example.{problem.name}"))
        text = st.text_area(label, key="paste_text", height=230)
        if st.form_submit_button(tell("paste.use"), type="primary") and bench.read(text, {}):
            close_dialog()
            st.rerun()
    key = f"upload_{bench.epoch}"
    st.file_uploader(tell("paste.upload"), key=key, on_change=_take_upload, args=(bench, key))
    st.download_button(
        tell("paste.download"), lambda: problem.write(puzzle), f"{problem.name}.txt", on_click="ignore"
    )
    if bench.errors:
        with notices:
            show_notices(bench, "paste")
