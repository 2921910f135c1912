"""Several cases, any valid answer and several arguments, in My code and in the form of Edge cases."""

import re

from playwright.sync_api import expect

from tests.browser.desk import Desk, need_runtime
from tests.browser.lab import Lab
from tests.browser.server import Server
from tests.copies import add_further, copy_project
from tests.exercises.test_further import KEEPS_SEEN, PROGRAMS


def test_each_kind_is_judged(page, tmp_path):
    copy_project(tmp_path)
    add_further(tmp_path)
    need_runtime()
    fields, route, courses = (PROGRAMS[name]["main.py"] for name in ("fields", "any-route", "courses"))
    with Server(cwd=tmp_path, env={"PYTHONPATH": str(tmp_path)}) as server:
        lab = Lab(page, server.url)
        desk = Desk(lab).open("fields")
        assert desk.run(fields) == "pass"
        assert desk.check(fields.replace(*KEEPS_SEEN)) == "wrong-answer"
        expect(desk.input).to_have_value("2\n1 1 1\n0 0\n1 1 1\n0 0\n")
        expect(desk.verdict).to_contain_text("those of case 2")
        expect(lab.boards).to_have_count(2)

        assert desk.choose("any-route").run(route, "5 17") == "pass"
        assert desk.printed.inner_text().split() != desk.expected.inner_text().split()
        assert desk.run(route.replace("route[::-1]", "route")) == "wrong-answer"

        assert desk.choose("courses").run(courses) == "pass"
        assert desk.check(courses.replace("placed == count", "placed > 0")) == "wrong-answer"
        expect(desk.expected).to_have_text("false")
        expect(lab.boards).to_have_count(2)

        page.goto(f"{server.url}/edge-cases?exercise=fields")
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
