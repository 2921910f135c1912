"""The visitor's own lesson, and the part of every page that keeps it in the browser."""

import streamlit as st

from bfslab.model.kept_lesson import KeptLesson
from bfslab.model.lessons import Lesson
from bfslab.paths import ASSETS
from bfslab.ui.frame.components import component, hearing, reported, script
from bfslab.ui.frame.downloads import lesson_download
from bfslab.ui.frame.text import show_error
from bfslab.ui.frame.visitor import phrase, session
from solvers.messages import InputError


def kept_lesson() -> KeptLesson:
    kept: KeptLesson = st.session_state.setdefault("kept_lesson", KeptLesson())
    return kept


def own_lesson() -> Lesson | None:
    """A lesson with no stops is no lesson."""
    lesson = kept_lesson().lesson
    return lesson if lesson.stops else None


def keep_own_lesson() -> None:
    if isinstance(held := reported("lesson_keeper", "held"), dict):
        kept_lesson().hear(held)
    data = kept_lesson().for_browser() | {"session": session()}
    mount = component("keeper", js=script(ASSETS / "keeper.js"))
    mount(key="lesson_keeper", data=data, width="content", **hearing("held"))


def show_unreadable_lesson(key: str) -> None:
    """Offers a stored lesson that can't be opened as a file, before anything takes its place."""
    if not (unreadable := kept_lesson().unreadable):
        return
    text, error = unreadable
    with st.container(horizontal=True, vertical_alignment="center"):
        show_error(InputError("lessons.error.stored", cause=error.message))
        lesson_download(phrase("lessons.rescue"), text, key)
