"""A lecture hall: everybody edits, and one more visitor keeps loading a huge map."""

import asyncio
import sys
import time
from collections.abc import Iterator
from contextlib import AsyncExitStack, contextmanager
from random import Random
from statistics import median

from benchmarks.figures import Figure, p95, require
from benchmarks.servers import Server, app_server
from benchmarks.setting import Setting, maze_of
from benchmarks.visitor import Visitor, visit

_EDIT_EVERY = 5  # seconds
_MAP = "Berlin_0_1024.map"


def hall(setting: Setting) -> Iterator[Figure]:
    """100 and then 200 visitors with no browser each hold a session, and toggle a cell of their own maze once
    in every 5 s. One more keeps uploading Berlin_0_1024. The baseline is one of them editing alone.
    """
    big_map = setting.map_file(_MAP).read_bytes()
    for size in setting.amount((100, 200), (3,)):
        with app_server() as server:
            lecture = Lecture(server, big_map)
            asyncio.run(lecture.hold(size, rounds=setting.amount(2, 1, 3), edits=setting.amount(2, 1, 3)))
        targets = (10, None) if size > 100 else (3, 500)
        work, alone = f"Edit among {size} visitors", "one visitor alone"
        yield Figure(f"{work} (p95)", p95(lecture.crowded), "ms", p95(lecture.alone), alone, targets[0])
        yield Figure(f"{work} (median)", median(lecture.crowded), "ms", median(lecture.alone), alone)
        yield Figure(f"Peak of server and workers, {size} visitors", lecture.peak, "MB", at_most=targets[1])
        yield Figure(f"Errors in {len(lecture.crowded):,} edits", lecture.errors, "", at_most=0)
        yield Figure(f"Upload to run of `Berlin_0_1024` among {size}", median(lecture.loads), "ms")


class Lecture:
    def __init__(self, server: Server, big_map: bytes) -> None:
        self.server, self.big_map, self.random = server, big_map, Random(0)
        self.alone: list[float] = []
        self.crowded: list[float] = []
        self.loads: list[float] = []
        self.peak, self.errors = 0.0, 0

    async def hold(self, size: int, rounds: int, edits: int) -> None:
        """In each round one visitor edits alone, and then all make this many edits."""
        async with AsyncExitStack() as stack:
            loader, *visitors = [
                await stack.enter_async_context(visit(self.server, maze_of(20, seed)))
                for seed in range(size + 1)
            ]
            await visitors[0].edit(self.random)  # the first edit ever pays for imports
            for _ in range(rounds):
                for _ in range(15 * edits):
                    await asyncio.sleep(0.1)
                    self.alone.append(await visitors[0].edit(self.random))
                editing = asyncio.gather(*(self._edit(visitor, edits) for visitor in visitors))
                loading = asyncio.create_task(self._load(loader, editing))
                while not (editing.done() and loading.done()):
                    self.peak = max(self.peak, await asyncio.to_thread(self.server.megabytes))
                    await asyncio.sleep(0.1)

    async def _edit(self, visitor: Visitor, edits: int) -> None:
        """Once in every 5 s, at a random moment, so that edits collide as they do in a room."""
        started = time.monotonic()
        for turn in range(edits):
            await asyncio.sleep(started + (turn + self.random.random()) * _EDIT_EVERY - time.monotonic())
            with self._counting_errors():
                self.crowded.append(await visitor.edit(self.random))

    async def _load(self, visitor: Visitor, editing: "asyncio.Future[list[None]]") -> None:
        """Each upload has one more wall in its last rows, or the cache would answer it."""
        with self._counting_errors():
            while not editing.done():
                before, _, after = self.big_map.rpartition(b"." * 8)
                self.big_map = before + b"@......." + after
                started = time.perf_counter()
                await visitor.upload(_MAP, self.big_map)
                self.loads.append(1000 * (time.perf_counter() - started))
                require(visitor.payload["runs"][0]["board"]["width"] == 1024, "the map did not open")

    @contextmanager
    def _counting_errors(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # whatever a visitor meets counts, a dropped connection too
            self.errors += 1
            print(f"A visitor met an error: {error!r}", file=sys.stderr)
