"""Dialogs that stay open while the page behind them runs again."""

from collections.abc import Callable
from typing import Literal

import streamlit as st

from bfslab.ui.frame.downloads import forget_orders
from bfslab.ui.frame.visitor import phrase


def open_dialog(name: str) -> None:
    st.session_state.dialog = name
    forget_orders()


def dialog_button(name: str) -> None:
    st.button(phrase(f"{name}.title"), key=name, on_click=open_dialog, args=(name,))


def close_dialog() -> None:
    open_dialog("")


def is_open(name: str) -> bool:
    return bool(st.session_state.get("dialog") == name)


def show_dialog(
    name: str, body: Callable[[], None], width: Literal["small", "medium", "large"] = "medium"
) -> None:
    """Draw the dialog if it is the open one. Its title is `<name>.title`."""

    def draw() -> None:
        if not is_open(name):  # a callback has closed it, or a second press came before it had gone
            st.rerun()
        body()

    if is_open(name):
        st.dialog(phrase(f"{name}.title"), width=width, on_dismiss=close_dialog)(draw)()
