"""The guide's smallest problem on a real server, and a twin of it that has a mistake but no other extra."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.server import Server
from tests.guide import FILES, bfs_lab, project_with_lock

TWIN = """\
from dataclasses import replace

from solvers import lock
from solvers.mistake import Mistake, by_name
from solvers.search import bfs

UP_ONLY = Mistake("up-only", bfs, "puzzle.moves(current)", "[*puzzle.moves(current)][::2]", example="9")
PROBLEM = replace(lock.PROBLEM, name="safe", mistakes=by_name(UP_ONLY))
"""
TWINS_WORDS = """
mistake.safe.up-only = { name = "Only turns up", why = "Down is a move too.", cause = "only turns up" }
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    project = project_with_lock(tmp_path_factory.mktemp("project"))
    words = FILES["assets/problems/lock/words.en.toml"].replace(".lock", ".safe").replace("Lock", "Safe")
    for name, text in {
        "solvers/safe/__init__.py": TWIN,
        "assets/problems/safe/words.en.toml": words + TWINS_WORDS,
    }.items():
        (project / name).parent.mkdir()
        (project / name).write_text(text, "utf-8")
    with Server(cwd=project, env={"PYTHONPATH": str(project)}) as running:
        yield running
        assert "Traceback" not in running.output


def test_its_page_steps_through_layers_and_takes_other_inputs(server, new_lab):
    lab = new_lab(server.url).open("lock")
    lab.press("ArrowRight", "ArrowRight", "ArrowRight")
    lab.sees(narration="10 is new: it gets distance 1 and joins the back of the queue.")
    assert "puzzle.is_goal(current)" in lab.text
    lab.press("End")
    lab.sees(answer=3).player.locator(".aside").get_by_role("button", name="Layers").click()
    expect(lab.page.get_by_test_id("layers").get_by_role("button", name="Layer 3: 12")).to_be_visible()
    lab.paste("abc", refused=True).sees(alert=lambda text: "1 to 4 digits" in text)
    lab.paste("1900").sees(answer=2, board="1900").reload().sees(answer=2)
    lab.switch_language()
    lab.sees(narration=lambda text: "1900이 목표입니다" in text)


def test_it_offers_only_the_practice_that_it_has(server, new_lab):
    lab = new_lab(server.url).open("lock", practice="search")
    lab.sees(text=lambda text: "no searches to do by hand" in text)
    expect(lab.page.locator("[class*=st-key-menu_]")).to_have_count(1)
    lab.page.locator(".st-key-menu_practice button:visible").click()
    expect(lab.page.get_by_role("menuitem")).to_have_text(["Predict"])
    lab.page.get_by_role("menuitem").click()
    expect(lab.page.get_by_test_id("quiz")).to_contain_text("Question 1 of")


def test_the_other_pages_do_without_it(server, new_lab):
    lab = new_lab(server.url)
    for path, part in [
        ("", ".st-key-ways_in"),
        ("explore", ".st-key-map_tools"),
        ("edge-cases", "[data-group=boundary]"),
        ("my-code", ".st-key-my_code"),
    ]:
        lab.page.goto(f"{server.url}/{path}?problem=lock")
        expect(lab.page.locator(part)).to_be_attached()
        expect(lab.page.get_by_test_id("stApp")).to_have_attribute("data-test-script-state", "notRunning")
        expect(lab.page.get_by_test_id("stMain")).not_to_contain_text(re.compile("(?<!Open the )Lock"))


def test_a_mistake_alone_gives_a_column_and_a_comparison(server, new_lab):
    lab = new_lab(server.url)
    lab.page.goto(f"{server.url}/edge-cases?problem=safe")
    lab.page.get_by_role("link", name="Wrong answer").click()
    lab.sees(path="safe").settle()
    expect(lab.page.get_by_test_id("difference")).to_contain_text("never tries 9 from 0")
    lab.press("End")
    lab.sees(answers=[1, 9])


def test_its_exported_page_plays(server, page):
    assert bfs_lab(server.cwd, "export lock code.txt -o lock.html --step end").returncode == 0
    page.goto((server.cwd / "lock.html").as_uri())
    expect(page.get_by_test_id("narration")).to_contain_text("1900 is a goal.")
