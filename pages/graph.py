"""The graph page."""

import streamlit as st

from bfslab.ui.frame.visitor import phrase
from bfslab.ui.problem.page import problem_page
from bfslab.ui.problem.random_board import random_menu
from solvers.graph.generating import DEGREE, MOST_DEGREE, STYLES, random_graph


def graph_arguments(size: int, seed: int) -> tuple[int, str, int]:
    titles = {style: phrase(f"random.edge_styles.{style}") for style in STYLES}
    return size, st.radio(phrase("random.edges"), STYLES, format_func=titles.__getitem__, key="edges"), seed


problem_page("graph", random=random_menu(random_graph, DEGREE, graph_arguments, MOST_DEGREE))
