"""A socket that answers an edit with its run, and so spares a rerun, which costs more than solving.

It takes only edits that change nothing around the player. To any other it answers `null`, and the tab sends
that edit through Streamlit. assets/player/hosts/shortcut.js is the other end.
"""

import asyncio
import json
from contextlib import suppress

from starlette.middleware import Middleware
from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from bfslab.jobs.turns import turn
from bfslab.model.edits import edit_state
from bfslab.model.links import query_of
from bfslab.model.shown_work import ShownWork
from bfslab.payload.building import payload_of, without_fixed_parts
from bfslab.payload.fetcher import Fetcher
from bfslab.server.patches.idle_sessions import idle_state, session_id
from bfslab.server.patches.message_size import SmallMessages
from bfslab.server.routes import below_prefix

SHOWN_WORK = "shown_work"  # in a session's state
_MOST_BYTES = 200_000  # of a message
_REFUSAL = "null"


def ticket_for(shown: ShownWork) -> str | None:
    """What a tab sends with an edit, to say whose it is and which page it sees."""
    outline = shown.outline
    return outline and f"{session_id()} {outline}"


def edits_route() -> WebSocketRoute:
    return WebSocketRoute(below_prefix("edits"), _serve)


def edits_limit() -> Middleware:
    return Middleware(SmallMessages, below_prefix("edits"), _MOST_BYTES)


async def _serve(socket: WebSocket) -> None:
    """Each edit is taken as it comes. Of those that come while a run is made, only the last gets one."""
    await socket.accept()
    waiting: list[ShownWork | None] = []

    async def answer() -> None:
        with suppress(WebSocketDisconnect, RuntimeError):  # the tab has gone
            while waiting:
                shown = waiting.pop()
                await socket.send_text(await asyncio.to_thread(_reply, shown) if shown else _REFUSAL)

    answering: asyncio.Task[None] | None = None
    while (message := await socket.receive())["type"] == "websocket.receive":
        waiting[:] = [_taken(message.get("text") or "")]
        if answering is None or answering.done():
            answering = asyncio.create_task(answer())
    waiting.clear()


def _taken(text: str) -> ShownWork | None:
    with suppress(ValueError, RecursionError):
        match json.loads(text) if len(text) <= _MOST_BYTES else None:
            case {"ticket": str(ticket), "edit": dict(edit)}:
                session, _, outline = ticket.partition(" ")
                shown: ShownWork | None = idle_state(session, SHOWN_WORK)
                return shown and shown.after(edit, outline)
    return None


def _reply(shown: ShownWork) -> str:
    """The parts of the page's payload that an edit can change."""
    workspace, language = shown.workspace, shown.language
    with turn():
        payload = payload_of(workspace.setup, language, Fetcher(shown.session, early=True))
        query = query_of(workspace.setup, language, workspace.practice) if payload["runs"] else None
        reply = {**without_fixed_parts(payload), "edit": edit_state(workspace), "query": query}
        return json.dumps(reply, ensure_ascii=False, separators=(",", ":"))
