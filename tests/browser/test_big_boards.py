"""The Moving AI maps in the page: opened, zoomed, edited, and sought through."""

import psutil
import pytest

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
    lab.sees(answer=answer or (lambda moves: moves >= 1020), steps=lambda steps: steps > 10_000)
    zoom_in_on_the_start(lab)
    lab.drag(*wall)
    lab.sees(answer=-1, steps=lambda steps: steps < 50, alert="")


def test_an_edit_of_a_huge_board_stops_the_run_before_it(new_lab):
    with Server() as server:
        lab = new_lab(server.url).open("maze").upload(map_bytes("Berlin_0_1024")).sees(answer=2046)
        zoom_in_on_the_start(lab)
        workers = psutil.Process(server.process.pid).children
        lab.drag((8, 8))
        assert eventually(workers)
        [first] = workers()
        first.suspend()  # now only the server can end it
        lab.drag((0, 2), (2, 2), (2, 0))
        lab.sees(answer=-1)
        assert eventually(lambda: not is_alive(first))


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
