"""The static site, on a plain file server and under a path. Tests are long, as each starts a Python."""

import json
import re
from math import prod

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from bfslab.model.examples import examples_of
from bfslab.model.lessons import read_lesson
from bfslab.model.summaries import summaries_in
from bfslab.model.workspace import Workspace
from bfslab.payload.editing import run_for, run_of
from bfslab.payload.fetcher import Immediate
from scripts.file_server import file_server
from solvers.registry import problems
from tests.browser.desk import Desk, sees_that_code_is_held
from tests.browser.site import LESSON, Site, below
from tests.browser.test_my_code import KATA, RIGHT, WRONG

# Through the very hook that the editor uses. What only the Work tab shows comes with the second asking.
_RUNS = """async (setups) => {
  const main = document.querySelector("script[type=module]").src;
  const { EditRoute } = await import(new URL("../player/hosts/edit-route.js", main));
  const runs = [];
  for (const setup of setups) {
    let run;
    do run = await EditRoute.here(setup);
    while (run.busy);
    runs.push(run);
  }
  return JSON.stringify(runs);
}"""


@pytest.fixture
def site(new_page, site_url):
    return Site(new_page(service_workers="block"), site_url)


def setups_of(problem):
    """Its small examples, with its solvers and mistakes in turn."""
    others = [*problem.solvers, *problem.mistakes]
    for number, example in enumerate(examples_of(problem.name).values()):
        if prod(example.puzzle.shape) >= 1000:
            continue
        shown = Workspace.opened(problem.name)
        shown.take(example.puzzle)
        run, other = run_of(shown, "en", Immediate())["runs"][0], others[-number % len(others)]
        fits = other != shown.setup.solver and not problem.unfit(other, example.puzzle)
        if run["steps"] < 1000:
            yield {
                "problem": problem.name,
                "language": ("en", "ko")[number % 2],
                "board": json.loads(json.dumps(run["board"])),
                "rules": problem.rules_of(example.puzzle),
                "settings": {"compare": other} if fits and other in problem.mistakes else {},
            }


def test_the_browser_s_python_gives_the_runs_of_the_server_s(site):
    site.open("maze")
    for problem in problems().values():
        setups = [*setups_of(problem)]
        assert setups, problem.name
        for setup, run in zip(setups, json.loads(site.page.evaluate(_RUNS, setups)), strict=True):
            assert run == json.loads(json.dumps(run_for(setup, Immediate()))), setup


def test_a_page_steps_before_python_and_an_early_edit_is_kept_and_solved(site):
    held = []
    site.page.route("**/runtime/**", lambda route: route.continue_() if held is None else held.append(route))
    site.page.goto(f"{site.url}/maze.html")
    site.sees(answer=16, step=79).press("ArrowRight")
    site.sees(step=80).drag((7, 8))
    site.drag((6, 0))
    expect(site.page.get_by_test_id("python")).to_have_text("Starting Python…")
    waiting, held = held, None
    for route in waiting:
        route.continue_()
    site.sees(board=lambda rows: [row[::8] for row in rows.split("/")[6:8]] == ["..", ".W"]).settle()
    site.press("Control+z", "Control+z")
    site.sees(
        board=lambda rows: [row[::8] for row in rows.split("/")[6:8]] == ["W.", ".."], answer=16, alert=""
    )


def test_the_menus_the_paste_box_and_both_languages(site):
    site.page.goto(f"{site.url}/maze?input=....%0A....%0A....&step=end")  # as the app writes it
    site.sees(answer=5, at_end=True).settle().drag((0, 1), (2, 1))
    site.sees(board=".W../.W../.W..", answer=-1).settle().drag((2, 1))
    site.sees(answer=5).choose("compare", "Mistake: Takes from the back")
    site.sees(answers=lambda answers: len(answers) == 2).choose("compare", "No comparison")
    site.choose("rules", "Moves: 8, with diagonals").sees(answer=4, board=".W../.W../....")
    site.choose("rules", "Moves: 4, by sides").choose("solver", "DFS")
    site.sees(query=lambda query: query["solver"] == "dfs").choose("solver", "BFS")

    site.paste("aab\nbab\naaa", refused=True).dialog.locator("textarea").fill("aab")
    expect(site.dialog.locator("select")).to_have_count(0)  # they were about the old text
    site.paste("a,<i>x</i>,a\na,a,<i>x</i>\n<i>x</i>,a,a", refused=True)
    site.dialog.locator("select").first.select_option("open")
    site.dialog.get_by_label("<i>x</i>").select_option("wall")
    site.dialog.get_by_role("button", name="Read it this way").click()
    site.sees(board=".W./..W/W..", answer=4, alert="")
    site.upload("..\r\nW.\r\n".encode("utf-16")).sees(board="../W.", answer=2)
    site.paste("\n".join(["." * 500] * 500), refused=True)
    expect(site.dialog).to_contain_text("250,000 cells")
    site.close_dialog()

    site.go("hide-and-seek").settle().page.locator("[name=k]").fill("100")
    site.press("Enter")
    site.sees(answer=6, board="3 100").switch_language()
    site.sees(narration=re.compile("[가-힣]")).go("maze").sees(board="../W.", narration=re.compile("[가-힣]"))
    found = Axe().run(site.page).response["violations"]
    assert [each["id"] for each in found if each["impact"] in ("serious", "critical")] == []

    site.page.close()
    again = Site(site.page.context.new_page(), site.url).open("maze")
    again.sees(board="../W.", answer=2, narration=re.compile("[가-힣]")).go("hide-and-seek").sees(
        board="3 100"
    )


