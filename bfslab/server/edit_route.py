"""`POST /edits` answers a setup with its run. assets/player/hosts/edit-route.js is the other end.

The reply is a line of JSON. While a run is being made in a worker, further lines follow for a few seconds,
and then the tab asks again. It stops the job by hanging up.
"""

import asyncio
import json
from collections.abc import AsyncIterator
from hashlib import blake2b

from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from bfslab.jobs.lock import one_at_a_time
from bfslab.payload.editing import run_for
from bfslab.payload.fetcher import Fetcher
from bfslab.server.routes import below_prefix
from solvers.messages import InputError

MOST_BYTES = 2_000_000  # the largest graph takes about half of this, and the largest grid a quarter
_PAUSE = 0.3  # seconds between lines
_MOST_LINES = 15  # a server that is told to stop waits for its replies to end
_HEADERS = {
    "Content-Type": "application/x-ndjson",
    # Compression and nginx would each hold a line back until more had come.
    "Content-Encoding": "identity",
    "X-Accel-Buffering": "no",
}


def edit_route() -> Route:
    return Route(below_prefix("edits"), _answer, methods=["POST"], max_body_size=MOST_BYTES)


async def _answer(request: Request) -> Response:
    try:
        body = await request.body()
        owner = blake2b(body).hexdigest()  # of its jobs, through all the requests for them
        line, busy = await asyncio.to_thread(_reply, body, owner)
    except (InputError, ClientDisconnect):
        return Response("This is no setup that the editor makes.", 400)
    if busy:
        return StreamingResponse(_lines(line, body, owner), headers=_HEADERS)
    return Response(line, headers=_HEADERS)


async def _lines(line: str, body: bytes, owner: str) -> AsyncIterator[str]:
    try:
        yield line
        for _ in range(_MOST_LINES - 1):
            await asyncio.sleep(_PAUSE)
            line, busy = await run_in_threadpool(_reply, body, owner)  # which a hang-up lets finish
            yield line
            if not busy:
                return
    except (asyncio.CancelledError, GeneratorExit):
        Fetcher(owner).drop_the_rest()
        raise


def _reply(body: bytes, owner: str) -> tuple[str, bool]:
    with one_at_a_time():
        try:
            sent = json.loads(body)
        except (ValueError, RecursionError):
            raise InputError("error.edit") from None
        run = run_for(sent, Fetcher(owner, early=True))
        return json.dumps(run, separators=(",", ":")) + "\n", run["busy"]
