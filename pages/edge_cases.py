"""The Edge cases page: which inputs catch which mistakes, and why an answer is wrong."""

import streamlit as st

from bfslab.edge_cases.rows import mistakes_of
from bfslab.model.exercises import exercise_title
from bfslab.problems import view_of
from bfslab.ui.edge_cases.adding import drawing_buttons, paste_button, paste_dialog, show_drawing
from bfslab.ui.edge_cases.stage import deliver_set, link_to_map, outline, set_button, show_heatmap
from bfslab.ui.edge_cases.wrong_answer import choose_exercise, chosen_exercise, show_wrong_answer_form
from bfslab.ui.frame.controls import segments, select_box
from bfslab.ui.frame.pages import page_named
from bfslab.ui.frame.text import show_text
from bfslab.ui.frame.visitor import language, phrase, take_link
from solvers.registry import exercises, problem_named, problems

_WITH_CASES = [name for name, problem in problems().items() if problem.mistakes or problem.inputs.boundaries]
state = st.session_state


def chosen_problem() -> str:
    """A link's choice, or else the last one. Streamlit forgets a widget's while another page is shown."""
    link = take_link()
    if link.get("problem") in _WITH_CASES:
        state.edge_problem = link["problem"]
        choose_exercise(state.edge_problem, "")
    if link.get("exercise") in exercises() and exercises()[link["exercise"]][0].name in _WITH_CASES:
        state.edge_problem = exercises()[link["exercise"]][0].name
        choose_exercise(state.edge_problem, link["exercise"])
    if "problem" in link or "exercise" in link:
        state.edge_mode = "catch" if link.get("mode") == "catch" else ""
        state.edge_drawing = "draw" in link
    return str(state.setdefault("edge_problem", _WITH_CASES[0]))


def choose_problem(name: str) -> None:
    state.update(edge_problem=name, edge_drawing=False)


def show_head(name: str) -> None:
    with st.container(key="edge_head", horizontal=True, vertical_alignment="center"):
        st.title(phrase("edge.title"), anchor=False, width="stretch")
        titles = {each: phrase(f"problem.{each}.name") for each in _WITH_CASES}
        segments("edge_choice", phrase("edge.problem"), titles, name, choose_problem)


def show_tools(name: str, task: str) -> None:
    if own := problem_named(name).exercises:
        titles = {"": phrase("edge.ask.unsaid")} | {
            one.name: exercise_title(one.name, language()) for one in own
        }
        key, label = f"edge_exercise_{name}_{language()}", phrase("edge.ask.exercise")
        with st.container(key="edge_exercise", width=330):
            select_box(key, label, titles, chosen_exercise(name), lambda one: choose_exercise(name, one))
    if mistakes_of(task):
        modes = {"all": phrase("catches.all.ours_title"), "catch": phrase("catches.all.title")}
        segments("edge_view", phrase("catches.label"), modes, state.edge_mode or "all", choose_mode)
    with st.container(key="edge_adding", horizontal=True, gap="xsmall", horizontal_alignment="right"):
        paste_button(task)
        if view_of(name).edited:
            st.button(phrase("catches.draw.title"), on_click=lambda: state.update(edge_drawing=True))
        if own:
            set_button(task)


def choose_mode(mode: str) -> None:
    state.edge_mode = "catch" if mode == "catch" else ""


def show_questions(name: str, task: str) -> None:
    form, ways = st.columns([3, 2], gap="medium")
    with form, st.container(key="question"):
        show_wrong_answer_form(name)
    with ways, st.container(key="edge_command", gap="xsmall"):
        if own := problem_named(name).exercises:
            exercise = chosen_exercise(name) or own[0].name
            st.page_link(
                page_named("my-code"), label=phrase("edge.my_code"), query_params={"exercise": exercise}
            )
            show_text(phrase("edge.watch_command"), "aside")
            st.code(f"bfs-lab watch {exercise} Main.java", language=None, wrap_lines=True)
        link_to_map(task)


name = chosen_problem()
task = state.edge_task = chosen_exercise(name) or name
mode = state.edge_mode = state.get("edge_mode", "") if mistakes_of(task) else ""
query = {"problem": name, "exercise": chosen_exercise(name), "mode": mode, "lang": language()}
query = {key: value for key, value in query.items() if value}
if state.get("edge_drawing") and view_of(name).edited:
    with st.container(key="toolbar", horizontal=True, gap="xsmall", vertical_alignment="center"):
        drawing_buttons(task, lambda: state.update(edge_drawing=False))
    with st.container(key="stage"):
        show_drawing(task, query | {"draw": "1"})
    st.stop()
with st.container(key="edge_cases", gap="xsmall"):
    show_head(name)
    with st.container(key="edge_tools", horizontal=True, gap="xsmall", vertical_alignment="center"):
        show_tools(name, task)
    delivery = st.container(key="edge_delivery")
    show_heatmap(task, query, outline())
    show_questions(name, task)
    paste_dialog(task, offers_samples=not mode)
    with delivery:
        deliver_set(task)
