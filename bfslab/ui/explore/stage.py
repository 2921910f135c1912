"""The lower part of the Explore page: the map as it fills in, and the ways out of it."""

from functools import partial
from typing import Any
from urllib.parse import urlencode

import streamlit as st

from bfslab.explore.choice import MapChoice, opened
from bfslab.explore.filling import Filling
from bfslab.explore.links import query_for
from bfslab.explore.maps import Map, puzzle_at
from bfslab.explore.picture import picture_of
from bfslab.explore.table import map_csv
from bfslab.jobs import scheduler
from bfslab.jobs.lock import one_at_a_time
from bfslab.model.links import TOO_LARGE, query_of
from bfslab.ui.frame.components import reported_fields, show_hosted
from bfslab.ui.frame.run_link import run_link
from bfslab.ui.frame.text import show_error, show_text
from bfslab.ui.frame.visitor import language, phrase, session
from bfslab.ui.frame.waiting import show_failure
from bfslab.ui.frame.workspaces import workspace_of
from solvers.messages import InputError

_KEY = "map_view"


def take_kept_board(choice: MapChoice) -> None:
    if choice.awaits and reported_fields(_KEY, "kept").get("epoch") == choice.workspace.epoch:
        choice.take_kept(reported_fields(_KEY, "kept"))


def outline_of(choice: MapChoice) -> tuple[object, ...]:
    """What the page around the stage depends on."""
    shown = choice.search if choice.searches else choice.map
    return st.session_state.explore_problem, shown, choice.workspace.errors, language()


def chain_owner() -> tuple[str, str]:
    """A visitor has one chain of jobs at a time, a map's or a search's."""
    return session(), "map"


@st.fragment
def show_map_stage(choice: MapChoice, outline: tuple[object, ...]) -> None:
    take_kept_board(choice)
    # A click that leaves the browser together with a poll runs only this fragment.
    if outline != outline_of(choice):
        st.rerun()
    map, owner = choice.map, chain_owner()
    filling = _filling_of(map)
    notices = st.container(key="notices")
    with notices:
        _answer_click(choice, filling)
        for error in choice.workspace.errors:
            show_error(error)
    if map.lacks_mistake:
        scheduler.release(owner)
        show_text(phrase("explore.no_mistake"))
        return
    with one_at_a_time():
        filling.advance(owner)
        _show_map(choice, filling)
    with notices:
        show_failure(filling)
    with st.container(key="map_foot", horizontal=True, vertical_alignment="center"):
        _ways_out(choice, filling)


def _filling_of(map: Map) -> Filling:
    filling: Filling | None = st.session_state.get("map_filling")
    if filling is None or filling.map != map:
        filling = st.session_state.map_filling = Filling(map)
    return filling


def _show_map(choice: MapChoice, filling: Filling) -> None:
    page = {
        "query": query_for(filling.map, language()),
        "awaits": choice.workspace.epoch if choice.awaits else "",
        "answered": st.session_state.get("map_answered"),
    }
    show_hosted("map", _KEY, picture_of(filling, language()) | page, "click", "kept")


def _ways_out(choice: MapChoice, filling: Filling) -> None:
    map = filling.map
    name = "-".join(filter(None, dict.fromkeys([map.problem_name, map.family_name, map.color, map.solver])))
    table = partial(map_csv, map, filling.results, language())
    st.download_button(
        phrase("explore.download"), table, f"{name}.csv", "text/csv", on_click="ignore", disabled=filling.busy
    )
    if map.family.on_board:
        run_link(phrase("explore.edit"), choice.workspace.setup, 0)


def _answer_click(choice: MapChoice, filling: Filling) -> None:
    """Says where a click leads, once. The browser goes there, since `st.switch_page` would first write
    the run's parameters into this page's history, and Back would then open another map.
    """
    click, map, address = reported_fields(_KEY, "click"), filling.map, ""
    if not click or click.get("serial") == st.session_state.get("map_answered", {}).get("serial"):
        return
    number = click.get("cell")
    try:
        if click.get("token") == filling.token and type(number) is int and 0 <= number < map.size:
            puzzle = _puzzle_at(map, number)
            address = "" if puzzle is None else _address_of(choice, map, puzzle)
    except InputError as error:
        show_error(error)
    st.session_state.map_answered = {"serial": click.get("serial"), "address": address}


def _address_of(choice: MapChoice, map: Map, puzzle: Any) -> str:
    """A board that fits no link goes by the session."""
    choice.known = (choice.known[0], puzzle)
    setup, step = opened(map, puzzle)
    query = query_of(setup, language())
    if query.get("board") != TOO_LARGE:
        return f"{map.problem_name}?{urlencode({**query, 'step': step})}"
    workspace = workspace_of(map.problem_name)
    workspace.change(setup)
    workspace.put(puzzle, step)
    return f"{map.problem_name}?lang={language()}"


def _puzzle_at(map: Map, number: int) -> Any:
    """Finding a board that exposes a mistake may take many runs."""
    if map.color != "hiding":
        return puzzle_at(map, number)
    owner = session(), "cell"
    job = scheduler.request(owner, puzzle_at, map, number, light=True)
    return job.result if job.done else scheduler.finish(owner, puzzle_at, map, number, report=lambda _: None)
