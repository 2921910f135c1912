"""The Explore page: from a map's cell to its run and back, and the ways in."""

import csv
import re
from pathlib import Path
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from bfslab.model.links import board_query
from solvers.maze.generating import random_maze
from solvers.registry import problem_named
from tests.browser.lab import Lab

_TRACE = """(plot) => {
  const { x, y, z } = plot.data.find(({ name }) => name === "answer");
  return { x, y, z };
}"""
_PIXEL = """(plot, [row, column]) => {
  const [box, { xaxis, yaxis }] = [plot.getBoundingClientRect(), plot._fullLayout];
  return [box.left + xaxis._offset + xaxis.l2p(column), box.top + yaxis._offset + yaxis.l2p(row)];
}"""
MAZE = "..W.\nW.W.\n....\n"


def shown(lab, **query):
    """Waits until the map with these parameters is whole, and gives its heatmap."""
    lab.sees(path="explore", query=lambda seen: "color" in seen and query.items() <= seen.items())
    lab.page.locator("[data-test-script-state=notRunning] .bfs-map[data-busy=false] .hm").first.wait_for()
    expect(lab.page.get_by_test_id("stSkeleton")).to_have_count(0)
    return lab.page.get_by_test_id("map").evaluate(_TRACE)


def explore(lab, **query):
    lab.page.goto(f"{lab.url}/explore?{urlencode(query)}")
    return shown(lab)


def pixel(lab, *cell):
    return lab.page.get_by_test_id("map").evaluate(_PIXEL, cell)


def story_at(lab, *cell):
    lab.page.mouse.move(*pixel(lab, *cell))
    return lab.page.get_by_test_id("story")


def open_cell(lab, *cell):
    lab.page.mouse.click(*pixel(lab, *cell))
    return lab.sees(path=lambda path: path != "explore").settle()


def headline(lab):
    return lab.page.get_by_test_id("map-headline")


@pytest.mark.everyday
def test_a_cell_tells_its_story_and_opens_its_run_and_back_returns_to_the_map(lab):
    trace = explore(lab, problem="hide-and-seek", window="10x20")
    assert (trace["y"][5], trace["x"][17], trace["z"][5][17]) == (5, 17, 4)
    expect(story_at(lab, 5, 17)).to_have_text("N = 5, K = 17 4 seconds.")
    lab.choose("color", "Mistake: Never goes past K")
    assert shown(lab, mistake="never-past-k")["z"][4][6:8] == [0, 1]
    expect(headline(lab)).to_have_text(re.compile(r"^8% of these inputs catch it: 16\sof\s200"))
    open_cell(lab, 4, 7).sees(path="hide-and-seek", board="4 7", answers=[2, 3])
    lab.page.go_back()
    shown(lab, mistake="never-past-k")
    open_cell(lab, 3, 11).sees(board="3 11", answers=[3, 4])


def test_the_window_and_the_rules_are_in_the_link_and_the_table(lab):
    explore(lab, problem="hide-and-seek")
    field = lab.page.get_by_label("K from")
    field.fill("1000")
    field.press("Enter")
    shown(lab, k="1000")
    lab.choose("rules", "A jump takes: no time")
    shown(lab, **{"jump-cost": "0"})
    lab.choose("window", "Window: 10 × 20")
    before = shown(lab, window="10x20")
    lab.page.reload()
    assert shown(lab, k="1000") == before
    with lab.page.expect_download() as download:
        lab.click("Download CSV")
    rows = [*csv.reader(Path(download.value.path()).read_text("utf-8-sig").splitlines())]
    assert rows[0] == ["N", "K", "answer", "note"]
    assert [int(row[2]) for row in rows[1:]] == [value for line in before["z"] for value in line]
    lab.switch_language()
    expect(headline(lab)).to_contain_text("최악")
    open_cell(lab, 3, 1001).sees(board="3 1001", answer=before["z"][3][1])


def test_the_worst_k_is_marked_and_opens_by_keyboard(lab):
    assert len(explore(lab, problem="hide-and-seek", map="every-k")["z"][0]) == 100_001
    expect(headline(lab)).to_have_text("From 0, the worst is 25 seconds, first at K = 76,459")
    lab.page.get_by_role("application").focus()
    lab.press("ArrowRight")
    expect(lab.page.get_by_test_id("story")).to_contain_text("K = 76,459")
    lab.press("Enter")
    lab.sees(path="hide-and-seek", board="0 76459", answer=25)


