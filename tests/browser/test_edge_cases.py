"""The Edge cases page."""

import re
from random import Random
from urllib.parse import urlencode
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from bfslab.edge_cases.cases import cases_of
from bfslab.edge_cases.judges_set import files_of, judges_set
from bfslab.edge_cases.rows import mistakes_of, our_rows, result_of
from solvers.registry import exercises, problems
from tests.browser.lab import Lab


def gallery(lab, problem, language="en", **query):
    named = {"exercise" if problem in exercises() else "problem": problem}
    lab.page.goto(f"{lab.url}/edge-cases?{urlencode({**named, 'lang': language, **query})}")
    return drawn(lab.page)


def drawn(page):
    """The heatmap's endings, without the rows that hold a group's title."""
    expect(page.locator(".bfs-catches[data-busy=false]")).to_be_visible()
    z = page.get_by_test_id("catches").evaluate("(plot) => plot.data[0].z")
    return [row for row in z if row[0] is not None]


def cell(page, name, mistake):
    row = page.get_by_role("row").filter(has=page.get_by_role("link", name=name, exact=True))
    return row.first.locator(f"[data-mistake={mistake}]")


def own(page, group="own"):
    return page.locator(f"[data-group={group}] [scope=row] a")


def add(lab, text, refused=False):
    if not lab.dialog.count():
        lab.click("Paste an input")
    lab.dialog.locator("textarea").fill(text)
    lab.click("Add it")
    if not refused:
        expect(lab.dialog).to_have_count(0)


def ask(lab, text, printed):
    lab.page.get_by_label("The input", exact=True).fill(text)
    lab.page.get_by_label("It printed").fill(printed)
    lab.click("Find the cause")
    return lab.page.locator(".st-key-diagnosis")


@pytest.mark.parametrize("problem", problems())
def test_the_heatmap_shows_each_of_our_inputs_against_each_mistake(lab, problem):
    results = [result_of(row, mistakes_of(problem)) for row in our_rows(problem)]
    assert gallery(lab, problem, "ko") == [[each.ending for each in one.verdicts.values()] for one in results]


@pytest.mark.everyday
def test_a_cell_leads_to_the_first_difference_and_the_session_is_kept(lab):
    lab.open("maze", input="..\nW.", lang="en").go("edge-cases")
    lab.page.get_by_role("radio", name="Hide and seek").click()
    expect(lab.page.get_by_test_id("catches-headline")).to_have_text("Mistakes that pass the sample: 6 of 8")
    drawn(lab.page)
    cell(lab.page, "4 7", "never-past-k").hover()
    expect(lab.page.get_by_test_id("story")).to_contain_text("It prints 3, which is wrong.4 7Right answer: 2")
    cell(lab.page, "4 7", "never-past-k").click()
    lab.sees(path="hide-and-seek", answers=[2, 3])
    expect(lab.page.get_by_test_id("difference")).to_contain_text("allows no move past K")
    lab.page.go_back()
    cell(lab.page, "0 1", "start-overwritten").click()  # which needs an order of neighbors of its own
    lab.sees(path="hide-and-seek", answers=[1, 2])
    lab.go("maze").sees(answers=[2], board="../W.")


def test_the_keyboard_reaches_each_cell_and_a_boundary_opens_at_the_step_that_shows_it(lab):
    gallery(lab, "shark")
    lab.page.get_by_role("link", name="Walled in").focus()
    lab.press("ArrowDown", "ArrowRight")
    expect(lab.page.get_by_test_id("story")).to_contain_text("Eats the first fish found")
    lab.press("ArrowLeft", "Enter")
    lab.sees(path="shark", narration=lambda text: "4 edible fish tie" in (text or ""))


def test_own_inputs_are_kept_through_a_reload_and_in_two_tabs(lab, new_lab):
    gallery(lab, "hide-and-seek")
    add(lab, "9 2")
    expect(cell(lab.page, "1. 9 2", "swaps-n-and-k")).to_have_attribute("aria-label", "Wrong answer")
    other = new_lab(lab.url)
    gallery(other, "hide-and-seek")
    add(other, "N=3, K=3")
    for page in (lab.page, other.page):
        expect(own(page)).to_have_text(["1. 9 2", "2. 3 3"])
    add(lab, " 9  2 ", refused=True)
    lab.sees(alert="You have added that already.")
    add(lab, "<b>9</b>", refused=True)
    lab.sees(alert=lambda text: text and "already" not in text)
    expect(lab.dialog.locator("textarea")).to_have_value("<b>9</b>")
    lab.close_dialog()
    lab.click("Remove: 1. 9 2")
    expect(own(other.page)).to_have_text(["1. 3 3"])
    lab.click("Undo")
    expect(own(lab.page)).to_have_text(["1. 3 3", "2. 9 2"])
    lab.page.reload()
    expect(own(lab.page)).to_have_text(["1. 3 3", "2. 9 2"])
    lab.page.get_by_role("radio", name="Maze").click()
    expect(own(lab.page)).to_have_count(0)
    lab.page.get_by_role("radio", name="Hide and seek").click()
    expect(own(lab.page)).to_have_count(2)


