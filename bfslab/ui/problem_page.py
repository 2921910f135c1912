"""A problem's page: a row of menus, and the player under it."""

from collections.abc import Callable

import streamlit as st

from bfslab.bench import Bench
from bfslab.ui.benches import bench_of
from bfslab.ui.menus import compare_menu, example_menu, order_menu, solver_menu
from bfslab.ui.own_lesson import add_stop_button, add_stop_dialog
from bfslab.ui.paste import paste_button, paste_dialog
from bfslab.ui.player import report_of
from bfslab.ui.share import share_button, share_dialog
from bfslab.ui.stage import outline_of, show_stage
from bfslab.ui.visitor import take_link, tell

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
        _predict_button(bench)
        with st.container(horizontal=True, gap="xsmall", horizontal_alignment="right"):
            paste_button(bench)
            random(bench)
            add_stop_button()
            share_button()
    with st.container(key="stage"):
        # An edit runs only the fragment again, which is much cheaper than the page.
        (show_stage if fields else _stage_fragment)(bench, outline_of(bench))
    paste_dialog(bench)
    step = report_of(name).step(bench.opening)
    share_dialog(bench.setup, step, bench.predicting)
    add_stop_dialog(bench.setup, step, report_of(name).outlook)


def _predict_button(bench: Bench) -> None:
    def toggle() -> None:
        bench.predict = not bench.predicting

    if bench.can_predict:
        label = tell("predict.stop" if bench.predicting else "predict.start")
        st.button(label, key="predict", on_click=toggle, type="primary" if bench.predicting else "secondary")


_stage_fragment = st.fragment(show_stage)