def test_a_page_leads_to_the_maps_of_its_board_which_a_new_tab_has_too(lab, new_lab):
    lab.open("maze", input=MAZE).choose("example", "Explore every input at once →")
    toggles = shown(lab, problem="maze")["z"]
    assert toggles == [[None, -1, 5, 5], [5, -1, 5, 5], [5, -1, -1, None]]
    lab.page.go_back()
    lab.sees(path="maze", answer=5).page.go_forward()
    assert shown(lab, problem="maze")["z"] == toggles
    assert explore(new_lab(lab.url), problem="maze")["z"] == toggles
    lab.page.bring_to_front()
    open_cell(lab, 1, 1).sees(path="maze", board="..W./WWW./....", answer=-1)
    lab.go("explore")
    assert shown(lab, problem="maze")["z"] == toggles
    lab.page.get_by_text("Every exit").click()
    shown(lab, map="exits")
    expect(headline(lab)).to_have_text("The farthest exit is (0,3), at 7")
    lab.click("★ Open this run")
    lab.sees(path="maze", answer=7)


def test_edge_cases_lead_to_random_boards_and_a_cell_opens_one_that_exposes_the_mistake(lab):
    lab.page.goto(f"{lab.url}/edge-cases?problem=fire")
    lab.page.get_by_role("link", name=re.compile("How many inputs")).click()
    assert shown(lab, problem="fire", map="hiding", mistake="ties-with-fire")["z"][5][2] > 0
    open_cell(lab, 7, 20).sees(path="fire", answers=lambda answers: len(set(answers)) == 2)


def test_a_finger_reads_a_cell_before_it_opens_it(new_page, app_url):
    lab = Lab(new_page(viewport={"width": 390, "height": 720}, has_touch=True, is_mobile=True), app_url)
    seconds = explore(lab, problem="shark")["z"][1][2]
    lab.page.get_by_test_id("map").scroll_into_view_if_needed()
    lab.page.touchscreen.tap(*pixel(lab, 1, 2))
    expect(lab.page.get_by_test_id("story")).to_contain_text(f"{seconds} seconds")
    lab.page.touchscreen.tap(*pixel(lab, 1, 2))
    lab.sees(path="shark", answer=seconds)


def test_a_long_map_shows_its_first_cells_and_gives_way_to_the_next_choice(lab):
    board = board_query(problem_named("maze"), random_maze(64, 64, "loops", 5))
    lab.page.goto(f"{lab.url}/explore?{urlencode({'problem': 'maze', **board})}")
    expect(lab.page.get_by_test_id("map-progress")).to_have_text(re.compile("Running: [1-9][0-9]+ of 4096"))
    expect(lab.button("Download CSV")).to_be_disabled()
    lab.page.get_by_text("Every exit").click()
    assert shown(lab, map="exits")["z"][0][0] == 0


def test_cut_cells_are_hatched_and_a_bad_link_says_what_is_wrong(lab):
    trace = explore(lab, problem="hide-and-seek", mistake="no-visited-set", window="10x20", n=4, k="x")
    assert "“x”" in lab.alert
    assert trace["z"][9][0] is None
    expect(story_at(lab, 13, 0)).to_contain_text("cut at the step limit")
    expect(lab.page.locator("[data-testid=map] .bars path").first).to_have_css("fill", re.compile("^url"))


@pytest.mark.parametrize("language", ["en", "ko"])
def test_the_top_bar_and_the_map_fit_a_projector(lab, language):
    explore(lab, problem="hide-and-seek", mistake="visited-before-range", lang=language)
    for part in ("[data-testid=stTopNavLink][href$='/lessons']:visible", "[data-testid=stDownloadButton]"):
        expect(lab.page.locator(part)).to_be_in_viewport(ratio=1)


def test_the_start_page_opens_a_map_that_explains_itself_and_not_at_a_leftover_k(lab):
    lab.open("hide-and-seek", input="5 99990", lang="en")
    lab.page.get_by_test_id("stTopNavLink").first.click()
    lab.page.get_by_role("link", name="Curious?").click()
    trace = shown(lab, map="pairs")
    assert (trace["y"][0], trace["x"][0]) == (0, 0)
    expect(lab.page.get_by_test_id("task")).to_contain_text("X−1, X+1 or 2X in one second")
    expect(lab.page.locator(".bfs-map .about")).to_contain_text("its row is N, where the seeker starts")
