"""The Share dialog of the Lessons page: the link to a stop, and the lesson as one file."""

import streamlit as st

from bfslab.exports.lesson import lesson_file
from bfslab.ui.bookmark import OWN, Bookmark
from bfslab.ui.dialogs import open_dialog, show_dialog
from bfslab.ui.downloads import show_download_note
from bfslab.ui.share import describe
from bfslab.ui.share_link import show_link
from bfslab.ui.text import show_error, show_text
from bfslab.ui.visitor import language, phrase
from bfslab.ui.waiting import waited_for
from solvers.messages import InputError

_ASKED = "lesson_page_asked"  # remembered, as a rerun may cut the wait for the file short


def lesson_share_button() -> None:
    st.button(phrase("share.title"), key="share", on_click=_open)


def lesson_share_dialog(mark: Bookmark) -> None:
    show_dialog("share", lambda: _body(mark))


def _open() -> None:
    st.session_state[_ASKED] = False
    open_dialog("share")


def _body(mark: Bookmark) -> None:
    if mark.own:
        show_text(phrase("share.own_lesson"))
    else:
        show_link("lessons", {**mark.query, "lang": language()}, phrase("share.stop"))
    with st.container(key="share_row_html", horizontal=True, vertical_alignment="center"):
        describe("lesson")
        place = st.container(width="content").empty()
    show_download_note()
    if not st.session_state.get(_ASKED):
        label = phrase("share.make", format="HTML")
        place.button(label, key="make_html", on_click=st.session_state.update, args=({_ASKED: True},))
        return
    try:
        with place:
            page = waited_for("share.making", lesson_file, mark.lesson, language()).data
    except InputError as error:
        show_error(error)
        return
    name = "lesson.html" if mark.name == OWN else f"lesson-{mark.name}.html"
    label = phrase("share.download")
    place.download_button(
        label, lambda: page, name, "text/html", "download_html", on_click="ignore", type="primary"
    )
