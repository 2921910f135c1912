"""The hide and seek page."""

from random import randint

import streamlit as st

from bfslab.model.positions import note_the_end_of_the_line, positions_of, set_position
from bfslab.model.workspace import Workspace
from bfslab.ui.frame.visitor import new_token, phrase
from bfslab.ui.frame.workspaces import catch_up
from bfslab.ui.problem.page import problem_page
from solvers.hide_and_seek.puzzle import Chase


def position_fields(workspace: Workspace) -> None:
    for name, position in positions_of(workspace).items():
        _position_field(workspace, name, position)
    note_the_end_of_the_line(workspace)


def _position_field(workspace: Workspace, name: str, position: int) -> None:
    """A position that wasn't typed gets a new field: a late report from the old one would pass for typing."""
    field = st.session_state.setdefault(f"field_{name}", {"holds": None})
    if field["holds"] != position:
        field.update(holds=position, key=f"position_{name}_{new_token()}")

    def take(key: str) -> None:
        if key != field["key"]:
            return
        catch_up()
        typed = field["holds"] = st.session_state[key]
        set_position(workspace, name, typed)

    # An emptied field goes back to `value`.
    key = field["key"]
    st.number_input(name.upper(), value=position, step=1, key=key, on_change=take, args=(key,), width=110)


def random_button(workspace: Workspace) -> None:
    st.button(phrase("random.title"), on_click=lambda: workspace.put(Chase(randint(0, 9), randint(10, 27))))


problem_page("hide-and-seek", random=random_button, fields=position_fields)
