"""The exercises on the start page, in numbered levels, with a tick on each that was passed in My code."""

from html import escape

import streamlit as st

from bfslab.paths import ASSETS
from bfslab.ui.frame.components import component, reported, script
from bfslab.ui.frame.pages import page_named
from bfslab.ui.frame.visitor import phrase
from solvers.registry import exercises, path


def show_exercise_path() -> None:
    with st.container(key="path_heading", horizontal=True, vertical_alignment="center"):
        st.html(f'<h2 class="bfs-path-title">{escape(phrase("path.title", count=len(exercises())))}</h2>')
        passed = _passed()
    with st.container(key="path"):
        for number, (level, names) in enumerate(path().items(), 1):
            with st.container(key=f"level_of_path_{number}", gap=None):
                title, about = (escape(phrase(f"path.{level}.{part}")) for part in ("name", "about"))
                st.html(f'<h3 class="bfs-level"><b>{number}</b> {title}</h3><p class="bfs-idea">{about}</p>')
                for name in names:
                    _exercise_link(name, name in passed)


def _passed() -> list[str]:
    """As the browser has them."""
    told = reported("ticks", "passed")
    passed = [name for name in exercises() if isinstance(told, list) and name in told]
    mount = component("ticks", js=script(ASSETS / "my_code" / "ticks.js"))
    mount(key="ticks", data={"known": [*exercises()], "shown": passed}, on_passed_change=lambda: None)
    return passed


def _exercise_link(name: str, is_passed: bool) -> None:
    title, judge = (phrase(f"exercise.{name}.{part}") for part in ("name", "judge"))
    known_as = judge if judge[-1].isdigit() else ""  # a task with no number is known by its title alone
    tick = f" *✓ {phrase('my_code.ticked')}*" if is_passed else ""
    page = page_named(exercises()[name][0].name)
    label = f"**{title}** {known_as}{tick}"
    st.page_link(page, label=label, query_params={"exercise": name}, width="stretch")
