"""Draws a problem's menus, with the entries that only the app has."""

import streamlit as st

from bfslab.model.examples import examples_of
from bfslab.model.menus import Entry, Menu, menus_of, rules_menu
from bfslab.model.words import explain
from bfslab.model.workspace import Workspace
from bfslab.problems.drill import has_drill
from bfslab.ui.frame.controls import menu
from bfslab.ui.frame.dialogs import open_dialog
from bfslab.ui.frame.pages import page_named
from bfslab.ui.frame.visitor import language, phrase

_EXPLORE, _WORKSHEETS = "every input", "worksheets"


def show_menus(workspace: Workspace) -> None:
    for each in menus_of(workspace, language()):
        _show_menu(each, workspace)


def show_rules_menu(workspace: Workspace) -> None:
    if rules := rules_menu(workspace, language()):
        _show_menu(rules, workspace)


def _show_menu(shown: Menu, workspace: Workspace) -> None:
    problem, titles = workspace.setup.problem, [(key, _title(entry)) for key, entry in shown.entries.items()]
    if shown.name == "example" and problem.families:
        titles.insert(len(examples_of(problem.name)), (_EXPLORE, phrase("explore.entry")))
        st.session_state.explore_problem = problem.name  # for this entry, and for the top bar's link
    if shown.name == "practice" and has_drill(problem.name):
        titles.append((_WORKSHEETS, phrase("practice.worksheets")))

    def choose(key: str) -> None:
        if key == _WORKSHEETS:
            open_dialog("worksheet")
        elif key != _EXPLORE and (told := shown.choose(key)):
            st.toast(explain(told, language()), duration="long")

    if not shown.entries:
        st.button(shown.label, key=shown.name, on_click=choose, args=("",), type="primary")
    elif menu(shown.name, shown.label, dict(titles), choose) == _EXPLORE:
        st.switch_page(page_named("explore"))


def _title(entry: Entry) -> str:
    if entry.is_unfit:
        return f":gray[{entry.title}]"
    return f"**{entry.title}** ✓" if entry.is_chosen else entry.title
