"""Work that the server does as it starts, so that the first visitor doesn't wait for it."""

import gc
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bfslab.model.words import LANGUAGES
from bfslab.model.workspace import Workspace
from bfslab.payload.building import payload_of
from bfslab.payload.fetcher import Immediate
from bfslab.server.patches.address_lookup import forbid_address_lookup
from bfslab.server.patches.first_load import compressed_modules, front_page
from bfslab.server.routes import compressed_asset
from solvers.registry import problems

_SWITCH_INTERVAL = 0.0003  # seconds


@asynccontextmanager
async def warmed_up(_: object) -> AsyncIterator[None]:
    forbid_address_lookup()
    front_page()
    compressed_modules()
    compressed_asset("plotly.min.js")
    for name in problems():
        for language in LANGUAGES:
            payload_of(Workspace.opened(name).setup, language, Immediate())
    # Every visitor waits while the collector runs. Now it passes over all that has been imported.
    gc.collect()
    gc.freeze()
    # An edit lets go of the interpreter at each call into zlib, NumPy or a socket. Beside a thread that reads
    # a big upload or draws a page, it would wait the usual 5 ms each time to get it back.
    sys.setswitchinterval(_SWITCH_INTERVAL)
    yield
