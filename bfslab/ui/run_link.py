"""A way to a step of a run that keeps the visitor's session."""

import streamlit as st

from bfslab.bench import query_of
from bfslab.links import TOO_LARGE
from bfslab.show import Setup
from bfslab.ui.benches import bench_of
from bfslab.ui.pages import page_named
from bfslab.ui.visitor import language


def run_link(label: str, setup: Setup, step: int | str) -> None:
    """`label` is Markdown, so it must be the project's own words."""
    page, query = page_named(setup.problem_name), query_of(setup, language())
    if query.get("board") != TOO_LARGE:
        st.page_link(page, label=f"**{label}** →", query_params={**query, "step": str(step)})
    elif st.button(f"**{label}** →", type="tertiary"):
        bench = bench_of(setup.problem_name)
        bench.change(setup)
        bench.put(setup.puzzle, step)
        st.switch_page(page)
