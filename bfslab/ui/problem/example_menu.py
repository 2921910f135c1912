"""The Examples menu: a problem's prepared boards, the way to all of its inputs, and then its exercises."""

import streamlit as st

from bfslab.model.examples import Example, examples_of
from bfslab.model.exercises import exercise_title
from bfslab.model.workspace import Workspace
from bfslab.ui.frame.controls import menu
from bfslab.ui.frame.pages import page_named
from bfslab.ui.frame.visitor import language, phrase

_LEAVE, _EXPLORE = "no exercise", "every input"


def example_menu(workspace: Workspace) -> None:
    setup, examples = workspace.setup, examples_of(workspace.setup.problem_name)
    titles = {key: phrase(f"example.{setup.problem_name}.{key}") for key in examples}
    if setup.problem.families:
        titles[_EXPLORE] = phrase("explore.entry")
        st.session_state.explore_problem = setup.problem_name  # for this entry, and for the top bar's link
    for exercise in setup.problem.exercises:
        entry = phrase("exercises.entry", title=exercise_title(exercise.name, language()))
        titles[exercise.name] = f"**{entry}** ✓" if exercise is setup.exercise else entry
    if setup.exercise:
        titles[_LEAVE] = phrase("exercises.leave")

    def choose(key: str) -> None:
        if key in examples:
            _open_example(workspace, examples[key])
        elif key == _LEAVE:
            workspace.set_exercise("")
        elif key != _EXPLORE:
            workspace.open_exercise(key)

    if titles and menu("example", phrase("menu.examples"), titles, choose) == _EXPLORE:
        st.switch_page(page_named("explore"))


def _open_example(workspace: Workspace, example: Example) -> None:
    """An exercise goes on only with an example that its judge could give."""
    workspace.set_rules(example.rules)
    workspace.put(example.puzzle, example.step)
    setup = workspace.setup
    if not (setup.exercise and setup.problem.is_legal(setup.exercise, setup.puzzle)):
        workspace.set_exercise("")
