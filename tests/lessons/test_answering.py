"""The fields of version 2: choices, numbers, places, rounds of Predict, and stops that are only text."""

import tomllib
from dataclasses import replace

import pytest

from bfslab.model.choices import Choice, lines_of, typed_choices
from bfslab.model.lessons import Lesson, our_lesson, read_lesson, write_lesson
from bfslab.model.stops import Stop
from bfslab.model.words import explain
from solvers.messages import InputError
from tests.released.stored import RELEASES

MAZE = 'problem = "maze"\ninput = "...\\n..."\n'
ASKING = MAZE + 'question = "How far?"\nanswer = "3"\n'


def stop_of(fields, version=2):
    return read_lesson(f"version = {version}\n[[stop]]\n{fields}".encode()).stops[0]


def options_of(fields):
    return [
        (each["value"], each["right"], each["why"]) for each in stop_of(fields).questions("en")[0]["options"]
    ]


def test_each_way_of_answering_has_its_values():
    choices = 'choices = ["2", "3", { text = "4", why = "Cells, not moves." }]'
    assert options_of(ASKING + choices) == [
        ("A", False, ""),
        ("B", True, ""),
        ("C", False, "Cells, not moves."),
    ]
    assert options_of(ASKING + 'ask = "number"\nchoices = ["1,000", "-0", "2.50"]') == [
        *[(value, False, "") for value in ("1000", "0", "2.5")],
        ("3", True, ""),
    ]
    place = stop_of(MAZE + 'question = "Where?"\nanswer = "1, 2"\nask = "place"')
    assert [(each.value, each.cell) for each in place.answers] == [("(1,2)", 5)]
    assert stop_of(ASKING + 'choices = ["2", "3"]', version=1).key and not stop_of(ASKING).key


@pytest.mark.parametrize(
    "fields",
    [
        ASKING + 'choices = ["3", { en = "A \\"b\\"\\n", ko = "나" }]',
        ASKING + 'choices = ["3", { text = "1", mistake = "wraps-around-rows" }]',
        ASKING + 'ask = "number"',
        ASKING + 'explanation = "3, since…"',
        MAZE + "predict = 2",
        'title = "O(V + E)"\ntext = "Each vertex once."',
    ],
)
def test_what_is_new_is_written_as_version_2_and_read_back(fields):
    lesson = Lesson("", (stop_of(fields), stop_of(MAZE)))
    assert tomllib.loads(write_lesson(lesson))["version"] == 2
    assert read_lesson(write_lesson(lesson).encode()) == lesson


@pytest.mark.parametrize("release", ["16c9c38", "64aa71c"])
def test_a_released_lesson_stays_version_1(release):
    lesson = read_lesson((RELEASES / release / "lesson.toml").read_bytes())
    assert tomllib.loads(write_lesson(lesson))["version"] == 1 and not lesson.asking


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        (ASKING + 'choices = ["1", "2"]', "“3” is none of the choices"),
        (ASKING + 'choices = ["3"]', "from 2 to 8"),
        (ASKING + f"choices = {[*'123456789']}", "has 9"),
        (ASKING + 'choices = ["3", "3 "]', "stands twice"),
        (ASKING + 'choices = ["3", ""]', "is empty"),
        (ASKING + "choices = [3, 4]", "list of texts"),
        (ASKING + 'choices = "3"', "list of texts"),
        (ASKING + 'choices = ["3", { text = "4", colour = "red" }]', "list of texts"),
        (ASKING + 'choices = ["3", { text = "4", mistake = "magic" }]', "no classic mistake named “magic”"),
        (ASKING + 'ask = "essay"', "choice, number, place"),
        (ASKING + 'ask = "number"\nchoices = ["few"]', "“few” is no number"),
        (ASKING + 'ask = "number"\nchoices = ["03"]', "stands twice"),
        (ASKING + 'ask = "place"', "written like this: (0,0)"),
        ('question = "?"\nanswer = "a"\nask = "place"', "only on a board"),
        (MAZE + 'ask = "number"', "needs a question"),
        (ASKING + "predict = 2", "its own questions"),
        (MAZE + 'predict = 2\ncompare = "dfs"', "one correct solver"),
        (MAZE + "predict = true", "whole number of questions"),
        ('text = "x"\nuntil = "end"', "“problem” is missing"),
    ],
)
def test_a_faulty_question_is_refused_with_its_cause(fields, cause):
    with pytest.raises(InputError) as refusal:
        stop_of(fields)
    assert cause in explain(refusal.value) and explain(refusal.value, "ko") != explain(refusal.value)


def test_typed_choices_have_reasons_and_keep_their_mistakes():
    assert typed_choices("O(|V| + |E|)\n\n O(V²) // A matrix. ") == (
        Choice("O(|V| + |E|)"),
        Choice("O(V²)", "A matrix."),
    )
    before = our_lesson("course").stops[8].choices
    lines = {language: f"{text}\n1" for language, text in lines_of(before).items()}
    assert typed_choices(lines, before) == (*before, Choice("1")) and any(each.mistake for each in before)
    with pytest.raises(InputError, match="uneven"):
        typed_choices({"en": "a\nb", "ko": "가"})


def test_a_key_outlasts_new_words_around_its_question_but_no_change_of_the_choices():
    stop = Stop(problem="maze", input="..", question="Far?", answer="1", choices=(Choice("1"), Choice("2")))
    assert replace(stop, title="New", choices=(Choice("1"), Choice("2", "Why"))).key == stop.key
    assert replace(stop, choices=stop.choices[::-1]).key != stop.key != replace(stop, input="...").key
