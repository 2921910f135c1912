"""What there is to say about the last input: errors, guesses, and the switches for those."""

import re

import streamlit as st

from bfslab.model.words import explain
from bfslab.model.workspace import Workspace
from bfslab.ui.frame.pages import page_named
from bfslab.ui.frame.text import show_error, show_text
from bfslab.ui.frame.visitor import language, phrase
from bfslab.ui.frame.workspaces import workspace_of
from bfslab.ui.pasting.answering import Answering
from bfslab.ui.pasting.column_question import column_question
from bfslab.ui.pasting.symbol_question import legend_for, symbol_question
from solvers.graph.reading.columns import Columns

_MARKUP = re.compile(r"[!-/:-@\[-`{-~]")  # a label is Markdown, and may hold a visitor's symbols


def show_notices(workspace: Workspace, key: str) -> None:
    show_questions(Answering(workspace, key))


def show_questions(answering: Answering) -> None:
    workspace = answering.workspace
    has_choices = workspace.choices and not workspace.case_choice  # which stands beside the exercise
    if not (workspace.errors or workspace.notes or has_choices):
        return
    legend, is_asked = legend_for(workspace)
    columns = next(
        (each for each in workspace.choices if isinstance(each, Columns) and workspace.source), None
    )
    with st.container(horizontal=True, vertical_alignment="center"):
        with st.container(gap="xsmall"):
            for error in workspace.errors:
                show_error(error)
            if workspace.notes:
                show_text(" ".join(explain(note, language()) for note in workspace.notes))
        _switches(answering)
        _way_to_other_problem(answering)
        if legend and not is_asked:
            with st.popover(phrase("symbol.change")):
                symbol_question(answering, legend)
        if columns and columns.taken:
            with st.popover(phrase("columns.change")):
                column_question(answering, columns)
    if legend and is_asked:
        symbol_question(answering, legend)
    if columns and not columns.taken:
        column_question(answering, columns)


def _switches(answering: Answering) -> None:
    workspace = answering.workspace
    for choice in workspace.choices if workspace.source and not workspace.case_choice else ():
        for number, value in enumerate(() if isinstance(choice, Columns) else choice.values):
            label = _MARKUP.sub(r"\\\g<0>", explain(choice.label(value), language()))
            name = f"{choice.option}_{number if ' ' in value else value}"
            if value != choice.taken and answering.button(label, name):
                answering.read({**workspace.options, choice.option: value})
                st.rerun()


def _way_to_other_problem(answering: Answering) -> None:
    workspace = answering.workspace
    other = next(filter(None, (error.message.values.get("problem") for error in workspace.errors)), None)
    if other and answering.button(phrase("paste.move", name=phrase(f"problem.{other}.name")), "move"):
        workspace_of(other).read(answering.box or workspace.source, {})
        workspace.errors, workspace.source = (), ""
        answering.on_success()
        st.switch_page(page_named(other))
