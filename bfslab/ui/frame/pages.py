"""The app's pages: the start, one for each problem, and the rest."""

from typing import Literal

import streamlit as st

from bfslab.model.first_steps import FIRST_STEPS
from bfslab.paths import SITE
from bfslab.programs import watching
from bfslab.ui.frame.visitor import phrase
from solvers.registry import problems

_IN_THE_BAR = 3


def page_named(name: str) -> st.Page:
    shown = "watch" if name == "start" and watching.current else name
    script = SITE / "pages" / f"{shown.replace('-', '_')}.py"
    title = phrase(f"problem.{name}.name" if name in problems() else f"page.{shown}")
    visibility: Literal["visible", "hidden"] = "hidden" if name == FIRST_STEPS else "visible"
    script = script if script.exists() else SITE / "pages" / "problem.py"
    return st.Page(script, title=title, url_path=name, default=name == "start", visibility=visibility)


def bar_problems() -> list[str]:
    return [*problems()][:_IN_THE_BAR]


def menu_problems() -> list[str]:
    """The first problems stand in the top bar, and these others share a menu."""
    return [*problems()][_IN_THE_BAR:]


def page_sections() -> dict[str, list[st.Page]]:
    in_the_bar = ["start", *bar_problems(), "edge-cases", "my-code", "explore", "lessons", FIRST_STEPS]
    sections = {"": in_the_bar, phrase("menu.more_problems"): menu_problems()}
    return {title: [*map(page_named, pages)] for title, pages in sections.items()}
