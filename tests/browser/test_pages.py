"""The main job on each page: put an input in, edit it, step through it, and come back to it."""

import re
from dataclasses import dataclass

import pytest
from playwright.sync_api import expect

_ = None


@dataclass
class Tour:
    pasted: str
    answer: int
    last_distances: list
    uploaded: str
    drag: tuple
    dragged: str
    dragged_answer: int


TOURS = {
    "maze": Tour(
        ".W.\n.W.\n...", 4, [[0, _, _], [1, _, _], [2, 3, 4]], "..\n..", ((0, 1), (0, 1)), ".W/..", 2
    ),
    "hide-and-seek": Tour(
        "2 4", 1, [[2, 1, 0, 1, 1, _, _, _, _, _, _, _]], "1 9", ((0, 9), (0, 3)), "1 3", 2
    ),
    "shark": Tour(
        "3\n9 0 1\n3 3 0\n0 0 0",
        2,
        [[2, 1, 0], [_, _, 1], [4, 3, 2]],
        "2\n9 0\n0 1",
        ((0, 0), (1, 0)),
        "2/0 0/9 1",
        1,
    ),
}


@pytest.mark.parametrize("problem", TOURS)
@pytest.mark.everyday
def test_paste_step_reload_upload_and_drag(lab, problem):
    tour = TOURS[problem]
    lab.open(problem)
    opening = lab.step
    assert 0 < opening < lab.steps
    lab.press("ArrowRight")  # with no click first
    lab.sees(step=opening + 1)

    lab.paste(tour.pasted).sees(answer=tour.answer, step=0)
    assert all(cell is None for row in lab.distances for cell in row)
    lab.press("ArrowRight")
    lab.sees(step=1, frontier=lambda chips: len(chips) == 1)
    first = lab.distances
    assert [cell for row in first for cell in row if cell is not None] == [0]
    lab.press("End")
    if problem == "shark":
        lab.sees(at_end=True, distances=None).click("Distance")
    lab.sees(at_end=True, distances=tour.last_distances)
    lab.press("Home", "PageDown", "PageDown", "PageUp")
    lab.sees(step=1, distances=first)

    lab.press(*["ArrowRight"] * 5, "ArrowLeft")
    lab.sees(step=5, query=lambda query: query.get("step") == "5")
    picture = {name: getattr(lab, name) for name in ("step", "answer", "distances", "narration", "frontier")}
    lab.reload().sees(**picture)

    lab.upload(tour.uploaded.encode("utf-16")).sees(board=tour.uploaded.replace("\n", "/"))
    at_end = problem != "shark"  # which has swum away by then, and is dragged from where it is seen
    lab.press("End" if at_end else "Home")
    lab.drag(*tour.drag)
    lab.sees(board=tour.dragged, answer=tour.dragged_answer, at_end=at_end)

    lab.open_paste()
    expect(lab.dialog.locator("textarea")).to_have_value(tour.dragged.replace("/", "\n") + "\n")
    with lab.page.expect_download() as download:
        lab.click("Download the current board")
    assert download.value.path().read_text().strip() == tour.dragged.replace("/", "\n")


def test_keys_stay_live_after_menus_selects_and_fields(lab):
    lab.open("maze")
    lab.choose("example", "Open field")
    lab.sees(answer=12, step=71)
    lab.press("ArrowRight")
    lab.sees(step=72)
    lab.press("Space")
    lab.sees(step=lambda step: step > 72)
    lab.press("Space", "Home")
    lab.sees(step=0)
    assert lab.page.get_by_role("menu").count() == 0

    units = lab.page.get_by_label("Step unit")
    units.focus()
    units.select_option(label="by cell")
    lab.press("PageDown", "ArrowRight", "ArrowRight")
    lab.sees(narration=re.compile(r"\(0,1\) leaves the front"))
    assert units.input_value() == "by cell"
    units.select_option(label="by layer")
    lab.press("ArrowRight", "ArrowRight")
    lab.sees(narration=re.compile("Layer 3 begins"))

    step = lab.step
    lab.page.get_by_label("Rows", exact=True).fill("5")
    lab.press("Home", "ArrowRight", "Enter")  # these belong to the field
    lab.sees(answer=10, step=step)
    lab.press("PageDown")
    lab.sees(step=lambda later: later > step)

    step = lab.step
    lab.open_paste()
    lab.dialog.locator("textarea").press("End")
    lab.close_dialog()
    assert lab.step == step
    lab.press("End")
    lab.sees(at_end=True)


