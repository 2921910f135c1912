"""A teacher with a clicker and several phones, through a reload and a restart."""

import csv
import re

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.lab import Lab
from tests.browser.server import Server
from tests.browser.test_lessons import at_stop

PHONE = {"viewport": {"width": 390, "height": 720}, "has_touch": True, "is_mobile": True}
_BARS = """(table) => [...table.rows].filter((row) => !row.matches(".heads"))
  .map((row) => [...row.cells].map((cell) => cell.textContent))"""
_VOTE_COLORED = """(canvas) => {
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return new Uint32Array(data.buffer).filter((pixel) => pixel === 0xffc915b5).length;
}"""


def join(lab, new_page):
    phone = new_page(**PHONE)
    phone.goto(lab.page.get_by_test_id("join").get_attribute("href"))
    return phone


def tap(phone, name):
    phone.get_by_role("button", name=name).tap()
    expect(phone.get_by_role("status")).to_contain_text(f"“{name}” is counted")


def counts(lab, count):
    expect(lab.page.get_by_test_id("tally")).to_have_attribute("data-count", str(count))


def bars(lab):
    return {label: votes for label, *votes in lab.page.locator(".ballot table").evaluate(_BARS)}


def test_a_class_votes_twice_through_a_reload_and_a_restart(new_page):
    with Server(flags=("--prefix", "/bfs")) as server:
        lab = Lab(new_page(), server.url).open("lessons", lang="en")
        ballot = lab.page.get_by_test_id("ballot")
        lab.click("Present")
        lab.press("b")
        expect(ballot).to_contain_text("--host 0.0.0.0")
        ann, bob, cho = (join(lab, new_page) for _ in range(3))
        for phone, name in [(ann, "A circle"), (bob, "A square"), (ann, "A square")]:
            tap(phone, name)
        ann.reload()
        expect(ann.get_by_role("button", pressed=True)).to_have_text("A square")
        cho.context.set_offline(True)
        cho.get_by_role("button", name="A diamond").tap()
        expect(cho.get_by_role("status")).to_contain_text("can't be reached")
        counts(lab, 2)
        cho.context.set_offline(False)
        counts(lab, 3)
        with lab.page.expect_request("**/votes") as told:
            counts(lab.reload(), 3)
        assert "A diamond" in told.value.post_data and '"right"' not in told.value.post_data
        expect(ballot.locator("table")).to_have_count(0)

        lab.press("PageDown")
        assert bars(lab) == {"A square": ["2"], "A circle": ["0"], "A diamond": ["1"]}
        expect(ann.get_by_test_id("choice")).to_have_count(0)
        lab.press(".")
        tap(ann, "A diamond")
        tap(bob, "A square")
        counts(lab, 2)
        server.restart()
        tap(bob, "A diamond")
        tap(cho, "A diamond")
        counts(lab, 3)  # which has Ann's, though she has done nothing since
        server.stop()
        lab.press("PageDown")
        assert bars(lab) == {"A square": ["2", "0"], "A circle": ["0", "0"], "A diamond": ["1", "3"]}
        expect(ballot.locator(".right")).to_have_count(0)
        server.start()
        lab.reload().press("PageDown", "PageDown")
        expect(ballot.locator(".right")).to_contain_text("A diamond13")
        lab.sees(step=127).press("PageDown")

        at_stop(lab, 2)
        lab.page.get_by_test_id("ask").click()
        lab.sees(step=12)
        for phone, name in [(ann, "(2,0)"), (bob, "(0,2)"), (cho, "(2,0)")]:
            tap(phone, name)
        before = lab.page.locator(".board canvas").evaluate(_VOTE_COLORED)
        lab.press("PageDown")
        assert bars(lab) == {"(2,0)": ["2"], "(0,2)": ["1"]}
        assert before == 0 < lab.page.locator(".board canvas").evaluate(_VOTE_COLORED)

        lab.click("Results")
        with lab.page.expect_download() as download:
            lab.dialog.get_by_role("button", name="Download the votes").click()
        rows = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
        right = [(row["stop"], row["vote"], row["votes"]) for row in rows if row["right"] == "1"]
        assert right == [("1", "1", "1"), ("1", "2", "3"), ("2", "1", "1")]


def test_a_teacher_writes_a_question_and_a_text_stop_and_another_tab_has_no_part_in_the_vote(
    lab, new_lab, new_page
):
    lab.open("maze", input="...", lang="en").click("Add to lesson")
    lab.dialog.get_by_label("A question for the class").fill("=How <b>far</b>?")
    lab.dialog.get_by_label("Its answer").fill("two")
    lab.dialog.get_by_text("How the class answers").click()
    lab.dialog.get_by_text("A number").click()
    lab.dialog.get_by_label("Choices, one to a line").fill("3 // That counts the cells.")
    lab.reload().click("Add to lesson")
    expect(lab.dialog.get_by_label("Its answer")).to_have_value("two")
    lab.click("Add as stop 1")
    lab.sees(alert=re.compile("“two” is no number"))
    lab.dialog.get_by_label("Its answer").fill("2")
    lab.click("Add as stop 1")
    expect(lab.dialog).to_have_count(0)
    expect(at_stop(lab.go("lessons"), 1)).to_contain_text("How <b>far</b>?")
    lab.page.get_by_test_id("ask").click()
    phone = join(lab, new_page)
    expect(phone.get_by_role("heading")).to_have_text("=How <b>far</b>?")
    phone.get_by_label("A number").fill("03")
    phone.get_by_role("button", name="Send").tap()
    counts(lab, 1)

    other = new_lab(lab.url).open("lessons", lesson="own", lang="en")
    expect(at_stop(other, 1)).to_contain_text("How <b>far</b>?")
    other.press("PageDown")
    expect(other.page.get_by_test_id("ballot")).to_have_count(0)
    expect(phone.get_by_role("status")).to_contain_text("“3” is counted")
    lab.page.bring_to_front()
    lab.press("PageDown")
    assert bars(lab) == {"3": ["1"]}
    lab.press("PageDown")
    expect(lab.page.get_by_test_id("ballot")).to_contain_text("That counts the cells.")
    with lab.page.expect_download() as download:
        lab.click("Download the votes (CSV)")
    assert '"\'=How <b>far</b>?"' in download.value.path().read_text("utf-8-sig")

    lab.click("Add a text stop")
    lab.dialog.get_by_label("What to say").fill("O(V + E)")
    lab.click("Save")
    expect(at_stop(lab, 2)).to_contain_text("O(V + E)")
    expect(lab.boards).to_be_hidden()


def test_a_phone_can_read_the_fish_on_dark_cells(lab, new_page):
    at_stop(lab.open("lessons", stop=17, lang="ko"), 17)
    lab.press("b")
    phone = join(lab, new_page)
    expect(phone.get_by_role("button", name="(0,3)")).to_have_css("color", "rgb(255, 255, 255)")
    expect(phone.locator("html")).to_have_attribute("lang", "ko")
    assert not Axe().run(phone).response["violations"]
