"""Edits get their runs from a route, which may be slower or faster than Streamlit."""

import re

from playwright.sync_api import expect

OPEN = "...\n...\n..."


class Wire:
    """Streamlit's socket and the route for edits. What is `held` for "page" or for "route" waits there."""

    def __init__(self, lab):
        self.held, self.told = {}, []
        lab.page.route_web_socket(re.compile("_stcore/stream"), self._connect)
        lab.page.route("**/edits", lambda route: self._pass("route", route.continue_))

    def _connect(self, tab):
        server = tab.connect_to_server()

        def send(message):
            self.told += re.findall(rb'"revision":(\d+)', message)
            self._pass("page", lambda: server.send(message))

        tab.on_message(send)

    def _pass(self, way, go):
        self.held[way].append(go) if way in self.held else go()

    def release(self, way):
        for go in self.held.pop(way):
            go()


def test_the_page_is_told_of_a_board_only_when_a_menu_needs_it(lab):
    wire = Wire(lab)
    lab.open("maze", input=OPEN).drag((0, 1), (2, 1))
    lab.sees(answer=-1).settle().drag((1, 1))
    lab.sees(answer=4, board=".W./.../.W.").settle()
    assert wire.told == []
    lab.open_paste()
    expect(lab.dialog.locator("textarea")).to_have_value(".W.\n...\n.W.\n")
    assert set(wire.told) == {b"2"}
    lab.close_dialog()

    lab.settle().page.get_by_label("Rows", exact=True).fill("2")  # the press on the button ends this edit
    lab.click("Add to lesson")
    lab.sees(board=".W./...").settle()
    assert wire.told[-1] == b"3"


def test_a_menu_works_on_the_latest_board_however_late_the_route_is(lab):
    wire = Wire(lab)
    lab.open("maze", input=OPEN)
    wire.held["route"] = []
    lab.drag((0, 1), (1, 1))
    lab.choose("rules", "Moves: 8, with diagonals")
    wanted = {"answer": 3, "board": ".W./.W./...", "query": lambda query: query.get("moves") == "8"}
    lab.sees(**wanted).settle()
    wire.release("route")
    lab.press("Home", "ArrowRight")
    lab.sees(step=1, **wanted)


def test_a_stroke_that_overtakes_a_menu_gets_its_rules_and_stays(lab):
    wire = Wire(lab)
    lab.open("maze", input=OPEN)
    wire.held["page"] = []
    lab.choose("rules", "Moves: 8, with diagonals")
    lab.drag((0, 1), (1, 1))
    lab.sees(answer=4, board=".W./.W./...")
    wire.release("page")
    lab.sees(answer=3, board=".W./.W./...", query=lambda query: query.get("moves") == "8").settle()
    lab.page.get_by_test_id("stMainMenu").get_by_role("button").click()
    lab.page.get_by_role("menuitemradio", name="Dark").click()  # Streamlit gives its payload again
    expect(lab.player).to_have_css("color-scheme", "dark")
    assert (lab.answer, lab.board) == (3, ".W./.W./...")


def test_a_slow_page_takes_the_board_before_the_click_that_came_with_it(lab):
    wire = Wire(lab)
    lab.open("maze", input=OPEN).drag((0, 1), (1, 1))
    lab.sees(board=".W./.W./...")
    wire.held["page"] = []
    lab.choose("practice", "Do it yourself")
    wire.held["page"] = wire.held["page"][-1:]  # the others are lost
    wire.release("page")
    lab.sees(query=lambda query: query.get("practice") == "search", board=".W./.W./...")


def test_other_pages_get_a_board_that_no_menu_has_asked_for(lab):
    lab.open("maze", input=OPEN).drag((0, 1), (2, 1))
    lab.sees(answer=-1).go("shark").sees(board=re.compile("^6/")).settle()
    lab.go("maze").sees(answer=-1, board=".W./.W./.W.").settle().drag((1, 1))
    lab.sees(answer=4).go("explore").sees(board=".W./.../.W.")


def test_the_words_around_the_player_follow_each_edit(lab):
    wanted = lab.page.get_by_test_id("wanted")
    lab.open("maze", input=OPEN, exercise="programmers-1844")
    for output in ("-1", "5", "-1"):
        lab.drag((0, 1), (2, 1))
        expect(wanted).to_have_attribute("data-value", output)
        lab.settle()
    lab.open("maze", input=OPEN).click("Mud")
    for solver, has_mud in (("Dijkstra", True), ("BFS", False)):
        lab.drag((1, 1))
        expect(lab.page.locator(".st-key-menu_solver")).to_contain_text(solver)
        assert ("mud" in lab.settle().page.locator(".st-key-task").inner_text()) == has_mud