def test_the_transport_plays_to_the_end_and_the_history_does_not_fill(lab):
    lab.open("maze", input="....\n....\n....\n....")
    entries = lab.page.evaluate("history.length")
    lab.click("Forward (→)")
    lab.click("Forward (→)")
    lab.click("Back (←)")
    lab.sees(step=1)
    assert "frontier = deque(" in lab.page.get_by_test_id("code").locator(".lit").text_content()
    lab.page.get_by_label("Speed").select_option("64")
    lab.click("Play")
    lab.sees(at_end=True, narration=re.compile("is the exit"))
    lab.page.get_by_role("slider").fill("9")
    lab.sees(step=9)
    lab.drag((1, 1))
    lab.choose("solver", "Recursion")
    lab.switch_language()
    lab.sees(query=lambda query: (query["solver"], query["lang"]) == ("recursive", "ko"))
    assert lab.page.evaluate("history.length") == entries


def test_n_and_k_by_number_click_and_drag(lab):
    lab.open("hide-and-seek", input="3 10")
    n, k = (lab.page.get_by_label(name, exact=True) for name in "NK")
    lab.drag((0, 12))
    lab.sees(board="3 12", answer=2)
    lab.drag((0, 3), (0, 6))
    lab.sees(board="6 12", answer=1)
    assert (n.input_value(), k.input_value()) == ("6", "12")
    lab.press("End")
    lab.sees(text=re.compile(r"6 → 12 \(×2\)")).press("Home")
    n.fill("5")
    k.fill("17")
    k.press("Enter")
    lab.sees(board="5 17", answer=4)
    lab.press("PageDown")
    lab.sees(step=1)
    lab.click("Undo (Ctrl+Z)")
    lab.sees(board=lambda board: board in ("5 12", "6 12"))  # the two fields may have come as one change


def test_the_whole_line_in_both_directions(lab):
    lab.open("hide-and-seek", input="0 100000", step="end").sees(answer=22, at_end=True)
    assert max(cell or 0 for row in lab.distances for cell in row) >= 22
    lab.choose("example", "The long walk back")
    lab.sees(answer=100_000)
    lab.press("End")
    lab.sees(at_end=True, narration=re.compile("100,000 is the fewest"))
    assert lab.distances[0][0] == 100_000


@pytest.mark.parametrize(
    ("problem", "text"), [("maze", "."), ("hide-and-seek", "0 0"), ("shark", "1\n9")], ids=str
)
def test_one_cell(lab, problem, text):
    lab.open(problem, input=text, step="end").sees(answer=0, at_end=True, alert="")
    if problem == "shark":
        lab.click("Distance")
    lab.sees(distances=lambda rows: rows[0][0] == 0).drag((0, 0))
    lab.press("Home")
    lab.settle().sees(answer=0, step=0, alert="")


def test_meals_and_growth(lab):
    lab.open("shark", input="3\n9 1 1\n0 0 2\n0 0 0").sees(answer=3)
    lab.click("Meals")
    rows = lab.page.get_by_test_id("meals").locator("tbody tr")
    assert [row.split() for row in rows.all_inner_texts()] == [
        ["1", "0", "1", "1", "1", "1", "2"],
        ["2", "0", "2", "1", "1", "2", "3"],
        ["3", "1", "2", "2", "1", "3", "3"],
    ]
    rows.nth(1).click()
    lab.sees(narration=re.compile(r"to \(0,2\) and eats"))
    lab.page.mouse.move(*lab.pixels((1, 2))[0])
    assert "can pass" in lab.page.get_by_test_id("hover").text_content()
    lab.press("ArrowRight")
    lab.sees(narration=re.compile("grows to 3"))
    assert "can eat" in lab.page.get_by_test_id("hover").text_content()  # with the pointer held still
    lab.page.get_by_label("Step unit").select_option(label="by meal")
    lab.press("ArrowRight")
    lab.sees(narration=re.compile(r"to \(1,2\) and eats"))
    lab.click("Growth")
    lab.sees(distances=None)
    assert lab.heatmap("growth") == [[2, 2, 2]] * 3  # it could pass every fish from the start
    sizes = lab.page.locator(".progress .js-plotly-plot").evaluate("(plot) => plot.data[1].y")
    assert sizes == [2, 2, 2, 3, 3]  # at first, at each meal, and now
