"""The other solvers, comparisons and mistakes."""

import re
import sys

import pytest

from solvers.registry import problem_named
from tests.browser.server import Server

OPEN_3 = "...\n...\n..."


def test_the_dp_table_fills_with_its_candidates(lab):
    lab.open("hide-and-seek", input="3 10")
    lab.choose("solver", "DP table")
    lab.sees(query=lambda query: query["solver"] == "dp", answer=3)
    lab.page.get_by_label("Step unit").select_option(label="by entry")
    lab.press(*["ArrowRight"] * 7)
    lab.sees(narration=re.compile(r"t\[6\] = 1"))
    assert sorted(lab.frontier) == [
        "jump, back twice: t[4] + 3 = 4",
        "jump: t[3] + 1 = 1",
        "walk: t[5] + 1 = 3",
    ]
    assert lab.page.get_by_test_id("frontier").locator(".lit").text_content() == "jump: t[3] + 1 = 1"
    lab.press("End")
    lab.sees(at_end=True)
    assert [cell for row in lab.distances for cell in row][:11] == [3, 2, 1, 0, 1, 2, 1, 2, 2, 3, 3]
    lab.click("The third term")
    lab.sees(text=re.compile("offered 4 times and wins 0 times"))


def test_relaxation_uses_up_lists_and_recursion_fills_a_stack(lab):
    lab.open("maze", input=OPEN_3, solver="relaxation", step=1)
    adjacent = lab.page.get_by_role("list", name=re.compile("adjacency list")).locator("li")
    assert (lab.frontier, adjacent.all_text_contents()) == ([], ["(0,0)→(0,1) 1", "(0,0)→(1,0) 1"])
    lab.press("ArrowRight")
    lab.sees(frontier=["(0,0)→(0,1) 1"])
    assert adjacent.all_text_contents() == ["(0,0)→(1,0) 1"]
    lab.press("End")
    lab.sees(text=re.compile("pushes 24"), distances=[[0, 1, 2], [1, 2, 3], [2, 3, 4]])

    lab.choose("solver", "Recursion")
    lab.sees(at_end=True, text=re.compile("calls 73 · writes 18"))
    lab.page.get_by_label("Step unit").select_option(label="by write")
    lab.press("Home", "ArrowRight", "ArrowRight", "ArrowRight")
    lab.sees(frontier=["(0,2) 2", "(0,1) 1", "(0,0) 0"])
    lab.press("End")
    lab.click("Writes")
    lab.sees(distances=None)
    assert sum(map(sum, lab.heatmap("written"))) == 18


def test_a_run_cut_at_the_step_limit_still_plays(new_lab):
    # The real limit takes longer to reach than all the other tests here.
    script = "import solvers.analysis.running as r; r.STEP_LIMIT = 5000; from bfslab.cli import main; main()"
    with Server((sys.executable, "-c", script)) as server:
        lab = new_lab(server.url).open(
            "maze", input="\n".join(["." * 10] * 10), solver="recursive", step="end"
        )
        lab.sees(answer=None, narration=re.compile("limit of 5000 steps"))
        lab.press("Home", "ArrowRight")
        lab.sees(frontier=["(0,0) 0"])


def test_a_comparison_shares_edits_transport_and_link(lab):
    lab.open("maze", input=OPEN_3, step="end")
    lab.choose("compare", "Recursion")
    lab.sees(answers=[4, 4], at_end=True, text=lambda text: "…" not in text)
    table = lab.page.get_by_test_id("work").locator("tbody tr")
    rows = [row.split() for row in table.all_inner_texts()]
    assert rows == [["BFS", "4", "moves", "9", "9", "3"], ["Recursion", "4", "moves", "73", "18", "9"]]
    assert lab.page.get_by_test_id("work").locator("thead th").all_inner_texts()[-3] == "calls"
    assert "calls: calls of the function" in lab.text
    chart = lab.page.get_by_test_id("work-chart").locator(".js-plotly-plot")
    assert chart.evaluate("(plot) => plot.data.length") == 2
    lab.click("Show all solvers")
    assert table.nth(2).inner_text().split()[:4] == ["Edge", "relaxation", "4", "24"]
    assert chart.evaluate("(plot) => plot.data.map(({ y }) => y.at(-1))")[:3] == [400, 1520, 146_001]
    lab.drag((0, 1), (2, 1), pane=1)
    lab.sees(answers=[-1, -1], at_end=True)
    assert lab.heatmap("distance", 1) == lab.distances == [[n, None, None] for n in range(3)]
    lab.sees(board=".W./.W./.W.").reload().sees(answers=[-1, -1], at_end=True)
    lab.choose("compare", "No comparison")
    lab.sees(answers=[-1], query=lambda query: "compare" not in query)


@pytest.mark.parametrize(
    ("problem", "compare"), [("maze", "relaxation"), ("hide-and-seek", "dp"), ("shark", "manhattan-distance")]
)
def test_a_comparison_fits_the_projector(lab, problem, compare):
    lab.open(problem, compare=compare, step=30).pixels((0, 0))
    for hook in ("board", "answer", "narration", "frontier", "transport"):
        parts = lab.page.get_by_test_id(hook).all()
        assert len(parts) == (1 if hook == "transport" else 2)
        for box in (part.bounding_box() for part in parts):
            assert box["x"] + box["width"] <= 1366, hook
            assert box["y"] + box["height"] <= 768, hook


def test_from_a_mistake_to_an_input_that_breaks_it_and_its_first_difference(lab):
    lab.open("maze", input="..\n..")
    lab.choose("compare", "Mistake: Moves only right and down")
    lab.sees(answers=[2, 2])
    assert lab.page.get_by_test_id("diff").locator(".right, .mistake").all_text_contents() == [
        "right",
        "for down, right in MOVES:  # (-1, 0) is up",
        "mistake",
        "for down, right in [(0, 1), (1, 0)]:  # right and down",
    ]
    lab.click("Find an input that breaks it")
    lab.sees(answers=lambda answers: answers[0] != answers[1]).settle()
    verdict, meeting = lab.page.get_by_test_id("difference"), lab.step
    sentence = verdict.text_content()
    assert sentence
    lab.press("Home")
    assert verdict.text_content() == ""
    lab.click("First difference")
    lab.sees(step=meeting)
    assert verdict.text_content() == sentence


@pytest.mark.parametrize(
    ("problem", "mistake", "ending"),
    [
        ("hide-and-seek", "visited-before-range", "crashes here. IndexError"),
        ("hide-and-seek", "no-visited-set", "still with no answer"),
        ("shark", "moves-the-nine", "still with no answer"),
    ],
)
def test_mistakes_that_give_no_answer_are_shown_safely(lab, problem, mistake, ending):
    text = problem_named(problem).mistakes[mistake].example
    lab.open(problem, input=text, compare=mistake, step="end")
    assert lab.answers[0] > 0
    assert lab.answers[1] is None
    assert ending in lab.narrations[1]
    assert len(lab.frontier) < 70


def test_the_order_of_neighbors_changes_the_route_and_not_the_answer(lab):
    def parent_of_the_exit():
        lab.page.mouse.move(*lab.pixels((1, 1))[0])
        return lab.page.get_by_test_id("hover").text_content().partition("from ")[2]

    lab.open("maze", input="..\n..", step="end")
    assert parent_of_the_exit() == "(0,1)"
    lab.choose("rules", "Order: ↑ ← ↓ →")
    lab.sees(query=lambda query: query.get("order") == "ULDR", answer=2, at_end=True)
    assert parent_of_the_exit() == "(1,0)"
    lab.reload()
    assert parent_of_the_exit() == "(1,0)"
