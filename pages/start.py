"""The start page: what BFS is, with a search under way, and a path through the exercises."""

import streamlit as st

from bfslab.model.examples import examples_of
from bfslab.model.setup import Opening, Setup
from bfslab.paths import ASSETS
from bfslab.payload.building import payload_of
from bfslab.payload.fetcher import Fetcher
from bfslab.ui.frame.pages import bar_problems, page_named
from bfslab.ui.frame.player import show_player
from bfslab.ui.frame.text import show_text
from bfslab.ui.frame.visitor import language, phrase, session
from bfslab.ui.my_code.exercise_path import show_exercise_path

# These open the same for everyone, whatever was visited before.
_BEGINNINGS = {"first-steps": {"stop": "1"}, "explore": {"problem": "hide-and-seek", "map": "pairs"}}


def way_in(name: str) -> None:
    label = phrase(f"start.{name}")
    st.page_link(page_named(name), label=label, query_params=_BEGINNINGS.get(name), width="stretch")


with st.container(key="reading"):
    st.html(ASSETS / "start.css")
    words, picture = st.columns([6, 5], gap="large", vertical_alignment="center")
    with words:
        st.title(phrase("start.title"), anchor=False)
        with st.container(key="first_problems", horizontal=True, horizontal_alignment="distribute"):
            for name in bar_problems():
                st.page_link(page_named(name))
        with st.container(key="first_way"):
            way_in("first-steps")
        show_text(phrase("start.wave"), "lead")
        show_text(phrase("start.queue"), "lead")
        with st.container(key="ways_in"):
            for name in ("lessons", "my-code", "explore"):
                way_in(name)
    with picture:
        setup = Setup("maze", examples_of("maze")["two-ways"].puzzle, "bfs")
        show_player(
            "start", payload_of(setup, language(), Fetcher(session())), Opening(40, token="demo"), demo=True
        )
    show_exercise_path()
