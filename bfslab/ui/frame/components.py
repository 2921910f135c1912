"""The app's own Streamlit components: their scripts and styles, and what they send back."""

import json
import re
from base64 import b64encode
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

import streamlit as st

from bfslab.paths import ASSETS
from bfslab.payload.player_files import asset_files, asset_folder

_IMPORT = re.compile(r'(?<=from ")(?:[./]+assets/(?P<asset>[\w/]+\.js)|\.[\w./]+\.js)(?=")')


@cache
def component(name: str, js: str, css: str | None = None) -> Any:
    """Registered once for each server, however often the pages run."""
    return st.components.v2.component(f"bfs_{name}", js=js, css=css, isolate_styles=False)


@cache
def script(file: Path) -> str:
    """A component's script has no folder, so the modules that it imports go inside it."""

    def address(path: re.Match[str]) -> str:
        # A wheel moves the assets.
        module = ASSETS / path["asset"] if path["asset"] else file.parent / path[0]
        return "data:text/javascript;base64," + b64encode(script(module).encode()).decode()

    return _IMPORT.sub(address, file.read_text("utf-8"))


@cache
def loader(host: str) -> str:
    """A script that fetches the player's modules, and hands the component to one in assets/player/hosts."""
    source = asset_files()["player/hosts/loader.js"].decode()
    return source.replace("ASSET_FOLDER", asset_folder()).replace("HOST_MODULE", host)


def hearing(*names: str) -> dict[str, Any]:
    """A component's state exists only if it has a callback."""
    return {f"on_{name}_change": lambda: None for name in names}


def show_hosted(host: str, key: str, payload: Mapping[str, Any], *heard: str) -> None:
    """A component whose host is in assets/player/hosts. It may poll, and send the states that are `heard`."""
    data = json.dumps(payload, ensure_ascii=False, separators=(",", ":")).encode()
    component(host, js=loader(f"{host}.js"))(key=key, data=data, **hearing("poll", *heard))


@cache
def asset_text(name: str) -> str:
    return (ASSETS / name).read_text("utf-8")


def reported(key: str, name: str) -> Any:
    """What a component last sent under this name, or None. It is a visitor's data, to be checked."""
    return (st.session_state.get(key) or {}).get(name)


def reported_fields(key: str, name: str) -> dict[str, Any]:
    value = reported(key, name)
    return value if isinstance(value, dict) else {}
