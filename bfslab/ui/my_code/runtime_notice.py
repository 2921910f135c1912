"""What My code shows until the server has its runtime."""

import streamlit as st

from bfslab.model.words import explain
from bfslab.my_code.fetching import SUPPLY
from bfslab.ui.frame.text import show_error, show_text
from bfslab.ui.frame.visitor import language, phrase


def show_runtime_notice() -> None:
    with st.container(key="reading"):
        if error := SUPPLY.error:
            show_text(phrase("runtime.lacking"), "lead")
            show_error(error)
            show_text(phrase("runtime.advice"))
            st.button(phrase("runtime.again"), on_click=_fetch_again, type="primary")
        else:
            show_text(phrase("runtime.first_use"), "lead")
            _show_progress()


def _fetch_again() -> None:
    SUPPLY.is_ready(again=True)


@st.fragment(run_every=0.7)
def _show_progress() -> None:
    if not SUPPLY.fetching:
        st.rerun()
    st.progress(SUPPLY.fraction, explain(SUPPLY.doing, language()))
