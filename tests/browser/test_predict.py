"""A round of predict mode."""

import re
import subprocess
import sys

from playwright.sync_api import expect


def test_a_round_hides_the_answer_asks_explains_and_scores(lab):
    lab.open("shark", input="3\n9 1 0\n1 0 0\n0 0 0")
    lab.choose("practice", "Predict")
    quiz = lab.page.get_by_test_id("quiz")
    expect(quiz).to_contain_text("Which fish does it eat next?")
    lab.press("End", "ArrowRight")
    lab.sees(answer=None, step=1)
    assert "3 seconds" not in lab.text

    lab.drag((1, 0))
    expect(quiz).to_contain_text(re.compile(r"Not quite.*topmost wins: \(0,1\).*Breaks ties by column first"))
    lab.press("PageDown")
    expect(quiz).to_contain_text("Question 2 of")
    lab.drag((1, 0))
    expect(quiz).to_contain_text("Right.")
    lab.click("Next question")
    expect(quiz).to_contain_text("from (1,0) to (1,1), which is new. What distance")
    lab.click("1")
    lab.click("See the score")
    expect(quiz).to_contain_text("Score: 2 of 3")
    expect(lab.page.get_by_test_id("report")).to_contain_text(
        re.compile(r"Attempt 1\s+Question 1: wrong. The shark is size 2.*“\(1,0\)”.*column first", re.DOTALL)
    )
    lab.sees(answer=3, at_end=True)

    lab.click("End predicting")
    expect(quiz).to_have_count(0)
    lab.sees(board="3/9 1 0/1 0 0/0 0 0", query=lambda query: "predict" not in query)


def test_a_round_lasts_and_a_double_click_answers_nothing_unseen(lab, new_lab):
    link = {"input": "3\n9 1 0\n1 0 0\n0 0 0", "predict": 1}
    quiz = lab.open("shark", **link).page.get_by_test_id("quiz")
    lab.drag((1, 0))
    expect(quiz).to_contain_text("Not quite")
    lab.reload()
    expect(quiz).to_contain_text("Not quite")
    lab.button("Next question").dblclick()
    lab.drag((1, 0))
    expect(quiz).to_contain_text("Right.")
    lab.button("Next question").dblclick(position={"x": 9, "y": 9}, delay=40)  # where an answer comes to be
    expect(quiz).to_have_attribute("data-state", "question")
    lab.page.close()

    lab = new_lab(lab.url).open("shark", **link)
    quiz = lab.page.get_by_test_id("quiz")
    expect(quiz).to_contain_text("Question 3 of 3")
    lab.click("1")
    lab.click("See the score")
    expect(quiz).to_contain_text("Score: 2 of 3")
    lab.open("shark", input="3\n9 0 1\n1 0 0\n0 0 0", predict=1)
    expect(quiz).to_contain_text("Question 1 of")


def test_a_link_opens_a_round_that_the_keyboard_can_finish_in_either_language(lab):
    lab.open("hide-and-seek", input="3 6", solver="dp", predict=1)
    quiz = lab.page.get_by_test_id("quiz")
    lab.click("Share")
    expect(lab.dialog).to_contain_text("predict=1")
    lab.close_dialog()
    lab.click("walk: t[3] + 1")
    lab.switch_language()
    expect(quiz).to_contain_text("정답입니다.1초가 걸리고")
    lab.press("Tab")
    quiz.get_by_role("button").focus()
    lab.press(*["Enter"] * 3)
    expect(quiz).to_contain_text("점수: 2문제 중 2문제")


def test_a_sandboxed_page_asks_its_questions_with_no_storage(page, tmp_path):
    board, file = tmp_path / "sea.txt", tmp_path / "run.html"
    board.write_text("3\n9 1 0\n1 0 0\n0 0 0")
    subprocess.run(
        [sys.executable, "-m", "bfslab", "export", "shark", board, "--predict", "-o", file], check=True
    )
    page.set_content("<iframe sandbox=allow-scripts width=1300 height=700></iframe>")
    page.evaluate("(html) => { document.querySelector('iframe').srcdoc = html }", file.read_text("utf-8"))
    quiz = page.frame_locator("iframe").get_by_test_id("quiz")
    quiz.get_by_role("button").first.click()
    expect(quiz).to_have_attribute("data-state", re.compile("right|wrong"))
