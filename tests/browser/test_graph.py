"""Drawing a graph, and seeing it searched."""

import re

import pytest
from playwright.sync_api import expect

from solvers import read
from solvers.graph.puzzle import SHEET
from tests.browser.lab import Lab

PAIR = "a -- b\npositions = a 200,350; b 500,350"


def graph_in(lab):
    return read("graph", lab.query["input"]).puzzle


def sees_edges(lab, *edges):
    def drawn(query):
        return [f"{one}{other}" for one, other, _ in read("graph", query["input"]).puzzle.edges] == list(
            edges
        )

    return lab.sees(query=drawn).settle()


def pixel(lab, x, y):
    """Where a point of the sheet is on screen."""
    box = lab.page.locator(".board").first.bounding_box()
    scale = min(box["width"] / SHEET[0], box["height"] / SHEET[1])
    center = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    return center[0] + (x - SHEET[0] / 2) * scale, center[1] + (y - SHEET[1] / 2) * scale


def draw(lab, *points):
    lab.stroke([pixel(lab, *point) for point in points])
    lab.settle()


def tool(lab, name):
    lab.page.locator(".tools").get_by_role("button", name=name, exact=True).click()


def live_table(lab):
    return [row.split() for row in lab.page.get_by_test_id("live").first.inner_text().splitlines()]


@pytest.mark.everyday
def test_a_graph_is_drawn_stepped_and_reloaded(lab):
    lab.open("graph", input=PAIR).sees(answer=2)
    draw(lab, (800, 200))
    draw(lab, (500, 350), (650, 280), (800, 200))
    draw(lab, (200, 350), (350, 500), (500, 600))  # to an empty place, which gets a vertex
    sees_edges(lab, "ab", "bc", "ad").sees(answer=4)
    tool(lab, "Move")
    draw(lab, (800, 200), (820, 300), (850, 400))
    tool(lab, "Rename")
    draw(lab, (500, 350))
    field = lab.page.get_by_label("Name of the vertex")
    field.fill("a")
    lab.press("Enter")
    assert field.evaluate("(field) => field.validationMessage") == "Another vertex has that name."
    field.fill("<i>서울")
    lab.press("Enter")
    sees_edges(lab, "a<i>서울", "<i>서울c", "ad")
    lab.press("Home", *["ArrowRight"] * 4)
    for _ in range(2):
        lab.sees(step=4, narration=re.compile("^d is new"), query=lambda query: query.get("step") == "4")
        assert live_table(lab)[1:] == [["distance", "0", "1", "∞", "1"], ["parent", "–", "a", "–", "a"]]
        assert graph_in(lab).positions == ((200, 350), (500, 350), (850, 400), (500, 600))
        lab.reload()
    tool(lab, "Matrix")
    lab.sees(step=lambda step: step == 4 and lab.heatmap("adjacency") is not None)
    assert lab.heatmap("adjacency")[:2] == [[None, 3, None, 3], [1, None, 1, None]]
    tool(lab, "Graph")
    tool(lab, "Delete")
    draw(lab, (350, 475))
    sees_edges(lab, "a<i>서울", "<i>서울c")
    draw(lab, (500, 350))
    sees_edges(lab).sees(answer=1).press("Control+z", "Control+z")
    sees_edges(lab, "a<i>서울", "<i>서울c", "ad").sees(answer=4)


def test_keys_alone_add_a_vertex_an_edge_and_a_weight(lab):
    lab.open("graph", input=PAIR + "\nexit = b")
    lab.button("Edit by keyboard").press("Enter")
    lab.press("ArrowDown", "Enter")
    lab.sees(query=lambda query: "c 200,460" in query["input"]).settle()
    lab.press("Enter", "ArrowUp", "Enter")
    sees_edges(lab, "ab", "ca")
    tool(lab, "Rename")
    lab.press("ArrowRight", "Enter", "7", "Enter")
    lab.sees(answer=7, text=re.compile("Solver: Dijkstra"))


def test_a_finger_draws_once_a_tool_is_picked(new_page, app_url):
    page = new_page(viewport={"width": 390, "height": 720}, has_touch=True, is_mobile=True)
    lab = Lab(page, app_url).open("graph", input=PAIR)
    page.touchscreen.tap(*pixel(lab, 800, 200))
    expect(page.locator(".board-hint")).to_be_visible()
    lab.button("Draw").tap()
    for point in ((800, 500), (200, 350), (800, 500)):
        page.touchscreen.tap(*pixel(lab, *point))
        lab.settle()
    assert graph_in(sees_edges(lab, "ab", "ac")).vertices == ("a", "b", "c")


def test_questions_and_solvers_are_chosen_in_the_menus(lab):
    lab.open("graph").paste("1 2\n2 3\n3 1\n4 5\n5 6\n6 7\n7 4").sees(answer=3)
    lab.choose("solver", "Bidirectional BFS (it needs an exit)")
    lab.sees(alert=re.compile("needs an exit"), answer=3)
    lab.choose("compare", "DFS")
    lab.sees(answers=[3, 3]).choose("question", "How many components?")
    lab.sees(answers=[2]).choose("question", "Topological order")
    lab.sees(answer=0, step=0).press("End")
    lab.sees(answer=0, text=re.compile("The cycle: 1 → 2 → 3 → 1")).choose(
        "question", "Do two colors suffice?"
    )
    lab.sees(query=lambda query: query.get("question") == "two-colors").reload()
    lab.sees(answer=0, text=re.compile("Two colors fail")).choose("example", "With weights")
    lab.sees(text=re.compile("vs DFS")).choose("compare", "No comparison")  # it was only set aside
    lab.sees(answers=lambda answers: len(answers) == 1).choose("solver", "Dijkstra")
    lab.sees(answer=8, text=re.compile("Solver: Dijkstra"))
