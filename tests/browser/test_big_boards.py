"""Big boards in the page: opened, zoomed, edited, and sought through; and runs that are slow to come."""

import re
from collections import Counter
from contextlib import suppress
from urllib.parse import urlencode

import psutil
import pytest
from playwright.sync_api import expect

from bfslab.jobs.worker import LONG_NICE
from bfslab.model.links import board_query
from solvers.maze import PROBLEM
from solvers.maze.puzzle import corner_to_corner
from tests.browser.server import Server, eventually, is_alive
from tests.shared_data import data_file

PICTURE = "document.querySelector('[data-testid=board]').data[0]"


def map_bytes(name):
    return data_file(f"movingai/{name}.map").read_bytes()


def zoom_in_on_the_start(lab):
    lab.press("Home", "ArrowRight", "ArrowRight")
    for _ in range(6):
        lab.click("Zoom in")
    lab.page.wait_for_function(f"{PICTURE}.z.length <= 16 && {PICTURE}.dx === 1")


def open_maze(side):
    return board_query(PROBLEM, corner_to_corner(*["." * side] * side))


def held_long_worker(server):
    """The worker of a long job, stopped where it is. Brief ones go on."""
    held = []

    def hold():
        for worker in psutil.Process(server.process.pid).children():
            with suppress(psutil.Error):
                if worker.cmdline()[-1:] == [str(LONG_NICE)]:
                    worker.suspend()
                    held.append(worker)
        return held

    assert eventually(hold)
    return held[0]


@pytest.mark.parametrize(
    ("name", "answer", "wall"),
    [
        ("8room_000", 1027, [(1, 1)]),
        ("maze512-1-0", None, [(1, 2), (2, 2), (2, 1)]),
        ("Berlin_0_1024", 2046, [(0, 2), (2, 2), (2, 0)]),
    ],
)
def test_a_map_opens_zooms_to_real_cells_and_can_be_edited(lab, name, answer, wall):
    lab.open("maze").upload(map_bytes(name))
    lab.sees(answer=answer or (lambda moves: moves >= 1020), steps=lambda steps: steps and steps > 10_000)
    zoom_in_on_the_start(lab)
    lab.drag(*wall)
    lab.sees(answer=-1, steps=lambda steps: steps and steps < 50, alert="")


def test_an_edit_of_a_huge_board_stops_the_run_before_it(new_lab):
    with Server() as server:
        lab = new_lab(server.url).open("maze").upload(map_bytes("Berlin_0_1024")).sees(answer=2046)
        zoom_in_on_the_start(lab)
        lab.drag((8, 8))
        first = held_long_worker(server)
        lab.drag((0, 2), (2, 2), (2, 0))
        lab.sees(answer=-1)
        assert eventually(lambda: not is_alive(first))


def test_a_long_run_shows_its_first_part_survives_a_killed_worker_and_is_sent_once(new_lab):
    with Server(flags=("--prefix", "class")) as server:
        lab, sent = new_lab(server.url), Counter()
        lab.page.on("response", lambda reply: "/runs/" in reply.url and sent.update([reply.url]))
        lab.page.goto(f"{server.url}/maze?{urlencode(open_maze(520))}&step=500000", wait_until="commit")
        worker = held_long_worker(server)
        lab.sees(step=10_000, steps=None, answer=None, text=re.compile("No answer yet(.|\n)*10,000 of …"))
        lab.sees(query=lambda query: query.get("solver") and query["step"] == "500000", alert="")

        worker.kill()
        lab.sees(alert=re.compile("could not finish")).click("Try again")
        lab.sees(answer=1038, step=500_000, alert="")
        expect(lab.page.get_by_test_id("progress")).to_be_hidden()

        lab.choose("compare", "Recursion")
        held_long_worker(server)
        lab.sees(answers=[1038, None], steps=None).press("Home", "ArrowRight", "ArrowRight")
        lab.sees(step=2)
        assert list(sent.values()) == [1] * len(sent) != []


def test_the_rest_of_a_run_keeps_the_position_though_its_download_fails_at_first(lab):
    online = []
    lab.page.route("**/runs/*", lambda route: route.continue_() if online else route.fulfill(status=404))
    lab.page.goto(f"{lab.url}/maze?{urlencode(open_maze(20))}&compare=recursive")
    lab.sees(answers=[38, None], text=re.compile("Loading the run")).press("ArrowRight", "ArrowRight")
    online.append(True)
    lab.sees(steps=lambda steps: steps and steps > 100_000, step=2)


def test_a_run_is_marked_stale_while_an_edit_gets_no_reply(lab):
    online = [True]
    lab.page.route(
        "**/edits", lambda route: online and route.continue_()
    )  # or it is taken, and never answered
    lab.open("maze", input="...\n...\n...", step="end").sees(answer=4)
    online.clear()
    lab.drag((0, 1), (2, 1))
    stale = {"answer": None, "distances": [[None] * 3] * 3, "narration": re.compile("has changed")}
    lab.sees(**stale).press("Control+z")
    lab.sees(answer=4).settle().drag((0, 1), (2, 1))
    lab.click("Present")
    lab.sees(**stale, text=re.compile("No answer yet(.|\n)*has changed"))
    online.append(True)
    lab.sees(answer=-1, at_end=True)


@pytest.mark.parametrize("solver", ["bfs", "dp"])
def test_a_step_of_a_long_run_looks_the_same_from_either_side(lab, solver):
    lab.open("hide-and-seek", input="0 700000", solver=solver, step=1_100_000).sees(step=1_100_000)
    scrubber = lab.page.get_by_role("slider")

    def seen_at(step):
        scrubber.fill(str(step))
        return lab.sees(step=step).player.inner_text(), lab.page.evaluate(f"JSON.stringify({PICTURE}.z)")

    seen_at(1_000_000)
    forward = seen_at(1_048_575), seen_at(1_048_576), seen_at(1_100_000)
    lab.press("End")
    assert (seen_at(1_100_000), seen_at(1_048_576), seen_at(1_048_575)) == forward[::-1]
