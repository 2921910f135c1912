"""The Random menu of a board."""

from collections.abc import Callable
from functools import partial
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
    arguments: Arguments = lambda side, seed: (side, seed),
    density: int | None = None,
    densest: int = 100,
) -> Callable[[Workspace], None]:
    """`arguments` turns a side and a seed into the arguments for `make`, and may draw more controls.

    With a usual `density`, the menu asks for one, and `make` gets it last.
    """

    def with_density(name: str, side: int, seed: int) -> tuple[Any, ...]:
        chosen = arguments(side, seed)
        if density is None:
            return chosen
        return *chosen, st.number_input(
            phrase(f"random.density.{name}"), 0, densest, density, key=f"density_{name}"
        )

    return lambda workspace: _show_menu(workspace, make, partial(with_density, workspace.setup.problem_name))


def _show_menu(workspace: Workspace, make: Callable[..., Any], arguments: Arguments) -> None:
    name = workspace.setup.problem_name
    seed_key = f"seed_{name}"

    def next_seed() -> None:
        st.session_state[seed_key] += 1

    with st.popover(phrase("random.title")), st.form("random", border=False, enter_to_submit=True):
        side = st.number_input(phrase("random.side"), 1, view_of(name).max_side, 10, key=f"side_{name}")
        seed = st.number_input(phrase("random.seed"), min_value=0, step=1, key=seed_key)
        chosen = arguments(side, seed)
        row = st.container(horizontal=True)
        asked = row.form_submit_button(phrase("random.make"), type="primary")
        if row.form_submit_button(phrase("random.another"), on_click=next_seed) or asked:
            try:
                workspace.put(
                    make(*chosen)
                    if side <= _LIGHT_SIDE
                    else waited_for("random.making", plain_call, make, *chosen)
                )
            except InputError as error:
                workspace.errors = (error,)
