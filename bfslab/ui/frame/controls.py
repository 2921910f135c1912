"""Controls that choose one of several things. `titles` has their words, and `choose` hears the choice."""

from collections.abc import Callable, Mapping
from typing import Any

import streamlit as st

from bfslab.ui.frame.workspaces import catch_up

Choose = Callable[[str], None]


def menu(name: str, label: str, titles: Mapping[str, str], choose: Choose) -> str | None:
    """Gives the entry that has just been chosen, if one has."""
    key = f"menu_{name}"
    return st.menu_button(
        label, [*titles], key=key, format_func=titles.__getitem__, on_click=_hearing(key, choose)
    )


def segments(key: str, label: str, titles: Mapping[str, str], chosen: str, choose: Choose) -> None:
    shared = _showing(key, titles, chosen, choose)
    st.segmented_control(label, [*titles], required=True, label_visibility="collapsed", **shared)


def select_box(key: str, label: str, titles: Mapping[str, str], chosen: str, choose: Choose) -> None:
    st.selectbox(label, [*titles], **_showing(key, titles, chosen, choose))


def _showing(key: str, titles: Mapping[str, str], chosen: str, choose: Choose) -> dict[str, Any]:
    """The caller keeps the choice, since Streamlit forgets a widget's while another page is shown."""
    st.session_state[key] = chosen
    return {"key": key, "format_func": titles.__getitem__, "on_change": _hearing(key, choose)}


def _hearing(key: str, choose: Choose) -> Callable[[], None]:
    def hear() -> None:
        catch_up()
        choose(st.session_state[key])

    return hear
