"""The hide and seek page."""

from dataclasses import replace
from random import randint

import streamlit as st

from bfslab.bench import Bench
from bfslab.ui.problem_page import problem_page
from bfslab.ui.visitor import tell
from solvers.hide_and_seek.puzzle import MAX_POSITION, Chase


def position_fields(bench: Bench) -> None:
    def take(name: str) -> None:
        bench.put(replace(bench.setup.puzzle, **{name: st.session_state[f"position_{name}"]}))

    for name in ("n", "k"):
        key = f"position_{name}"
        if st.session_state.get(key) != getattr(bench.setup.puzzle, name):
            st.session_state[key] = getattr(bench.setup.puzzle, name)
        st.number_input(name.upper(), 0, MAX_POSITION, key=key, on_change=take, args=(name,), width=110)


def random_button(bench: Bench) -> None:
    st.button(tell("random.title"), on_click=lambda: bench.put(Chase(randint(0, 9), randint(10, 27))))


problem_page("hide-and-seek", random=random_button, fields=position_fields)
