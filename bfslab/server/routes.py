"""Serves the player's files, plotly.js and the numbers of long runs, and nothing else.

An address holds a digest of what it serves, so a browser may keep that for good: on poor Wi-Fi it comes once.
"""

import gzip
from functools import cache
from pathlib import PurePath

import streamlit as st
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from bfslab.jobs.results import offered_bulk
from bfslab.payload.player_files import asset_files, asset_folder

KEEP_FOR_GOOD = "max-age=31536000, immutable"
# Windows may know .js as plain text.
_TYPES = {
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".css": "text/css",
    ".wasm": "application/wasm",
}


@cache
def compressed_asset(name: str) -> bytes:
    return gzip.compress(asset_files()[name], 6)


def file_response(request: Request, name: str, compressed: bytes, is_current: bool = True) -> Response:
    """A tab that was opened before an upgrade asks by a digest that is not current, and may not keep this."""
    headers = {"Cache-Control": KEEP_FOR_GOOD if is_current else "no-store", "Vary": "Accept-Encoding"}
    media_type = _TYPES.get(PurePath(name).suffix, "application/octet-stream")
    if "gzip" in request.headers.get("accept-encoding", ""):
        return Response(compressed, media_type=media_type, headers=headers | {"Content-Encoding": "gzip"})
    return Response(gzip.decompress(compressed), media_type=media_type, headers=headers)


def not_found() -> Response:
    return Response(status_code=404, headers={"Cache-Control": "no-store"})


async def _asset(request: Request) -> Response:
    name = request.path_params["name"]
    if name not in asset_files():
        return not_found()
    is_current = f"lab/{request.path_params['digest']}" == asset_folder()
    return file_response(request, name, compressed_asset(name), is_current)


async def _run(request: Request) -> Response:
    """A run that has left the cache is made again when its page next asks for a payload."""
    bulk = offered_bulk(request.path_params["digest"])
    if bulk is None:
        return not_found()
    # It is compressed already. With no encoding named, Streamlit would do that again for each visitor.
    headers = {"Cache-Control": KEEP_FOR_GOOD, "Content-Encoding": "identity"}
    return Response(bulk, media_type="application/octet-stream", headers=headers)


def below_prefix(path: str) -> str:
    """Streamlit adds its prefix only to its own routes."""
    prefix = str(st.get_option("server.baseUrlPath")).strip("/")
    return f"/{prefix}/{path}" if prefix else f"/{path}"


def asset_routes() -> list[Route]:
    return [
        Route(below_prefix("lab/{digest}/{name:path}"), _asset),
        Route(below_prefix("runs/{digest}"), _run),
    ]
