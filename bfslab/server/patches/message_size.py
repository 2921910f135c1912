"""Limits the messages of one WebSocket. Streamlit has only one limit for all of them, of 200 MB."""

from contextlib import suppress
from typing import Any

from starlette.types import ASGIApp, Receive, Scope, Send


class SmallMessages:
    """A longer message closes the socket as soon as its length is known, before it is read or unpacked."""

    def __init__(self, app: ASGIApp, path: str, most_bytes: int) -> None:
        self.app, self.path, self.most_bytes = app, path, most_bytes

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket" and scope["path"] == self.path:
            method: Any = send  # of uvicorn's connection
            with suppress(AttributeError):
                method.__self__.conn.max_message_size = self.most_bytes
        await self.app(scope, receive, send)
