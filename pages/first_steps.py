"""A beginner's first five minutes: a short lesson with few controls, which ends on the Maze page."""

import streamlit as st

from bfslab.model.edits import edit_state
from bfslab.model.first_steps import DRAW, FIRST_STEPS, WATCH, WATCH_QUEUE, first_stop
from bfslab.model.setup import Opening, step_in
from bfslab.model.workspace import Workspace
from bfslab.payload.building import payload_of
from bfslab.payload.fetcher import Fetcher
from bfslab.ui.frame.player import show_player, take_request
from bfslab.ui.frame.visitor import language, session, take_link
from bfslab.ui.frame.workspaces import open_board
from bfslab.ui.lessons.bookmark import Bookmark
from solvers.messages import message

# A player has an editor from its beginning or never, so the stop for drawing has a player of its own.
_DRAWING = "first-wall"
_WORKSPACE = f"workspace_{_DRAWING}"
_PLAIN = {"unit": "", "picture": "", "tab": "", "arrows": False}


def place_of(mark: Bookmark) -> str:
    return _DRAWING if mark.number == DRAW else FIRST_STEPS


def follow_link(mark: Bookmark, link: dict[str, str]) -> None:
    number, step = step_in(link.get("stop", "")), step_in(link.get("step", ""))
    mark.turn_to(number if isinstance(number, int) else 1, FIRST_STEPS)
    if step is not None and mark.number in (WATCH, WATCH_QUEUE):  # elsewhere it would give the answer away
        mark.opening = Opening(step)


def drawing(mark: Bookmark, is_fresh: bool) -> Workspace:
    """Unless it `is_fresh`, as after a reload, the browser puts the board that it has kept in its place."""
    if _WORKSPACE not in st.session_state:
        st.session_state[_WORKSPACE] = Workspace(
            mark.stop.setup, mark.opening, origin="visitor" if is_fresh else "example"
        )
    workspace: Workspace = st.session_state[_WORKSPACE]
    return workspace


def first_steps_page() -> None:
    link = take_link()
    if "first_mark" not in st.session_state or link:
        follow_link(st.session_state.setdefault("first_mark", Bookmark()), link)
    mark: Bookmark = st.session_state.first_mark
    request = take_request(place_of(mark))
    if isinstance(wanted := request.get("stop"), int):
        if mark.number == DRAW < wanted:
            open_board(drawing(mark, is_fresh=False).setup, 0, _PLAIN, message("first_steps.arrived"))
        mark.turn_to(wanted, returning=bool(request.get("returning")))
    if mark.number == 1:  # perhaps the next person at this computer
        st.session_state.pop(_WORKSPACE, None)
    workspace = drawing(mark, is_fresh=bool(request)) if mark.number == DRAW else None
    setup = workspace.setup if workspace else mark.stop.setup
    with st.container(key="stage"):
        show_player(
            place_of(mark),
            payload_of(setup, language(), Fetcher(session())),
            mark.opening,
            stop=first_stop(mark.number, setup, language()) | {"returning": mark.returning},
            query={"stop": str(mark.number), "lang": language()},
            edit=workspace and edit_state(workspace),
        )


first_steps_page()
