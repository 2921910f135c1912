"""The player on a page."""

from dataclasses import dataclass
from typing import Any

import streamlit as st

from bfslab.model.setup import Opening
from bfslab.payload.building import Payload
from bfslab.ui.frame.components import reported_fields, show_hosted
from bfslab.ui.frame.visitor import session


@dataclass(frozen=True)
class Report:
    """What the browser last said of the player. It is a visitor's data, to be checked."""

    view: dict[str, Any]

    def step(self, opening: Opening) -> int | str:
        """The step on screen, unless the player has not got to this opening yet."""
        step = self.view.get("step")
        return step if self.view.get("opened") == opening.token and isinstance(step, int) else opening.step

    @property
    def outlook(self) -> dict[str, Any]:
        """How the run is being looked at, as fields of a lesson's stop."""
        names = {name: str(self.view.get(name) or "")[:20] for name in ("unit", "picture", "tab")}
        return {**names, "arrows": self.view.get("arrows") is True}


def player_report() -> Report:
    """It comes by way of assets/frame.js, with each click on a button."""
    return Report(reported_fields("frame_script", "view"))


def take_request(place: str) -> dict[str, Any]:
    """What the player has asked of this session, once."""
    request, key = reported_fields(f"player_{place}", "request"), f"request_taken_{place}"
    if request.get("session") != session() or st.session_state.get(key) == request:
        return {}
    st.session_state[key] = request
    return request


def show_player(place: str, payload: Payload, opening: Opening, **extras: Any) -> None:
    """`place` names this player in the app. `extras` are fields of a PagePayload, in types.d.ts."""
    fields = {"place": place, "session": session(), "opening": vars(opening), "edit": None, "query": None}
    show_hosted("streamlit", f"player_{place}", {**fields, **payload, **extras}, "request")
