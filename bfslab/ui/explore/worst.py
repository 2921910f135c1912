"""The search for a worst input on the Explore page: its controls, and its stage."""

from urllib.parse import urlencode

import streamlit as st

from bfslab.explore.choice import MapChoice
from bfslab.explore.worst.choice import SEEDS, worst_query
from bfslab.explore.worst.portrait import Portrait, portrait_of
from bfslab.explore.worst.search import MEASURES, Worst
from bfslab.explore.worst.searching import Searching
from bfslab.explore.worst.telling import told, worst_words
from bfslab.exports.drawing import Viewing
from bfslab.jobs import scheduler
from bfslab.jobs.lock import one_at_a_time
from bfslab.model.links import query_of
from bfslab.model.setup import Setup
from bfslab.model.titles import solver_title
from bfslab.ui.explore.stage import chain_owner, outline_of
from bfslab.ui.frame.components import show_hosted
from bfslab.ui.frame.controls import menu
from bfslab.ui.frame.text import show_error
from bfslab.ui.frame.visitor import language, phrase, session, theme
from bfslab.ui.frame.waiting import show_failure
from bfslab.ui.problem.menus import show_rules_menu
from solvers.messages import InputError


def show_worst_controls(choice: MapChoice, worst: Worst) -> None:
    _measure_menu(choice, worst)
    show_rules_menu(choice.workspace)
    _number_field(choice, "size", worst.size, worst.candidates.sizes, worst_words(worst, language(), "size"))
    _number_field(choice, "seed", worst.seed, SEEDS, phrase("random.seed"))


def _measure_menu(choice: MapChoice, worst: Worst) -> None:
    """An entry for the answer, and for each solver's work and peak."""
    problem, wish = worst.problem, choice.worst

    def title(measure: str, solver: str) -> str:
        return phrase(f"worst.measure.{measure}", name=solver_title(problem, solver, language()))

    def choose(key: str) -> None:
        wish.measure, _, wish.solver = key.partition("=")
        choice.workspace.errors = ()

    titles = {
        f"{measure}={solver}": title(measure, solver)
        for measure in MEASURES
        for solver in problem.measurable(worst.ruled, measure)[: 1 if measure == "answer" else None]
    }
    menu("measure", title(worst.measure, worst.solver), titles, choose)


def _number_field(choice: MapChoice, name: str, value: int, allowed: range, label: str) -> None:
    key = f"worst_{name}_{choice.problem.name}"

    def take() -> None:
        setattr(choice.worst, name, st.session_state[key])
        choice.workspace.errors = ()

    if st.session_state.get(key) != value:
        st.session_state[key] = value
    st.number_input(label, allowed[0], allowed[-1], key=key, on_change=take, width=205)


@st.fragment
def show_worst_stage(choice: MapChoice, outline: tuple[object, ...]) -> None:
    # A click that leaves the browser together with a poll runs only this fragment.
    if outline != outline_of(choice):
        st.rerun()
    worst = choice.search
    searching: Searching | None = st.session_state.get("worst_searching")
    if searching is None or searching.worst != worst:
        searching = st.session_state.worst_searching = Searching(worst, worst.beginning)
    with one_at_a_time():
        searching.advance(chain_owner())
        best = searching.climb.best
        setup = Setup(worst.problem_name, worst.puzzle(best), worst.solver) if best else None
        portrait = _portrait(searching, setup) if setup else None
    with st.container(key="notices"):
        for error in choice.workspace.errors:
            show_error(error)
        show_failure(searching)
    page = told(searching, language()) | {
        "busy": searching.busy or bool(setup and not portrait and not searching.failure),
        "query": worst_query(worst, language()),
        "picture": portrait and portrait.png,
        "address": _address_of(setup, portrait) if setup else "",
    }
    show_hosted("worst", "worst_view", page)


def _address_of(setup: Setup, portrait: Portrait | None) -> str:
    """The run opens as it is pictured. An input of these sizes always fits a link."""
    query = query_of(setup, language()) | {"step": str(portrait.step) if portrait else "end"}
    return f"{setup.problem_name}?{urlencode(query)}"


def _portrait(searching: Searching, setup: Setup) -> Portrait | None:
    """None until it is drawn."""
    if searching.failure:
        return None
    call = portrait_of, setup, searching.worst.measure == "peak", Viewing(theme(), language())
    try:
        portrait: Portrait | None = scheduler.request((session(), "cell"), *call, light=True).result
    except InputError as error:
        searching.failure = error
        return None
    return portrait
