"""The hide and seek page."""

from dataclasses import replace
from random import randint

import streamlit as st

from bfslab.model.workspace import Workspace
from bfslab.ui.frame.visitor import new_token, phrase
from bfslab.ui.frame.workspaces import catch_up
from bfslab.ui.problem.page import problem_page
from solvers.hide_and_seek.moves import MAX_POSITION
from solvers.hide_and_seek.puzzle import Chase
from solvers.messages import InputError


def position_fields(workspace: Workspace) -> None:
    for name in ("n", "k"):
        _position_field(workspace, name)
    _note_the_end_of_the_line(workspace)


def _position_field(workspace: Workspace, name: str) -> None:
    """A position that wasn't typed gets a new field: a late report from the old one would pass for typing."""
    position = getattr(workspace.setup.puzzle, name)
    field = st.session_state.setdefault(f"field_{name}", {"holds": None})
    if field["holds"] != position:
        field.update(holds=position, key=f"position_{name}_{new_token()}")

    def take(key: str) -> None:
        if key != field["key"]:
            return
        catch_up()
        typed = field["holds"] = st.session_state[key]
        if 0 <= typed <= MAX_POSITION:
            workspace.put(replace(workspace.setup.puzzle, **{name: typed}))
        else:  # the field's own limits would refuse it without a word
            workspace.refuse(InputError("error.position", name=name.upper(), value=typed, limit=MAX_POSITION))

    # An emptied field goes back to `value`.
    key = field["key"]
    st.number_input(name.upper(), value=position, step=1, key=key, on_change=take, args=(key,), width=110)


def _note_the_end_of_the_line(workspace: Workspace) -> None:
    """What the reader says of a position past it, however the position or the end came to be there."""
    problem, chase = workspace.setup.problem, workspace.setup.puzzle
    others = (note for note in workspace.notes if not note.key.startswith("note.chase.past_top"))
    workspace.notes = (*others, *problem.parse(problem.write(chase), problem.rules_of(chase)).notes)


def random_button(workspace: Workspace) -> None:
    st.button(phrase("random.title"), on_click=lambda: workspace.put(Chase(randint(0, 9), randint(10, 27))))


problem_page("hide-and-seek", random=random_button, fields=position_fields)
