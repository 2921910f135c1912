"""The forms for a stop's words and a lesson's title. What is typed and not saved is kept as a draft."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any
from zlib import crc32

import streamlit as st

from bfslab.model.choices import lines_of
from bfslab.model.lesson_edits import Change, inserting, renaming, replacing
from bfslab.model.stops import TEXTS, Stop
from bfslab.model.texts import MAX_LETTERS, Text, in_language, text_of
from bfslab.model.words import say
from bfslab.ui.frame.dialogs import close_dialog, open_dialog, show_dialog
from bfslab.ui.frame.drafts import draft_key, forget_drafts
from bfslab.ui.frame.own_lesson import kept_lesson
from bfslab.ui.frame.player import player_report
from bfslab.ui.frame.text import show_error
from bfslab.ui.frame.visitor import language, other_language, phrase
from bfslab.ui.lessons.answering import answering, answering_box, way_field
from bfslab.ui.lessons.bookmark import OWN, Bookmark
from solvers.messages import InputError

# In pixels. A title has one line.
_HEIGHTS = {"text": 122, "question": 68, "answer": 68, "choices": 122, "explanation": 68}


def open_stop_form(mark: Bookmark) -> None:
    """The form keeps to this stop, whatever another tab does to the lesson meanwhile."""
    st.session_state.edited_stop = (mark.stop, mark.number)
    open_dialog("edit_stop")


def form_dialogs(mark: Bookmark) -> None:
    show_dialog("edit_stop", lambda: _stop_form(mark, *st.session_state.edited_stop))
    show_dialog("add_slide", lambda: _slide_form(mark))
    show_dialog("rename_lesson", _title_form)


class _Form:
    """Its drafts are named after what it edits, so that they come back only to that."""

    def __init__(self, dialog: str, subject: object) -> None:
        self.name = f"{dialog}_{crc32(ascii(subject).encode()):x}"
        self.drafts: list[str] = []

    def key(self, field: str) -> str:
        self.drafts.append(f"{self.name}_{field}")
        return draft_key(self.drafts[-1])

    def texts(self, texts: Mapping[str, Text], both: bool) -> dict[str, Text]:
        """Texts by language stand side by side, so that a change to one is not forgotten in the other."""
        languages = [language(), other_language()] if both else [language()]
        typed: dict[str, dict[str, str]] = {name: {} for name in texts}
        for column, each in zip(st.columns(len(languages), gap="small"), languages, strict=True):
            for name, text in texts.items():
                label = phrase(f"add_stop.field.{name}") + (f" · {say(each, 'language')}" if both else "")
                key, old = self.key(f"{name}_{each}" if both else name), in_language(text, each)
                most = None if name == "choices" else MAX_LETTERS  # each of those has its own limit
                if name in _HEIGHTS:
                    typed[name][each] = column.text_area(label, old, _HEIGHTS[name], most, key)
                else:
                    typed[name][each] = column.text_input(label, old, MAX_LETTERS, key)
        return {name: text_of(dict(sorted(parts.items()))) for name, parts in typed.items()}

    def end(self, change: Callable[[], Change], saved: Callable[[], None] = lambda: None) -> None:
        """`change` may raise InputError."""
        with st.container(horizontal=True, gap="xsmall"):
            saving = st.form_submit_button(phrase("edit_stop.save"), key="save_form", type="primary")
            dropping = st.form_submit_button(phrase("edit_stop.discard"), key="drop_form")
        if saving:
            try:
                kept_lesson().change(change(), undoable=True)
            except InputError as error:
                show_error(error)
                return
            saved()
        if saving or dropping:
            forget_drafts(*self.drafts)
            close_dialog()
            st.rerun()


def _title_form() -> None:
    title = kept_lesson().lesson.title
    form = _Form("rename_lesson", title)
    with st.form(form.name, border=False):
        typed = form.texts({"title": title}, not isinstance(title, str))
        form.end(lambda: renaming(typed["title"]))


def _stop_form(mark: Bookmark, stop: Stop, number: int) -> None:
    form = _Form("edit_stop", stop)
    with st.form(form.name, border=False, enter_to_submit=False), st.container(gap="xsmall"):
        edited = _stop_fields(form, stop, mark)
        form.end(lambda: replacing(stop, number - 1, edited()), lambda: mark.turn_to(number, OWN))


def _slide_form(mark: Bookmark) -> None:
    form, number = _Form("add_slide", ""), mark.number
    with st.form(form.name, border=False, enter_to_submit=False), st.container(gap="xsmall"):
        written = _stop_fields(form, Stop(), mark)
        form.end(lambda: inserting(written(), number), lambda: mark.turn_to(number + 1, OWN))


def _stop_fields(form: _Form, stop: Stop, mark: Bookmark) -> Callable[[], Stop]:
    """What they make of the stop. Calling that may raise InputError."""
    texts: dict[str, Text] = {name: getattr(stop, name) for name in TEXTS}
    further = {"choices": lines_of(stop.choices), "explanation": stop.explanation}
    both = any(not isinstance(text, str) for text in (texts | further).values())
    details: dict[str, Any] = form.texts(texts, both)
    with answering_box(stop):
        way, further = way_field(stop, form.key("way")), form.texts(further, both)
    if stop.problem:
        with st.container(horizontal=True):
            details |= _steps(stop, player_report().step(mark.opening))
        details["hide_result"] = st.checkbox(phrase("edit_stop.hide"), stop.hide_result, form.key("hide"))
    return lambda: answering(replace(stop, **details), way, **further)


def _steps(stop: Stop, on_screen: int | str) -> dict[str, int | str]:
    def chosen(name: str, now: int | str) -> int | str:
        def worded(step: int | str) -> str:
            if (name, step) == ("ask_at", 0):
                return phrase("edit_stop.steps.opening")
            if isinstance(step, str) or (name, step) == ("until", 0):
                return phrase(f"edit_stop.steps.{step or 'none'}")
            return phrase(f"edit_stop.steps.{'on_screen' if step == on_screen else 'number'}", step=step)

        named = ["difference", "end"] if stop.compare in stop.setup.problem.mistakes else ["end"]
        steps: list[int | str] = list(dict.fromkeys([now, on_screen, 0, *named]))
        return st.selectbox(phrase(f"edit_stop.{name}"), steps, format_func=worded)

    return {name: chosen(name, getattr(stop, name)) for name in ("step", "until", "ask_at")}
