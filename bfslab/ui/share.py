"""The Share menu."""

from urllib.parse import urlencode

import streamlit as st

from bfslab.bench import query_of
from bfslab.show import Setup
from bfslab.ui.dialogs import open_dialog, show_dialog
from bfslab.ui.visitor import language, tell


def share_button() -> None:
    st.button(tell("share.title"), key="share", on_click=open_dialog, args=("share",))


def share_dialog(setup: Setup, step: int | str) -> None:
    def body() -> None:
        st.code(f"{st.context.url}?{urlencode({**query_of(setup, language()), 'step': step})}", language=None)

    show_dialog("share", body)
