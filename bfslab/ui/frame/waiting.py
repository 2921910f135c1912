"""Waiting for a heavy job, with its progress on the page."""

from collections.abc import Callable
from typing import Any, Protocol

import streamlit as st

from bfslab.jobs import scheduler
from bfslab.ui.frame.text import show_error
from bfslab.ui.frame.visitor import phrase, session
from solvers.messages import InputError


class Failing(Protocol):
    failure: InputError | None


def waited_for(words: str, function: Callable[..., Any], *arguments: Any) -> Any:
    """The job's result. `words` has a slot `count` for its progress. Using the page meanwhile stops it."""
    line = st.empty()

    def report(count: float | None) -> None:
        line.text(phrase("waiting.turn") if count is None else phrase(words, count=int(count)))

    try:
        return scheduler.finish((session(), "waiting"), function, *arguments, report=report)
    finally:
        line.empty()


def show_failure(work: Failing) -> None:
    if work.failure:
        with st.container(horizontal=True, vertical_alignment="center"):
            show_error(work.failure)
            st.button(phrase("player.progress.retry"), on_click=lambda: setattr(work, "failure", None))
