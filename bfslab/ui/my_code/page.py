"""The My code page. All of it runs in the browser, which asks the server only for an exercise's words."""

import json

import streamlit as st

from bfslab.model.near_names import near_tasks
from bfslab.my_code.desk import desk_data, desk_exercises
from bfslab.my_code.fetching import SUPPLY
from bfslab.ui.frame.components import asset_text, component, loader, reported
from bfslab.ui.frame.text import show_error
from bfslab.ui.frame.visitor import language, take_link
from bfslab.ui.my_code.runtime_notice import show_runtime_notice
from solvers.messages import InputError, message


def my_code_page() -> None:
    with st.container(key="my_notices"):
        name = _exercise()
    if not SUPPLY.is_ready():
        show_runtime_notice()
        return
    mount = component("my_code", js=loader("../../my_code/page.js"), css=asset_text("my_code/desk.css"))
    data = json.dumps(desk_data(name, language()), ensure_ascii=False).encode()
    mount(key="my_code", data=data, on_exercise_change=lambda: None)


def _exercise() -> str:
    """All that is taken from a link. The desk's own choice is newer, as after a restart of the server."""
    linked, known = take_link().get("exercise"), desk_exercises()
    if linked and linked not in known:
        near = near_tasks(linked[:40], with_problems=False)
        advice = message("any.near_here", names=near) if near else message("any.how_here")
        show_error(InputError("my_code.unknown", name=linked[:40], advice=advice))
    choices = (reported("my_code", "exercise"), linked, st.session_state.get("my_exercise"), known[0])
    name = st.session_state.my_exercise = next(each for each in choices if each in known)
    return str(name)
