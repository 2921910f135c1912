"""The player and a show in one HTML file that needs no server."""

import json
import re
from base64 import b64encode
from html import escape
from string import Template
from typing import Any

from bfslab.exports.timeline import Timeline
from bfslab.paths import ASSETS
from bfslab.player_files import asset_files
from bfslab.show import Opening, Show
from bfslab.words import say

# A module at a data: address has no folder, so it names the others as the import map does.
_RELATIVE_IMPORT = re.compile(rb"""((?:from|import)\s*\(?\s*["'])\./""")


def timeline_of(show: Show) -> Timeline:
    lengths = tuple(scene["steps"] for scene in show["runs"])
    difference = show["mistake"] and show["mistake"]["difference"]
    return Timeline(lengths, tuple(difference["steps"])) if difference else Timeline(lengths)


def html_of(show: Show, position: int) -> bytes:
    files, language = asset_files(), show["language"]
    imports = {
        name: "data:text/javascript;base64," + b64encode(_RELATIVE_IMPORT.sub(rb"\1player/", source)).decode()
        for name, source in files.items()
        if name.startswith("player/") and name.endswith(".js")
    }
    page = Template((ASSETS / "standalone.html").read_text("utf-8")).substitute(
        language=language,
        title=escape(f"{show['words']['name']} · {' / '.join(show['titles'])}"),
        no_script=escape(say(language, "export.no_script")),
        styles=f"<style>{files['player/player.css'].decode()}</style>",
        scripts="\n".join(
            [
                _json_script("importmap", {"imports": imports}),
                _json_script("application/json", {**show, "opening": vars(Opening(position, token="file"))}),
                f"<script>{files['plotly.min.js'].decode()}</script>",
            ]
        ),
    )
    return page.encode()


def _json_script(kind: str, value: Any) -> str:
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    return f'<script type="{kind}">{text}</script>'
