"""The hide and seek page."""

from dataclasses import replace
from random import randint

import streamlit as st

from bfslab.model.workspace import Workspace
from bfslab.ui.problem_page import problem_page
from bfslab.ui.visitor import phrase
from solvers.hide_and_seek.moves import MAX_POSITION
from solvers.hide_and_seek.puzzle import Chase
from solvers.messages import InputError


def position_fields(workspace: Workspace) -> None:
    def take(name: str) -> None:
        position = st.session_state[f"position_{name}"]
        if position is None:
            kept = getattr(workspace.setup.puzzle, name)
            workspace.refuse(InputError("error.no_position", name=name.upper(), kept=kept))
        elif 0 <= position <= MAX_POSITION:
            workspace.put(replace(workspace.setup.puzzle, **{name: position}))
        else:  # the field's own limits would refuse it without a word
            workspace.refuse(
                InputError("error.position", name=name.upper(), value=position, limit=MAX_POSITION)
            )

    for name in ("n", "k"):
        key = f"position_{name}"
        if st.session_state.get(key) != getattr(workspace.setup.puzzle, name):
            st.session_state[key] = getattr(workspace.setup.puzzle, name)
        # With no default, since Streamlit would put that in an emptied field.
        st.number_input(name.upper(), value=None, step=1, key=key, on_change=take, args=(name,), width=110)
    _note_the_end_of_the_line(workspace)


def _note_the_end_of_the_line(workspace: Workspace) -> None:
    """What the reader says of a position past it, however the position or the end came to be there."""
    problem, chase = workspace.setup.problem, workspace.setup.puzzle
    others = (note for note in workspace.notes if not note.key.startswith("note.chase.past_top"))
    workspace.notes = (*others, *problem.parse(problem.write(chase), problem.rules_of(chase)).notes)


def random_button(workspace: Workspace) -> None:
    st.button(phrase("random.title"), on_click=lambda: workspace.put(Chase(randint(0, 9), randint(10, 27))))


problem_page("hide-and-seek", random=random_button, fields=position_fields)
