"""A full lecture hall votes, while the teacher's real tab steps."""

import asyncio
import json
import re
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from random import Random
from secrets import token_hex
from statistics import mean
from threading import Event
from typing import Any
from urllib.parse import urlsplit

from playwright.sync_api import Page

from benchmarks import tabs
from benchmarks.figures import Figure, p95, require
from benchmarks.servers import HOST, PATIENCE, Server
from benchmarks.setting import Setting

_WITHIN = 5  # seconds
_PAUSE = 60  # milliseconds between the teacher's steps


def vote(setting: Setting) -> Iterator[Figure]:
    """300 phones with no browser answer within 5 s, in 3 votes, while the teacher's real tab steps. A vote is
    timed until the server confirms it, and is lost if that tab doesn't count it.
    """
    size, rounds, lost = setting.amount(300, 5), setting.amount(3, 1, 6), 0
    alone: list[float] = []
    crowded: list[float] = []
    usual: list[float] = []
    busy: list[float] = []
    with tabs.tab_at(setting, f"{setting.app.url}/lessons?stop=1") as page, ThreadPoolExecutor(1) as thread:
        page.get_by_role("button", name="Present").click()
        for seed in range(rounds):
            page.get_by_test_id("ask").click()
            path = urlsplit(page.get_by_test_id("join").get_attribute("href") or "").path
            usual += [_step(page, turn) for turn in range(20)]
            hall = Hall(setting.app, path, Random(seed))
            voting = thread.submit(asyncio.run, hall.hold(size))
            while not (hall.has_begun.wait(0.05) or voting.done()):
                pass
            busy.append(_step(page, turn := 0))
            while not voting.done():
                busy.append(_step(page, turn := turn + 1))
            voting.result()
            page.keyboard.press("PageDown")
            page.wait_for_selector("[data-testid=ballot]:not([data-state=open])")
            lost += size - int(page.get_by_test_id("tally").get_attribute("data-count") or 0)
            page.keyboard.press("PageUp")
            alone += hall.alone
            crowded += hall.crowded
    work = f"among {size} students"
    yield Figure(f"Votes lost, of {rounds * size}", lost, "", at_most=0)
    yield Figure(f"Vote {work} (p95)", p95(crowded), "ms", p95(alone), "one student alone", at_most=5)
    yield Figure(f"Teacher's step {work}", mean(busy), "ms", mean(usual), "with nobody voting", at_most=1.5)


def _step(page: Page, turn: int) -> float:
    """By the transport's buttons, forward and back in turns, since the clicker would close the vote."""
    page.wait_for_timeout(_PAUSE)
    page.evaluate("probes.arm('step')")
    page.locator(".transport .buttons button").nth(0 if turn % 2 else 2).click()
    return float(tabs.awaited(page, "probes.result")["time"])


class Hall:
    def __init__(self, server: Server, path: str, random: Random) -> None:
        self.server, self.path, self.random = server, path, random
        self.has_begun = Event()
        self.alone: list[float] = []
        self.crowded: list[float] = []

    async def hold(self, size: int) -> None:
        """The first student answers alone again and again. Then all join, and each answers once."""
        first, *others = (Phone(self.server, self.path) for _ in range(size))
        await first.join()
        for _ in range(30):
            await asyncio.sleep(0.05)
            self.alone.append(await first.answer(self.random))
        for phone in others:
            await phone.join()
        self.has_begun.set()
        try:
            await asyncio.gather(*map(self._vote, (first, *others)))
        finally:
            for phone in (first, *others):
                phone.stop_listening()

    async def _vote(self, phone: "Phone") -> None:
        await asyncio.sleep(_WITHIN * self.random.random())
        self.crowded.append(await phone.answer(self.random))


class Phone:
    """Like assets/player/hosts/phone.js, it waits for news, and hangs that up in order to answer."""

    def __init__(self, server: Server, path: str) -> None:
        self.server, self.path, self.student = server, path, token_hex(16)
        self.seen: dict[str, Any] = {"vote": None}
        self.listening: asyncio.Task[None] | None = None

    async def join(self) -> None:
        self.seen = await self._post()
        self.listening = asyncio.create_task(self._listen())

    def stop_listening(self) -> None:
        if self.listening:
            self.listening.cancel()

    async def answer(self, random: Random) -> float:
        """The milliseconds until the server says that it has the answer."""
        value, started = random.choice(self.seen["card"]["choices"])["value"], time.perf_counter()
        self.stop_listening()
        require((await self._post(answer=value)).get("yours") == value, "an answer was not taken")
        taken = time.perf_counter() - started
        self.listening = asyncio.create_task(self._listen())
        return 1000 * taken

    async def _listen(self) -> None:
        while True:
            await self._post(wait=True)

    async def _post(self, **more: object) -> Any:
        """On a new connection each time, which is the dearer way."""
        body = json.dumps({"student": self.student, "vote": self.seen["vote"], **more})
        head = (
            f"POST {self.path} HTTP/1.1\r\nHost: {HOST}:{self.server.port}\r\nOrigin: {self.server.url}\r\n"
        )
        async with asyncio.timeout(PATIENCE):
            reader, writer = await asyncio.open_connection(HOST, self.server.port)
            with closing(writer):
                writer.write(f"{head}Content-Length: {len(body)}\r\n\r\n{body}".encode())
                reply = await reader.readuntil(b"\r\n\r\n")
                length = re.search(rb"content-length: (\d+)", reply)
                require(reply.startswith(b"HTTP/1.1 200") and bool(length), f"a phone got {reply!r}")
                assert length
                return json.loads(await reader.readexactly(int(length[1])))
