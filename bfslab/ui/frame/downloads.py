"""Files that are made and saved in one click, and what to say of one that the browser may hold back."""

from collections.abc import Callable
from typing import Any
from urllib.parse import urlsplit

import streamlit as st

from bfslab.paths import ASSETS
from bfslab.server.addresses import reach_of
from bfslab.ui.frame.components import component, script
from bfslab.ui.frame.text import show_error, show_text
from bfslab.ui.frame.visitor import new_token, phrase
from solvers.messages import InputError


def order_file(name: str, what: object = None) -> None:
    """For a button's click. The order is remembered, as a rerun may cut the wait for its file short."""
    _orders()[name] = what, new_token()


def forget_orders() -> None:
    _orders().clear()


def deliver(name: str, what: object, make: Callable[[], str | bytes], file: str, media_type: str) -> None:
    """If this is what was ordered under the name, make it, and have the browser save it once."""
    ordered, token = _orders().get(name, (None, ""))
    if not token or ordered != what:
        return
    try:
        data = make()
    except InputError as error:
        del _orders()[name]
        show_error(error)
        return
    # The key has the token, or the browser might press the button of the order before.
    key = f"file_{token}"
    with st.container(key=f"delivery_{name}"):
        st.download_button(file, lambda: data, file, media_type, key, on_click="ignore")
        component("deliver", js=script(ASSETS / "deliver.js"))(key=f"deliver_{token}", data={"key": key})


def _orders() -> dict[str, tuple[object, str]]:
    orders: dict[str, tuple[object, str]] = st.session_state.setdefault("ordered_files", {})
    return orders


def show_download_note() -> None:
    if _may_be_held_back():
        show_text(phrase("share.keep"))


def toast_download_note() -> None:
    """Where there is no room for the note, it comes with the click."""
    if _may_be_held_back():
        st.toast(phrase("share.keep"), duration="long")


def lesson_download(label: str, text: str, key: str | None = None) -> None:
    on_click: Any = toast_download_note if _may_be_held_back() else "ignore"
    # Not a function: a rerun withdraws that, and a click that crosses the rerun then gets no file.
    data = text.encode(errors="replace")
    st.download_button(label, data, "lesson.toml", "application/toml", key=key, on_click=on_click)


def _may_be_held_back() -> bool:
    """For HTML and TOML files. Browsers trust HTTPS and their own computer."""
    url = st.context.url or ""
    return urlsplit(url).scheme == "http" and reach_of(url) != "computer"
