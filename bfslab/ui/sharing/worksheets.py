"""The Worksheets dialog."""

from functools import partial

import streamlit as st

from bfslab.exports.worksheets import MOST_COPIES, MOST_SEED, worksheets
from bfslab.model.setup import Setup
from bfslab.ui.frame.dialogs import show_dialog
from bfslab.ui.frame.downloads import deliver, order_file, show_download_note
from bfslab.ui.frame.text import show_text
from bfslab.ui.frame.visitor import language, phrase
from bfslab.ui.frame.waiting import waited_for

_ENDINGS = {"sheets": "", "key": "-key"}  # of the files' names


def worksheet_dialog(setup: Setup) -> None:
    show_dialog("worksheet", lambda: _body(setup), "small")


def _body(setup: Setup) -> None:
    """The numbers are in a form, or a click straight after typing would download the old ones' files."""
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