def test_a_pasted_input_of_several_cases_shows_a_visited_set_that_is_kept(lab):
    gallery(lab, "baekjoon-4963")
    add(lab, text := "1 1\n1\n2 1\n1 0\n0 0")
    kept = cell(lab.page, "1. 1 1 / 1 / 2 1 / 1 0 / 0 0", "keeps-visited")
    expect(kept).to_have_attribute("aria-label", "Wrong answer")
    expect(ask(lab, text, "1\n0")).to_contain_text("Keeps visited between cases")
    kept.hover()
    expect(lab.page.get_by_test_id("story")).to_contain_text("Case 2: It prints 0, which is wrong.")
    lab.page.get_by_test_id("story").get_by_role("link", name="See the right run").click()
    lab.sees(path="islands", answers=[1], at_end=True)
    assert [len(row) for row in lab.distances] == [2]


def test_the_judges_samples_take_the_place_of_ours_and_a_bad_file_is_named(lab):
    gallery(lab, "baekjoon-1697")
    lab.click("Paste an input")
    lab.dialog.get_by_text("It is one of the judge's samples").click()
    texts = {"1.in": b"\xef\xbb\xbf2 8\r\n", "2.in": b"3 12", "3.in": b"1 200000"}
    files = [{"name": name, "mimeType": "text/plain", "buffer": data} for name, data in texts.items()]
    lab.dialog.locator("input[type=file]").set_input_files(files)
    lab.sees(alert=re.compile("^3.in: "))
    lab.click("Add 2 files")
    expect(own(lab.page, "sample")).to_have_text(["1. 2 8", "2. 3 12"])
    expect(lab.page.get_by_test_id("catches-headline")).to_contain_text("the judge's samples: 8 of 8")


def test_catch_them_all_by_drawing_and_pasting(lab):
    lab.page.goto(f"{lab.url}/edge-cases?problem=maze&mode=catch&lang=en")
    headline = lab.page.get_by_test_id("catches-headline")
    expect(headline).to_have_text("Catch 7 mistakes with inputs of your own.")
    lab.click("Draw one")
    lab.settle().page.get_by_label("Rows", exact=True).fill("1")
    lab.page.get_by_label("Columns", exact=True).fill("1")
    lab.press("Enter")
    lab.sees(answer=0).reload().sees(answer=0)
    lab.click("Add this input")
    expect(headline).to_have_text("1 of 7 caught, with 1 input of 1 character.")
    for name in ("marks-on-pop", "right-and-down-only", "never-back-to-zero", "stops-at-first-push"):
        add(lab, next(case.text for case in cases_of("maze") if case.name == name))
    expect(headline).to_contain_text("All caught, with 5 inputs")
    expect(lab.page.get_by_test_id("report")).to_contain_text(
        "Input 1 catches: Tests only neighbors for exit"
    )


@pytest.mark.full_size
def test_the_download_is_the_commands_test_set(lab):
    gallery(lab, "baekjoon-4179")
    with lab.page.expect_download() as download:
        lab.click("Download a test set")
    with ZipFile(download.value.path()) as archive:
        found = {name: archive.read(name) for name in archive.namelist()}
    assert found == files_of(judges_set("baekjoon-4179", 0))
    gallery(lab, "graph")
    lab.click("Download a test set")
    lab.sees(alert=re.compile("Choose an exercise first"))


