"""The states page."""

from random import Random

import streamlit as st

from bfslab.model.workspace import Workspace
from bfslab.ui.frame.visitor import phrase
from bfslab.ui.frame.workspaces import catch_up
from bfslab.ui.problem.page import problem_page
from solvers.states.generating import another_like


def random_button(workspace: Workspace) -> None:
    def deal() -> None:
        catch_up()
        workspace.put(another_like(workspace.setup.puzzle, Random()), 0)

    st.button(phrase("random.title"), on_click=deal)


problem_page("states", random=random_button)
