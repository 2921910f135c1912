"""Work that the server does as it starts, so that the first visitor doesn't wait for it."""

import gc
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bfslab.bench import Bench
from bfslab.first_load import compressed_modules, front_page
from bfslab.routes import compressed_asset
from bfslab.show import Immediate, show_of
from bfslab.words import LANGUAGES
from solvers.registry import problems


@asynccontextmanager
async def warmed_up(_: object) -> AsyncIterator[None]:
    front_page()
    compressed_modules()
    compressed_asset("plotly.min.js")
    for name in problems():
        for language in LANGUAGES:
            show_of(Bench.opened(name).setup, language, Immediate())
    # Every visitor waits while the collector runs. Now it passes over all that has been imported.
    gc.collect()
    gc.freeze()
    yield
