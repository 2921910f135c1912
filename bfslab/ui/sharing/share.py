"""The Share dialog: the link, and the run as files."""

import zlib
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from bfslab.exports.files import MEDIA_TYPES, Export, export_job
from bfslab.exports.tables import SHEET_ROWS, table_names, table_title
from bfslab.model.exercises import whole_text_of
from bfslab.model.links import TOO_LARGE, query_of
from bfslab.model.practice import SEARCH, Practice
from bfslab.model.setup import Setup
from bfslab.ui.frame.dialogs import show_dialog
from bfslab.ui.frame.downloads import deliver, order_file, show_download_note
from bfslab.ui.frame.text import show_text
from bfslab.ui.frame.visitor import language, phrase, theme
from bfslab.ui.frame.waiting import waited_for
from bfslab.ui.sharing.share_link import show_link

_BUTTON_WIDTH = 150


def share_dialog(setup: Setup, step: int | str, practice: Practice, outlook: Mapping[str, Any]) -> None:
    """`step` is a number, "end", "difference" or "restart". `outlook` is as the player reports it."""
    show_dialog("share", lambda: _body(setup, 0 if step == "restart" else step, practice, outlook))


def _body(setup: Setup, step: int | str, practice: Practice, outlook: Mapping[str, Any]) -> None:
    _link(setup, step, practice)
    seen = Export(setup, "html", language(), picture=outlook["picture"], arrows=outlook["arrows"])
    exports = (
        replace(seen, step=step, predict=practice.conceals, by_hand=practice == SEARCH),
        replace(seen, format="png", step=step, theme=theme(), predict=practice.conceals),
        replace(seen, format="gif", theme=theme()),
        Export(setup, "csv", language(), most_rows=SHEET_ROWS),
    )
    # All rows are drawn before any waiting, so that none is grayed out meanwhile.
    for wanted, place in [_row(wanted) for wanted in exports]:
        with place:
            _deliver(wanted)


def _link(setup: Setup, step: int | str, practice: Practice) -> None:
    query = query_of(setup, language(), practice)
    if query.get("board") == TOO_LARGE:
        with st.container(horizontal=True, vertical_alignment="center"):
            show_text(phrase("share.too_large"))
            st.download_button(
                phrase("share.board"),
                lambda: whole_text_of(setup.problem, setup.exercise, setup.puzzle),
                f"{setup.problem_name}.txt",
                key="share_board",
                on_click="ignore",
            )
        return
    show_link(setup.problem_name, {**query, "step": step}, phrase("share.link.about"))


def describe(name: str) -> None:
    st.markdown(
        f"**{phrase(f'share.{name}.name')}**  \n:small[{phrase(f'share.{name}.about')}]", width="stretch"
    )


def file_button(format: str, what: object) -> None:
    label, key = phrase("share.download", format=format.upper()), f"download_{format}"
    st.button(label, key, on_click=order_file, args=(format, what), width=_BUTTON_WIDTH)


def _row(wanted: Export) -> tuple[Export, DeltaGenerator]:
    """The order as the row's controls have it, and the place for its progress."""
    with st.container(key=f"share_row_{wanted.format}", horizontal=True, vertical_alignment="center"):
        describe("quiz" if wanted.format == "html" and wanted.predict else wanted.format)
        if wanted.format == "csv":
            wanted = replace(wanted, table=_chosen_table(wanted.setup.problem_name))
        file_button(wanted.format, wanted)
    place = st.container(key=f"making_{wanted.format}")
    if wanted.format == "html":
        show_download_note()
    return wanted, place


def _chosen_table(problem_name: str) -> str:
    titles = {name: table_title(problem_name, name, language()) for name in table_names(problem_name)}
    return st.selectbox(
        phrase("share.table"),
        list(titles),
        format_func=titles.__getitem__,
        key=f"share_table_{problem_name}",
        label_visibility="collapsed",
        width=170,
    )


def _deliver(wanted: Export) -> None:
    def make() -> bytes:
        return zlib.decompress(waited_for("share.making", export_job, wanted))

    detail = {"png": [str(wanted.step)], "csv": [wanted.table]}.get(wanted.format, [])
    file = f"{'-'.join([wanted.setup.problem_name, *wanted.setup.solvers, *detail])}.{wanted.format}"
    deliver(wanted.format, wanted, make, file, MEDIA_TYPES[wanted.format])
