"""Programs for a task that we don't list, in the player."""

from collections.abc import Sequence

import streamlit as st

from bfslab.exports.files import MEDIA_TYPES
from bfslab.exports.program import any_page
from bfslab.jobs.lock import one_at_a_time
from bfslab.model.setup import Opening
from bfslab.payload.any_task import any_payload, opening_step
from bfslab.programs.any_task import ANY
from bfslab.programs.any_task.run import AnyRun
from bfslab.ui.frame.downloads import deliver, order_file, toast_download_note
from bfslab.ui.frame.player import show_player, take_request
from bfslab.ui.frame.visitor import language

_PLACE = f"program_{ANY}"


def show_any(runs: Sequence[AnyRun], token: str) -> None:
    """The token is new whenever the runs are."""
    state, what = st.session_state, (token, language())
    if state.get("any_shown") != what:
        with one_at_a_time():
            state.any_payload = any_payload(runs, language())
        if state.get("any_shown", ("",))[0] != token:
            state.any_opening = Opening(opening_step(runs))
        state.any_shown = what
    with st.container(key="stage"):
        show_player(_PLACE, state.any_payload, state.any_opening, savable=True)
    if take_request(_PLACE).get("save"):
        order_file("program", what)
        toast_download_note()
        with one_at_a_time():
            state.any_page = any_page(runs, language())
    deliver("program", what, lambda: state.any_page, "my-search.html", MEDIA_TYPES["html"])
