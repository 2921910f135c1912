"""Components are registered once for each server, however often the scripts run."""

from functools import cache
from typing import Any

import streamlit as st


@cache
def component(name: str, js: str, css: str | None = None) -> Any:
    return st.components.v2.component(f"bfs_{name}", js=js, css=css, isolate_styles=False)
