"""A visitor with no browser. It sends Streamlit and the route for edits what a tab would."""

import asyncio
import json
import re
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from http.cookies import SimpleCookie
from random import Random
from typing import Any
from urllib.parse import urlencode
from uuid import uuid4

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.Common_pb2 import FileURLs, FileURLsRequest
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.proto.WidgetStates_pb2 import WidgetState
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.figures import require
from benchmarks.servers import HOST, PATIENCE, Server
from bfslab.model.links import board_query
from bfslab.scene.packing import packed_bytes, unpacked_bytes
from solvers.maze.puzzle import Maze
from solvers.registry import problem_named

_POLL_PAUSE = 0.3  # seconds, as in assets/player/hosts/streamlit.js
_KEPT_MESSAGES = 3  # a tab keeps the large messages of its last runs, and tells the server which


@asynccontextmanager
async def visit(server: Server, maze: Maze) -> AsyncIterator["Visitor"]:
    """Open the maze page by a link to this maze."""
    path, query = "maze", urlencode(board_query(problem_named("maze"), maze) or {})
    address = f"ws://{HOST}:{server.port}/_stcore/stream"
    options: dict[str, Any] = {"origin": server.url, "subprotocols": ["streamlit"], "ping_interval": None}
    async with connect(address, proxy=None, max_size=None, open_timeout=PATIENCE, **options) as socket:
        visitor = Visitor(server, socket, path, query)
        await visitor.open()
        yield visitor
        if visitor.connection:
            visitor.connection[1].close()


class Visitor:
    def __init__(self, server: Server, socket: ClientConnection, path: str, query: str) -> None:
        self.server, self.socket, self.path, self.query = server, socket, path, query
        self.connection: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None  # for edits
        self.session = self.page = self.player = ""
        self.payload: dict[str, Any] = {}  # what the player was last sent
        self.widgets: dict[str, tuple[str, str]] = {}  # the id and fragment of each, by its key
        self.states: list[WidgetState] = []
        self.kept: dict[str, ForwardMsg] = {}
        self.fetched: set[str] = set()  # the digests of long runs

    async def open(self) -> None:
        """My code has no player at first."""
        await (self._run("") if self.path == "my-code" else self.rerun())

    async def edit(self, random: Random) -> float:
        """Toggle a cell. Returns the milliseconds until the run of the new board has arrived."""
        board = self.payload["runs"][0]["board"]
        cells = bytearray(unpacked_bytes(board["cells"], board["height"] * board["width"]))
        cells[random.randrange(1, len(cells) - 1)] ^= 1
        new = {**board, "cells": packed_bytes(bytes(cells))}
        page, edit = self.payload, self.payload["edit"]
        setup = {"problem": page["problem"], "language": page["language"], "board": new}
        started = time.perf_counter()
        async with asyncio.timeout(PATIENCE):
            run = await self._run_for(setup | {"rules": edit["rules"], "settings": edit["settings"]})
        taken = time.perf_counter() - started
        self.payload = page | run
        require(run["runs"][0]["board"] == new, "the run is not of the edited board")
        is_quiet = not edit["listens"] and all(
            run[part] == page[part] for part in ("task", "titles", "exercise")
        )
        require(is_quiet, "a tab would have told Streamlit of this edit too")
        return 1000 * taken

    async def _run_for(self, setup: dict[str, Any]) -> Any:
        """As a browser does, it keeps its connection, and makes another if the server has closed that."""
        body = json.dumps(setup).encode()
        head = f"POST /edits HTTP/1.1\r\nHost: {HOST}:{self.server.port}\r\nOrigin: {self.server.url}\r\n"
        request = f"{head}Accept-Encoding: gzip\r\nContent-Length: {len(body)}\r\n\r\n".encode() + body
        if self.connection:
            with suppress(ConnectionError, asyncio.IncompleteReadError):
                return await _exchange(*self.connection, request)
            self.connection[1].close()
        self.connection = await asyncio.open_connection(HOST, self.server.port)
        return await _exchange(*self.connection, request)

    async def upload(self, name: str, data: bytes) -> None:
        """Open the dialog, upload a file, and wait for its run."""
        await self.rerun("", WidgetState(id=self.widgets["paste"][0], trigger_value=True))
        request = FileURLsRequest(request_id=str(uuid4()), file_names=[name], session_id=self.session)
        await self.socket.send(BackMsg(file_urls_request=request).SerializeToString())
        while not (message := await self._next()).HasField("file_urls_response"):
            pass
        urls = message.file_urls_response.file_urls[0]
        await asyncio.to_thread(_put, self.server, urls, name, data)
        uploader, dialog = self.widgets[f"upload_{self.payload['edit']['epoch']}"]
        state = WidgetState(id=uploader)
        files = state.file_uploader_state_value.uploaded_file_info
        files.add(name=name, size=len(data), file_id=urls.file_id, file_urls=urls)
        await self.rerun(dialog, state)

    async def rerun(self, fragment: str = "", *events: WidgetState) -> None:
        """Run the page or a fragment."""
        await self._run(fragment, *events)
        await self._await_runs()

    async def _await_runs(self) -> None:
        """Ask again for as long as the server says that it is busy."""
        await self._fetch_runs()
        while self.payload["busy"]:
            await asyncio.sleep(_POLL_PAUSE)
            player, fragment = self.widgets[self.player]
            poll = json.dumps([{"event": "poll", "value": True}])
            trigger = WidgetState(id=f"$$STREAMLIT_INTERNAL_KEY_{player}__events", json_trigger_value=poll)
            await self._run(fragment, trigger)
            await self._fetch_runs()
        require(not self.payload["failure"], str(self.payload["failure"]))
        require(bool(self.payload["runs"]), "the server sent no run")

    async def _fetch_runs(self) -> None:
        for digest in {run.get("bulk") for run in self.payload["runs"] or ()} - {None, *self.fetched}:
            self.fetched.add(digest)
            await asyncio.to_thread(_fetch, self.server, f"/runs/{digest}")

    async def _run(self, fragment: str, *events: WidgetState) -> None:
        request = BackMsg()
        state = request.rerun_script
        state.query_string, state.fragment_id = self.query, fragment
        state.page_script_hash, state.page_name = self.page, "" if self.page else self.path
        state.widget_states.widgets.extend([*self.states, *events])
        self.kept = dict([*self.kept.items()][-_KEPT_MESSAGES:])  # never during a run, which may name them
        state.cached_message_hashes.extend(self.kept)
        context = state.context_info
        context.timezone, context.locale, context.color_scheme = "UTC", "en-US", "light"
        context.url, context.timezone_offset, context.is_embedded = f"{self.server.url}/{self.path}", 0, False
        await self.socket.send(request.SerializeToString())
        while True:
            message = await self._next()
            ended = message.HasField("script_finished")
            if ended and message.script_finished != ForwardMsg.FINISHED_EARLY_FOR_RERUN:
                return

    async def _next(self) -> ForwardMsg:
        async with asyncio.timeout(PATIENCE):
            message: ForwardMsg = ForwardMsg.FromString(await self.socket.recv(decode=False))
        if message.ref_hash:
            message = self.kept[message.ref_hash]
        elif message.metadata.cacheable:
            self.kept[message.hash] = message
        self.session = message.new_session.initialize.session_id or self.session
        self.page = message.navigation.page_script_hash or self.page
        if kind := message.delta.new_element.WhichOneof("type"):
            self._note(kind, getattr(message.delta.new_element, kind), message.delta.fragment_id)
        return message

    def _note(self, kind: str, element: Any, fragment: str) -> None:
        if kind == "exception" or (kind == "html" and 'role="alert"' in element.body):
            raise RuntimeError(f"the page shows an error: {element}")
        if identity := getattr(element, "id", ""):
            key = identity.split("-", 2)[-1]
            self.widgets[key] = identity, fragment
            if key.startswith("player_"):
                self.player, self.payload = key, json.loads(element.bytes)


