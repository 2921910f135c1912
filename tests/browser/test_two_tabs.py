"""What one tab or link has stored is not written over by another."""

import json
import re

from playwright.sync_api import expect

from tests.browser.desk import Desk
from tests.browser.test_practice import at_turn

EXERCISE = "baekjoon-1697"
SEA = {"input": "3\n9 1 0\n1 0 0\n0 0 0", "predict": 1}


def earlier_texts(desk):
    return desk.page.get_by_test_id("starter").locator("option", has_text="My earlier text")


def test_my_code_keeps_the_text_of_a_closed_tab_however_often_the_two_took_turns(lab, new_lab):
    one, other = Desk(lab).open(EXERCISE), Desk(new_lab(lab.url)).open(EXERCISE)
    one.source.fill("first = 0")
    one.start_from("Our solver")
    for turn in range(25):
        other.source.fill(f"other = {turn}")
        one.source.fill(f"one = {turn}")
    one.page.close()
    other.source.press("Space")
    expect(other.node).to_contain_text("Another tab had a different text")
    other.page.close()

    desk = Desk(new_lab(lab.url)).open(EXERCISE)
    expect(desk.source).to_have_value("other = 24 ")
    expect(earlier_texts(desk)).to_have_count(2)
    desk.start_from("My earlier text 1 (1 line)")
    expect(desk.source).to_have_value("one = 24")
    desk.start_from("My earlier text 3 (1 line)")
    expect(desk.source).to_have_value("first = 0")
    expect(desk.node).not_to_contain_text("Another tab")


def test_unsent_text_of_a_closed_tab_comes_back(lab, new_lab):
    other = new_lab(lab.url)
    for tab in (lab, other):
        tab.open("maze", input="..").click("Add to lesson")
        expect(tab.dialog.get_by_label("What to say")).to_be_visible()
    lab.dialog.get_by_label("What to say").fill("Unsent")
    lab.page.close()
    other.dialog.get_by_label("What to say").fill("Sent")
    other.click("Add as stop 1")
    other.sees(text=re.compile("Added as stop 1")).settle()
    for text in ("Unsent", ""):
        other.reload().click("Add to lesson")
        expect(other.dialog.get_by_label("What to say")).to_have_value(text)
        other.dialog.get_by_label("What to say").fill("")


def test_a_score_of_predict_outlives_another_link_and_a_tab_that_is_behind(lab, new_lab):
    behind = new_lab(lab.url).open("shark", **SEA)
    quiz = lab.open("shark", **SEA).page.get_by_test_id("quiz")
    for _ in range(2):
        lab.drag((1, 0))
        lab.click("Next question")
    lab.click("1")
    lab.click("See the score")
    lab.open("shark", input="3\n9 0 1\n1 0 0\n0 0 0", predict=1).drag((1, 0))
    expect(quiz).to_contain_text("Right.")
    behind.drag((0, 1))
    expect(behind.page.get_by_test_id("quiz")).to_contain_text("Score: 2 of 3")

    lab.open("shark", **SEA)
    expect(quiz).to_contain_text(re.compile("Score: 2 of 3.*Attempt 1", re.DOTALL))
    quiz.get_by_role("button").last.click()
    lab.open("shark", input="3\n9 0 1\n1 0 0\n0 0 0", predict=1)
    expect(quiz).to_contain_text("Right.")
    lab.open("shark", **SEA)
    for cell in ((0, 1), (1, 0)):
        lab.drag(cell)
        lab.click("Next question")
    lab.click("1")
    lab.click("See the score")
    expect(quiz).to_contain_text(re.compile("Score: 3 of 3.*Attempt 2", re.DOTALL))


def test_a_search_by_hand_outlives_another_link_and_so_does_one_that_a_release_stored(lab):
    def finish():
        for turn in range(3):
            at_turn(lab.page, turn)
            lab.click("Show me")

    report = lab.page.get_by_test_id("report")
    lab.open("maze", input="..", practice="search")
    finish()
    summary = report.inner_text()
    lab.open("maze", input=".\n.", practice="search")
    finish()
    lab.open("maze", input="..", practice="search")
    expect(report).to_have_text(summary)

    released = {"subject": "9aa93170abc54944,3", "turn": 3, "slips": [], "attempt": 4}
    lab.page.evaluate(
        "(round) => (localStorage.clear(), localStorage['bfs-lab search maze v1'] = round)",
        json.dumps(released),
    )
    lab.open("maze", input=".\n.", practice="search")
    finish()
    lab.open("maze", input="..", practice="search")
    expect(report).to_contain_text(re.compile("3 of 3.*Attempt 4", re.DOTALL))


def test_two_tabs_break_two_mistakes_and_both_count(lab, new_lab):
    other = new_lab(lab.url).open("hide-and-seek", input="3 4", **{"break": "k-among-neighbors"})
    lab.open("hide-and-seek", input="9 2", **{"break": "swaps-n-and-k"})
    expect(lab.page.get_by_test_id("report")).to_contain_text("1 of")
    lab.page.close()
    field = other.page.get_by_label("K", exact=True)
    field.fill("3")
    field.press("Enter")
    expect(other.page.get_by_test_id("report")).to_contain_text("2 of")
