"""Students answer a handed-out lesson and a round of Predict, and the teacher adds their summaries up."""

import csv
import re

from playwright.sync_api import expect

from bfslab.exports.lesson import lesson_file
from bfslab.model.lessons import Lesson, our_lesson, write_lesson
from bfslab.model.stops import Stop
from tests.browser.test_class_vote import PHONE
from tests.browser.test_exports import from_disk  # noqa: F401
from tests.browser.test_lesson_file import in_a_frame  # noqa: F401
from tests.browser.test_lessons import at_stop

COURSE = our_lesson("course").stops
SLIDE = Stop(title="O(V + E)", text="Each vertex leaves the queue once.")
ROUND = Stop(problem="shark", input="3\n9 1 0\n1 0 0\n0 0 0", predict=2)
LESSON = Lesson("Week 3", (COURSE[8], COURSE[12], SLIDE, ROUND))


def go_on(lab, until):
    band = lab.page.get_by_test_id("stop")
    while band.get_attribute("data-ahead") != until:
        lab.press("PageDown")
    lab.press("PageDown")


def work_through(lab, name, choice, number, fish):
    at_stop(lab, 1).get_by_role("button", name=choice).click()
    go_on(lab, "leave")
    at_stop(lab, 2).get_by_label("A number").fill(number)
    lab.press("Enter")
    expect(at_stop(lab, 2)).to_contain_text(f"You answered “{number}”")
    go_on(lab, "leave")
    expect(at_stop(lab, 3)).to_contain_text("Each vertex")
    expect(lab.boards).to_be_hidden()
    lab.press("PageDown")
    at_stop(lab, 4).get_by_label("A place on the board").select_option(fish)
    lab.click("Answer")
    go_on(lab, "onward")
    expect(at_stop(lab, 4)).to_contain_text("The shark is size 2")
    go_on(lab, "summary")
    lab.dialog.get_by_label("Your name").fill(name)
    return lab.page.get_by_test_id("report").inner_text()


def test_summaries_from_a_phone_and_a_frame_add_up_to_the_commonest_misconception(
    lab,
    from_disk,  # noqa: F811
    in_a_frame,  # noqa: F811
):
    html = lesson_file(LESSON, "en").data
    phone = from_disk(html, **PHONE)
    kim = work_through(phone, "김 <b>민수</b>", "-1, and it says -1", "3", "(0,1)")
    assert re.search(r"1 of 3.*“3”.*Never goes past K.*no proof", kim, re.DOTALL)
    assert phone.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    phone.page.reload()
    phone.click("My summary")
    with phone.page.expect_download() as download:
        phone.click("Save as a file")
    file = download.value.path().read_bytes()
    assert file.decode() == f"{kim}\n"
    lee = work_through(in_a_frame(html, "src"), "=Lee", "0, and it says -1", "3", "(1,0)")

    lab.open("lessons", lang="en").open_lesson(write_lesson(LESSON).encode()).click("Results")
    lab.dialog.get_by_label("Or paste").fill("\n".join([lee, kim, lee.replace("wrong", "right")]))
    lab.click("Add")
    expect(lab.dialog).to_contain_text("Week 3 · 2 students")
    lab.dialog.get_by_text("Add summaries").click()
    lab.dialog.locator("input[type=file]").set_input_files(
        {"name": "kim.txt", "mimeType": "text/plain", "buffer": file}
    )
    expect(lab.dialog).to_contain_text(re.compile(r"#3: damaged.*kim.txt \(김 <b>민수</b>\): repeated", re.S))
    found = lab.page.get_by_test_id("misconception")
    expect(found).to_have_text([re.compile("2 of 2.*Never goes past K"), *[re.compile("1 of 2")] * 2])
    with lab.page.expect_download() as download:
        lab.click("Download CSV")
    rows = [*csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())]
    assert [row["right"] for row in rows if row["name"] == "'=Lee"] == ["1", "0", "0", ""]
    lab.button("Open its board").first.click()
    lab.sees(path="hide-and-seek", answers=[2, 3])


def test_a_summary_of_predict_is_added_up_with_no_lesson(lab):
    lab.open("shark", input=ROUND.input, predict=1, lang="en").drag((1, 0))
    quiz = lab.page.get_by_test_id("quiz")
    while quiz.get_attribute("data-state") != "score":
        quiz.get_by_role("button").first.click()
    summary = lab.page.get_by_test_id("report").inner_text()
    lab.go("lessons").settle().click("Results")
    lab.dialog.get_by_label("Or paste").fill(summary)
    lab.click("Add")
    expect(lab.dialog).to_contain_text("Predict · 1 student")
    expect(lab.page.get_by_test_id("misconception").first).to_contain_text("Breaks ties by column first")


def test_a_tap_answers_once_and_a_file_shows_the_choices_for_a_show_of_hands(from_disk):  # noqa: F811
    lab = from_disk(lesson_file(Lesson("", (COURSE[16], COURSE[0])), "en").data)
    band = at_stop(lab, 1)
    lab.drag((4, 2))
    lab.drag((2, 4))
    expect(band).to_contain_text(re.compile(r"Not quite.*\(4,2\).*column first"))
    lab.page.get_by_label("Stop", exact=True).select_option("2")
    at_stop(lab, 2)
    lab.click("Present")
    lab.press("b")
    choices = lab.page.get_by_test_id("ballot").get_by_role("listitem")
    expect(choices).to_have_text([each.text["en"] for each in COURSE[0].choices])
    lab.press("PageDown", "PageDown")
    expect(lab.page.locator(".ballot .right")).to_have_text("A diamond")
