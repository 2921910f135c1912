"""Exercises on the start page, on a problem's page, and in "Find the cause"."""

import pytest
from playwright.sync_api import expect

from solvers.registry import exercises


def wants(lab, output):
    expect(lab.page.get_by_test_id("wanted")).to_have_attribute("data-value", output)


def choose(lab, place, label, option):
    box = place.get_by_role("combobox", name=label)
    box.scroll_into_view_if_needed()  # a scroll that comes with the click would close the list
    box.click()
    lab.page.get_by_role("option", name=option).click()


@pytest.mark.everyday
def test_the_path_leads_to_an_exercise_that_is_stated_read_strictly_and_kept(lab):
    links = lab.open("", lang="en").page.locator(".st-key-path a")
    expect(links).to_have_count(len(exercises()))
    for link in links.all():
        expect(link).to_be_in_viewport(ratio=1)
    links.filter(has_text="Baekjoon 2178").click()
    wants(lab.sees(path="maze").settle(), "18")
    lab.player.get_by_role("button", name="Task").click()
    expect(lab.player).to_contain_text("N rows of M digits with no spaces: 1 is open")
    expect(lab.player.locator("a[href*=acmicpc]")).to_have_count(0)

    lab.paste("..\n..", refused=True).sees(alert=lambda text: "not an input of Baekjoon 2178" in text)
    wants(lab.paste("2 3\n111\n101").sees(answer=3), "4")
    lab.drag((1, 1))
    lab.sees(board="2 3/111/111")
    wants(lab.reload().sees(board="2 3/111/111"), "4")
    wants(lab.open("maze").sees(board="2 3/111/111"), "4")
    assert lab.query["exercise"] == "baekjoon-2178"

    lab.player.get_by_role("button", name="Task").click()
    lab.open_paste()
    choose(lab, lab.dialog, "Input format", "Programmers 1844")
    expect(lab.dialog.locator("textarea")).to_have_value("[[1,1,1],[1,1,1]]\n")
    expect(lab.player).to_contain_text("The argument of solution")
    with lab.settle().page.expect_download() as download:  # until then the button is the last run's
        lab.click("Download the current board")
    assert download.value.path().read_text() == "[[1,1,1],[1,1,1]]\n"

    lab.dialog.locator("textarea").fill("2 2\n11\n01")
    choose(lab, lab.dialog, "Input format", "Baekjoon 2178")
    expect(lab.dialog).to_contain_text("as Baekjoon 2178 gives it")
    expect(lab.dialog.locator("textarea")).to_have_value("2 2\n11\n01")
    lab.settle().click("Use this input")
    lab.sees(board="2 2/11/01").settle().choose("example", "Leave the exercise")
    lab.sees(board="../W.")
    expect(lab.page.get_by_test_id("wanted")).to_have_count(0)


def test_an_exercise_from_the_menu_sets_the_rules_and_predict_hides_its_output(lab):
    lab.open("graph", input="1 -- 2", question="components", lang="ko")
    lab.choose("example", "연습 문제: 백준 1260 · DFS와 BFS")
    wants(lab, "1 2 4 5 7 6 3\n1 2 3 4 5 6 7")
    lab.sees(query=lambda query: query.get("exercise") == "baekjoon-1260" and "question" not in query)
    lab.choose("practice", "예측하기")
    expect(lab.page.get_by_test_id("wanted")).to_have_count(0)


def test_find_the_cause_goes_by_the_exercise(lab):
    def ask(text, printed):
        lab.page.get_by_label("The input", exact=True).fill(text)
        lab.page.get_by_label("It printed").fill(printed)
        lab.click("Find the cause")

    lab.page.goto(f"{lab.url}/edge-cases?problem=maze&lang=en")
    found = lab.page.locator(".st-key-diagnosis")
    ask("2 2\n01\n10", "3")
    expect(found).to_contain_text("3 is right")
    expect(found).to_contain_text("Taken as Baekjoon 2206")
    ask("[[1,1],[1,1]]", "7")
    found.get_by_role("button", name="Programmers 1844").click()
    expect(found).to_contain_text("The right answer is 3")
    choose(lab, lab.page, "Which exercise is it?", "LeetCode 1091")
    expect(found).to_contain_text("The right answer is -1")
    lab.sees(query=lambda query: query.get("exercise") == "leetcode-1091").page.reload()
    expect(lab.page.locator(".st-key-edge_command")).to_contain_text("watch leetcode-1091 Main.java")
