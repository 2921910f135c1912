"""Changing page, Back, language and other visitors."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.lab import Lab


def test_changing_page_and_going_back_lose_nothing_and_mix_nothing(lab):
    lab.open("maze", input="...\n...\n...", solver="relaxation", step=4)
    lab.drag((1, 1))
    lab.sees(board=".../.W./...")
    lab.press("ArrowRight", "ArrowRight")
    maze = {"path": "maze", "board": ".../.W./...", "step": 6, "answer": 4, "alert": ""}
    lab.go("hide-and-seek").sees(board="3 23", alert="", query=lambda query: query["solver"] == "bfs")
    lab.paste("5 17").sees(board="5 17", step=0).press("ArrowRight")
    chase = {"path": "hide-and-seek", "board": "5 17", "step": 1, "answer": 4, "alert": ""}
    lab.go("shark").sees(board=re.compile("^6/"), alert="")
    lab.page.go_back()
    lab.sees(**chase)
    lab.page.go_back()
    lab.sees(**maze, narration=re.compile("edge"))
    lab.page.go_forward()
    lab.sees(**chase)
    lab.go("maze").sees(**maze, narration=re.compile("edge"))
    lab.press("Control+z")
    lab.sees(board=".../.../...")


def test_back_to_an_older_address_of_a_page_keeps_the_newer_work(lab):
    lab.open("maze", input="...\n...")
    lab.go("shark").sees(board=re.compile("^6/"))
    lab.go("maze").sees(answer=3).settle().drag((0, 1))
    lab.sees(board=".W./...")
    lab.page.go_back()
    lab.sees(path="shark", board=re.compile("^6/"), text=re.compile("can eat"))
    lab.page.go_back()
    lab.sees(path="maze", answer=3).settle().press("End")
    lab.sees(board=".W./...", distances=[[0, None, None], [1, 2, 3]])


def test_a_stroke_just_before_leaving_is_kept(lab):
    lab.open("maze", input="...\n...")
    link = lab.page.get_by_role("link", name="Baby shark").bounding_box()
    lab.drag((0, 1))
    lab.page.mouse.click(link["x"] + 20, link["y"] + 10)
    lab.sees(path="shark", board=re.compile("^6/"))
    lab.go("maze").sees(board=".W./...")


def test_switching_language_keeps_the_place(lab):
    lab.open("shark", input="3\n9 1 1\n0 0 2\n0 0 0", compare="full-scan", step=7)
    place = {"step": 7, "answers": [3, 3], "distances": lab.distances, "board": lab.board}
    lab.switch_language()
    korean = {"narration": re.compile("[가-힣]"), "query": lambda query: query["lang"] == "ko"}
    lab.sees(**place, **korean)
    lab.go("maze").sees(answers=[16], **korean)
    lab.switch_language()
    lab.sees(narration=re.compile("joins the back"))
    lab.page.go_back()
    lab.sees(**place, query=lambda query: query["lang"] == "en")
    lab.switch_language()
    lab.sees(**korean).reload().sees(**place, **korean)


def test_the_start_page_plays_and_leads_on(lab):
    lab.open("")
    first = lab.step
    lab.sees(step=lambda step: step != first)
    lab.page.get_by_role("link", name=re.compile("Baekjoon 1697")).click()
    lab.sees(path="hide-and-seek", board="6 23", answer=3)
    lab.page.get_by_role("link", name="Solve it in My code").click()
    lab.sees(path="my-code", query=lambda query: query.get("exercise") == "baekjoon-1697")


@pytest.mark.parametrize("size", [(1366, 768), (390, 720)])
def test_the_maze_the_problems_and_the_ways_in_are_on_the_first_screen(lab, size):
    lab.page.set_viewport_size({"width": size[0], "height": size[1]})
    ways = lab.open("").page.locator(".st-key-ways_in a")
    expect(ways).to_contain_text(["Teaching it?", "Wrong answer?", "Curious?"])
    problems = [lab.page.get_by_role("link", name=name, exact=True).last for name in ("Maze", "Baby shark")]
    for way in [*ways.all(), *problems, lab.boards]:
        expect(way).to_be_in_viewport(ratio=1)


def test_the_top_bar_has_the_problems_together_and_names_one_from_its_menu(lab):
    menu = lab.open("fire").page.get_by_test_id("stTopNavSection").filter(has_text="More problems")
    assert "Fire" in menu.locator("p").evaluate("(label) => getComputedStyle(label, '::after').content")
    before, after = (lab.page.get_by_role("link", name=name) for name in ("Baby shark", "Edge cases"))
    assert before.bounding_box()["x"] < menu.bounding_box()["x"] < after.bounding_box()["x"]
    before.press("Tab")
    expect(menu).to_be_focused()
    lab.press("Tab")
    expect(after).to_be_focused()


def test_visitors_are_separate(lab, new_page, app_url):
    lab.open("maze").paste(".W\n..")
    other = Lab(new_page(locale="ko-KR"), app_url).open("maze")
    other.sees(answer=16, narration=re.compile("[가-힣]"))
    other.drag((0, 1), (1, 0), (2, 0))
    other.sees(answer=-1)
    lab.choose("solver", "Recursion")
    lab.sees(text=re.compile("Call stack"), board=".W/..", answer=2)


def test_the_dark_theme_lasts_whichever_page_is_loaded(lab):
    lab.open("maze").page.get_by_test_id("stMainMenu").get_by_role("button").click()
    lab.page.get_by_role("menuitemradio", name="Dark").click()
    expect(lab.player).to_have_css("color-scheme", "dark")
    lab.press("Escape")
    lab.go("shark").reload()
    expect(lab.player).to_have_css("color-scheme", "dark")
    expect(lab.open("").player).to_have_css("color-scheme", "dark")
