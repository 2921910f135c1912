"""What the page says follows what the visitor has changed, and a restart takes nothing back."""

import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.desk import Desk
from tests.browser.server import Server
from tests.browser.test_drafts import NO_ROOM
from tests.browser.test_lessons import add_stop, at_stop
from tests.browser.test_own_lesson import lesson_of, stored_titles

_COVERED = """(warning) => {
  const box = warning.getBoundingClientRect();
  const page = document.querySelector("[data-testid=stMain]").getBoundingClientRect();
  return box.height < 20 || page.bottom > box.top + 1 || box.bottom > innerHeight + 1;
}"""


@contextmanager
def stopped(server, *tabs):
    offline = re.compile("No connection|연결이 끊겼")
    server.stop()
    for tab in tabs:
        tab.sees(text=offline)
    yield
    server.start()
    for tab in tabs:
        tab.sees(text=lambda text: not offline.search(text)).settle()


def test_a_restart_keeps_the_lesson_the_stop_the_step_and_the_language(new_lab):
    with Server() as server:
        lab, own = new_lab(server.url), new_lab(server.url)
        own.open("lessons", lang="en").open_lesson(lesson_of("One", "Two").encode())
        own.sees(text=re.compile("One")).settle().press("PageDown")
        at_stop(own, 2)
        lab.open("lessons", lesson="graphs", stop=1, lang="en")
        for box, entry in (("Lesson", "Patterns on grids"), ("Stop", "3. ")):
            lab.page.get_by_role("combobox", name=re.compile(f"{box}$")).click()
            lab.page.get_by_role("option", name=entry).first.click()
            lab.sees(query=lambda query: query.get("lesson") == "grids").settle()
        at_stop(lab, 3)
        lab.switch_language()
        lab.sees(query=lambda query: query["lang"] == "ko").settle()
        for _ in range(2):
            with stopped(server, lab, own):
                step = lab.step
                lab.press("PageDown")
                wanted = lab.sees(query=lambda query, step=step: int(query["step"]) > step).query
            expect(at_stop(lab, 3)).to_contain_text(re.compile("[가-힣]"))
            assert (lab.query, lab.step) == (wanted, int(wanted["step"]))
            expect(at_stop(own, 2)).to_contain_text("2/2Two")
        assert "Traceback" not in server.output


def test_a_removed_stop_comes_back_after_this_tab_and_another_have_added_one(lab, new_lab):
    lab.open("lessons").open_lesson(lesson_of("One", "Two").encode()).click("Remove this stop")
    stored_titles(lab, "Two")
    add_stop(lab.go("maze").settle(), "Three")
    stored_titles(lab, "Two", "Three")
    add_stop(new_lab(lab.url).open("maze"), "Four")
    expect(at_stop(lab.go("lessons"), 2)).to_contain_text("2/3")
    lab.click("Undo")
    stored_titles(lab, "One", "Two", "Three", "Four")


def test_edit_this_board_keeps_the_picture_and_ends_a_round_that_would_lock_it(lab):
    lab.open("shark", predict=1).go("lessons").settle()
    lab.page.get_by_role("combobox", name=re.compile("Stop$")).click()
    lab.page.keyboard.type("20.")
    lab.press("Enter")
    at_stop(lab, 20)
    pressed = lab.player.locator("button[value=journey]")
    expect(pressed).to_have_attribute("aria-pressed", "true")
    step = lab.step
    lab.click("Edit this board")
    lab.sees(
        path="shark", step=step, query=lambda query: "input" in query and "predict" not in query
    ).settle()
    expect(pressed).to_have_attribute("aria-pressed", "true")
    lab.reload()
    expect(pressed).to_have_attribute("aria-pressed", "true")


def test_a_rule_sets_a_comparison_aside_with_a_note_and_undo_brings_it_back_after_a_reload(lab):
    lab.open("hide-and-seek", input="5 17", compare="dp").choose("rules", "End of the line: 100")
    note = re.compile("The comparison is set aside.*endless line")
    lab.sees(text=note, answers=[4]).settle().press("Control+z")
    lab.sees(text=lambda text: not note.search(text), answers=[4, 4]).settle().press("Control+y")
    lab.sees(answers=[4], query=lambda query: "aside" in query).settle()
    lab.reload().sees(text=note).press("Control+z")
    lab.sees(answers=[4, 4], query=lambda query: query.get("compare") == "dp" and "aside" not in query)


def test_k_says_at_once_that_it_is_past_the_line_and_stays_when_emptied(lab):
    field = lab.open("hide-and-seek", input="5 17", top=100).page.get_by_label("K", exact=True)

    def enter(text):
        field.fill(text)
        field.press("Enter")

    enter("200")
    lab.sees(board="5 200", text=re.compile("K = 200 is past the end of the line, 100"))
    for _ in range(2):
        enter("")
        expect(field).to_have_value("200")
        lab.settle().sees(board="5 200")
    enter("-4")
    lab.sees(alert=re.compile("-4 was not taken"), board="5 200").settle()
    expect(field).to_have_value("200")
    lab.press("Control+z")
    lab.sees(board="5 17", text=lambda text: "past the end" not in text, alert="")
    expect(field).to_have_value("17")


def test_my_code_calls_only_the_input_right_that_it_ran_on(lab):
    desk = Desk(lab).open("baekjoon-2178")
    desk.start_from("Our solver")
    assert desk.run(given="2 3\n111\n111") == "pass"
    expect(lab.boards).to_have_count(2)
    lab.settle().drag((0, 1))
    expect(desk.verdict).to_contain_text("has not run on it yet")
    expect(desk.verdict).not_to_contain_text("Right")
    lab.settle().press("Control+z")
    expect(desk.verdict).to_contain_text("Right on this input")
    desk.input.fill("2 2\n11\n11")
    expect(desk.verdict).not_to_have_attribute("data-value", "pass")
    assert desk.run() == "pass"


@pytest.mark.parametrize("size", [(1366, 768), (390, 720)])
def test_the_warning_of_full_storage_covers_no_control(lab, size):
    lab.page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
    lab.open("maze", input="...\n...").page.evaluate(NO_ROOM)
    lab.drag((0, 1))
    warning = lab.page.get_by_role("alert").filter(has_text="storage is full")
    lab.sees(step=lambda _: not warning.evaluate(_COVERED))
    expect(lab.page.get_by_test_id("transport")).to_be_in_viewport(ratio=0.95)
    lab.page.locator(".st-key-language_switch button:visible").click(trial=True)


def test_a_phone_shows_every_digit_of_k(lab):
    lab.page.set_viewport_size({"width": 390, "height": 720})
    lab.open("hide-and-seek", exercise="baekjoon-12851", input="5 100000")
    field = lab.page.get_by_label("K", exact=True)
    expect(field).to_have_value("100000")
    assert field.evaluate("(field) => field.scrollWidth <= field.clientWidth")
