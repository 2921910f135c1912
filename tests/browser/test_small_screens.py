"""What fits where, on a phone and on a projector."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.browser.lab import Lab

PHONE = {"viewport": {"width": 390, "height": 720}, "has_touch": True, "is_mobile": True}
BOXES = """(nodes) => nodes.filter((node) => node.checkVisibility({ visibilityProperty: true }))
  .map((node) => node.getBoundingClientRect().toJSON())"""
CUT = """(nodes) => nodes.filter((node) => node.scrollWidth > node.clientWidth + 1 && node.clientWidth)
  .map((node) => node.textContent)"""


def boxes(lab, selector):
    return lab.page.eval_on_selector_all(selector, BOXES)


def on_first_screen(lab, selector):
    """How many such parts lie whole between the top of the window and the transport."""
    floor, width = boxes(lab, ".transport")[0]["top"], lab.page.viewport_size["width"]
    return sum(
        box["top"] >= 0 and box["bottom"] <= floor + 1 and box["left"] >= 0 and box["right"] <= width
        for box in boxes(lab, selector)
    )


def overlap(one, other):
    return all(
        min(one[end], other[end]) - max(one[start], other[start]) > 1
        for start, end in (("left", "right"), ("top", "bottom"))
    )


def drawn_share(lab):
    """The part of the screen that the boards' cells cover."""
    screen = lab.page.viewport_size
    cells = boxes(lab, ".board .bglayer rect")
    return sum(box["width"] * box["height"] for box in cells) / (screen["width"] * screen["height"])


def cut_names(lab):
    return lab.page.eval_on_selector_all(".st-key-toolbar button *, .headline *, .list h3, .work", CUT)


def walk_through_stop(lab):
    """Presses on as a teacher would, and yields after each press, up to the stop's answer."""
    stop = lab.page.get_by_test_id("stop")
    while stop.get_attribute("data-ahead") != "leave":
        lab.press("PageDown")
        yield


def test_a_phone_shows_every_button_and_the_board_sentence_and_queue(new_page, app_url):
    lab = Lab(new_page(**PHONE), app_url)
    for path, query in [
        ("maze", {"step": 30}),
        ("hide-and-seek", {"step": 30}),
        ("graph", {"step": 12}),
        ("shark", {"step": 30, "lang": "ko"}),
        ("lessons", {"stop": 2, "lang": "en"}),
    ]:
        lab.open(path, **query)
        expect(lab.page.get_by_test_id("stSkeleton")).to_have_count(0)  # Streamlit fetches its widgets late
        controls = ".st-key-toolbar :is(button, input)"
        assert on_first_screen(lab, controls) == len(boxes(lab, controls)) > 3, path
        assert not any(overlap(*pair) for pair in combinations(boxes(lab, controls), 2)), path
        assert on_first_screen(lab, ".board, .narration, .lists") == 3, path
        assert boxes(lab, ".board")[0]["height"] > 200, path
        tapped = boxes(lab, ":is(.st-key-toolbar, .bfs-player) :is(button, select, input):not(.keyboard)")
        assert all(box["height"] >= 30 and box["width"] >= 24 for box in tapped), path
        assert not cut_names(lab), path


def test_a_phone_shows_the_wrong_run_and_its_explanation_at_once(new_page, app_url):
    lab = Lab(new_page(**PHONE), app_url)
    lab.open("hide-and-seek", compare="never-past-k", step="difference")
    assert on_first_screen(lab, ".board, .lists, .parting") == 5
    assert all(box["width"] > 340 for box in boxes(lab, ".board"))
    for path, other in [("graph", "dfs"), ("states", "marks-state-on-pop")]:
        lab.open(path, compare=other)
        assert [box["width"] > 340 and box["height"] > 200 for box in boxes(lab, ".board")] == [True] * 2
        assert not cut_names(lab), path
    lab.open("maze", breaks=1, compare="one-visited-set")
    assert [box["width"] > 110 for box in boxes(lab, ".board .bglayer rect")] == [True] * 4
    lab.open("maze", compare="pops-from-back", step="difference", breaks=0)
    assert on_first_screen(lab, ".board, .lists, .parting, .why") == 6
    expect(lab.player.locator(".parting")).to_contain_text("back of the queue")
    lab.click("Present")
    lab.click("Show code")
    expect(lab.player.locator(".projected")).to_be_visible()
    assert boxes(lab, ".projected")[0]["width"] > 340
    lab.open("maze", compare="pops-from-back", input=".")
    expect(lab.page.get_by_test_id("difference")).to_contain_text("changes nothing")
    assert on_first_screen(lab, ".verdict") == 1


def test_a_cut_route_says_so_and_can_be_read_in_full(new_page, app_url):
    lab = Lab(new_page(**PHONE), app_url).open("hide-and-seek", input="5 17", step="end")
    expect(lab.button("Show all")).to_be_hidden()
    lab.open("hide-and-seek", input="0 999", step="end").click("Show all")
    expect(lab.dialog).to_be_in_viewport(ratio=1)
    expect(lab.dialog).to_contain_text("→ 999")
    assert lab.dialog.inner_text().count("→") == lab.answer
    lab.press("Escape")
    expect(lab.dialog).to_be_hidden()


@pytest.mark.parametrize("stop", [4, 18])
def test_a_lessons_two_boards_get_the_room_and_hold_still(lab, stop):
    for presenting in (False, True):
        lab.open("lessons", stop=stop)
        if presenting:
            lab.click("Present")
            expect(lab.button("Exit")).to_be_visible()
        assert drawn_share(lab) > 0.25
        assert len(boxes(lab, "div.legend")) == 1
        assert not boxes(lab, ".list + .list .chips:empty")
        at_first = boxes(lab, ".board")
        for _ in walk_through_stop(lab):
            assert boxes(lab, ".board") == at_first
            assert on_first_screen(lab, ".narration, .lists, .guide") == 5


def test_boards_with_a_wall_to_break_and_a_chart_under_a_vote_get_the_room(lab):
    assert drawn_share(lab.open("maze", breaks=1)) > 0.25
    lab.open("lessons", stop=11).press("b")
    expect(lab.page.get_by_test_id("tally")).to_be_visible()
    chart = lab.page.get_by_test_id("work-chart")
    expect(chart.locator(".legend")).to_be_visible()
    assert chart.bounding_box()["width"] > 400 and chart.bounding_box()["height"] > 150
    assert not cut_names(lab)


def test_one_legend_has_the_keys_of_both_runs(lab):
    lab.open("maze", compare="recursive")
    legend = lab.player.locator("div.legend:visible")
    expect(legend).to_contain_text("in the queue")
    expect(legend).to_contain_text("stack")


def test_the_start_page_can_be_played_and_paused_with_reduced_motion(new_page, app_url):
    lab = Lab(new_page(reduced_motion="reduce"), app_url).open("")
    first = lab.step
    lab.click("Play")
    lab.sees(step=lambda step: step > first).click("Pause")
    expect(lab.button("Play")).to_be_in_viewport(ratio=1)
