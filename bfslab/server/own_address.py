"""Keeps out the pages of other sites, which a visitor's browser may have open.

Browsers let any page open a WebSocket or send a POST, so the server takes those only from its own. While a
file is watched, it answers only requests for its own address too, since a site's name may lead to loopback.
"""

from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from bfslab.programs import watching

_FORBIDDEN = 403


class OwnAddressOnly:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan" or _is_allowed(scope):
            await self.app(scope, receive, send)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            await PlainTextResponse("Forbidden", _FORBIDDEN)(scope, receive, send)


def _is_allowed(scope: Scope) -> bool:
    headers = Headers(scope=scope)
    host = headers.get("host")
    is_own_page = headers.get("origin") in (None, f"http://{host}", f"https://{host}")
    if not watching.current:
        return is_own_page or scope.get("method") not in (None, "POST")  # a WebSocket has none
    address, port = scope["server"]
    return is_own_page and host in (f"{address}:{port}", f"localhost:{port}")
