"""The start page: what BFS is, with a search under way, and the way to each problem."""

import streamlit as st

from bfslab.examples import examples_of
from bfslab.show import Fetcher, Opening, Setup, show_of
from bfslab.ui.pages import page_named
from bfslab.ui.player import show_player
from bfslab.ui.text import show_text
from bfslab.ui.visitor import language, session, tell
from solvers.registry import problems

with st.container(key="reading"):
    words, picture = st.columns([6, 5], gap="large", vertical_alignment="center")
    with words:
        st.title(tell("start.title"), anchor=False)
        show_text(tell("start.wave"), "lead")
        show_text(tell("start.queue"), "lead")
        for name in ("lessons", "edge-cases"):
            st.page_link(page_named(name), label=tell(f"start.{name}"))
    with picture:
        setup = Setup("maze", examples_of("maze")["two-ways"].puzzle, "bfs")
        show_player(
            "start", show_of(setup, language(), Fetcher(session())), Opening(40, token="demo"), demo=True
        )
    for column, name in zip(st.columns(len(problems()), border=True), problems(), strict=True):
        with column:
            st.page_link(
                page_named(name),
                label=f"**{tell(f'problem.{name}.name')}** · {tell(f'problem.{name}.judge')} →",
            )
            st.text(tell(f"problem.{name}.about"))
