"""The player and a payload in one HTML file that needs no server."""

import json
from functools import cache
from html import escape
from string import Template
from typing import Any

from bfslab.model.setup import Opening
from bfslab.model.words import say
from bfslab.paths import ASSETS
from bfslab.payload.building import Payload
from bfslab.payload.player_files import as_address, asset_files
from bfslab.scene.packing import packed_bytes
from bfslab.scene.timeline import Timeline


def timeline_of(payload: Payload) -> Timeline:
    lengths = tuple(scene["steps"] for scene in payload["runs"])
    difference = payload["mistake"] and payload["mistake"]["difference"]
    return Timeline(lengths, tuple(difference["steps"])) if difference else Timeline(lengths)


def html_of(payload: Payload, position: int, picture: str = "", arrows: bool = False) -> bytes:
    opening = {"opening": vars(Opening(position, token="file")), "picture": picture, "arrows": arrows}
    title = f"{payload['words']['name']} · {' / '.join(payload['titles'])}"
    return page_of("standalone", title, payload["language"], {**payload, **opening})


def page_of(host: str, title: str, language: str, data: Any) -> bytes:
    """`host` names the module of assets/player/hosts that is given the data."""
    files = asset_files()
    imports = {
        name: as_address(name) for name in files if name.startswith("player/") and name.endswith(".js")
    }
    page = Template((ASSETS / "standalone.html").read_text("utf-8")).substitute(
        language=language,
        title=escape(title),
        host=host,
        no_script=escape(say(language, "export.no_script")),
        styles=f"<style>{files['player/player.css'].decode()}</style>",
        scripts="\n".join(
            [
                _json_script("importmap", {"imports": imports}),
                _json_script("application/json", data),
                _packed_plotly(),
            ]
        ),
    )
    return page.encode()


@cache
def _packed_plotly() -> str:
    """Packing more than halves a file, which leaves room for a lesson's runs."""
    packed = packed_bytes(asset_files()["plotly.min.js"])
    return f'<script type="application/x-packed-plotly">{packed}</script>'


def _json_script(kind: str, value: Any) -> str:
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    return f'<script type="{kind}">{text}</script>'
