"""Boards and view settings through reloads, links, other tabs and storage that fails."""

import json
import re

import pytest
from playwright.sync_api import expect

from solvers.maze import PROBLEM
from solvers.maze.generating import random_maze
from tests.browser.lab import PATIENCE
from tests.browser.test_lessons import at_stop

STORAGE_OFF = """for (const area of ["localStorage", "sessionStorage"])
  Object.defineProperty(window, area, { get() { throw new DOMException("Denied", "SecurityError"); } });"""


def in_order(order):
    return lambda query: query.get("order") == order


def test_a_board_comes_back_and_stays_one_undo_behind_a_link(lab, new_lab):
    lab.open("maze", input="...\n...", order="DRLU", solver="relaxation", step=3).drag((0, 1))
    mine = {"board": ".W./...", "query": in_order("DRLU")}
    lab.sees(**mine).go("shark").sees(board=re.compile("^6/")).reload()
    lab.go("maze").sees(**mine, step=3, text=re.compile("Queue of edges"), alert="")
    lab.page.close()

    lab = new_lab(lab.url).open("maze").sees(**mine, step=3, text=re.compile("Queue of edges"))
    lab.open("maze", board="1.eJzT0w").sees(**mine, alert=re.compile("damaged"))
    lab.open("maze", input="..").sees(board="..", query=in_order(None), step=0).reload()
    lab.sees(board="..").press("Control+z")
    lab.sees(**mine)


def test_a_stroke_that_no_server_has_heard_outlives_a_reload(lab):
    hearing = [True]

    def connect(socket):
        server = socket.connect_to_server()
        socket.on_message(lambda message: hearing and server.send(message))

    lab.page.route_web_socket(re.compile("_stcore/stream"), connect)
    lab.page.route("**/edits", lambda route: route.continue_() if hearing else route.abort())
    lab.open("maze", input="...\n...")
    lab.page.on("framenavigated", lambda _: hearing.append(True))
    hearing.clear()
    lab.drag((0, 1))
    assert lab.board == ".../..."
    lab.reload().sees(board=".W./...")


def test_two_tabs_keep_their_own_boards_and_neither_is_lost(lab, new_lab):
    other = new_lab(lab.url)
    lab.open("hide-and-seek", input="1 2").go("shark").sees(board=re.compile("^6/"))
    other.open("hide-and-seek", input="3 4")
    lab.reload().go("hide-and-seek").sees(board="1 2").settle()
    for tab in (lab, other):
        tab.page.close()
    lab = new_lab(lab.url).open("hide-and-seek").sees(board="1 2")
    lab.press("Control+z")
    lab.sees(board="3 4")


@pytest.mark.parametrize("side", [260, 1024])
def test_a_board_too_large_for_a_link_outlives_a_reload(lab, side):
    text = PROBLEM.write(random_maze(side, side, "scattered", 1))
    lab.page.set_default_timeout(3 * PATIENCE * 1000)  # long runs give way to the other tests
    lab.open("maze", input="..").upload(text.encode()).sees(text=re.compile("too large for a link"))
    lab.settle().press("ArrowRight", "ArrowRight")
    answer = lab.sees(query=lambda query: query["step"] == "2").answer
    lab.reload().sees(answer=answer, step=2, alert="").open_paste()
    with lab.page.expect_download() as download:
        lab.click("Download the current board")
    assert download.value.path().read_text() == text


def test_damaged_newer_and_missing_storage_leave_a_working_page(lab):
    key, newer = "bfs-lab boards maze v1", "bfs-lab boards maze v2"
    shelf = json.loads(lab.open("maze", input="..\n..").page.evaluate("(key) => localStorage[key]", key))
    shelf["boards"][-1]["marks"]["exit"] = 99
    store = "([key, text]) => localStorage[key] = sessionStorage[key] = text"
    lab.page.evaluate(store, [newer, "later"])
    for text, alert in ((json.dumps(shelf), re.compile("could not be opened")), ('{"boards": [{', "")):
        lab.page.evaluate(store, [key, text])
        lab.open("maze").sees(answer=16, alert=alert)
    assert lab.page.evaluate("(key) => localStorage[key]", newer) == "later"
    lab.page.add_init_script(STORAGE_OFF)
    lab.open("maze", input="...\n...").sees(alert="").drag((0, 1))
    lab.sees(board=".W./...", alert=re.compile("storage is full or turned off"))


def test_the_view_outlives_a_reload_and_a_switch_of_language(lab):
    def sees_the_view():
        pressed = "(nodes) => nodes.map((node) => node.value).filter(Boolean)"
        lab.sees(
            step=lambda _: (
                lab.player.locator("[aria-pressed=true]").evaluate_all(pressed)[:2] == ["growth", "meals"]
            )
        )
        selects = lab.page.get_by_test_id("transport").locator("select")
        assert (selects.first.evaluate("(node) => node.selectedIndex"), selects.last.input_value()) == (
            1,
            "4",
        )

    lab.open("shark")
    for choice in ("Growth", "Meals"):
        lab.click(choice)
    lab.page.get_by_label("Step unit").select_option(index=1)
    lab.page.get_by_label("Speed").select_option("4")
    lab.switch_language()
    lab.sees(narration=re.compile("[가-힣]"))
    sees_the_view()
    lab.reload()
    sees_the_view()

    lab.open("lessons", stop=20, lang="en").switch_language()
    expect(at_stop(lab, 20)).to_contain_text(re.compile("[가-힣]"))
    expect(lab.player.locator("button[value=journey]")).to_have_attribute("aria-pressed", "true")


def test_a_breaking_input_says_so_and_undo_brings_the_rules_back(lab):
    steps = lab.open("maze", input="...\n...", order="DRLU", compare="exit-among-neighbors").steps
    lab.click("Find an input that breaks it")
    lab.sees(text=re.compile("now an input that breaks this mistake.*order"), query=in_order(None))
    lab.settle().press("Control+z")
    lab.sees(board=".../...", query=in_order("DRLU"), steps=steps)
    lab.choose("rules", "Order: ↑ ↓ ← →")
    lab.sees(query=in_order("UDLR")).settle().press("Control+z")
    lab.sees(board=".../...", query=in_order("DRLU"))


def test_a_board_that_is_no_grid_is_kept_too(lab):
    board = lab.open("graph", input="a b\nb c\nc d").sees(board=bool).board
    lab.open("graph").sees(board=lambda kept: kept.startswith(board), alert="")
    lab.open("graph", input="x y\ny z").sees(board=lambda other: "x" in other).press("Control+z")
    lab.sees(board=lambda other: "d" in other and "x" not in other, alert="")
