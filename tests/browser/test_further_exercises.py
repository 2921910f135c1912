"""Several cases, any valid answer and several arguments: on a page, in My code and in Edge cases."""

import re

from playwright.sync_api import expect

from tests.browser.desk import Desk
from tests.browser.test_exercises import wants
from tests.exercises.test_further import KEEPS_SEEN, PROGRAMS

FIELDS, ROUTE, COURSES = (
    PROGRAMS[name]["main.py"] for name in ("baekjoon-1012", "baekjoon-13913", "leetcode-207")
)


def choose_case(lab, number):
    lab.page.locator(".st-key-cases").get_by_text(f"Case {number}").click()


def test_a_page_shows_the_case_that_is_chosen(lab):
    text = "2\n1 1 1\n0 0\n3 1 2\n0 0\n2 0"
    wants(lab.open("islands", lang="en").paste(text), "1")
    choose_case(lab.settle(), 2)
    wants(lab.sees(answer=2), "2")
    lab.settle().open_paste()
    expect(lab.dialog.locator("textarea")).to_have_value(text)


def test_my_code_judges_each_kind(lab):
    desk = Desk(lab).open("baekjoon-1012", lang="en")
    assert desk.check(FIELDS.replace(*KEEPS_SEEN)) == "wrong-answer"
    expect(desk.input).to_have_value("2\n1 1 1\n0 0\n1 1 1\n0 0\n")
    expect(desk.verdict).to_contain_text("those of case 2")
    expect(desk.verdict).to_contain_text("Keeps the visited set")
    expect(lab.boards).to_have_count(2)
    lab.settle().page.get_by_test_id("case").select_option("Case 1")
    expect(desk.verdict).to_contain_text("those of case 1")
    expect(lab.player).to_contain_text("those of case 1")

    assert desk.choose("baekjoon-13913").run(ROUTE, "5 17") == "pass"
    assert desk.printed.inner_text().split() != desk.expected.inner_text().split()
    assert desk.run(ROUTE.replace("route[::-1]", "route")) == "wrong-answer"
    expect(desk.verdict).to_contain_text("printed backward")

    assert (
        desk.choose("leetcode-207").check(COURSES.replace("placed == count", "placed > 0")) == "wrong-answer"
    )
    expect(desk.expected).to_have_text("false")
    expect(lab.boards).to_have_count(2)


def test_find_the_cause_takes_several_cases(lab):
    page = lab.page
    page.goto(f"{lab.url}/edge-cases?exercise=baekjoon-1012&lang=en")
    boxes = page.locator(".st-key-question textarea")
    expect(boxes).to_have_count(2)
    given, printed = boxes.all()
    given.fill("2\n1 1 1\n0 0\n2 2 2\n0 0\n1 1")
    printed.fill("1\n1")
    page.locator(".st-key-question [data-testid=stFormSubmitButton] button").click()
    diagnosis = page.locator(".st-key-diagnosis")
    expect(diagnosis).to_contain_text("1 ↵ 2")
    expect(diagnosis.get_by_role("link", name="corner")).to_have_attribute(
        "href", re.compile(r"input=1%0A2\+2\+2")
    )
