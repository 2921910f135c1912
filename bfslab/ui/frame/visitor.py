"""What is known of the visitor: their language, theme and session, and the link that they came by."""

from secrets import token_hex
from typing import Any, Literal

import streamlit as st

from bfslab.model.words import LANGUAGES, language_of, say


def language() -> str:
    """A link's language at first, or else the browser's."""
    if "language" not in st.session_state:
        asked = st.query_params.get("lang")
        st.session_state.language = asked if asked in LANGUAGES else language_of(st.context.locale)
    return str(st.session_state.language)


def other_language() -> str:
    return next(other for other in LANGUAGES if other != language())


def phrase(key: str, /, **values: Any) -> str:
    """A phrase of the catalogue, in the visitor's language."""
    return say(language(), key, **values)


def theme() -> Literal["light", "dark"]:
    return "dark" if st.context.theme.type == "dark" else "light"


def new_token() -> str:
    return token_hex(6)


def session() -> str:
    return str(st.session_state.setdefault("session", new_token()))


def visit(path: str) -> None:
    if st.session_state.get("path") != path:
        st.session_state.update(path=path, link=st.query_params.to_dict(), dialog="")


def visited_path() -> str:
    return str(st.session_state.path)


def take_link() -> dict[str, str]:
    """The address's parameters, once a visit. Then the browser writes them, and Python's copy is stale."""
    link: dict[str, str] = st.session_state.pop("link", {})
    return link
