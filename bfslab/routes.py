"""Serves the player's files and plotly.js, and nothing else.

The address holds a digest of the files, so a browser may keep them for good: on poor Wi-Fi they come once.
"""

import gzip
from functools import cache
from hashlib import blake2b
from pathlib import PurePath

import streamlit as st
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from bfslab.player_files import asset_files

_TYPES = {".js": "text/javascript", ".css": "text/css"}  # Windows may know .js as plain text


@cache
def asset_folder() -> str:
    return "lab/" + blake2b(b"".join(asset_files().values()), digest_size=6).hexdigest()


@cache
def _compressed(name: str) -> bytes:
    return gzip.compress(asset_files()[name], 6)


def _asset(request: Request) -> Response:
    name = request.path_params["name"]
    if name not in asset_files():
        return Response(status_code=404)
    # A tab that was opened before an upgrade still asks by the old digest.
    current = f"lab/{request.path_params['digest']}" == asset_folder()
    headers = {
        "Cache-Control": "max-age=31536000, immutable" if current else "no-store",
        "Vary": "Accept-Encoding",
    }
    media_type = _TYPES[PurePath(name).suffix]
    if "gzip" in request.headers.get("accept-encoding", ""):
        return Response(
            _compressed(name), media_type=media_type, headers=headers | {"Content-Encoding": "gzip"}
        )
    return Response(asset_files()[name], media_type=media_type, headers=headers)


def asset_routes() -> list[Route]:
    prefix = str(st.get_option("server.baseUrlPath")).strip("/")
    return [Route(f"/{prefix}/lab/{{digest}}/{{name:path}}".replace("//", "/"), _asset)]
