"""Our lessons by clicker, and a teacher's own lesson."""

import re

import pytest
from playwright.sync_api import expect

from bfslab.model.lessons import OUR_LESSONS, our_lesson
from tests.browser.lab import Lab
from tests.browser.server import Server

_FITS = """() => {
  const box = (hook) => document.querySelector(`[data-testid=${hook}]`);
  const bottom = (hook) => box(hook).getBoundingClientRect().bottom;
  const clipped = ["stop", "narration"].filter((hook) => box(hook).scrollHeight > box(hook).clientHeight + 1);
  const paged = [...box("stop").querySelectorAll("p")].filter((p) => p.scrollHeight > p.clientHeight + 6);
  const plot = box("board").style.visibility !== "hidden" && box("board")._fullLayout; // not of a graph
  const filled = !plot || Math.abs(plot.height - box("board").clientHeight) < 2;
  const whole = filled && clipped.length + paged.length === 0;
  return whole && bottom("transport") <= innerHeight + 1 && box("board").clientHeight > 220;
}"""


def at_stop(lab, number):
    stop = lab.page.get_by_test_id("stop")
    expect(stop).to_have_attribute("data-stop", str(number))
    return stop


def click_through(lab, lesson, language):
    for number, stop in enumerate(lesson.stops, 1):
        band, opened_at = at_stop(lab, number), lab.step
        expect(band).to_contain_text(stop.text[language])
        expect(band.get_by_text(stop.explanation[language])).to_be_hidden()
        assert (lab.answer is None) == stop.hide_result
        for _ in range(32):
            if band.get_attribute("data-ahead") != "reveal":
                lab.press("PageDown")
        assert lab.step > opened_at
        assert lab.step == {"end": lab.steps, "difference": lab.step}.get(stop.until, stop.until)
        lab.press("PageDown")
        expect(band.get_by_text(stop.explanation[language])).to_be_visible()
        assert lab.answer is not None
        lab.page.wait_for_function(_FITS)
        lab.press("PageDown")
    expect(band).to_have_attribute("data-ahead", "end")


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("name", OUR_LESSONS)
def test_the_clicker_alone_gets_through_a_whole_lesson(lab, name, language):
    click_through(lab.open("lessons", lesson=name, lang=language), our_lesson(name), language)


def test_a_lesson_is_chosen_and_kept_in_the_address_and_an_unknown_one_is_named(lab):
    lab.open("lessons", lesson="grpahs", lang="en").sees(alert=re.compile("no lesson named “grpahs”"))
    lab.page.get_by_role("combobox", name=re.compile("Lesson")).click()
    lab.page.get_by_role("option", name="Graphs").click()
    lab.sees(alert="", query=lambda query: query.get("lesson") == "graphs").reload()
    expect(at_stop(lab, 1)).to_contain_text("Vertices and edges")


def test_going_back_returns_to_the_end_of_the_stop_before(lab):
    lab.open("lessons", stop=3)
    lab.press("PageUp")
    expect(at_stop(lab, 2).get_by_text("first in, first out")).to_be_visible()
    lab.sees(step=12).press("PageUp", "PageUp")
    lab.sees(step=11)


@pytest.mark.everyday
def test_reload_and_language_keep_the_place_and_the_stop_opens_for_editing(lab):
    lab.open("lessons", stop=2)
    lab.press("PageDown", "PageDown")
    lab.sees(query={"stop": "2", "lang": "en", "step": "3"}).reload().sees(step=3)
    lab.switch_language()
    expect(at_stop(lab, 2)).to_contain_text("큐에서 기다립니다")
    lab.sees(step=3).press("PageDown")
    lab.click("이 판 편집하기")
    lab.sees(path="maze", board="..../.W../..../..W.", step=4)


