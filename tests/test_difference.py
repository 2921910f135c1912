"""The first step at which a mistake matters."""

from dataclasses import replace
from itertools import islice, product
from math import prod
from random import Random

import pytest

from bfslab.model.words import LANGUAGES, explain
from solvers import read
from solvers.analysis.counterexamples import example_of
from solvers.analysis.difference import first_difference
from solvers.analysis.recording import trace_of
from solvers.analysis.running import puzzle_for
from solvers.hide_and_seek import bfs
from solvers.maze.puzzle import corner_to_corner
from solvers.registry import problems
from solvers.steps import Push
from tests.made_runs import LINE, trace_from
from tests.problems import DIFFERENCES

PROBLEM_OF = {name: problem for problem in problems().values() for name in problem.mistakes}


def compared(name, puzzle, limit=None):
    problem = PROBLEM_OF[name]
    right = trace_of(problem, puzzle, problem.mistakes[name].solver, limit)
    wrong = trace_of(problem, puzzle, name, limit)
    return first_difference(problem, right, wrong, name), right, wrong


def sentence(name, puzzle):
    return explain(compared(name, puzzle)[0].message)


@pytest.mark.parametrize("name", PROBLEM_OF)
def test_on_the_example(name):
    cell, right_does, wrong_does = DIFFERENCES[name]
    difference, _, _ = compared(name, example_of(PROBLEM_OF[name], name))
    about_right, about_wrong = explain(difference.message).split(", but ")
    assert difference.cell == cell
    assert right_does in about_right
    assert wrong_does in about_wrong


@pytest.mark.parametrize("name", PROBLEM_OF)
def test_a_wrong_answer_always_has_a_difference_that_can_be_shown(name):
    problem, random = PROBLEM_OF[name], Random(name)
    small = (puzzle for puzzle in problem.inputs.random(random) if prod(puzzle.shape) <= 64)
    for puzzle in [example_of(problem, name), *islice(small, 20)]:
        order = {"order": random.choice(problem.orders)} if problem.orders else {}
        mistake = problem.mistakes[name]
        puzzle = problem.with_rules(mistake.adapted(puzzle), {**mistake.rules, **order})
        difference, right, wrong = compared(name, puzzle, random.choice([3, 30, 5000, 5000, 5000]))
        if difference is None:
            assert right.answer == wrong.answer or right.cut or wrong.cut
            continue
        assert 1 <= difference.right_step <= len(right)
        assert 1 <= difference.wrong_step <= len(wrong)
        boards = (puzzle, puzzle_for(problem, puzzle, name))
        places = max(prod(each.shape) * getattr(each, "boards", 1) for each in boards)
        assert -1 <= difference.cell < (places if problem.has_board else len(wrong.space.places))
        assert difference.message.values["right"] != difference.message.values["wrong"]
        assert all(explain(difference.message, language).endswith(".") for language in LANGUAGES)


@pytest.mark.parametrize(
    ("name", "text"),
    [("swaps-n-and-k", "3 9"), ("visited-before-range", "4 7"), ("column-before-row", "2\n9 1\n0 0")],
)
def test_none_where_the_mistake_changes_nothing(name, text):
    assert compared(name, read(PROBLEM_OF[name].name, text).puzzle)[0] is None


def test_searches_that_end_in_the_same_meal_are_passed_over():
    # The 2 is refused in the first search already, but only the second one needs to pass it.
    difference, right, _ = compared("blocked-by-own-size", read("shark", "3\n1 9 2\n3 3 1\n0 0 0").puzzle)
    kinds = [right.kind_at(row).__name__ for row in range(difference.right_step)]
    assert (kinds.count("Eat"), difference.cell) == (1, 2)


def test_a_change_of_order_is_passed_over_for_the_cell_that_is_missed():
    name = "right-and-down-only"
    maze = replace(example_of(PROBLEM_OF[name], name), order="DRUL")
    assert "never tries (2,2) from (3,2)" in sentence(name, maze)


def test_a_maze_of_one_row_still_has_cells_and_not_positions():
    maze = replace(corner_to_corner("..."), start=(0, 2), exit=(0, 0))
    assert "never tries (0,1) from (0,2)" in sentence("right-and-down-only", maze)


def test_the_right_run_may_be_on_the_mistakes_own_line():
    name = "visited-before-range"
    chase = puzzle_for(PROBLEM_OF[name], example_of(PROBLEM_OF[name], name), name)
    assert "skips 106,496 as out of range" in sentence(name, chase)


@pytest.mark.parametrize("problem", problems().values(), ids=lambda problem: problem.name)
def test_any_two_runs_can_be_compared(problem):
    small = (puzzle for puzzle in problem.inputs.random(Random(5)) if prod(puzzle.shape) <= 40)
    for puzzle in islice(small, 4):
        names = (name for name in (*problem.solvers, *problem.mistakes) if not problem.unfit(name, puzzle))
        runs = [trace_of(problem, puzzle, name, 2000) for name in names]
        for one, other in product(runs, runs):
            difference = first_difference(problem, one, other)
            if difference is None:
                assert one.answer == other.answer or one.cut or other.cut
                continue
            assert one is not other
            assert 1 <= difference.right_step <= len(one) and 1 <= difference.wrong_step <= len(other)
            assert len({explain(difference.message, language) for language in LANGUAGES}) == 2


@pytest.mark.parametrize(
    ("kept", "more", "answer", "error", "told"),
    [
        (-1, [], 3, "", None),
        (-1, [], 4, "", "The first run answers 3, but the second answers 4."),
        (0, [], 4, "", "The first run answers 3, but the second answers 4."),
        (
            3,
            [Push(1, 2)],
            3,
            "",
            "queues 1 from 0 at distance 1, but the second queues 1 from 0 at distance 2",
        ),
        (2, [], None, "IndexError", "the second crashes on a move from 0"),
        (2, [], None, "", None),
    ],
)
def test_a_solver_beside_a_programs_events(kept, more, answer, error, told):
    problem = problems()["hide-and-seek"]
    heard = trace_from([*list(bfs(LINE))[:kept], *more], answer, error)
    difference = first_difference(problem, trace_of(problem, LINE, "bfs"), heard)
    assert difference is None if told is None else told in explain(difference.message)
