"""Fields whose text the browser keeps, sent or not: `st.text_area(label, key=draft_key("my_code"))`.

The text comes back whenever the field does: after a closed dialog, another page, a reload or a closed tab.
It takes the place of the field's default, as if it had just been typed. A checkbox can be kept too.

Never set such a field through `st.session_state`: Python can't know what has been typed since it last heard,
and its reply would take the place of that. Use `offer_text`, which leaves the choice to the browser.
"""

import re

import streamlit as st

from bfslab.server.patches import DRAFTS_SCRIPT
from bfslab.ui.frame.components import component, script
from bfslab.ui.frame.visitor import new_token


def draft_key(name: str) -> str:
    """The key for a field that is to be kept. Streamlit makes it a class, in which few letters may stand."""
    return "draft_" + re.sub(r"[^\w-]", "-", name, flags=re.ASCII)


def forget_drafts(*names: str) -> None:
    """For text that has served. The browser hears of it with an offer, or as the whole page next runs."""
    st.session_state.setdefault("drafts_to_forget", {}).update(
        {draft_key(name): new_token() for name in names}
    )


def offer_text(name: str, text: str) -> None:
    """Put a text in a field, unless it holds the visitor's own. To replace that too, forget it first."""
    key = draft_key(name)
    st.session_state[f"offer_{key}"] = {"key": key, "text": text, "token": new_token()}


def offered_text(name: str) -> str:
    """The last offer, which is to be the field's default."""
    return str(st.session_state.get(f"offer_{draft_key(name)}", {}).get("text", ""))


def send_offer(name: str) -> None:
    """Call this wherever the field is drawn. It takes no room in a horizontal container."""
    key = f"offer_{draft_key(name)}"
    _mount(f"send_{key}", offer=st.session_state.get(key))


def keep_drafts() -> None:
    _mount("drafts")


def _mount(key: str, **data: object) -> None:
    data["forget"] = st.session_state.get("drafts_to_forget", {})
    component("drafts", js=script(DRAFTS_SCRIPT))(key=key, data=data, width="content")
