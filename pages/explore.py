"""The Explore page: every input of a family at once, or a search for the worst one."""

import streamlit as st

from bfslab.explore.choice import MapChoice
from bfslab.explore.links import apply_map_link
from bfslab.ui.explore.controls import show_map_controls
from bfslab.ui.explore.stage import outline_of, show_map_stage, take_kept_board
from bfslab.ui.explore.worst import show_worst_stage
from bfslab.ui.frame.controls import segments
from bfslab.ui.frame.visitor import phrase, take_link
from bfslab.ui.frame.workspaces import workspace_of
from solvers.messages import InputError
from solvers.registry import problems

_FIRST = "hide-and-seek"
_MAPPED = [name for name, problem in problems().items() if problem.families]


def current_choice() -> MapChoice:
    """Of the link's problem, or else of the one that was last looked at, here or on its own page."""
    state = st.session_state
    has_just_come, link = "link" in state, take_link()
    errors: tuple[InputError, ...] = ()
    if (wanted := link.get("problem")) in _MAPPED:
        state.explore_problem = wanted
    elif wanted:
        errors, link = (InputError("error.unknown_problem", name=wanted[:40], known=_MAPPED),), {}
    name = state.setdefault("explore_problem", _FIRST)
    if f"map_choice_{name}" not in state:
        state[f"map_choice_{name}"] = MapChoice.on(workspace_of(name))
    choice: MapChoice = state[f"map_choice_{name}"]
    choice.keep_up_with(workspace_of(name))
    if has_just_come:
        choice.workspace.errors = ()
        apply_map_link(choice, link)
        choice.workspace.errors += errors
    take_kept_board(choice)
    return choice


choice = current_choice()
with st.container(key="explore_head", horizontal=True, vertical_alignment="center"):
    st.title(phrase("worst.name" if choice.searches else "explore.title"), anchor=False, width="stretch")
    segments(
        "explore_choice",
        phrase("edge.problem"),
        {name: phrase(f"problem.{name}.name") for name in _MAPPED},
        choice.problem.name,
        lambda name: st.session_state.update(explore_problem=name),
    )
with st.container(key="map_tools", horizontal=True, gap="xsmall", vertical_alignment="center"):
    show_map_controls(choice, choice.map)
with st.container(key="stage"):
    (show_worst_stage if choice.searches else show_map_stage)(choice, outline_of(choice))
