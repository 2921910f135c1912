"""Editing a lesson on screen, a hidden result, and long text."""

import re

from playwright.sync_api import expect

from bfslab.model.lessons import Lesson, our_lesson, read_lesson, write_lesson
from bfslab.model.stops import Stop
from tests.browser.test_exports import from_disk, made  # noqa: F401
from tests.browser.test_lessons import at_stop
from tests.browser.test_own_lesson import lesson_of, stored_titles

_WORDS_IN_VIEW = """(band) => {
  const inView = (box, { index, 0: word }) => {
    const range = new Range();
    range.setStart(box.firstChild, index);
    range.setEnd(box.firstChild, index + word.length);
    const { top, bottom } = range.getBoundingClientRect();
    const rooms = [box, band].map((each) => each.getBoundingClientRect());
    return rooms.every((room) => top > room.top - 3 && bottom < room.bottom + 3);
  };
  return [...band.querySelectorAll("p")]
    .filter((box) => box.checkVisibility({ visibilityProperty: true }))
    .flatMap((box) => [...box.textContent.matchAll(/\\w+/g)].filter((word) => inView(box, word)).map(String));
}"""


def save(lab):
    lab.click("Save")
    expect(lab.dialog).to_have_count(0)


def downloaded_lesson(lab):
    with lab.settle().page.expect_download() as download:
        lab.click("Download lesson")
    return read_lesson(download.value.path().read_bytes())


def test_stops_are_moved_duplicated_reworded_and_removed_and_all_is_undone(lab):
    def sees(order, number):
        stored_titles(lab, *order)
        expect(at_stop(lab, number)).to_contain_text(f"{number}/{len(order)}{order[number - 1]}")
        lab.settle()

    lab.open("lessons", lang="en").open_lesson(lesson_of(*"ABC").encode())
    for order, number in [("BAC", 2), ("BCA", 3)]:
        lab.choose("move", f"Place {number}")
        sees(order, number)
    lab.click("Duplicate")
    sees("BCAA", 4)
    lab.click("Edit this stop")
    lab.dialog.get_by_label("Title").fill("X")
    save(lab)
    sees("BCAX", 4)
    lab.choose("move", "Place 1")
    sees("XBCA", 1)
    for button, order, number in [
        ("Remove this stop", "BCA", 1),
        ("Undo", "XBCA", 1),
        ("Undo", "BCAX", 4),
        ("Undo", "BCAA", 4),
        ("Undo", "BCA", 3),
        ("Undo", "BAC", 2),
        ("Undo", "ABC", 1),
    ]:
        lab.click(button)
        sees(order, number)
    expect(lab.button("Undo")).to_be_disabled()


def test_a_copy_of_ours_is_reworded_in_one_language_and_handed_out(lab, from_disk):  # noqa: F811
    ours = our_lesson("grids")
    lab.open("lessons", lesson="grids", stop=2, lang="en").click("Edit a copy")
    lab.click("Edit this stop")
    lab.dialog.get_by_label("What to say · English").fill("My <b>own</b> words")
    lab.close_dialog()
    lab.sees(query=lambda query: query.get("lesson") == "own").reload().click("Edit this stop")
    expect(lab.dialog.get_by_label("What to say · English")).to_have_value("My <b>own</b> words")
    save(lab)
    expect(at_stop(lab, 2)).to_contain_text("My <b>own</b> words")
    lab.click("Rename lesson")
    lab.dialog.get_by_label("Title · English").fill("Week 2")
    save(lab)
    mine = downloaded_lesson(lab)
    assert mine.title == {**ours.title, "en": "Week 2"}
    assert mine.stops[1].text == {**ours.stops[1].text, "en": "My <b>own</b> words"}
    assert [stop == other for stop, other in zip(mine.stops, ours.stops, strict=True)].count(False) == 1
    lab.click("Share")
    expect(lab.dialog).to_contain_text("no link opens it elsewhere")
    saved = from_disk(made(lab, "html")[1])
    expect(saved.page.locator("h1")).to_have_text("Week 2")

    lab.open("lessons", lesson="costs", lang="en").sees(text=re.compile("BFS in the mud"))
    lab.page.get_by_role("combobox", name=re.compile("Lesson")).click()
    expect(lab.page.get_by_role("option", name="Week 2")).to_be_visible()
    lab.press("Escape")
    lab.click("Edit a copy")
    lab.click("Replace my lesson with the copy")
    lab.click("Undo")
    expect(at_stop(lab, 1)).to_contain_text("Flooding one island")
    assert downloaded_lesson(lab) == mine


def test_a_stops_own_question_no_longer_stands_above_its_answer(lab):
    lab.open("maze", input="...", step="end", lang="en").click("Add to lesson")
    lab.dialog.get_by_label("A question for the class").fill("How far?")
    lab.click("Add as stop 1")
    expect(lab.dialog).to_have_count(0)
    expect(at_stop(lab.go("lessons"), 1)).to_contain_text("How far?")
    lab.sees(answers=[None], at_end=True)
    expect(lab.page.get_by_test_id("narration")).to_be_hidden()
    lab.press("PageDown")
    lab.sees(answer=2).press("PageUp")
    lab.sees(answers=[None]).click("Edit this stop")
    lab.dialog.get_by_text("Hide the run's result").click()
    lab.dialog.get_by_role("combobox", name="Opens at").click()
    lab.page.get_by_role("option", name="Step 0").click()
    save(lab)
    lab.sees(answer=2, step=0)


def test_the_clicker_shows_every_word_of_the_longest_texts_in_present(lab):
    texts = {
        name: " ".join(f"{name[0]}{at:03}" for at in range(400)) for name in ("text", "question", "answer")
    }
    stops = tuple(Stop(**texts, problem="maze", input="..\n..", compare=other) for other in ("", "dfs"))
    lab.open("lessons", lang="en").open_lesson(write_lesson(Lesson("", stops)).encode())
    expect(at_stop(lab, 1)).to_contain_text("t399")
    lab.click("Present")
    expect(lab.button("Exit")).to_be_visible()
    for number in (1, 2):
        band = at_stop(lab, number)
        seen = set(band.evaluate(_WORDS_IN_VIEW))
        while band.get_attribute("data-ahead") in ("read", "reveal"):
            lab.press("PageDown")
            seen |= set(band.evaluate(_WORDS_IN_VIEW))
        assert seen == set(" ".join(texts.values()).split())
        expect(lab.button("Next")).to_be_in_viewport(ratio=1)
        assert lab.boards.first.bounding_box()["height"] > 200
        lab.press("PageDown")
