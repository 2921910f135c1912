"""The Practice menu, and the menu that chooses the code to break."""

import streamlit as st

from bfslab.model.practice import NO_PRACTICE, PREDICT, SEARCH, TRY, Practice, breakable
from bfslab.model.practicing import begin
from bfslab.model.titles import solver_title
from bfslab.model.workspace import Workspace
from bfslab.problems import view_of
from bfslab.problems.drill import has_drill
from bfslab.ui.frame.controls import menu
from bfslab.ui.frame.dialogs import open_dialog
from bfslab.ui.frame.visitor import language, phrase


def practice_menu(workspace: Workspace) -> None:
    """During a practice, the button that ends it stands in the menu's place."""
    if mode := workspace.practicing.mode:
        label = phrase("predict.stop" if mode == "predict" else "practice.stop")
        st.button(label, key="end_practice", on_click=_end, args=(workspace,), type="primary")
        return
    setup, names = workspace.setup, breakable(workspace.setup.problem)
    by_hand = has_drill(setup.problem_name)
    practices = {"predict": PREDICT} | ({"search": SEARCH} if by_hand else {})
    if view_of(setup.problem_name).attempt:
        practices = {"try": TRY} | practices
    if names:
        practices["break"] = Practice("break", setup.compare if setup.compare in names else names[0])
    titles = {name: phrase(f"practice.{name}") for name in (*practices, *["worksheets"] * by_hand)}

    def choose(name: str) -> None:
        if name not in practices:
            open_dialog("worksheet")
            return
        epoch = workspace.epoch
        begin(workspace, practices[name])
        if workspace.epoch != epoch:  # a note over the board would move it at the first edit
            st.toast(phrase(f"practice.dealt.{name}"), duration="long")

    menu("practice", phrase("practice.menu"), titles, choose)


def code_menu(workspace: Workspace) -> None:
    problem = workspace.setup.problem
    titles = {name: solver_title(problem, name, language()) for name in breakable(problem)}
    label = phrase("practice.code", name=titles[workspace.practice.mistake])
    menu("code", label, titles, lambda name: begin(workspace, Practice("break", name), deal=True))


def _end(workspace: Workspace) -> None:
    workspace.practice, workspace.notes = NO_PRACTICE, ()