def test_presenting_lasts_from_stop_to_stop(lab):
    lab.open("lessons", stop=3)
    lab.click("Present")
    lab.press("End", "PageDown", "PageDown")
    at_stop(lab, 4)
    expect(lab.player).to_have_class(re.compile("presenting"))
    assert lab.page.evaluate(_FITS)
    lab.press("Escape")
    expect(lab.player).not_to_have_class(re.compile("presenting"))


def add_stop(lab, title):
    lab.click("Add to lesson")
    lab.dialog.get_by_label("Title").fill(title)
    lab.dialog.get_by_role("button", name=re.compile("Add as stop")).click()
    expect(lab.dialog).to_have_count(0)


def open_file(lab, data):
    if not lab.dialog.count():
        lab.click("Open a lesson")
    lab.dialog.locator("input[type=file]").set_input_files(
        {"name": "a.toml", "mimeType": "text/plain", "buffer": data}
    )


def test_a_teacher_saves_a_lesson_and_opens_it_another_day(new_page, app_url):
    title = "<b>Mine</b> **now** ![x](y)"
    lab = Lab(new_page(), app_url).open("maze", input="..\n..", solver="recursive")
    lab.press("ArrowRight", "ArrowRight", "ArrowRight")
    for choice in ("Writes", "Layers"):
        lab.click(choice)
    lab.page.get_by_label("Step unit").select_option("by write")
    add_stop(lab, title)
    lab.go("hide-and-seek").settle()
    add_stop(lab, "Second")
    lab.go("lessons")
    expect(at_stop(lab, 2)).to_contain_text("Second")
    lab.sees(query=lambda query: query.get("lesson") == "own").reload()
    expect(at_stop(lab, 2)).to_contain_text("Second")
    with lab.page.expect_download() as download:
        lab.click("Download lesson")
    saved = download.value.path().read_bytes()

    later = Lab(new_page(), app_url).open("lessons")
    open_file(later, saved.replace(b"recursive", b"magic"))
    later.sees(alert=re.compile("Stop 1: There is no solver named “magic”"))
    open_file(later, saved)
    expect(later.page.get_by_test_id("stop")).to_contain_text(title)
    later.sees(step=3, answer=2, text=re.compile("times written.*Call stack.*Cells in each layer", re.S))
    expect(later.page.get_by_label("Step unit")).to_have_value("by write")
    later.click("Remove this stop")
    expect(later.page.get_by_test_id("stop")).to_contain_text("1/1Second")


def test_the_presenter_view_says_what_the_first_difference_is(lab):
    lab.open("maze", input=".", compare="exit-among-neighbors", step="difference")
    lab.click("Present")
    lab.sees(text=re.compile("The right solver stops at"))
    lab.press("ArrowLeft")
    assert "The right solver" not in lab.text


def test_the_presented_difference_covers_no_board_and_no_queue(lab):
    sea = "3\n3 9 0\n1 0 1\n1 0 0"
    lab.open("shark", input=sea, compare="first-fish-found", step="difference")
    lab.click("Present")
    expect(lab.page.locator(".parting")).to_be_visible()
    sentence, board, lists = (
        lab.player.locator(part).first.bounding_box() for part in (".parting", ".stage", ".lists")
    )
    assert board["y"] + board["height"] <= sentence["y"] < sentence["y"] + sentence["height"] <= lists["y"]
    assert board["height"] > 300 and sentence["width"] > 2 * board["width"]


def test_a_stop_says_that_it_waits_for_the_server_and_stays_as_it_was_through_a_restart(page):
    with Server() as server:
        lab = Lab(page, server.url).open("lessons", stop=3, lang="en")
        page.get_by_label("Step unit").select_option("by layer")
        lab.click("Present")
        lab.press("End", "PageDown")
        server.stop()
        lab.press("PageDown")
        expect(page.get_by_text("Waiting for the server…")).to_be_visible()
        server.start()
        expect(page.get_by_text("Next goes to the next stop")).to_be_visible()
        expect(page.get_by_label("Step unit")).to_have_value("by layer")
        lab.settle().press("PageDown")
        at_stop(lab, 4)
