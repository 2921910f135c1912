"""The lower part of a problem's page: notices, and the player for editing or for predicting."""

from dataclasses import replace

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from bfslab.bench import Bench, query_of
from bfslab.comparing import input_that_breaks
from bfslab.turns import turn
from bfslab.ui.dialogs import is_open
from bfslab.ui.notices import show_notices
from bfslab.ui.player import fetched_show, report_of, show_player, take_request
from bfslab.ui.visitor import language
from bfslab.ui.waiting import waited_for
from solvers.messages import InputError


def outline_of(bench: Bench) -> tuple[object, ...]:
    """What the page around the stage depends on."""
    return bench.epoch, bench.opening, bench.setup.puzzle.order, language(), st.session_state.dialog


def show_stage(bench: Bench, outline: tuple[object, ...]) -> None:
    name = bench.setup.problem_name
    # A click that leaves the browser together with an edit or a poll runs only this fragment.
    if bench.take_edit(report_of(name).edit) or outline != outline_of(bench):
        st.rerun()
    notices = st.container(key="notices")
    if take_request(name).get("search") and bench.setup.compare in bench.setup.problem.mistakes:
        with notices:
            _search(bench)
    with turn():
        _show_run(bench, notices)


def _show_run(bench: Bench, notices: DeltaGenerator) -> None:
    name = bench.setup.problem_name
    with notices:
        if not is_open("paste"):
            show_notices(bench, "page")
        show = fetched_show(bench.setup, with_questions=bench.predicting)
    query = query_of(bench.setup, language(), bench.predicting) if show["runs"] else None
    if bench.predicting:
        show_player(f"{name}_predict", show, bench.opening, query=query)
    else:
        edit, linked = {"epoch": bench.epoch, "revision": bench.revision}, bench.linked == bench.epoch
        show_player(name, show, bench.opening, edit=edit, query=query, linked=linked, searchable=True)


def _search(bench: Bench) -> None:
    """Put an input that breaks the compared mistake on the bench, another each time."""
    setup = bench.setup
    seed = st.session_state.breaking_seed = st.session_state.get("breaking_seed", 0) + 1
    try:
        puzzle = waited_for("breaking.searching", input_that_breaks, setup.problem_name, setup.compare, seed)
        if puzzle is None:
            raise InputError("breaking.none")
    except InputError as error:
        bench.errors = (error,)
        return
    bench.change(replace(setup, puzzle=puzzle))  # with the order of neighbors that it was found under
    bench.put(puzzle, "difference")
    st.rerun()
