"""The sentence that states the task, on the pages."""

import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize(("width", "height", "language"), [(1366, 768, "en"), (390, 720, "ko")])
def test_it_leaves_the_controls_on_the_screen(lab, width, height, language):
    lab.page.set_viewport_size({"width": width, "height": height})
    for page, exercise in (("hide-and-seek", "baekjoon-12851"), ("shark", "baekjoon-16236")):
        lab.open(page, exercise=exercise, lang=language)
        expect(lab.page.locator(".st-key-task")).to_contain_text("?")
        expect(lab.page.locator(".transport")).to_be_in_viewport(ratio=0.99)


def test_it_follows_the_rules_and_the_board(lab):
    task = lab.page.locator(".st-key-task")
    lab.open("maze", input="...\n...", lang="en").choose("rules", "Moves: A knight's")
    expect(task).to_contain_text("fewest moves from the start to the exit, jumping like a knight")
    lab.settle().click("Mud")
    lab.drag((0, 1))
    expect(task).to_contain_text("cheapest route")
