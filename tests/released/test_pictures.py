"""Links, the course's stops and a lesson file open at the same step, with the same picture."""

import pytest
from playwright.sync_api import expect

from tests.released.stored import RELEASES, stored

LONGEST_ROW = 40  # a longer line may be drawn in another way


def picture_of(lab):
    heatmaps = [lab.heatmap("distance", pane) for pane in range(lab.boards.count())]
    return {
        "step": lab.step,
        "steps": lab.steps,
        "answers": lab.answers,
        "distances": [rows if rows and len(rows[0]) <= LONGEST_ROW else None for rows in heatmaps],
    }


def uncover_distances(lab):
    """A run that has ended shows its journey, and a growth clears the search of the step before."""
    lab.click("Distance")
    if "grows to" in lab.narration:
        lab.press("ArrowLeft")
    lab.page.evaluate("new Promise((on) => requestAnimationFrame(() => requestAnimationFrame(on)))")


def assert_shows(lab, wanted):
    lab.sees(step=wanted["step"], steps=wanted["steps"], answers=wanted["answers"])
    if lab.path == "shark":
        uncover_distances(lab)
    for pane, rows in enumerate(wanted["distances"]):
        assert rows is None or lab.heatmap("distance", pane) == rows


def addresses():
    for row in stored("16c9c38", "addresses"):
        yield pytest.param(row, id=row["name"], marks=pytest.mark.everyday if row["everyday"] else ())


@pytest.mark.parametrize("row", list(addresses()))
def test_an_address_shows_the_same_picture(lab, row):
    lab.page.goto(lab.url + row["address"])
    assert_shows(lab.settle(), row["shown"])


def test_a_version_1_lesson_opens_whole(lab):
    lab.open("lessons").open_lesson((RELEASES / "16c9c38" / "lesson.toml").read_bytes())
    first, second = stored("16c9c38", "lesson")
    band = lab.page.get_by_test_id("stop")
    for text in ("Two runs", "Watch **both**.", "Who is first?", "The left one."):
        expect(band).to_contain_text(text)
    assert_shows(lab, first)
    while band.get_attribute("data-ahead") != "leave":
        lab.press("PageDown")
    lab.press("PageDown")
    expect(band).to_have_attribute("data-stop", "2")
    assert_shows(lab, second)
