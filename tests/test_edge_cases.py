"""The gallery's cards, and the search for the mistake behind a printed number."""

from dataclasses import replace
from io import BytesIO

import pytest
from PIL import Image

from bfslab.edge_cases.cards import card_of, cases_of
from bfslab.edge_cases.diagnosis import Diagnosis, diagnosis_of, order_of
from bfslab.edge_cases.endings import ending_in
from bfslab.exports.recording import recording_of
from bfslab.exports.sentences import sentences_of
from bfslab.model.words import LANGUAGES, explain, say
from bfslab.programs.causes import Cause
from solvers import read
from solvers.analysis.judging import printed_by
from solvers.analysis.recording import trace_of
from solvers.analysis.running import outcome_of, right_answer
from solvers.messages import InputError
from solvers.registry import problem_named, problems
from solvers.steps import Step

CASES = [case for name in problems() for case in cases_of(name)]
MISTAKES = [case for case in CASES if case.kind == "mistake"]
RESULT_OF_SYMPTOM = {"answer": "wrong", "waste": "wasted"}


def named(case):
    return case.words


@pytest.mark.parametrize("case", CASES, ids=named)
def test_a_card_tells_what_its_runs_do(case):
    card, problem, puzzle = card_of(case, "light"), case.setup.problem, case.setup.puzzle
    assert len(Image.open(BytesIO(card.thumbnail)).getcolors()) > 3
    for language in LANGUAGES:
        assert say(language, f"{case.words}.name") and say(language, f"{case.words}.why")
        assert all(explain(result, language) for result in (card.right, card.wrong) if result)
    symptom = problem.mistakes[case.name].symptom if case.kind == "mistake" else None
    if symptom:
        assert card.wrong.key == f"edge.result.{RESULT_OF_SYMPTOM.get(symptom, symptom)}"
    if problem.further_answers(puzzle, Step()):
        answers = [[*outcome_of(problem, puzzle, name).answers] for name in case.setup.solvers]
        assert [card.right.values["answer"], card.wrong.values["answer"]] == answers
        return
    if symptom == "waste":
        assert card.wrong.values["count"] > card.right.values["count"]
    else:
        assert card.right.values["answer"] == right_answer(problem, puzzle)
    if symptom == "answer":
        assert card.wrong.values["answer"] == outcome_of(problem, puzzle, case.name).answer


def test_growing_past_nine_opens_where_the_shark_does():
    case = next(case for case in CASES if case.name == "past-nine")
    trace, row = trace_of(case.setup.problem, case.setup.puzzle, "bfs"), card_of(case, "dark").step - 1
    assert (trace.kind_at(row).__name__, trace.value[row]) == ("Grow", 10)


def test_starting_at_0_opens_where_the_step_back_leaves_the_line():
    case = next(case for case in CASES if case.name == "from-zero")
    sentences = list(sentences_of("hide-and-seek", recording_of(case.setup).runs[0], "en"))
    assert sentences[card_of(case, "light").step - 1].startswith("The move from 0 to -1 is skipped")


def suspects(problem, text, ending):
    found = diagnosis_of(problem, read(problem, text).puzzle, ending)
    return {suspect.mistake: suspect.order for suspect in found.suspects}


@pytest.mark.parametrize(
    "case",
    [case for case in MISTAKES if case.setup.problem.mistakes[case.name].symptom == "answer"],
    ids=named,
)
def test_a_mistake_is_found_by_what_it_prints(case):
    problem, puzzle = case.setup.problem, case.setup.puzzle
    found = diagnosis_of(problem.name, puzzle, printed_by(problem, None, puzzle, case.name).output)
    assert Cause(case.name, order_of(puzzle)) in found.suspects


def test_no_mistake_is_blamed_for_a_right_or_a_strange_answer():
    maze = read("maze", "...\n...\n...").puzzle
    assert diagnosis_of("maze", maze, 4) == Diagnosis(4)
    assert diagnosis_of("maze", maze, 77) == Diagnosis(4, orders=24)


@pytest.mark.parametrize(
    ("name", "text", "printed", "mistake"),
    [
        ("maze", "...........\n" * 10 + ".........W.", 60, "pops-from-back"),
        ("shark", "3\n1 9 0\n1 1 2\n0 3 0", 6, "first-fish-found"),
    ],
)
def test_suspects_are_gathered_over_all_orders(name, text, printed, mistake):
    problem, puzzle = problem_named(name), read(name, text).puzzle

    def prints(mistake, order):
        return outcome_of(problem, replace(puzzle, order=order), mistake).answer == printed

    found = suspects(name, text, printed)
    assert mistake in found and not prints(mistake, puzzle.order)
    assert all(prints(*suspect) for suspect in found.items())
    assert set(found) == {
        each for each in problem.mistakes for order in problem.orders if prints(each, order)
    }


def test_what_was_not_tried_is_told(monkeypatch):
    maze = problem_named("maze").sized(12)
    monkeypatch.setattr("bfslab.edge_cases.diagnosis._STEP_BUDGET", 10_000)
    assert 1 < diagnosis_of("maze", maze, 1000).orders < 24
    for module in ("bfslab.edge_cases.diagnosis", "solvers.analysis.running"):
        monkeypatch.setattr(f"{module}.STEP_LIMIT", 500)
    assert "exit-among-neighbors" in diagnosis_of("maze", maze, 1000).unfinished


@pytest.mark.parametrize(
    ("problem", "text", "ending", "mistakes"),
    [
        ("hide-and-seek", "13 0", "crash", {"visited-before-range"}),
        ("hide-and-seek", "4 7", "crash", set()),
        ("hide-and-seek", "25 0", "time-out", {"no-visited-set"}),
        ("hide-and-seek", "9 0", "time-out", set()),
        ("maze", ("." * 20 + "\n") * 20, "time-out", {"marks-on-pop"}),
    ],
)
def test_a_crash_and_a_time_out_have_causes_too(problem, text, ending, mistakes):
    assert set(suspects(problem, text, ending)) == mistakes


@pytest.mark.parametrize(
    ("ending", "texts"),
    [
        (12, [" 12\n", "１２", "12.0"]),
        (-1, ["−1", "False"]),
        (
            "crash",
            [
                "Crash",
                "런타임 에러 (IndexError)",
                "ArrayIndexOutOfBoundsException",
                "Segmentation fault",
                "RTE",
            ],
        ),
        (
            "time-out",
            ["time-out", "Timed out", "Time Limit Exceeded", "TLE", "시간 초과", "메모리초과", "MemoryError"],
        ),
    ],
)
def test_endings_as_students_write_them(ending, texts):
    assert {ending_in(text) for text in texts} == {ending}


@pytest.mark.parametrize(("text", "cause"), [("", "Give the number"), ("1 2", "“1 2”"), ("2.5", "“2.5”")])
def test_what_is_no_ending_is_refused(text, cause):
    with pytest.raises(InputError) as refusal:
        ending_in(text)
    assert cause in explain(refusal.value)
