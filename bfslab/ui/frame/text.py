"""Plain text on a page. Streamlit's alerts and labels would render a visitor's text as Markdown."""

from html import escape

import streamlit as st

from bfslab.model.words import explain
from bfslab.ui.frame.visitor import language
from solvers.messages import InputError


def show_error(error: InputError) -> None:
    st.html(f'<p class="bfs-error" role="alert">{escape(explain(error, language()))}</p>')


def show_text(text: str, kind: str = "note") -> None:
    """`kind` names a class in assets/pages.css."""
    st.html(f'<p class="bfs-{kind}">{escape(text)}</p>')
