"""A lecture on informed search, with the road map of Romania."""

import re

from playwright.sync_api import expect

from bfslab.model.examples import examples_of
from solvers.graph import PROBLEM

ROMANIA = PROBLEM.write(examples_of("graph")["romania"].puzzle)
TRIANGLE = "a -- b (1)\nb -- c (3)\na -- c (5)\nexit = c\npositions = a 200,500; b 500,200; c 800,500"


def click_vertex(lab, x, y):
    """At a point of the sheet, which is 1000 by 700."""
    box = lab.page.locator(".board > canvas").first.bounding_box()
    scale = min(box["width"] / 1000, box["height"] / 700)
    middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    lab.stroke([(middle[0] + (x - 500) * scale, middle[1] + (y - 350) * scale)])


def test_a_star_strikes_out_a_stale_entry_and_work_has_edges_and_cost(lab):
    lab.open("graph", input=ROMANIA, solver="a-star", step=18).sees(answer=418)
    stale = lab.page.locator("[data-testid=frontier] .stale")
    expect(stale).to_have_count(0)
    lab.press("ArrowRight")
    expect(stale).to_have_text("Bucharest · 450")
    assert lab.frontier[0] == "Bucharest · 418"
    lab.choose("compare", "BFS")
    rows = lab.page.get_by_test_id("work").locator("tr")
    expect(rows).to_have_text(
        [re.compile("^Solveredgescost"), re.compile(r"^A\*4418"), re.compile("^BFS3450")]
    )


def test_an_estimate_is_typed_in_and_outlives_a_reload(lab):
    lab.open("graph", input=TRIANGLE).sees(answer=4)
    lab.click("Rename")
    click_vertex(lab, 500, 200)
    lab.press("Tab", "x", "Enter")
    expect(lab.page.locator(".in-place input:invalid")).to_have_count(1)
    lab.page.get_by_label("Estimate of the cost to the exit").fill("6.5")
    lab.press("Enter")
    lab.sees(board=re.compile("estimates = a 0; b 6.5; c 0"), text=re.compile(r"h\(b\) = 6.5 is too high"))
    lab.choose("solver", "A*")
    lab.sees(answer=5)
    lab.page.goto(f"{lab.url}/graph")
    lab.settle().sees(answer=5, board=re.compile("b 6.5"))
    lab.click("Delete")
    click_vertex(lab, 500, 200)
    lab.sees(board=re.compile("estimates = a 0; c 0"))


def test_dijkstra_by_hand(lab):
    lab.open("graph", input=TRIANGLE, practice="search")
    guide = lab.page.get_by_test_id("by-hand")

    def answer(number, reply):
        guide.get_by_role("button", name=number, exact=True).click()
        expect(guide).to_contain_text(reply)

    answer("1", "0 + 1 = 1")
    lab.press("5", "Enter")
    answer("This search ends", "its cost is final only when it leaves")
    click_vertex(lab, 800, 500)
    expect(guide).to_contain_text("another in the queue costs less")
    click_vertex(lab, 500, 200)
    answer("3", "only the edge's weight")
    answer("4", "Its old entry is stale")
    click_vertex(lab, 800, 500)
    answer("This search ends", "Right at the first try: 4 of 6")
    lab.sees(answer=4)
