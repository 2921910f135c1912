"""Reading summaries and adding them up. tests/browser/test_homework.py reads those that the player writes."""

import base64
import csv
import json
import textwrap
from random import Random

import pytest

from bfslab.exports.results import results_csv
from bfslab.model.lessons import OUR_LESSONS, our_lesson
from bfslab.model.results import results_of
from bfslab.model.summaries import Summary, checksum, summaries_in
from bfslab.model.words import explain

GRIDS = our_lesson("grids")


def given(lesson, **picks):
    """`s7="wrong"` picks, at stop 7, the right choice, the one with a mistake, or any other value."""
    answers = {}
    for name, pick in picks.items():
        stop = lesson.stops[int(name[1:]) - 1]
        named = {"right": lambda each: each.right, "mistake": lambda each: each.choice.mistake}
        answers[f"{stop.key}.0"] = next(filter(named[pick], stop.answers)).value if pick in named else pick
    return answers


def summary(browser, name="", attempt=1, answers=None, **more):
    data = {"id": browser, "name": name, "attempt": attempt, "answers": answers or given(GRIDS, s7="right")}
    text, code = (
        f"[BFS Lab summary v1]\n격자 Name: {name}\n",
        base64.b64encode(json.dumps(data | more).encode()),
    )
    return f"{text}[answers {code.decode()}.{checksum(text + code.decode())}]\n"


def added_up(*texts):
    read = [*summaries_in("Dear teacher,\n".join(texts), "paste")]
    return results_of(read, [*map(our_lesson, OUR_LESSONS)], lambda stop: stop.questions("en"))


def notes_of(results):
    return [note.key.rpartition(".")[2] for note in results.notes]


def test_the_lesson_is_found_and_a_classic_mistake_counts_each_student_once():
    results = added_up(
        summary("a", answers=given(GRIDS, s3="42", s6="mistake", s7="mistake")),
        summary("b", answers=given(GRIDS, s3="42", s7="mistake")),
        summary("c", answers=given(GRIDS, s3="5", s7="mistake")),
        summary("d", answers=given(GRIDS, s3="right", s7="right")),
    )
    assert (results.lesson, results.notes) == (GRIDS, [])
    found = [(each.students, [row.number for row, _ in each.answers]) for each in results.misconceptions]
    assert found == [(3, ["7", "6"]), (2, ["3"]), (1, ["3"])]
    assert results.rows[2].counts == {"42": 2, "5": 1, "17": 1}


def test_a_student_counts_once_by_the_first_attempt_and_a_shared_name_or_computer_twice():
    first = summary("a", "Kim", answers=given(GRIDS, s7="mistake"))
    results = added_up(summary("a", "Kim", 2), first, first, summary("a", "Lee", 3), summary("b", "kim"))
    assert [(each.name, each.attempt) for each in results.counted] == [("Kim", 1), ("kim", 1), ("Lee", 3)]
    assert sorted(notes_of(results)) == ["namesake", "repeated", "repeated"]
    assert "paste #3 (Kim): repeated" in explain(results.notes[0])


@pytest.mark.parametrize(
    ("text", "note"),
    [
        (summary("x", "Kim").replace("Kim", "Lee"), "damaged"),
        (summary("x")[:-30], "damaged"),
        (summary("x")[5:], "headless"),
        (summary("x", attempt="1"), "damaged"),
        (summary("x", answers={"a": 1}), "damaged"),
        (summary("x", answers={"a": "\ud800"}), "damaged"),
        (summary("x", "n" * 2000), "damaged"),
        (summary("x").replace("v1", "v2"), "version"),
        (summary("x", answers=given(our_lesson("course"), s1="right")), "other"),
        (summary("x", answers={"k.0": "A"}, round={"problem": "chess", "input": "."}), "other"),
    ],
    ids=range(10),
)
def test_a_faulty_summary_is_pointed_out_and_spoils_no_other(text, note):
    results = added_up(summary("a"), text, summary("b"))
    assert (len(results.counted), notes_of(results)) == (2, [note])
    assert all(explain(results.notes[0], language).startswith("paste #") for language in ("en", "ko"))


def test_a_mail_program_may_wrap_and_quote_a_summary():
    mailed = "\r\n".join(f"> {line}" for line in textwrap.wrap(summary("a", "Kim"), 30))
    assert [each.name for each in added_up(mailed).counted] == ["Kim"]
    assert notes_of(added_up("Sorry, I forgot.")) == ["none"]


def test_no_damage_changes_what_is_read():
    random, text = Random(1), summary("a", "Kim")
    (whole,) = summaries_in(text, "")
    for _ in range(500):
        at = random.randrange(len(text))
        read = summaries_in(text[:at] + random.choice(["", "x", "+", "[", "가"]) + text[at + 1 :], "")
        assert all(each == whole for each in read if isinstance(each, Summary))


def test_what_students_wrote_is_text_in_the_csv():
    results = added_up(summary("a", "=1+1", answers=given(GRIDS, s3="@x", s7="mistake")))
    rows = [*csv.DictReader(results_csv(results, "en").decode("utf-8-sig").splitlines())]
    assert len(rows) == len(GRIDS.stops) and {row["name"] for row in rows} == {"'=1+1"}
    assert [(row["answer"], row["right"]) for row in (rows[0], rows[2])] == [("", ""), ("'@x", "0")]
    assert "One source after another" in rows[6]["misconception"]
