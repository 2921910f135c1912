"""The line over the player: the exercise, what its judge wants printed, its cases, and the way to My code."""

from collections.abc import Mapping
from html import escape
from typing import Any

import streamlit as st

from bfslab.model.workspace import Workspace
from bfslab.ui.frame.case_choice import case_choice
from bfslab.ui.frame.pages import page_named
from bfslab.ui.frame.visitor import phrase

_MOST_LETTERS = 400


def show_exercise_line(workspace: Workspace, exercise: Mapping[str, Any]) -> None:
    """`exercise` is that of a payload."""
    parts = [f"<b>{escape(exercise['title'])}</b>"]
    if (wanted := exercise["wanted"]) is not None:
        cut = wanted if len(wanted) <= _MOST_LETTERS else wanted[:_MOST_LETTERS] + "…"
        lines = " ↵ ".join(f"<code>{escape(line)}</code>" for line in cut.split("\n"))
        label = escape(phrase("exercises.wants"))
        parts.append(f'<output data-testid="wanted" data-value="{escape(wanted)}">{label} {lines}</output>')
    if exercise["beyond"]:
        parts.append(f"<span>{escape(exercise['beyond'])}</span>")
    with st.container(key="exercise_line", horizontal=True, vertical_alignment="center"):
        st.html(f'<p class="bfs-note bfs-exercise">{" ".join(parts)}</p>')
        if choice := workspace.case_choice:
            count, chosen, source = len(choice.values), int(choice.taken or 1) - 1, workspace.source
            case_choice("page", count, chosen, lambda case: _open_case(workspace, source, case))
        query = {"exercise": workspace.setup.task}
        st.page_link(page_named("my-code"), label=phrase("exercises.write"), query_params=query)


def _open_case(workspace: Workspace, source: str | bytes, case: int) -> None:
    workspace.read(source, {"case": str(case + 1)})
