"""A way to a step of a run that keeps the visitor's session."""

import streamlit as st

from bfslab.model.links import TOO_LARGE, query_of
from bfslab.model.setup import Setup
from bfslab.ui.frame.pages import page_named
from bfslab.ui.frame.visitor import language
from bfslab.ui.frame.workspaces import workspace_of


def run_link(label: str, setup: Setup, step: int | str) -> None:
    """`label` is Markdown, so it must be the project's own words."""
    page, query = page_named(setup.problem_name), query_of(setup, language())
    if query.get("board") != TOO_LARGE:
        st.page_link(page, label=f"**{label}** →", query_params={**query, "step": str(step)})
    elif st.button(f"**{label}** →", type="tertiary"):
        workspace = workspace_of(setup.problem_name)
        workspace.change(setup)
        workspace.put(setup.puzzle, step)
        st.switch_page(page)
