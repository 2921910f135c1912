"""A table's columns, to choose an edge's ends and its weight from."""

import zlib

import streamlit as st

from bfslab.ui.frame.text import show_text
from bfslab.ui.frame.visitor import phrase
from bfslab.ui.pasting.answering import Answering
from solvers.graph.reading.columns import Columns


def column_question(answering: Answering, columns: Columns) -> None:
    # Widgets keep their values by key, and another input must not inherit them.
    name = f"columns_{zlib.crc32(repr((hash(answering.workspace.source), columns)).encode())}"
    titles = {str(number): f"{number}: {title}" for number, title in enumerate(columns.names, 1)}
    likely = [*(columns.taken or columns.values[0]).split(","), ""]
    with st.container(horizontal=True, vertical_alignment="bottom"):
        picked = []
        for role, guess in zip(("source", "target", "weight"), likely, strict=False):
            options = titles | ({"": phrase("columns.none")} if role == "weight" else {})
            label, key = phrase(f"columns.{role}"), f"{answering.key}_{name}_{role}"
            picked.append(
                st.selectbox(label, options, [*options].index(guess), options.__getitem__, key, width=170)
            )
        is_pressed = answering.button(phrase("symbol.use"), name, type="primary")
    if len(set(picked)) < len(picked) and not answering.is_corrected:
        show_text(phrase("columns.twice"))
    elif is_pressed:
        answering.read({**answering.workspace.options, "columns": ",".join(filter(None, picked))})
        st.rerun()
