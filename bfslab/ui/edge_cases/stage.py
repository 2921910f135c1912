"""The heatmap on the Edge cases page, and the ways to take its inputs away."""

from contextlib import suppress

import streamlit as st

from bfslab.edge_cases.cases import cases_of
from bfslab.edge_cases.heatmap import heatmap_of
from bfslab.edge_cases.judges_set import zipped_set
from bfslab.edge_cases.own_inputs import entries_in
from bfslab.edge_cases.table import Table
from bfslab.programs.hunt import SEED
from bfslab.programs.tasks import task_for
from bfslab.ui.frame.components import reported_fields, show_hosted
from bfslab.ui.frame.downloads import deliver, order_file
from bfslab.ui.frame.pages import page_named
from bfslab.ui.frame.visitor import language, phrase, session
from bfslab.ui.frame.waiting import show_failure, waited_for
from solvers.messages import InputError

_KEY = "catches"


def table_of(task: str) -> Table:
    """With what the browser last said that it holds."""
    table: Table = st.session_state.setdefault(f"table_{task}", Table(task))
    if (held := reported_fields(_KEY, "held")).get("task") == task:
        table.hold(entries_in(held.get("entries")))
    return table


def outline() -> tuple[object, ...]:
    """What the page around the heatmap depends on."""
    state = st.session_state
    return language(), *(state.get(name) for name in ("edge_task", "edge_mode", "dialog"))


@st.fragment
def show_heatmap(task: str, query: dict[str, str], drawn: tuple[object, ...]) -> None:
    if drawn != outline():  # a click that leaves the browser together with a poll runs only this fragment
        st.rerun()
    table = table_of(task)
    table.advance((session(), _KEY))
    payload = heatmap_of(table, language(), practicing=query.get("mode") == "catch")
    show_hosted("catches", _KEY, payload | {"query": query, "session": session()}, "held")
    show_failure(table)


def set_button(task: str) -> None:
    st.button(phrase("tests.download"), key="test_set", on_click=order_file, args=("tests", task))


def deliver_set(task: str) -> None:
    """A problem stands for its first exercise, as in `check`."""

    def make() -> bytes:
        data: bytes = waited_for("tests.making", zipped_set, _exercise_for(task), SEED)
        return data

    deliver("tests", task, make, f"{task}-tests.zip", "application/zip")


def _exercise_for(task: str) -> str:
    with suppress(InputError):
        return task_for(task).name
    raise InputError("tests.error.which")


def link_to_map(task: str) -> None:
    first = next((case.setup for case in cases_of(task) if case.kind == "mistake"), None)
    if not first or not first.problem.families:
        return
    query = {"problem": first.problem_name, "mistake": first.compare, **first.problem.rules_of(first.puzzle)}
    if "hiding" in first.problem.families:
        query["map"] = "hiding"
    st.page_link(page_named("explore"), label=phrase("explore.from_edge_cases"), query_params=query)
