"""Starting a visitor's own lesson from a file, or from a copy of ours."""

import streamlit as st

from bfslab.model.lesson_edits import adding
from bfslab.model.lessons import read_lesson
from bfslab.ui.frame.dialogs import close_dialog, open_dialog, show_dialog
from bfslab.ui.frame.downloads import lesson_download
from bfslab.ui.frame.own_lesson import kept_lesson, own_lesson, show_unreadable_lesson
from bfslab.ui.frame.text import show_error, show_text
from bfslab.ui.frame.visitor import phrase
from bfslab.ui.lessons.bookmark import OWN, Bookmark
from solvers.messages import InputError


def copy_button(mark: Bookmark) -> None:
    st.button(phrase("copy_lesson.title"), key="copy_lesson", on_click=_copy_or_ask, args=(mark,))


def opening_dialogs(mark: Bookmark) -> None:
    show_dialog("open_lesson", lambda: _open_file(mark))
    show_dialog("copy_lesson", lambda: _ask_how(mark))


def _offer_own(words: str) -> None:
    if own_lesson():
        lesson_download(phrase(words), kept_lesson().text, "keep_own")


def _open_file(mark: Bookmark) -> None:
    show_text(phrase("open_lesson.how"))
    _offer_own("open_lesson.keep")
    if file := st.file_uploader(phrase("open_lesson.file"), key=f"lesson_file_{mark.opening.token}"):
        try:
            lesson = read_lesson(file.getvalue())
            kept_lesson().change(lambda _: lesson, undoable=True)
        except InputError as error:
            show_error(error)
            return
        mark.turn_to(1, OWN)
        close_dialog()
        st.rerun()


def _copy_or_ask(mark: Bookmark) -> None:
    if mark.own:  # a second press
        return
    if own_lesson() or kept_lesson().unreadable:
        open_dialog("copy_lesson")
    else:
        _copy(mark, "all")  # which adds, in case the browser has yet to hand back a lesson


def _copy(mark: Bookmark, how: str) -> None:
    """Raises InputError if the lesson would be too large."""
    ours, before = mark.lesson, len(kept_lesson().lesson.stops)
    change, number = {
        "one": (adding(mark.stop, title=phrase("lessons.own")), before + 1),
        "all": (adding(*ours.stops, title=ours.title), before + mark.number),
        "instead": (lambda _: ours, mark.number),
    }[how]
    kept_lesson().change(change, undoable=True)
    mark.turn_to(number, OWN)


def _ask_how(mark: Bookmark) -> None:
    show_unreadable_lesson("rescue_in_form")
    show_text(phrase("copy_lesson.have"))
    pressed = [how for how in ("one", "all", "instead") if st.button(phrase(f"copy_lesson.{how}"))]
    _offer_own("copy_lesson.keep")
    if pressed:
        try:
            _copy(mark, pressed[0])
        except InputError as error:
            show_error(error)
            return
        close_dialog()
        st.rerun()
