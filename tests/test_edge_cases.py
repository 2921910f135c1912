"""The search for the mistake behind a printed number."""

from dataclasses import replace

import pytest

from bfslab.edge_cases.cases import cases_of
from bfslab.edge_cases.diagnosis import Diagnosis, diagnosis_of, order_of
from bfslab.edge_cases.endings import ending_in
from bfslab.edge_cases.meaning import exercises_meant
from bfslab.model.words import explain
from bfslab.programs.causes import Cause
from solvers import read
from solvers.analysis.judging import printed_by
from solvers.analysis.running import outcome_of
from solvers.messages import InputError
from solvers.registry import exercises, problem_named, problems

CASES = [case for name in problems() for case in cases_of(name)]
MISTAKES = [case for case in CASES if case.kind == "mistake"]


def named(case):
    return case.words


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
    assert diagnosis_of("maze", maze, 4) == Diagnosis(4, is_right=True)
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


@pytest.mark.parametrize("name", exercises())
def test_only_the_kata_takes_false_for_no_route(name):
    assert (ending_in("False", exercises()[name][1]) == -1) == (name == "codewars-path-finder")


@pytest.mark.parametrize(
    ("name", "printed", "ending"),
    [("baekjoon-1697", "4.0", "4.0"), ("baekjoon-1697", "04", "04"), ("leetcode-200", "4.0", 4)],
)
def test_a_judge_of_text_takes_a_number_letter_for_letter(name, printed, ending):
    assert ending_in(printed, exercises()[name][1]) == ending


@pytest.mark.parametrize(
    ("problem", "text", "printed", "meant"),
    [
        ("hide-and-seek", "5 17", "4", {"baekjoon-1697": 4}),
        ("hide-and-seek", "5 17", "9", {"baekjoon-1697": 4}),
        (
            "hide-and-seek",
            "5 17",
            "2",
            {
                "baekjoon-1697": 4,
                "baekjoon-13549": 2,
                "baekjoon-12851": "4\n2",
                "baekjoon-13913": "4\n5 4 8 16 17",
            },
        ),
        ("maze", "[[1,1],[1,1]]", "-1", {"programmers-1844": 3, "leetcode-1091": -1}),
        ("maze", "1 4\n0110", "False", {"baekjoon-2206": -1}),
    ],
)
def test_an_exercise_is_not_chosen_for_making_the_output_right(problem, text, printed, meant):
    assert exercises_meant(problem, text, printed) == meant
