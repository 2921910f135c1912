"""`POST /votes` is for the teacher's tab (assets/player/hosts/votes.js), and `/j/CODE` for phones (phone.js).

All of it runs in the event loop, so a room needs no lock, and a full room's answers wait for no thread.
"""

import asyncio
import json
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import cache
from string import Template
from typing import Any
from urllib.parse import urljoin

import segno
import streamlit as st
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from bfslab.model.titles import words_under
from bfslab.model.words import LANGUAGES
from bfslab.paths import ASSETS
from bfslab.payload.player_files import asset_folder
from bfslab.server.addresses import reach_of, urls_for_others
from bfslab.server.routes import below_prefix
from bfslab.server.votes.rooms import Rooms, token

MOST_BYTES = {"teacher": 200_000, "student": 1000}
_HOLD = 4  # seconds that a phone waits for news; a server that is told to stop waits for its replies
_MOST_IN_AN_ADDRESS = 300
_PAGE_HEADERS = {
    "Cache-Control": "no-cache",
    "Content-Security-Policy": "default-src 'self'; style-src 'unsafe-inline'; img-src data:",
}
_rooms = Rooms()

Handler = Callable[[Request, dict[str, Any]], Awaitable[dict[str, Any]]]


def vote_routes() -> list[Route]:
    return [
        _json_route("votes", _teacher, MOST_BYTES["teacher"]),
        _json_route("j/{code}", _student, MOST_BYTES["student"]),
        Route(below_prefix("j/{code}"), _page),
    ]


def _json_route(path: str, handler: Handler, most: int) -> Route:
    async def answer(request: Request) -> Response:
        reply = await handler(request, await _sent(request))
        return Response(json.dumps(reply, separators=(",", ":")), media_type="application/json")

    return Route(below_prefix(path), answer, methods=["POST"], max_body_size=most)


async def _sent(request: Request) -> dict[str, Any]:
    with suppress(ValueError, RecursionError, ClientDisconnect):
        if isinstance(sent := await request.json(), dict):
            return sent
    raise HTTPException(400, "This is no JSON object.")


async def _teacher(_: Request, sent: dict[str, Any]) -> dict[str, Any]:
    code, room = _rooms.of_teacher(sent.get("secret"))
    reply: dict[str, Any] = {"tally": [*room.hold(sent.get("vote")).items()]}
    if home := sent.get("home"):
        reply |= await asyncio.to_thread(_doors, home, code)
    return reply


def _doors(home: object, code: str) -> dict[str, Any]:
    """The students' address on each network. `home` is the app's own, as the teacher's tab has it."""
    host = st.get_option("server.address")
    if (
        isinstance(home, str)
        and len(home) <= _MOST_IN_AN_ADDRESS
        and home.startswith(("http://", "https://"))
    ):
        with suppress(ValueError):
            urls = [urljoin(url, f"j/{code}") for url in urls_for_others(home, host)]
            if reach_of(urls[0]) == "computer":
                shut = "no_network" if host in ("0.0.0.0", "::") else "private"
                return {"doors": [{"url": urls[0], "picture": ""}], "shut": shut}
            pictures = (
                segno.make_qr(url).svg_data_uri(light="#fff", border=3, omitsize=True) for url in urls
            )
            return {
                "doors": [{"url": url, "picture": each} for url, each in zip(urls, pictures, strict=True)]
            }
    raise HTTPException(400, "This is no address of the app.")


async def _student(request: Request, sent: dict[str, Any]) -> dict[str, Any]:
    """Takes an answer, or waits a little for the vote to be another than the phone knows."""
    room, student = _rooms.named(request.path_params["code"]), token(sent.get("student"))
    known, vote = sent.get("vote"), room.open_vote
    if known == (vote.name if vote else ""):
        if vote and "answer" in sent:
            vote.take(student, sent["answer"])
        elif sent.get("wait"):
            with suppress(TimeoutError):
                async with asyncio.timeout(_HOLD):
                    await room.changed.wait()
    return room.seen_by(student, known)


@cache
def _page_text() -> str:
    words = {language: words_under(["phone."], language) for language in LANGUAGES}
    data = json.dumps(words, ensure_ascii=False).replace("<", "\\u003c")
    return Template((ASSETS / "phone.html").read_text("utf-8")).substitute(folder=asset_folder(), words=data)


async def _page(_: Request) -> Response:
    """The same for every code, so that a phone may open it before the room is back from a restart."""
    return HTMLResponse(_page_text(), headers=_PAGE_HEADERS)
