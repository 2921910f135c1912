"""Sends each of a rerun's messages, and the reply to an edit, at once.

Both are bursts of small writes. TCP holds all but the first until the browser acknowledges it, and
the browser waits 40 ms or more to do that. asyncio usually turns this off, but not on Streamlit's socket.
"""

import socket
from contextlib import suppress
from typing import Any

from starlette.types import ASGIApp, Receive, Scope, Send


class PromptReplies:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan":
            # ASGI has no word for the socket, but uvicorn's `send` is a method of the connection.
            method: Any = send
            with suppress(AttributeError, OSError):
                connection = method.__self__.transport.get_extra_info("socket")
                connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        await self.app(scope, receive, send)