async def _exchange(reader: asyncio.StreamReader, writer: asyncio.StreamWriter, request: bytes) -> Any:
    writer.write(request)
    head = await reader.readuntil(b"\r\n\r\n")
    length = re.search(rb"content-length: (\d+)", head)
    require(head.startswith(b"HTTP/1.1 200") and bool(length), f"an edit got no whole run: {head!r}")
    assert length
    return json.loads(await reader.readexactly(int(length[1])))


def _fetch(server: Server, path: str) -> None:
    with server.connection() as connection:
        connection.request("GET", path)
        response = connection.getresponse()
        require(response.status == 200 and bool(response.read()), f"a run came with status {response.status}")


def _put(server: Server, urls: FileURLs, name: str, data: bytes) -> None:
    """The health check hands a tab the token that an upload must carry."""
    boundary = uuid4().hex
    head = f'--{boundary}\r\nContent-Disposition: form-data; name="{name}"; filename="{name}"\r\n\r\n'
    with server.connection() as connection:
        connection.request("GET", "/_stcore/health")
        health = connection.getresponse()
        health.read()
        token = SimpleCookie(health.getheader("set-cookie"))["_streamlit_xsrf"].value
        headers = {
            "Content-Type": f"multipart/form-data; boundary={boundary}",
            "Cookie": f"_streamlit_xsrf={token}",
            "X-Xsrftoken": token,
        }
        body = head.encode() + data + f"\r\n--{boundary}--\r\n".encode()
        connection.request("PUT", urls.upload_url, body, headers)
        status = connection.getresponse().status
        require(status < 300, f"the upload was refused with status {status}")
