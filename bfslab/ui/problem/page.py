"""A problem's page: a row of menus, and the player under it."""

from collections.abc import Callable

import streamlit as st

from bfslab.model.applying_links import apply_link
from bfslab.model.practicing import keep_up
from bfslab.model.workspace import Workspace
from bfslab.ui.frame.dialogs import dialog_button
from bfslab.ui.frame.player import player_report
from bfslab.ui.frame.visitor import take_link
from bfslab.ui.frame.workspaces import workspace_of
from bfslab.ui.lessons.add_stop import add_stop_button, add_stop_dialog
from bfslab.ui.pasting.paste import paste_button, paste_dialog
from bfslab.ui.problem.menus import show_menus
from bfslab.ui.problem.stage import show_stage
from bfslab.ui.sharing.share import share_dialog
from bfslab.ui.sharing.worksheets import worksheet_dialog

Controls = Callable[[Workspace], None]


def problem_page(name: str, random: Controls | None = None, fields: Controls | None = None) -> None:
    """`random` draws the control for a random puzzle. `fields` show the puzzle, and follow its edits."""
    workspace = workspace_of(name)
    apply_link(workspace, take_link())
    keep_up(workspace)
    with st.container(key="toolbar", horizontal=True, gap="xsmall", vertical_alignment="center"):
        if fields:
            fields(workspace)
        show_menus(workspace)
        with st.container(horizontal=True, gap="xsmall", horizontal_alignment="right"):
            paste_button(workspace)
            if random:
                random(workspace)
            add_stop_button()
            dialog_button("share")
    with st.container(key="stage"):
        show_stage(workspace, has_fields=fields is not None)
    paste_dialog(workspace)
    worksheet_dialog(workspace.setup)
    report = player_report()
    step = report.step(workspace.opening)
    share_dialog(workspace.setup, step, workspace.practicing, report.outlook)
    add_stop_dialog(workspace.setup, step, report.outlook)
