"""The pages of islands, spread and fire: one visit to each."""

import re

import pytest
from playwright.sync_api import expect

N = None
_LEFT_EDGES = "(plot) => [plot._fullLayout.xaxis._offset, plot._fullLayout.xaxis2._offset]"


@pytest.mark.everyday
def test_islands_are_drawn_counted_and_joined_by_corners(lab):
    lab.open("islands", input="100\n010\n000", step="end")
    lab.sees(answer=2, text=re.compile("sizes 1, 1"), distances=[[0, N, N], [N, 0, N], [N, N, N]])
    assert "Solver:" not in lab.text  # there is only one
    lab.drag((2, 2))
    lab.sees(answer=3, board="3/100/010/001")
    lab.choose("rules", "Neighbors: 8, by corners too")
    lab.sees(answer=1, query=lambda query: query.get("moves") == "8")
    lab.settle().drag((0, 2))
    lab.sees(answer=1, board="3/101/010/001")
    lab.page.locator(".tools").get_by_text("Sizes").click()
    lab.sees(at_end=True, text=re.compile("sizes 4"))
    lab.sees(distances=None)
    assert lab.heatmap("size") == [[4, N, 4], [N, 4, N], [N, N, 4]]
    lab.click("Clear")
    lab.sees(answer=0, narration=re.compile("no land"), alert="")


@pytest.mark.everyday
def test_a_spread_asks_for_its_notation_and_starts_from_all_sources(lab):
    lab.open("spread", input="[[1,0,0],[0,0,1]]").sees(text=re.compile("more than one way"))
    lab.click("1 is a source, 0 waits, -1 is a gap")
    lab.sees(answer=1, board="3 2/1 0 0/0 0 1").settle()
    lab.press("Home", "ArrowRight", "ArrowRight")
    lab.sees(frontier=["(0,0) 0", "(1,2) 0"])
    lab.click("Gap")
    lab.drag((0, 1), (1, 1), (1, 2))
    lab.sees(answer=-1).settle().press("End")
    lab.sees(answer=-1, text=re.compile("1 cell never reached"))
    lab.click("Clear")
    lab.sees(answer=-1, text=re.compile("6 cells never reached"))
    lab.choose("practice", "Predict")
    lab.click("0")
    expect(lab.page.get_by_test_id("quiz")).to_contain_text("Forgets cells never reached")


@pytest.mark.everyday
def test_a_fire_has_two_heatmaps_and_says_why_a_cell_is_too_late(lab):
    lab.open("fire", input="#####\n#F.J.\n#####", step="end").sees(answer=2)
    assert lab.heatmap("fire")[1] == [N, 0, 1, 2, 3]
    assert lab.distances[1] == [N, N, N, 0, 1]
    lab.press(*["ArrowLeft"] * 4)
    lab.sees(narration=re.compile(r"\(1,2\) is too late.*and so does the fire"))
    [(x, y)] = lab.pixels((1, 4))
    left, right = lab.boards.evaluate(_LEFT_EDGES)  # now that the boards hold still
    assert right > left + 200
    lab.stroke([(x + right - left, y)])  # the runner's board is edited like the fire's
    lab.sees(answer=-1, board="3 5/#####/#F.J#/#####")
    lab.choose("compare", "Mistake: Enters as the cell burns")
    lab.click("First difference")
    expect(lab.page.get_by_test_id("difference")).to_contain_text("finds (1,2) blocked")
    lab.switch_language()
    lab.sees(text=re.compile("탈출 불가"))
