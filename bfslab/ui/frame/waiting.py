"""Waiting for a heavy job, with its progress on the page."""

from collections.abc import Callable
from typing import Any

import streamlit as st

from bfslab.jobs import scheduler
from bfslab.ui.frame.visitor import phrase, session


def waited_for(words: str, function: Callable[..., Any], *arguments: Any) -> Any:
    """The job's result. `words` has a slot `count` for its progress. Using the page meanwhile stops it."""
    line = st.empty()

    def report(count: float | None) -> None:
        line.text(phrase("waiting.turn") if count is None else phrase(words, count=int(count)))

    try:
        return scheduler.finish((session(), "waiting"), function, *arguments, report=report)
    finally:
        line.empty()
