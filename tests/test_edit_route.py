"""An edit's answer: the function from a setup to its run, and the route that offers it."""

import asyncio
import json
import subprocess
import sys
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from math import prod
from random import Random

import psutil
import pytest

from benchmarks.servers import app_server
from benchmarks.setting import maze_of
from benchmarks.visitor import visit
from bfslab.model.applying_links import apply_link
from bfslab.model.edits import settings_of, take_edit
from bfslab.model.examples import examples_of
from bfslab.model.practicing import keep_up
from bfslab.model.workspace import Workspace
from bfslab.payload.editing import run_for, run_of
from bfslab.payload.fetcher import Immediate
from bfslab.scene.packing import packed_bytes
from bfslab.server.edit_route import MOST_BYTES
from solvers.messages import InputError
from solvers.registry import problems
from tests.browser.server import HOST, ROOT, Server, eventually


def board(cells=b"\0\1\0\0", side=2):
    marks = {"start": 0, "exit": side * side - 1}
    return {"height": side, "width": side, "cells": packed_bytes(cells), "marks": marks}


def setup(**changes):
    return {"problem": "maze", "language": "en", "board": board(), "rules": {}, "settings": {}} | changes


def links_of(problem):
    yield {}
    yield from ({"solver": name} for name in problem.solvers)
    yield from ({"exercise": exercise.name} for exercise in problem.exercises)
    for name in list(problem.mistakes)[:2]:
        yield from ({"compare": name}, {"break": name})


@pytest.mark.parametrize("problem", problems().values(), ids=lambda problem: problem.name)
def test_it_gives_the_run_that_the_page_has_once_it_is_told_of_the_board(problem, monkeypatch):
    monkeypatch.setattr("bfslab.payload.building.work_by_size", lambda *_, progress: {})  # it takes seconds
    random, boards = Random(0), []
    for example in examples_of(problem.name).values():
        if prod(example.puzzle.shape) >= 10_000:  # it would take seconds to find that its run is long
            continue
        shown = Workspace.opened(problem.name)
        shown.take(example.puzzle)
        run = run_of(shown, "en", Immediate())["runs"][0]
        if run["steps"] < 1000:
            boards.append((json.loads(json.dumps(run["board"])), problem.rules_of(example.puzzle)))
    for link in links_of(problem):
        page = Workspace.opened(problem.name)
        apply_link(page, link)
        for revision, (edited, rules) in enumerate(random.choices(boards, k=2), 1):
            sent = setup(problem=problem.name, language="ko", board=edited, rules=rules)
            answer = run_for(sent | {"settings": settings_of(page)}, Immediate())
            take_edit(page, {"epoch": page.epoch, "revision": revision, "board": edited, "rules": rules})
            keep_up(page)
            assert answer["runs"]
            assert answer.items() <= run_of(page, "ko", Immediate()).items(), link


def test_a_solver_that_does_not_fit_is_set_aside_and_the_default_follows_the_board():
    def solvers(settings):
        query = run_for(setup(board=board(b"\0\2\0\0"), settings=settings), Immediate())["query"]
        return query["solver"], query.get("aside")

    assert solvers({}) == ("dijkstra", None)
    assert solvers({"solver": "relaxation"}) == ("dijkstra", "relaxation")


@pytest.mark.parametrize(
    "sent",
    [
        None,
        [],
        {},
        *(setup(**{name: value}) for name in setup() for value in (None, 1, "chess", [[]])),
        *(setup(settings={name: "chess"}) for name in ("solver", "compare", "exercise", "break", "practice")),
        setup(board=board(b"\0\x09\0\0")),
        setup(board=board(side=5000)),
    ],
)
def test_what_the_editor_cannot_make_is_refused(sent):
    with pytest.raises(InputError) as refusal:
        run_for(sent, Immediate())
    assert refusal.value.message.key == "error.edit"


def test_it_runs_with_no_streamlit_and_no_server():
    code = f"""import sys
sys.modules.update(streamlit=None, starlette=None)
from bfslab.payload.editing import run_for
from bfslab.payload.fetcher import Immediate
print(run_for({setup()}, Immediate())["runs"][0]["answer"])"""
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).strip() == "2"


@pytest.fixture(scope="module")
def server():
    with Server(flags=("--prefix", "/bfs")) as running:
        yield running
        assert "Traceback" not in running.output


@contextmanager
def posted(server, body, **headers):
    with closing(HTTPConnection(HOST, server.port, timeout=120)) as connection:
        connection.request("POST", "/bfs/edits", body, headers)
        with connection.getresponse() as response:
            yield response


def status_of(server, body, **headers):
    with posted(server, body, **headers) as response:
        return response.status


def test_only_the_apps_own_pages_are_answered(server):
    own = [f"{scheme}://{HOST}:{server.port}" for scheme in ("http", "https")]  # the second as behind a proxy
    origins = [*own, "http://elsewhere.invalid", f"http://{HOST}:1", "null"]
    assert [status_of(server, json.dumps(setup()), Origin=each) for each in origins] == [200] * 2 + [403] * 3


def test_nonsense_and_a_setup_that_is_too_long_are_refused(server):
    for nonsense in ("", "[" * 100_000, b"\xff", '{"board": 1}'):
        assert status_of(server, nonsense) == 400
    longest = json.dumps(setup()).ljust(MOST_BYTES).encode()
    assert [status_of(server, body) for body in (longest, longest + b" ", [longest, b" "])] == [200, 413, 413]


def test_a_long_run_comes_line_by_line_and_hanging_up_stops_the_next(server):
    lines = []
    while not lines or lines[-1]["busy"]:
        with posted(server, json.dumps(setup(board=board(bytes(130**2), 130)))) as response:
            lines += [json.loads(line) for line in response]
    assert (lines[0]["busy"], lines[-1]["runs"][0]["answer"]) == (True, 258)

    workers = psutil.Process(server.process.pid).children
    with posted(server, json.dumps(setup(board=board(bytes(490**2), 490)))) as response:
        assert eventually(workers)
        held = workers()[0]
        held.suspend()  # so that it cannot end by itself
    assert eventually(lambda: not held.is_running())


def test_the_benchmarks_visitor_edits_with_no_word_to_its_session():
    async def use(server):
        async with visit(server, maze_of(20, 0)) as visitor:
            before = visitor.payload["runs"]
            await visitor.edit(Random(0))
            assert visitor.payload["runs"] != before
            await visitor.rerun()
            assert visitor.payload["runs"] == before

    with app_server() as server:
        asyncio.run(use(server))
