"""A problem's page: a row of menus, and the player under it."""

from collections.abc import Callable
from dataclasses import replace

import streamlit as st

from bfslab.bench import Bench, query_of
from bfslab.comparing import input_that_breaks
from bfslab.show import Fetcher, empty_show, show_of
from bfslab.ui.benches import bench_of
from bfslab.ui.dialogs import is_open
from bfslab.ui.menus import compare_menu, example_menu, order_menu, solver_menu
from bfslab.ui.notices import show_notices
from bfslab.ui.paste import paste_button, paste_dialog
from bfslab.ui.player import report_of, show_player
from bfslab.ui.share import share_button, share_dialog
from bfslab.ui.text import show_error
from bfslab.ui.visitor import language, session, take_link, tell
from bfslab.ui.waiting import waited_for
from solvers.messages import InputError

Controls = Callable[[Bench], None]


def problem_page(name: str, random: Controls, fields: Controls | None = None) -> None:
    """`random` draws the control for a random puzzle. `fields` show the puzzle, and follow its edits."""
    bench = bench_of(name)
    bench.take_edit(report_of(name).edit)
    bench.follow(take_link())
    with st.container(key="toolbar", horizontal=True, gap="xsmall", vertical_alignment="center"):
        if fields:
            fields(bench)
        for menu in (example_menu, solver_menu, compare_menu, order_menu):
            menu(bench)
        _breaking_button(bench)
        with st.container(horizontal=True, gap="xsmall", horizontal_alignment="right"):
            paste_button(bench)
            random(bench)
            share_button()
    with st.container(key="stage"):
        # An edit runs only the fragment again, which is much cheaper than the page.
        (_stage if fields else _stage_fragment)(bench, _outline(bench))
    paste_dialog(bench)
    share_dialog(bench.setup, report_of(name).step(bench.opening))


def _breaking_button(bench: Bench) -> None:
    setup = bench.setup
    if setup.compare not in setup.problem.mistakes or not st.button(tell("breaking.find"), key="breaking"):
        return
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


def _outline(bench: Bench) -> tuple[object, ...]:
    """What the page around the stage depends on."""
    return bench.epoch, bench.opening, bench.setup.puzzle.order, language(), st.session_state.dialog


def _stage(bench: Bench, outline: tuple[object, ...]) -> None:
    name = bench.setup.problem_name
    # A click that leaves the browser together with an edit or a poll runs only this fragment.
    if bench.take_edit(report_of(name).edit) or outline != _outline(bench):
        st.rerun()
    with st.container(key="notices"):
        if not is_open("paste"):
            show_notices(bench, "page")
        try:
            show = show_of(bench.setup, language(), Fetcher(session()))
        except InputError as error:
            show_error(error)
            show = empty_show(name, language())
    edit = {"epoch": bench.epoch, "revision": bench.revision}
    query = query_of(bench.setup, language()) if show["runs"] else None
    show_player(name, show, bench.opening, edit=edit, query=query, linked=bench.linked == bench.epoch)


_stage_fragment = st.fragment(_stage)
