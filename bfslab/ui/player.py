"""The player on a page."""

import json
from dataclasses import dataclass, field
from functools import cache
from typing import Any

import streamlit as st

from bfslab.player_files import asset_files
from bfslab.routes import asset_folder
from bfslab.show import Opening, Show
from bfslab.ui.components import component
from bfslab.ui.frame import reported_view
from bfslab.ui.visitor import session


@dataclass(frozen=True)
class Report:
    """What the browser last said. It is a visitor's data, to be checked."""

    edit: dict[str, Any] = field(default_factory=dict)
    view: dict[str, Any] = field(default_factory=dict)

    def step(self, opening: Opening) -> int | str:
        """The step on screen, unless the player has not got to this opening yet."""
        step = self.view.get("step")
        return step if self.view.get("opened") == opening.token and isinstance(step, int) else opening.step


@cache
def _loader() -> str:
    return asset_files()["player/loader.js"].decode().replace("ASSET_FOLDER", asset_folder())


def _ignore() -> None:
    """A component's state exists only if it has a callback."""


def report_of(place: str) -> Report:
    state = {**(st.session_state.get(f"player_{place}") or {}), "view": reported_view()}
    return Report(**{name: state[name] for name in ("edit", "view") if isinstance(state.get(name), dict)})


def show_player(place: str, show: Show, opening: Opening, **extras: Any) -> None:
    """`place` names this player in the app. `extras` are fields of a PageShow, in types.d.ts."""
    fields = {"place": place, "session": session(), "opening": vars(opening), "edit": None, "query": None}
    data = json.dumps({**show, **fields, **extras}, ensure_ascii=False, separators=(",", ":")).encode()
    callbacks = {f"on_{name}_change": _ignore for name in ("edit", "poll")}
    component("player", js=_loader())(key=f"player_{place}", data=data, **callbacks)
