"""The States page: its pictures, editing by hand, and trying a puzzle first."""

import re

import pytest
from playwright.sync_api import expect

from bfslab.my_code.starters import program
from bfslab.problems import scene_of
from solvers import read
from tests.browser.desk import Desk

JUGS, TILES = "3 5\n4", "1 2 3\n4 0 5"


def picture(lab, name):
    lab.player.locator(".tools").get_by_role("button", name=name, exact=True).click()


def type_in(lab, handle, text):
    lab.click(handle)
    lab.page.get_by_role("textbox", name=handle).fill(text)
    lab.press("Enter")


@pytest.mark.everyday
def test_jugs_are_stepped_mapped_and_set_by_hand(lab):
    lab.open("states").sees(answer=6, narration=re.compile(r"“empty B” gives \(3,0\), which is turned away"))
    lab.press("End")
    picture(lab, "Map")
    lab.sees(
        distances=lambda rows: len(rows) == 4 and sum(each is not None for row in rows for each in row) == 15
    )
    picture(lab, "Puzzle")
    lab.click("Make jug A smaller")
    lab.click("Make jug B larger")
    type_in(lab, "The amount wanted", "5")
    lab.sees(board="2 6/5", answer=-1, text=re.compile("a multiple of 2")).reload()
    lab.sees(board="2 6/5", answer=-1)


def test_pointing_at_a_card_tells_of_its_state(lab):
    run = scene_of("states", read("states", JUGS).puzzle, "bfs")
    sheet = run.layout.pictures[0].panels[0].sheets[0]
    x, y, *_ = sheet.spots[run.trace.space.number((3, 2))]
    box = lab.open("states", input=JUGS, step=20).page.locator(".board > canvas").first.bounding_box()
    scale = min(box["width"] / sheet.width, box["height"] / sheet.height)
    left, top = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    lab.page.mouse.move(left + (x - sheet.width / 2) * scale, top + (y - sheet.height / 2) * scale)
    expect(lab.page.get_by_test_id("hover")).to_contain_text("(3,2) · distance 2 · from (0,5)")


def test_a_number_past_its_limit_and_a_word_of_another_length_are_refused_where_they_are_typed(lab):
    for text, handle, typed, said in (
        (JUGS, "Water in jug A", "4", "from 0 to 3"),
        ("cat dog\ncot cog dog", "The goal", "bird", "3 letters"),
    ):
        type_in(lab.open("states", input=text, step=0), handle, typed)
        assert said in lab.page.get_by_role("textbox", name=handle).evaluate("box => box.validationMessage")
        lab.press("Escape")
    type_in(lab, "The goal", "cog")
    lab.sees(answer=2)


def test_tiles_slide_by_clicks_and_undo_takes_each_back(lab):
    lab.open("states", input=TILES, step=0).sees(answer=1).click("Tile 2")
    lab.sees(board="1 0 3/4 2 5", answer=2).settle().click("Tile 1")
    lab.sees(board="0 1 3/4 2 5", answer=3).settle().press("Control+z")
    lab.sees(board="1 0 3/4 2 5", answer=2)


def test_a_try_is_kept_through_a_reload_and_is_held_against_the_fewest_moves(lab):
    band = lab.open("states", input=TILES, practice="try").page.get_by_test_id("trying")
    lab.sees(answer=None).click("Tile 4")
    expect(band).to_contain_text("1 move so far")
    lab.reload()
    expect(band).to_contain_text("1 move so far")
    for move in ("4←", "5←"):
        lab.click(move)
    expect(band).to_contain_text("The fewest are 1, so you were 2 moves over")
    lab.sees(answer=1).click("Watch the search")
    lab.sees(step=1)


def test_work_sets_the_searches_side_by_side(lab):
    lab.open("states", input="4 1 3\n7 2 6\n5 8 0", compare="a-star", step="end").sees(answers=[8, 8])
    table = lab.page.get_by_test_id("work")
    expect(table.locator("thead th")).to_contain_text(["in memory", "explored", "longest queue"])
    expect(table.locator("tbody tr").nth(1).locator("td")).to_have_text(["8", "18", "10", "18", "9"])


def test_my_code_judges_a_lock_and_shows_the_right_search_beside_it(lab):
    desk = Desk(lab).open("leetcode-752")
    assert desk.run(program("leetcode-752", "no-wrap"), '[["0001"], "0009"]') == "wrong-answer"
    expect(desk.printed).to_have_text("11")
    lab.sees(answer=1, steps=lambda steps: steps > 1)
