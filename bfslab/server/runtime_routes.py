"""Serves the My code page its runtime, so that a room needs no internet."""

import gzip
import threading
from functools import cache
from hashlib import blake2b

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from bfslab.my_code.bundle import own_files
from bfslab.my_code.fetching import SUPPLY
from bfslab.my_code.runtime import pins
from bfslab.server.routes import below_prefix, file_response, not_found

# A worker obeys the policy that its script came with. This one allows no request, and no further worker.
WORKER_POLICY = "default-src 'none'; script-src blob: 'wasm-unsafe-eval'; worker-src 'none'"
_one_at_a_time = threading.Lock()  # a room that opens the page together compresses each file once


@cache
def runtime_folder() -> str:
    contents = [*own_files().values(), *(pin.digest.encode() for pin in pins().values())]
    return "runtime/" + blake2b(b"".join(contents), digest_size=6).hexdigest()


def worker_files() -> dict[str, int]:
    """The size of each file that the page hands to its worker."""
    sizes = {name: pin.size for name, pin in pins().items() if pin.package == "pyodide"}
    return sizes | {"lab.zip": len(own_files()["lab.zip"])}


@cache
def _compressed(name: str) -> bytes:
    """Raises LookupError."""
    data = own_files().get(name) or pins()[name].cached()
    if data is None:
        SUPPLY.forget()
        raise LookupError(name)
    return gzip.compress(data, 6)


def _file(request: Request) -> Response:
    """Not a coroutine, so that Starlette gives it a thread and others' edits don't wait for it."""
    name = request.path_params["name"]
    try:
        with _one_at_a_time:
            data = _compressed(name)
    except LookupError:
        return not_found()
    is_current = f"runtime/{request.path_params['digest']}" == runtime_folder()
    response = file_response(request, name, data, is_current)
    response.headers["Content-Security-Policy"] = WORKER_POLICY
    return response


def runtime_routes() -> list[Route]:
    return [Route(below_prefix("runtime/{digest}/{name:path}"), _file)]
