"""All that a visitor left in the browser's storage comes back."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.desk import Desk
from tests.released.stored import RELEASES, stored


@pytest.fixture
def lab(lab):
    lab.page.goto(f"{lab.url}/_stcore/health")
    left = json.loads((RELEASES / "64aa71c" / "storage.json").read_text("utf-8"))
    lab.page.evaluate("(left) => void Object.assign(localStorage, left)", left)
    return lab


def holds(lab, text):
    """Some field does, whatever its label."""
    fields = lab.page.locator("textarea, input")
    lab.sees(path=lambda _: text in fields.evaluate_all("(fields) => fields.map(({ value }) => value)"))


def is_pressed(lab, value):
    expect(lab.player.locator(f"button[value={value}]").first).to_have_attribute("aria-pressed", "true")


@pytest.mark.parametrize("row", stored("64aa71c", "boards"), ids=lambda row: row["problem"])
def test_a_board_with_its_rules_solvers_step_and_past(lab, row):
    lab.open(row["problem"])
    lab.sees(**row["shown"], query=lambda query: row["settings"].items() <= query.items(), alert="")
    lab.settle().press("Control+z")
    lab.sees(board=row["before"])


def test_the_view_and_the_form_of_the_code(lab):
    lab.open("shark")
    is_pressed(lab, "growth")
    is_pressed(lab, "meals")
    expect(lab.page.get_by_label("Speed")).to_have_value("4")
    lab.click("Code")
    expect(lab.page.get_by_test_id("code")).to_contain_text("yield")


def test_a_lesson_and_unsent_text(lab):
    lab.open("lessons", lesson="own", stop=2).sees(text=re.compile("둘째 <stop>"), step=2, answers=[2])
    lab.go("maze").settle().open_paste()
    holds(lab, "..W\nnot sent")
    lab.close_dialog()
    lab.click("Add to lesson")
    holds(lab, "A title to come")
    lab.page.goto(f"{lab.url}/edge-cases?problem=hide-and-seek")
    holds(lab, "13 0")
    holds(lab, "12")


def test_rounds_of_practice(lab):
    lab.open("shark", input="3\n9 1 0\n1 0 0\n0 0 0", predict=1)
    expect(lab.page.get_by_test_id("report")).to_contain_text("2 of 3")
    lab.open("maze", input="..\n..", practice="search")
    expect(lab.page.get_by_test_id("by-hand")).to_have_attribute("data-turn", "2")
    lab.open("maze", input="...\n...", **{"break": "wraps-around-rows"})
    expect(lab.page.get_by_test_id("report")).to_contain_text("1 of")


def test_my_code_with_its_earlier_text_its_input_and_its_tick(lab):
    desk = Desk(lab).open("baekjoon-1697")
    expect(desk.source).to_have_value("print('나중')\n")
    expect(desk.input).to_have_value("8 31")
    expect(lab.page.get_by_test_id("exercise").locator("option", has_text="✓")).to_contain_text(["2606"])
    desk.start_from(lab.page.get_by_test_id("starter").locator("option", has_text="earlier").inner_text())
    expect(desk.source).to_have_value("print('first')\n")