def test_a_printed_number_is_judged_and_leads_to_its_mistake(lab):
    gallery(lab, "hide-and-seek")
    expect(ask(lab, "4 7", "2")).to_contain_text("2 is right")
    expect(ask(lab, "4 7", "40")).to_contain_text("None of the classic mistakes prints 40")
    expect(ask(lab, "13 0", "crash")).to_contain_text("Reads visited before range")
    expect(lab.page.locator(".bfs-limits")).to_contain_text("All 6 orders of neighbors were tried")
    expect(ask(lab, "4 7", "<b>x</b>")).to_contain_text("mistakes prints <b>x</b>")
    expect(ask(lab, "4", "3").get_by_role("alert")).not_to_contain_text("<b>")
    ask(lab, "4 7", "3").get_by_role("link", name="Never goes past K").click()
    lab.sees(path="hide-and-seek", answers=[2, 3])
    expect(lab.page.get_by_test_id("difference")).to_contain_text("allows no move past K")
    lab.go("edge-cases")
    expect(lab.page.get_by_label("The input", exact=True)).to_have_value("4 7")


def test_unsent_text_outlasts_a_switch_of_problem_and_a_reload(lab):
    text, printed = (lab.page.get_by_role("textbox", name=name) for name in ("The input", "It printed"))

    def switch_to(name, card):
        lab.page.get_by_role("radio", name=name).click()
        expect(lab.page.get_by_role("link", name=card).first).to_be_visible()
        expect(lab.page.get_by_test_id("stApp")).to_have_attribute("data-test-script-state", "notRunning")

    gallery(lab, "maze")
    text.fill("..\nW.")
    switch_to("Baby shark", "Ties")
    expect(text).to_have_value("")
    text.fill("3\n1 9 0\n1 1 2\n0 3 0")
    printed.fill("6")
    lab.page.reload()
    expect(printed).to_have_value("6")
    lab.click("Find the cause")
    expect(lab.page.locator(".st-key-diagnosis")).to_contain_text("Eats the first fish found")
    switch_to("Maze", "A long spiral")
    expect(text).to_have_value("..\nW.")


def test_a_phone_needs_no_sliding_and_a_finger_reads_a_cell_before_it_opens_it(new_page, app_url):
    lab = Lab(new_page(viewport={"width": 390, "height": 720}, has_touch=True, is_mobile=True), app_url)
    gallery(lab, "shark")
    assert lab.page.get_by_test_id("stMain").evaluate("(main) => main.scrollWidth <= main.clientWidth")
    cell(lab.page, "No food", "eats-own-size").tap()
    expect(lab.page.get_by_test_id("story")).to_contain_text("Eats fish of its own size")
    lab.page.get_by_role("link", name="See it beside the right run").tap()
    lab.sees(path="shark", answers=lambda both: both[:1] == [0] and len(set(both)) == 2)


def test_an_input_too_large_for_a_link_still_leads_to_its_run(lab):
    random = Random(1)
    text = "." + "\n".join("".join(random.choices(".W", k=260)) for _ in range(260))[1:-1] + "."
    gallery(lab, "maze")
    ask(lab, text, "-1").get_by_role("button", name="See the right run").click()
    lab.sees(path="maze", answer=-1, at_end=True)


def test_the_heatmap_and_the_verdict_follow_the_exercise(lab):
    gallery(lab, "baekjoon-2206")
    expect(ask(lab, "2 6\n010010\n000110", "9")).to_contain_text("9 is right")
    expect(ask(lab, "1 4\n0110", "False")).to_contain_text("The right answer is -1")
    cell(lab.page, "2 6 / 010010 / 000110", "one-visited-set").click()
    expect(lab.page.get_by_test_id("wanted")).to_have_attribute("data-value", "9")
    gallery(lab, "hide-and-seek")
    ask(lab, "5 17", "2").get_by_role("button", name="Baekjoon 1697").click()
    expect(lab.page.locator(".bfs-verdict")).to_contain_text("The right answer is 4")


def test_with_no_exercise_chosen_nothing_speaks_of_codewars(lab):
    lab.open("", lang="en")
    expect(lab.page.locator(".st-key-path")).to_contain_text("Path Finder")
    assert "Codewars" not in lab.text
    gallery(lab, "maze")
    expect(ask(lab, '".W\\nW."', "False")).to_contain_text("False is right")
    expect(ask(lab, ".W.\n.W.\n.W.", "4")).to_contain_text("Wraps around row ends")
    assert "Codewars" not in lab.text


def test_an_input_that_breaks_a_mistake_is_one_that_the_judge_could_give(lab):
    link = {"exercise": "baekjoon-2667", "compare": "joins-corners", "lang": "en"}
    before = lab.open("islands", **link).board
    lab.click("Find an input that breaks it")
    lab.sees(board=lambda board: board != before, answers=lambda both: None not in both and both[0] > both[1])
    assert lab.query["exercise"] == "baekjoon-2667"
    assert [len(row) for row in lab.distances] == [5] * 5
