"""The row of buttons that edits a visitor's own lesson."""

from itertools import takewhile

import streamlit as st

from bfslab.model.lesson_edits import Change, inserting, removing, replacing
from bfslab.ui.frame.dialogs import dialog_button
from bfslab.ui.frame.own_lesson import kept_lesson
from bfslab.ui.frame.visitor import phrase
from bfslab.ui.lessons.bookmark import OWN, Bookmark
from bfslab.ui.lessons.forms import open_stop_form
from solvers.messages import InputError

_STYLE = """<style>
.st-key-lesson_editing button { min-height: 1.9rem; padding-block: 0 }
@media (max-width: 760px) {
  .st-key-lesson_editing { gap: 0.2rem !important }
  .st-key-lesson_editing button { padding-inline: 0.4rem }
  .st-key-lesson_editing p { font-size: 0.78rem }
}
</style>"""


def editing_row(mark: Bookmark) -> None:
    st.html(_STYLE)
    with st.container(key="lesson_editing", horizontal=True, gap="xsmall"):
        st.button(phrase("edit_stop.title"), key="edit_stop", on_click=open_stop_form, args=(mark,))
        _move_menu(mark)
        st.button(phrase("lessons.duplicate"), key="duplicate_stop", on_click=_duplicate, args=(mark,))
        dialog_button("add_slide")
        # A key for each stop, so that a second press on a slow network finds no button.
        key = f"remove_stop_{mark.opening.token}"
        st.button(phrase("lessons.remove"), key=key, on_click=_remove, args=(mark,))
        dialog_button("rename_lesson")
        undo_button(mark)


def _move_menu(mark: Bookmark) -> None:
    places = {
        number: phrase("lessons.place", number=number) for number in range(1, len(mark.lesson.stops) + 1)
    }
    st.menu_button(
        phrase("lessons.move"),
        [*places],
        key="menu_move",
        format_func=places.__getitem__,
        on_click=lambda: _move(mark, st.session_state.menu_move),
        disabled=len(places) == 1,
    )


def undo_button(mark: Bookmark) -> None:
    stuck = not kept_lesson().earlier
    st.button(phrase("lessons.undo"), key="undo_lesson", on_click=_undo, args=(mark,), disabled=stuck)


def _edit(mark: Bookmark, change: Change, number: int) -> None:
    if not mark.own:  # a late press, after the lesson has gone
        return
    try:
        kept_lesson().change(change, undoable=True)
    except InputError as error:
        mark.error = error
    else:
        mark.turn_to(number)


def _move(mark: Bookmark, number: int) -> None:
    _edit(mark, replacing(mark.stop, mark.number - 1, mark.stop, number - mark.number), number)


def _duplicate(mark: Bookmark) -> None:
    _edit(mark, inserting(mark.stop, mark.number), mark.number + 1)


def _remove(mark: Bookmark) -> None:
    _edit(mark, removing(mark.stop, mark.number - 1), mark.number)


def _undo(mark: Bookmark) -> None:
    """Turns to the first stop that has come back. If none has, the bookmark follows its own stop."""
    before = kept_lesson().lesson.stops
    try:
        kept_lesson().undo()
    except InputError as error:
        mark.error = error
    after = kept_lesson().lesson.stops
    if len(after) > len(before) or any(stop not in before for stop in after):
        same = takewhile(lambda pair: pair[0] == pair[1], zip(before, after, strict=False))
        mark.turn_to(len(list(same)) + 1, OWN)
