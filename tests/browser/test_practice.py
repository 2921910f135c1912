"""Do it yourself, Break this code, and worksheets from the page."""

import re

import pytest
from playwright.sync_api import expect

from bfslab.exports.files import Export, export
from bfslab.exports.worksheets import worksheets
from bfslab.model.setup import checked_setup
from solvers import read
from tests.browser.lab import Lab
from tests.problems import WITH_DRILL

MAZE = "..\n.."
PHONE = {"viewport": {"width": 390, "height": 720}, "has_touch": True, "is_mobile": True}


def at_turn(page, number):
    expect(page.get_by_test_id("by-hand")).to_have_attribute("data-turn", str(number))


@pytest.mark.everyday
def test_a_search_by_mouse_explains_each_slip_lasts_and_ends_with_a_summary(lab):
    page = lab.open("maze", input=MAZE).page
    reply = page.get_by_test_id("reply")
    lab.choose("practice", "Do it yourself")
    at_turn(page, 0)
    lab.settle().press("End")
    lab.sees(answer=None, step=1, query=lambda query: query.get("practice") == "search")
    lab.drag((1, 0))
    expect(reply).to_contain_text("another neighbor comes first")
    lab.drag((0, 1))
    lab.click("0")
    expect(reply).to_contain_text("The move costs one more")

    lab.reload()
    expect(reply).to_contain_text("The move costs one more")
    lab.click("1")
    lab.sees(distances=[[0, 1], [None, None]])
    for cell, distance in (((1, 0), "1"), ((1, 1), "2")):
        lab.drag(cell)
        lab.click(distance)
    lab.click("This search ends")
    lab.sees(answer=2, at_end=True)

    page.evaluate("navigator.clipboard.writeText = async (text) => { window.copied = text }; 0")
    lab.click("Copy the summary")
    assert page.wait_for_function("window.copied").json_value().splitlines() == [
        "BFS Lab · Do it yourself · Maze · BFS",
        "Right at the first try: 5 of 7. Slips: 2.",
        "Attempt 1",
        "Push 1: (0,0) does push (1,0), but another neighbor comes first. Mind the neighbor order.",
        "Push 1: 0 is the distance of (0,0), which pushes (0,1). The move costs one more.",
        "Board:",
        "..",
        "..",
    ]


def test_a_search_by_keys_in_either_language_and_then_another_board(lab):
    page = lab.open("graph", input="a -- b\nb -- c", practice="search", lang="en").page
    lab.press("ArrowRight", "Enter", "1", "Enter")
    at_turn(page, 2)
    lab.switch_language()
    expect(page.get_by_test_id("reply")).to_contain_text("a에서 b를 거리 1로")
    lab.settle().press("ArrowRight", "Enter", *["ArrowRight"] * 3, "Enter")
    at_turn(page, 4)
    lab.press("Tab", "Enter")
    expect(page.get_by_test_id("report")).to_contain_text("5개 중 5개")
    lab.click("다른 판")
    at_turn(page, 0)
    lab.sees(board=re.compile("k")).settle().click("연습 끝내기")
    expect(page.get_by_test_id("by-hand")).to_have_count(0)
    lab.settle().press("Control+z")
    lab.sees(answer=3)


def test_a_search_by_touch_never_moves_the_board(new_page, app_url):
    lab = Lab(new_page(**PHONE), app_url).open("maze", input=MAZE, practice="search")
    cells = lab.pixels((0, 1), (1, 0))
    lab.page.touchscreen.tap(*cells[1])
    expect(lab.page.get_by_test_id("reply")).to_contain_text("another neighbor comes first")
    lab.page.touchscreen.tap(*cells[0])
    at_turn(lab.page, 1)
    assert lab.pixels((0, 1), (1, 0)) == cells
    lab.button("1").tap()
    lab.sees(distances=[[0, 1], [None, None]])


def test_a_search_in_one_file_works_in_a_sandbox(page):
    setup = checked_setup("hide-and-seek", read("hide-and-seek", "0 1").puzzle)
    html = export(Export(setup, "html", "en", predict=True, by_hand=True), lambda percent: None).data.decode()
    page.set_content("<iframe sandbox=allow-scripts width=1300 height=700></iframe>")
    page.evaluate("(html) => { document.querySelector('iframe').srcdoc = html }", html)
    frame = page.frame_locator("iframe")
    for turn, name in enumerate(("Show me", "1", "This search ends")):
        at_turn(frame, turn)
        frame.get_by_role("button", name=name, exact=True).press("Tab")
        frame.get_by_role("button", name=name, exact=True).press("Enter")
    expect(frame.get_by_test_id("report")).to_contain_text("2 of 3")
    expect(frame.get_by_role("button", name="Another board")).to_have_count(0)


def test_editing_breaks_the_code_and_the_summary_lasts(lab):
    page = lab.open("maze", input=".W.\n.W.\n.W.", **{"break": "wraps-around-rows"}).page
    band, report = page.get_by_test_id("breaking"), page.get_by_test_id("report")
    expect(band).to_contain_text("Broken: Wraps around row ends")
    lab.open("maze", input="...\n...\n...", exit="1,0", start="1,2", **{"break": "exit-among-neighbors"})
    expect(band).to_contain_text("still right: both give 2")
    expect(lab.button("Find an input that breaks it")).to_be_hidden()
    expect(page.locator(".why")).to_be_hidden()
    lab.click("Hint")
    expect(page.locator(".why")).to_be_visible()
    lab.drag((1, 1))
    expect(band).to_contain_text("still right: both give 4")
    lab.settle().drag((1, 2), (1, 0))
    expect(band).to_contain_text("but the right answer is 0")
    lab.settle().reload()
    expect(report).to_contain_text("Broken: 2 of 7")
    expect(report).to_contain_text("2 in place of 0. Boards tried: 2. With the hint.")
    lab.click("Next mistake")
    expect(band).to_contain_text("Break this code: Wraps around row ends")
    lab.sees(query=lambda query: query.get("break") == "wraps-around-rows").open("maze")
    expect(band).to_contain_text("Break this code: Wraps around row ends")


def test_the_page_gives_the_same_worksheets_as_the_command(lab):
    lab.open("spread", input="2 1\n1 0", order="DRLU", lang="en").choose("practice", "Worksheets…")
    lab.dialog.get_by_label("Seed").fill("5")
    for part, data in zip(("worksheets", "key"), worksheets("spread", 4, 5, "en", "DRLU"), strict=True):
        with lab.page.expect_download() as download:
            lab.click(f"Download the {part}")
        assert download.value.path().read_bytes() == data


@pytest.mark.parametrize("name", WITH_DRILL)
def test_each_variant_prints_on_one_page(page, name):
    for language in ("en", "ko"):
        for file, paper in zip(worksheets(name, 3, 1, language), ("A4", "Letter"), strict=True):
            page.set_content(file.decode())
            assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 3


def test_showing_a_push_is_no_right_answer_and_a_double_click_hints_at_no_distance(lab):
    lab.open("maze", input=MAZE, practice="search").button("Show me").dblclick()
    at_turn(lab.page, 1)
    band = lab.page.get_by_test_id("by-hand")
    expect(band).to_have_attribute("data-state", "question")
    expect(band.locator("button:focus")).to_have_count(0)
