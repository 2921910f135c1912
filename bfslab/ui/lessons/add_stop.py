"""The form that adds what is on screen to the visitor's own lesson."""

from typing import Any

import streamlit as st

from bfslab.model.lesson_edits import adding
from bfslab.model.setup import Setup
from bfslab.model.stops import TEXTS, Stop, stop_at
from bfslab.model.texts import MAX_LETTERS
from bfslab.ui.frame.dialogs import close_dialog, open_dialog, show_dialog
from bfslab.ui.frame.drafts import draft_key, forget_drafts
from bfslab.ui.frame.own_lesson import kept_lesson, show_unreadable_lesson
from bfslab.ui.frame.text import show_error
from bfslab.ui.frame.visitor import phrase
from bfslab.ui.lessons.answering import answering, answering_box, way_field
from solvers.messages import InputError

_FURTHER = ("choices", "explanation")
_DRAFTS = {name: f"stop_{name}" for name in (*TEXTS, *_FURTHER, "way", "to_end", "hide")}


def add_stop_button() -> None:
    st.button(phrase("add_stop.button"), key="add_stop", on_click=open_dialog, args=("add_stop",))


def add_stop_dialog(setup: Setup, step: int | str, outlook: dict[str, Any]) -> None:
    # A toast that a dialog raises goes with the dialog.
    # The browser's word that it has the stop runs the page again, and would drop one that is not yet up.
    if not kept_lesson().waiting and (number := st.session_state.pop("stop_to_announce", 0)):
        st.toast(phrase("add_stop.added", number=number))
    show_dialog("add_stop", lambda: _stop_form(setup, step, outlook))


def _stop_form(setup: Setup, step: int | str, outlook: dict[str, Any]) -> None:
    show_unreadable_lesson("rescue_in_form")
    number = len(kept_lesson().lesson.stops) + 1
    with st.form("stop_form", border=False, enter_to_submit=False):
        details, further = _fields(Stop(problem=setup.problem_name))
        if not st.form_submit_button(phrase("add_stop.add", number=number), key="add_it", type="primary"):
            return
        try:
            stop = answering(stop_at(setup, step, **details, **outlook), **further)
            kept_lesson().change(adding(stop, title=phrase("lessons.own")))
        except InputError as error:
            show_error(error)
            return
    st.session_state.update(added_stop=number, stop_to_announce=number)
    forget_drafts(*_DRAFTS.values())
    close_dialog()
    st.rerun()


def _fields(blank: Stop) -> tuple[dict[str, Any], dict[str, Any]]:
    """The stop's own, and how its question is answered."""
    keys = {name: draft_key(draft) for name, draft in _DRAFTS.items()}
    labels = {name: phrase(f"add_stop.field.{name}") for name in (*TEXTS, *_FURTHER)}
    texts = {
        "title": st.text_input(labels["title"], key=keys["title"], max_chars=100),
        "text": st.text_area(labels["text"], key=keys["text"], max_chars=MAX_LETTERS, height=90),
        "question": st.text_input(labels["question"], key=keys["question"], max_chars=MAX_LETTERS),
        "answer": st.text_input(labels["answer"], key=keys["answer"], max_chars=MAX_LETTERS),
    }
    with answering_box(blank):
        further = {
            "way": way_field(blank, keys["way"]),
            "choices": st.text_area(labels["choices"], key=keys["choices"], height=110),
            "explanation": st.text_input(
                labels["explanation"], key=keys["explanation"], max_chars=MAX_LETTERS
            ),
        }
    to_end = st.checkbox(phrase("add_stop.to_end"), key=keys["to_end"])
    hides = st.checkbox(phrase("add_stop.hide"), True, keys["hide"])
    asks = bool(texts["question"] or texts["answer"])
    return {**texts, "until": "end" if to_end else 0, "hide_result": hides and asks}, further
