"""The Edge cases page: why an answer is wrong, on the smallest input that shows it."""

import streamlit as st

from bfslab.paths import ASSETS
from bfslab.ui.edge_cases.gallery import show_gallery
from bfslab.ui.edge_cases.wrong_answer import choose_exercise, chosen_exercise, show_wrong_answer_form
from bfslab.ui.frame.components import asset_text, component, script
from bfslab.ui.frame.controls import segments
from bfslab.ui.frame.pages import page_named
from bfslab.ui.frame.text import show_text
from bfslab.ui.frame.visitor import phrase, session, take_link
from solvers.registry import exercises, problems

_WITH_CASES = [name for name, problem in problems().items() if problem.mistakes or problem.inputs.boundaries]


def chosen_problem() -> str:
    """A link's choice, or else the last one. Streamlit forgets a widget's while another page is shown."""
    state = st.session_state
    link = take_link()
    if link.get("problem") in _WITH_CASES:
        state.edge_problem = link["problem"]
    if link.get("exercise") in exercises() and exercises()[link["exercise"]][0].name in _WITH_CASES:
        state.edge_problem = exercises()[link["exercise"]][0].name
        choose_exercise(state.edge_problem, link["exercise"])
    return str(state.setdefault("edge_problem", _WITH_CASES[0]))


def wait_for_styles(problem_name: str) -> None:
    """Styles come with a script that a new tab has yet to fetch. What is drawn before that would jump."""
    state = st.session_state
    address = {"problem": problem_name, "exercise": chosen_exercise(problem_name)}
    component("edge_cases", js=script(ASSETS / "edge_cases.js"), css=asset_text("edge_cases.css"))(
        key="edge_script",
        data={"address": address, "waiting": "" if state.get("edge_styled") else session()},
        on_styled_change=lambda: state.update(edge_styled=True),
    )
    if not state.get("edge_styled"):
        st.stop()


def choose_problem(name: str) -> None:
    st.session_state.edge_problem = name


def show_ways_to_check(exercise: str) -> None:
    with st.container(key="edge_command", gap="xsmall"):
        st.page_link(page_named("my-code"), label=phrase("edge.my_code"), query_params={"exercise": exercise})
        show_text(phrase("edge.watch_command"), "aside")
        st.code(f"bfs-lab watch {exercise} Main.java", language=None, wrap_lines=True)


name = chosen_problem()
st.container(key="loading").text(phrase("edge.loading"))  # plain text needs nothing more to be fetched
wait_for_styles(name)
with st.container(key="edge_cases"):
    with st.container(key="edge_head", horizontal=True, vertical_alignment="center"):
        with st.container(gap=None):
            st.title(phrase("edge.title"), anchor=False)
            show_text(phrase("edge.lead"), "aside")
        titles = {each: phrase(f"problem.{each}.name") for each in _WITH_CASES}
        segments("edge_choice", phrase("edge.problem"), titles, name, choose_problem)
    form, gallery = st.columns([5, 13], gap="medium")
    with form, st.container(key="question"):
        show_wrong_answer_form(name)
        own = [each for each, (problem, _) in exercises().items() if problem.name == name]
        if own:
            show_ways_to_check(chosen_exercise(name) or own[0])
    with gallery, st.container(gap="xsmall"):
        show_gallery(chosen_exercise(name) or name)
