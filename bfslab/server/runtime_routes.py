"""Serves the My code page its runtime, so that a room needs no internet."""

import gzip
import threading
from functools import cache

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from bfslab.my_code.bundle import runtime_file, runtime_folder
from bfslab.my_code.fetching import SUPPLY
from bfslab.server.routes import below_prefix, file_response, not_found

_one_at_a_time = threading.Lock()  # a room that opens the page together compresses each file once


@cache
def _compressed(name: str) -> bytes:
    """Raises LookupError."""
    return gzip.compress(runtime_file(name), 0 if name.endswith(".zip") else 6)


def _file(request: Request) -> Response:
    """Not a coroutine, so that Starlette gives it a thread and others' edits don't wait for it."""
    name = request.path_params["name"]
    try:
        with _one_at_a_time:
            data = _compressed(name)
    except LookupError:
        SUPPLY.forget()
        return not_found()
    is_current = f"runtime/{request.path_params['digest']}" == runtime_folder()
    return file_response(request, name, data, is_current)


def runtime_routes() -> list[Route]:
    return [Route(below_prefix("runtime/{digest}/{name:path}"), _file)]
