"""Shortens the way from a link to the first picture.

Left alone, a browser learns of the player's files only after the page's script has run, one import at a
time, and Streamlit sends its own two megabytes of JavaScript uncompressed.
"""

import gzip
import re
from functools import cache
from pathlib import Path

import streamlit as st
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send

from bfslab.paths import SITE
from bfslab.payload.player_files import asset_folder, imports_of, with_imports
from bfslab.server.routes import below_prefix, file_response

_STATIC = Path(st.__file__).with_name("static")
_ELEMENTS = ("BidiComponent", "Button", "MenuButton")  # Streamlit fetches these when a page first has them
_IMPORT = re.compile(r'\bfrom ?"\./([\w.-]+\.js)"')


@cache
def _streamlit_modules() -> list[str]:
    folder = _STATIC / "static" / "js"
    names = [file.name for element in _ELEMENTS for file in folder.glob(f"{element}.*.js")]
    return [
        f"static/js/{name}"
        for name in with_imports(names, lambda name: _IMPORT.findall((folder / name).read_text("utf-8")))
    ]


@cache
def front_page() -> str:
    """Streamlit's HTML, which also asks for all that the player will need."""
    folder = asset_folder()
    player = with_imports(["player/hosts/streamlit.js"], imports_of)
    modules = [*_streamlit_modules(), *(f"{folder}/{name}" for name in player)]
    tags = [
        # Or Streamlit looks for the server below a page's own path first, and pauses when it isn't there.
        "<script>window.__streamlit ??= { BACKEND_BASE_URL: new URL('.', location).href }</script>",
        # If this fails, assets/player/hosts/loader.js tries again and tells the visitor.
        f'<script id="plotly-js" async src="./{folder}/plotly.min.js" onerror="this.remove()"></script>',
        f'<link rel="preload" as="style" href="./{folder}/player/player.css">',
        # Low, or Streamlit's first request to its server would wait behind a hundred of these.
        *(f'<link rel="modulepreload" href="./{module}" fetchpriority="low">' for module in modules),
    ]
    return (_STATIC / "index.html").read_text("utf-8").replace("</head>", "\n".join([*tags, "</head>"]))


async def _front(_: Request) -> Response:
    return HTMLResponse(front_page(), headers={"Cache-Control": "no-cache"})


def page_routes() -> list[Route]:
    names = [script.stem.replace("_", "-") for script in (SITE / "pages").glob("[!_]*.py")]
    return [Route(below_prefix(name), _front) for name in ("", *names)]


@cache
def compressed_modules() -> dict[str, bytes]:
    """Streamlit's modules that every first visit needs, by path. Their names hold a digest."""
    return {
        below_prefix(module): gzip.compress((_STATIC / module).read_bytes(), 6)
        for module in _streamlit_modules()
    }


class CompressedModules:
    """Middleware, as Streamlit allows no route among its own files."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        data = compressed_modules().get(scope["path"]) if scope.get("method") == "GET" else None
        answer = file_response(Request(scope), scope["path"], data) if data else self.app
        await answer(scope, receive, send)
