"""The Lessons page: the choice of lesson and stop, and the player at one stop."""

from collections.abc import Callable

import streamlit as st

from bfslab.model.lessons import COURSE, OUR_LESSONS, our_lesson, title_of
from bfslab.model.setup import Opening, step_in
from bfslab.model.texts import in_language
from bfslab.payload.building import payload_of
from bfslab.payload.fetcher import Fetcher
from bfslab.ui.frame.dialogs import dialog_button
from bfslab.ui.frame.downloads import lesson_download
from bfslab.ui.frame.own_lesson import kept_lesson, own_lesson, show_unreadable_lesson
from bfslab.ui.frame.player import player_report, show_player, take_request
from bfslab.ui.frame.text import show_error
from bfslab.ui.frame.visitor import language, phrase, session, take_link
from bfslab.ui.frame.workspaces import open_board
from bfslab.ui.lessons.bookmark import OWN, PLACE, Bookmark
from bfslab.ui.lessons.editing import editing_row, undo_button
from bfslab.ui.lessons.forms import form_dialogs
from bfslab.ui.lessons.opening import copy_button, opening_dialogs
from bfslab.ui.lessons.results import results_dialog
from bfslab.ui.lessons.share import lesson_share_dialog
from solvers.messages import InputError

# On a phone the two boxes share a row, and so do the buttons.
_STYLE = """<style>@media (max-width: 760px) {
.st-key-toolbar [class*=st-key-choose_] { flex: 1 1 57% !important; width: 0 }
.st-key-toolbar [class*=st-key-choose_lesson] { flex-basis: 40% !important }
}</style>"""


def lesson_page() -> None:
    if "bookmark" not in st.session_state:
        st.session_state.bookmark = Bookmark()
    mark: Bookmark = st.session_state.bookmark
    _follow(mark)
    st.html(_STYLE)
    with st.container(key="toolbar", horizontal=True, gap="xsmall", vertical_alignment="center"):
        _choosers(mark)
        with st.container(horizontal=True, gap="xsmall", horizontal_alignment="right"):
            _actions(mark)
    with st.container(key="stage"):
        with st.container(key="notices"):
            if mark.own:
                editing_row(mark)
            if mark.error:
                show_error(mark.error)
            show_unreadable_lesson("rescue")
            setup, practice = mark.stop.setup, mark.stop.practice
            payload = payload_of(setup, language(), Fetcher(session()), practice, all_solvers=False)
        stop = mark.lesson.worded_stop(mark.number, language()) | {"returning": mark.returning}
        query = {**mark.query, "lang": language()}
        show_player(PLACE, payload, mark.opening, stop=stop, query=query)
    opening_dialogs(mark)
    form_dialogs(mark)
    lesson_share_dialog(mark)
    results_dialog(mark)


def _follow(mark: Bookmark) -> None:
    """Go where a link, the clicker or a new stop says."""
    mark.find_stop()
    link = take_link() or st.session_state.pop("waiting_link", {})
    if link.get("lesson") == OWN and not own_lesson():
        st.session_state.waiting_link = link  # after a reload, the browser is about to hand the lesson back
    elif "lesson" in link or "stop" in link:
        _follow_link(mark, link)
    if added := st.session_state.pop("added_stop", 0):
        mark.turn_to(added, OWN)
    request = take_request(PLACE)
    if isinstance(request.get("stop"), int):
        st.session_state.pop("waiting_link", None)
        mark.turn_to(request["stop"], returning=bool(request.get("returning")))


def _follow_link(mark: Bookmark, link: dict[str, str]) -> None:
    name, number = link.get("lesson") or COURSE, link.get("stop", "1")
    if name not in (*OUR_LESSONS, OWN):
        mark.error = InputError("lessons.error.no_such", name=name[:40], known=list(OUR_LESSONS))
    elif number.isdecimal() and len(number) < 6:
        mark.turn_to(int(number), name)
        if (step := step_in(link.get("step", ""))) is not None:
            mark.opening = Opening(step)


def _choosers(mark: Bookmark) -> None:
    """Select boxes, unlike menus, show a teacher's titles as plain text."""
    lessons = {name: title_of(our_lesson(name), language()) for name in OUR_LESSONS}
    if own := own_lesson():
        title = title_of(own, language())
        lessons[OWN] = phrase("lessons.copy_of", title=title) if title in lessons.values() else title
    names = list(lessons)
    _chooser(
        "lesson", [*lessons.values()], names.index(mark.name), lambda at: mark.turn_to(1, names[at]), 250
    )
    titles = [
        f"{number}. {in_language(stop.title, language())}" for number, stop in enumerate(mark.lesson.stops, 1)
    ]
    _chooser("stop", titles, mark.number - 1, lambda index: mark.turn_to(index + 1), 340)


def _chooser(name: str, titles: list[str], chosen: int, choose: Callable[[int], None], width: int) -> None:
    # A new key for each choice takes the focus out of the box, so that the clicker works at once.
    # The browser reports a title, so a box must not outlive its titles either.
    key = f"choose_{name}_{chosen}_{hash(tuple(titles))}"

    def changed() -> None:
        # A browser may still report the box of the stop before, and Streamlit takes that for a change.
        if st.session_state[key] != chosen:
            st.session_state.pop("waiting_link", None)
            choose(st.session_state[key])

    st.selectbox(
        phrase(f"lessons.{name}"),
        range(len(titles)),
        chosen,
        titles.__getitem__,
        key=key,
        on_change=changed,
        label_visibility="collapsed",
        width=width,
    )


def _actions(mark: Bookmark) -> None:
    stop = mark.stop
    if kept_lesson().earlier and not own_lesson():  # its last stop was removed
        undo_button(mark)
    if st.button(phrase("lessons.edit_board"), key="edit_board", disabled=not stop.problem):
        open_board(stop.setup, player_report().step(mark.opening), player_report().outlook)
    if not mark.own:
        copy_button(mark)
    dialog_button("open_lesson")
    if mark.own:
        lesson_download(phrase("lessons.download"), kept_lesson().text)
    dialog_button("results")
    dialog_button("share")
