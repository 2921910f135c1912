"""The Practice menu, and the menu that chooses the code to break."""

import streamlit as st

from bfslab.model.practice import NO_PRACTICE, PREDICT, SEARCH, Practice, breakable
from bfslab.model.practicing import begin
from bfslab.model.titles import solver_title
from bfslab.model.workspace import Workspace
from bfslab.ui.frame.controls import menu
from bfslab.ui.frame.dialogs import open_dialog
from bfslab.ui.frame.visitor import language, phrase


def practice_menu(workspace: Workspace) -> None:
    """During a practice, the button that ends it stands in the menu's place."""
    if mode := workspace.practicing.mode:
        label = phrase("predict.stop" if mode == "predict" else "practice.stop")
        st.button(label, key="end_practice", on_click=_end, args=(workspace,), type="primary")
        return
    names = breakable(workspace.setup.problem)
    mistake = workspace.setup.compare if workspace.setup.compare in names else names[0]
    practices = {"predict": PREDICT, "search": SEARCH, "break": Practice("break", mistake)}
    titles = {name: phrase(f"practice.{name}") for name in (*practices, "worksheets")}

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
