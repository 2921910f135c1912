"""The Worksheets dialog."""

from functools import partial

import streamlit as st

from bfslab.exports.worksheets import MOST_COPIES, MOST_SEED, own_worksheet, worksheets
from bfslab.model.setup import Setup
from bfslab.ui.frame.dialogs import show_dialog
from bfslab.ui.frame.downloads import deliver, order_file, show_download_note
from bfslab.ui.frame.text import show_error, show_text
from bfslab.ui.frame.visitor import language, phrase
from bfslab.ui.frame.waiting import waited_for
from solvers.messages import InputError

_ENDINGS = {"sheets": "", "key": "-key"}  # of the files' names


def worksheet_dialog(setup: Setup) -> None:
    show_dialog("worksheet", lambda: _body(setup), "small")


def _own_board(setup: Setup) -> None:
    try:
        made = own_worksheet(setup.problem_name, setup.puzzle, language())
    except InputError as error:
        show_error(error)
        return
    show_text(phrase("worksheet.about_own"))
    with st.container(horizontal=True):
        for part, ending in _ENDINGS.items():
            label, name = phrase(f"worksheet.download_{part}"), f"{setup.problem_name}-worksheet{ending}.html"
            st.download_button(
                label, getattr(made, part), name, "text/html", on_click="ignore", type="primary"
            )
    show_download_note()


def _body(setup: Setup) -> None:
    """The numbers are in a form, or a click straight after typing would download the old ones' files."""
    kinds = {kind: phrase(f"worksheet.kind.{kind}") for kind in ("variants", "own")}
    kind = st.radio(phrase("worksheet.boards"), [*kinds], format_func=kinds.__getitem__, horizontal=True)
    if kind == "own":
        _own_board(setup)
        return
    show_text(phrase("worksheet.about"))
    with st.form("worksheet", border=False):
        with st.container(horizontal=True):
            copies = st.number_input(phrase("worksheet.copies"), 1, MOST_COPIES, 4, key="worksheet_copies")
            seed = st.number_input(phrase("worksheet.seed"), 0, MOST_SEED, 1, key="worksheet_seed")
        order = setup.problem.rules_of(setup.puzzle).get("order", "")
        wanted = setup.problem_name, copies, seed, language(), order
        with st.container(horizontal=True):
            for part in _ENDINGS:
                if st.form_submit_button(phrase(f"worksheet.download_{part}"), type="primary"):
                    order_file(part, wanted)

    def make(part: str) -> bytes:
        file: bytes = getattr(waited_for("worksheet.making", worksheets, *wanted), part)
        return file

    for part, ending in _ENDINGS.items():
        with st.container(key=f"making_{part}"):
            name = f"{setup.problem_name}-worksheet-{seed}{ending}.html"
            deliver(part, wanted, partial(make, part), name, "text/html")
    show_download_note()
