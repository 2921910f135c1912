"""The Edge cases page."""

from random import Random

import pytest
from playwright.sync_api import expect

from bfslab.edge_cases.cases import cases_of
from solvers.registry import problems

WATCH_FOR_UNFINISHED = """(function watch() {
  const page = document.querySelector(".st-key-edge_cases");
  const style = page && getComputedStyle(page);
  const lacksParts = page?.querySelector("[class*=st-key-card_] [data-testid=stSkeleton]");
  if (document.querySelector(".st-key-loading")?.checkVisibility()) window.saidLoading = true;
  if (style?.opacity === "1" && (style.paddingBottom === "0px" || lacksParts)) window.unfinished = true;
  requestAnimationFrame(watch);
})()"""


def gallery(lab, problem, language="en"):
    lab.page.goto(f"{lab.url}/edge-cases?problem={problem}&lang={language}")
    return lab.page.locator("[class*=st-key-card_]")


def ask(lab, text, printed):
    lab.page.get_by_label("The input", exact=True).fill(text)
    lab.page.get_by_label("It printed").fill(printed)
    lab.click("Find the cause")
    return lab.page.locator(".st-key-diagnosis")


@pytest.mark.parametrize("problem", problems())
def test_every_case_has_a_card_with_a_picture_and_a_result(lab, problem):
    cards = gallery(lab, problem, "ko")
    for part in ("img[alt*='입력']", ".right", "a"):
        expect(cards.locator(part)).to_have_count(len(cases_of(problem)))
    assert cards.locator("img").evaluate_all("images => images.every((image) => image.naturalWidth > 50)")


def test_a_card_leads_to_the_first_difference_and_the_session_is_kept(lab):
    lab.open("maze", input="..\nW.", lang="en").go("edge-cases")
    lab.page.get_by_role("radio", name="Hide and seek").click()
    card = lab.page.locator("[class*=st-key-card_]", has_text="Never goes past K")
    expect(card.locator(".bfs-results span")).to_have_text(["Right: 2", "Prints 3"])
    card.click()  # in its middle, on no text of the link
    lab.sees(path="hide-and-seek", answers=[2, 3])
    expect(lab.page.get_by_test_id("difference")).to_contain_text("allows no move past K")
    lab.go("edge-cases")
    expect(card).to_be_visible()
    lab.go("maze").sees(answers=[2], board="../W.")


def test_a_card_gives_its_input_to_copy(lab):
    card = gallery(lab, "shark").filter(has_text="Eats the first fish found")
    card.get_by_text("Input to copy").click()
    card.locator(".bfs-input").click()
    assert lab.page.evaluate("String(getSelection())") == "3\n3 9 0\n1 0 1\n1 0 0"
    assert lab.path == "edge-cases"


def test_a_boundary_opens_at_the_step_that_shows_it(lab):
    gallery(lab, "shark").filter(has_text="Four fish are equally near").click()
    lab.sees(path="shark", narration=lambda text: "4 edible fish tie" in (text or ""))


@pytest.mark.everyday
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


def test_no_part_shows_before_its_styles_and_a_phone_needs_no_sliding(new_page, app_url):
    page = new_page(viewport={"width": 390, "height": 720})
    page.add_init_script(WATCH_FOR_UNFINISHED)
    page.goto(f"{app_url}/edge-cases?problem=shark")
    expect(page.locator("[class*=st-key-card_] img")).to_have_count(len(cases_of("shark")))
    expect(page.locator(".st-key-edge_cases")).to_have_css("opacity", "1")
    assert page.evaluate("window.unfinished") is None
    assert page.evaluate("window.saidLoading")
    assert page.get_by_test_id("stMain").evaluate("(main) => main.scrollWidth <= main.clientWidth")


def test_an_input_too_large_for_a_link_still_leads_to_its_run(lab):
    random = Random(1)
    text = "." + "\n".join("".join(random.choices(".W", k=260)) for _ in range(260))[1:-1] + "."
    gallery(lab, "maze")
    ask(lab, text, "-1").get_by_role("button", name="See the right run").click()
    lab.sees(path="maze", answer=-1, at_end=True)


def test_the_cards_and_the_verdict_follow_the_exercise(lab):
    lab.page.goto(f"{lab.url}/edge-cases?exercise=baekjoon-2206&lang=en")
    card = lab.page.locator("[class*=st-key-card_]", has_text="One visited set")
    expect(card.locator(".bfs-results span")).to_have_text(["Right: 9", "Prints -1"])
    expect(lab.page.locator(".st-key-loading")).to_be_hidden()
    expect(ask(lab, card.locator(".bfs-input").text_content(), "9")).to_contain_text("9 is right")
    expect(ask(lab, "1 4\n0110", "False")).to_contain_text("The right answer is -1")
    card.click()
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
