"""The Random menu of a board."""

from collections.abc import Callable
from typing import Any

import streamlit as st

from bfslab.jobs.scheduler import plain_call
from bfslab.model.workspace import Workspace
from bfslab.problems import view_of
from bfslab.ui.frame.visitor import phrase
from bfslab.ui.frame.waiting import waited_for
from solvers.messages import InputError

_LIGHT_SIDE = 128
Arguments = Callable[[int, int], tuple[Any, ...]]


def random_menu(
    make: Callable[..., Any],
    density: int,
    arguments: Arguments = lambda side, seed: (side, seed),
    densest: int = 100,
) -> Callable[[Workspace], None]:
    """`arguments` gives what `make` takes before the density, and may draw more controls."""
    return lambda workspace: _show_menu(workspace, make, arguments, density, densest)


def _show_menu(
    workspace: Workspace, make: Callable[..., Any], arguments: Arguments, usual: int, densest: int
) -> None:
    name = workspace.setup.problem_name
    seed_key = f"seed_{name}"

    def next_seed() -> None:
        st.session_state[seed_key] += 1

    with st.popover(phrase("random.title")), st.form("random", border=False, enter_to_submit=True):
        side = st.number_input(phrase("random.side"), 1, view_of(name).max_side, 10, key=f"side_{name}")
        seed = st.number_input(phrase("random.seed"), min_value=0, step=1, key=seed_key)
        chosen = arguments(side, seed)
        density = st.number_input(phrase(f"random.density.{name}"), 0, densest, usual, key=f"density_{name}")
        row = st.container(horizontal=True)
        asked = row.form_submit_button(phrase("random.make"), type="primary")
        if row.form_submit_button(phrase("random.another"), on_click=next_seed) or asked:
            try:
                if side <= _LIGHT_SIDE:
                    workspace.put(make(*chosen, density))
                else:
                    workspace.put(waited_for("random.making", plain_call, make, *chosen, density))
            except InputError as error:
                workspace.errors = (error,)