def test_practice_and_every_problem_s_page(site):
    site.open("shark", input="3\n9 1 0\n1 0 0\n0 0 0").choose("practice", "Predict")
    quiz = site.page.get_by_test_id("quiz")
    expect(quiz).to_contain_text("Which fish does it eat next?")
    site.drag((1, 0))
    expect(quiz).to_contain_text("Not quite")
    site.click("End predicting")
    expect(quiz).to_have_count(0)
    for name in [*problems()][3:]:
        site.page.locator("nav.wide .menu > button").click()
        site.page.get_by_role("menuitem").nth([*problems()].index(name) - 3).click()
        site.sees(path=f"{name}.html").settle().page.locator("[data-menu=example] > button").click()
        before = site.query
        site.page.get_by_role("menuitem").nth(1).click()
        site.sees(query=lambda query, before=before: query["input"] != before["input"], alert="")
    site.page.go_back()
    site.sees(path=f"{[*problems()][-2]}.html").go("index")
    expect(site.player).to_be_visible()


def test_the_teacher_s_lesson_comes_first_and_its_board_can_be_edited(site):
    stop = site.open("lessons").page.get_by_test_id("stop")
    expect(stop).to_contain_text("Count the layers.")
    expect(site.page.get_by_label("Lesson", exact=True).locator("option").first).to_have_text("Tuesday <b>")
    site.page.get_by_label("Stop", exact=True).select_option("2")
    expect(stop).to_contain_text("Overshooting")
    site.sees(query=lambda query: query["stop"] == "2").reload()
    expect(stop).to_contain_text("Overshooting")
    site.press("PageUp")
    expect(stop).to_contain_text("A corner")
    site.settle().click("Edit this board")
    site.sees(path="maze.html", board=".../.W./...", answer=4).settle().drag((0, 1))
    site.sees(board=".W./.W./...").settle().page.go_back()
    expect(stop).to_contain_text("A corner")
    site.settle().page.get_by_label("Lesson", exact=True).select_option("graphs")
    expect(stop).to_contain_text("Vertices and edges")
    site.settle().page.get_by_label("Lesson", exact=True).select_option("tuesday")
    expect(stop).to_contain_text("A corner")
    site.settle().page.get_by_label("Stop", exact=True).select_option("3")
    expect(stop).to_have_attribute("data-stop", "3")
    site.settle().click("Edit this board")
    site.sees(path="shark.html", board="2/9 1/1 0")
    expect(site.button("Growth")).to_have_attribute("aria-pressed", "true")


def test_a_student_answers_for_themselves_and_present_asks_for_hands(site):
    stop = site.open("lessons", lesson="tuesday", stop=4).page.get_by_test_id("stop")
    site.click("Once for each edge")
    expect(stop).to_contain_text("It is marked as it joins.")
    expect(site.boards).to_be_hidden()
    expect(site.button("Edit this board")).to_have_count(0)
    site.click("Present")
    site.press("b")
    expect(site.page.get_by_test_id("ballot")).to_have_text("A show of handsOnce for each edgeOnce")
    site.press("PageUp")
    site.click("Exit")
    site.page.get_by_label("Stop", exact=True).select_option("5")
    stop.get_by_label("A place on the board").select_option("(0,1)")
    site.click("Answer")
    site.click("My summary")
    (summary,) = summaries_in(site.page.get_by_test_id("report").inner_text(), "")
    keys = read_lesson(LESSON.encode()).asking
    assert summary.answers == {f"{key}.0": value for key, value in zip(keys, ["A", "(0,1)"], strict=True)}


def test_my_code_works_and_reaches_neither_the_network_nor_the_site_s_storage(site):
    site.page.goto(f"{site.url}/my-code.html?exercise={KATA}")
    desk = Desk(site).shows(KATA)
    assert desk.check(WRONG) == "wrong-answer"
    expect(desk.verdict).to_contain_text("Takes from the back")
    expect(site.boards).to_have_count(2)
    with site.page.expect_download() as saved:
        site.click("Save for a tutor")
    assert b"Takes from the back" in saved.value.path().read_bytes()
    assert desk.run(RIGHT) == "pass"
    desk.choose("baekjoon-1697").start_from("Our solver")
    assert desk.run() == "pass"
    sees_that_code_is_held(desk, f"{site.url}/index.html")


def test_a_later_visit_needs_no_network(new_page, site_folder):
    with file_server(site_folder) as root:
        site = Site(new_page(), below(root)).open("maze").has_python()
        site.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    site.page.context.new_cdp_session(site.page).send("Network.clearBrowserCache")
    site.open("hide-and-seek", input="5 100", lang="ko").sees(answer=6, alert="")


def test_a_page_works_in_another_site_s_frame(new_page, site_url, tmp_path):
    frame = f'<iframe src="{site_url}/maze.html?input=..%0A.." width="900" height="640"></iframe>'
    (tmp_path / "index.html").write_text(frame)
    with file_server(tmp_path) as course:
        page = new_page()
        page.goto(course.replace("127.0.0.1", "localhost"))
        inner = page.frame_locator("iframe[src]")
        expect(inner.get_by_test_id("answer")).to_have_attribute("data-value", "2")
        inner.get_by_test_id("board").scroll_into_view_if_needed()
        expect(inner.get_by_test_id("transport")).to_be_in_viewport()
        inner.locator("[data-menu=example] > button").click()
        inner.get_by_role("menuitem").first.click()
        expect(inner.get_by_test_id("answer")).to_have_attribute("data-value", "16")


def test_a_python_that_cannot_start_is_named_and_the_page_still_steps(site):
    site.page.route("**/numpy.zip", lambda route: route.fulfill(status=404))
    site.page.goto(f"{site.url}/maze.html")
    expect(site.page.get_by_test_id("python")).to_contain_text("HTTP 404")
    site.press("ArrowRight")
    site.sees(step=80)
