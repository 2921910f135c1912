"""The Share dialog of the Lessons page: the link to a stop, and the lesson as one file."""

import streamlit as st

from bfslab.exports.lesson import lesson_file
from bfslab.ui.frame.dialogs import show_dialog
from bfslab.ui.frame.downloads import deliver, show_download_note
from bfslab.ui.frame.text import show_text
from bfslab.ui.frame.visitor import language, phrase
from bfslab.ui.frame.waiting import waited_for
from bfslab.ui.lessons.bookmark import OWN, Bookmark
from bfslab.ui.sharing.share import describe, file_button
from bfslab.ui.sharing.share_link import show_link


def lesson_share_dialog(mark: Bookmark) -> None:
    show_dialog("share", lambda: _body(mark))


def _body(mark: Bookmark) -> None:
    if mark.own:
        show_text(phrase("share.own_lesson"))
    else:
        show_link("lessons", {**mark.query, "lang": language()}, phrase("share.stop"))
    with st.container(key="share_row_html", horizontal=True, vertical_alignment="center"):
        describe("lesson")
        file_button("html", mark.lesson)

    def make() -> bytes:
        page: bytes = waited_for("share.making", lesson_file, mark.lesson, language()).data
        return page

    with st.container(key="making_html"):
        name = "lesson.html" if mark.name == OWN else f"lesson-{mark.name}.html"
        deliver("html", mark.lesson, make, name, "text/html")
    show_download_note()
