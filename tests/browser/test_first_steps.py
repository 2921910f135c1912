"""A beginner's way from the start page to the Maze page."""

import re

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.lab import Lab
from tests.browser.test_lessons import at_stop

DRAWN = "...../.WWW./S.W.E"
PHONE = {"viewport": {"width": 390, "height": 720}, "has_touch": True, "is_mobile": True, "locale": "ko-KR"}
_FITS = """() => [...document.querySelectorAll(".bfs-player :is(button, .board, .chips, .narration)")]
  .every((node) => node.getBoundingClientRect().bottom <= innerHeight + 1)"""
_IN_SHAPE = """(board) => Math.abs(board._fullLayout.width - board.clientWidth) < 2
  && Math.abs(board._fullLayout.height - board.clientHeight) < 2"""


def begin(lab):
    link = lab.page.locator(".st-key-first_way a")
    expect(link).to_be_in_viewport(ratio=1)
    link.click()
    at_stop(lab, 1)
    return lab.settle()


def press_on(lab, number):
    """With the clicker, through this stop and into the next."""
    band = at_stop(lab, number)
    for _ in range(10):
        assert lab.page.evaluate(_FITS)
        lab.page.wait_for_function(_IN_SHAPE, arg=lab.boards.element_handle())
        if band.get_attribute("data-ahead") != "leave":
            lab.press("PageDown")
    lab.press("PageDown")
    at_stop(lab, number + 1)
    lab.settle()


def test_a_beginner_steps_guesses_and_draws_and_their_earlier_maze_is_one_undo_away(lab):
    lab.open("maze", input="..\nW.").open("")
    band = at_stop(begin(lab), 1)
    expect(lab.player.get_by_role("button")).to_have_text(["Back", "Next"])
    lab.click("Next")
    lab.sees(distances=[[None, 1, None, None, None], [1, 0, 1, None, None], [None, 1, None, None, None]])
    press_on(lab, 1)

    lab.press("End", " ")
    assert lab.step == 2
    lab.click("2")
    expect(band).to_contain_text("Not quite")
    lab.sees(at_end=True, answer=6).reload()
    expect(band.get_by_text("It gets a 6")).to_be_hidden()
    lab.click("6")
    expect(band).to_contain_text("Right.")
    press_on(lab, 2)
    press_on(lab, 3)
    lab.drag((1, 0))
    expect(band).to_contain_text("Right.")
    lab.sees(narration=re.compile(r"\(1,0\) leaves"))
    found = Axe().run(lab.page, context="[data-testid=player]").response["violations"]
    assert [each["id"] for each in found if each["impact"] in ("serious", "critical")] == []
    press_on(lab, 4)

    for cell, reply in (((2, 2), "now it takes 8"), ((0, 2), "No route is left"), ((0, 2), "now it takes 8")):
        lab.settle().drag(cell)
        expect(band).to_contain_text(reply)
    lab.reload()
    expect(band).to_contain_text("now it takes 8")
    lab.sees(at_end=True).settle().click("Next")
    lab.sees(path="maze", board=DRAWN, step=0, text=re.compile("This is your board")).settle()
    lab.reload().press("Control+z")
    lab.sees(board="../W.")


def test_a_clicker_alone_gets_there_and_the_next_person_has_a_wall_to_draw(lab):
    lab.open("")
    for _ in range(2):
        begin(lab)
        for number in range(1, 5):
            press_on(lab, number)
        lab.sees(answer=4).press("PageUp")
        press_on(lab, 4)
        lab.press("PageDown")
        lab.sees(answer=8).settle().press("PageDown")
        lab.sees(path="maze", board=DRAWN, step=0).settle().go("")


def test_a_finger_draws_at_once_and_every_stop_fits_a_phone(new_page, app_url):
    lab = begin(Lab(new_page(**PHONE), app_url).open(""))
    for number in range(1, 5):
        press_on(lab, number)
    lab.page.touchscreen.tap(*lab.pixels((2, 2))[0])
    expect(at_stop(lab, 5)).to_contain_text("이제 8번")
    assert lab.page.evaluate(_FITS)
