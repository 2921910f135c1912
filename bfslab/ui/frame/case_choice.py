"""The choice among the cases of one input."""

from collections.abc import Callable

import streamlit as st

from bfslab.ui.frame.controls import segments, select_box
from bfslab.ui.frame.visitor import language, phrase

_MOST_SIDE_BY_SIDE = 4  # on a phone


def case_choice(place: str, count: int, chosen: int, choose: Callable[[int], None]) -> None:
    """Cases are counted from 0 here, and from 1 on the screen."""
    control, words = (segments, "one") if count <= _MOST_SIDE_BY_SIDE else (select_box, "one_of")
    titles = {str(case): phrase(f"cases.{words}", number=case + 1, count=count) for case in range(count)}
    with st.container(key="cases", width="content" if control is segments else 200):
        key = f"case_{place}_{language()}"
        control(key, phrase("cases.choose"), titles, str(chosen), lambda case: choose(int(case)))
