"""The maze page."""

import streamlit as st

from bfslab.ui.frame.visitor import phrase
from bfslab.ui.problem.page import problem_page
from bfslab.ui.problem.random_board import random_menu
from solvers.maze.generating import STYLES, WALL_PERCENT, random_maze


def maze_arguments(side: int, seed: int) -> tuple[int, int, str, int]:
    titles = {style: phrase(f"random.styles.{style}") for style in STYLES}
    style = st.radio(phrase("random.style"), STYLES, format_func=titles.__getitem__, key="style")
    return side, side, style, seed


problem_page("maze", random=random_menu(random_maze, WALL_PERCENT, maze_arguments))
