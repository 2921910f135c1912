"""Each classic mistake shows its fault, and can be found again from any seed."""

from dataclasses import replace
from functools import cache

import pytest

from bfslab.model.words import LANGUAGES, say
from bfslab.payload.code import diff_of
from solvers import read
from solvers.analysis.breaking import breaking_input, breaks
from solvers.analysis.counterexamples import example_of, shrinking
from solvers.analysis.recording import trace_of
from solvers.analysis.running import outcome_of, right_answer
from solvers.registry import problems
from solvers.steps import Pop, Push
from tests.problems import RIGHT_AND_WRONG

MAZE, LINE, SHARK = (problems()[name] for name in ("maze", "hide-and-seek", "shark"))
MISTAKES = [pytest.param(p, name, id=name) for p in problems().values() for name in p.mistakes]


@pytest.mark.parametrize(("problem", "name"), MISTAKES)
def test_a_mistake_shows_its_fault_on_its_example(problem, name):
    puzzle = example_of(problem, name)
    trace = trace_of(problem, puzzle, name)
    result = "crash" if trace.crashed else "cut" if trace.cut else trace.answer
    assert (right_answer(problem, puzzle), result) == RIGHT_AND_WRONG[name]
    assert breaks(problem, name, puzzle)


@pytest.mark.parametrize(("problem", "name"), [(MAZE, "marks-on-pop"), (SHARK, "zero-means-unvisited")])
def test_a_wasteful_mistake_searches_a_cell_twice(problem, name):
    trace = trace_of(problem, example_of(problem, name), name)
    popped = trace.cell[trace.where(Pop)].tolist()
    assert len(popped) > len(set(popped))


def test_the_flood_nearly_triples_each_second():
    trace = trace_of(LINE, example_of(LINE, "no-visited-set"), "no-visited-set")
    seconds = trace.value[trace.where(Push)].tolist()
    assert [seconds.count(second) for second in range(1, 6)] == [3, 9, 27, 81, 243]


@pytest.mark.parametrize("seed", range(4))
def test_a_flood_is_offered_only_where_no_real_program_would_finish(seed):
    def queued(chase, last):
        """How many wait as the second before the answer begins, on a line that ends at `last`."""

        @cache
        def walks(x, seconds):
            moves = (y for y in (x - 1, x + 1, 2 * x) if 0 <= y <= last)
            return sum(walks(y, seconds - 1) for y in moves) if seconds else 1

        return walks(chase.n, right_answer(LINE, chase) - 1)

    for chase in (breaking_input(LINE, "no-visited-set", seed), example_of(LINE, "no-visited-set")):
        assert queued(chase, chase.limit) >= 10**9


@pytest.mark.parametrize("text", ["9 0", "13 0", "0 100"])
def test_a_flood_that_only_our_step_limit_stops_breaks_nothing(text):
    chase = read("hide-and-seek", text).puzzle
    assert outcome_of(LINE, chase, "no-visited-set").cut
    assert not breaks(LINE, "no-visited-set", chase)


def test_a_mistake_that_ends_is_not_cut_for_outlasting_the_right_solver():
    maze = replace(MAZE.sized(90), exit=(0, 1))
    outcome = outcome_of(MAZE, maze, "pops-from-back")
    assert outcome.answer == 1
    assert outcome.steps > 30_000


@pytest.mark.parametrize(("problem", "name"), MISTAKES)
def test_a_mistake_is_a_small_change(problem, name):
    sides = diff_of(problem, name, example_of(problem, name))["sides"]
    assert 1 <= sides.count("right") + sides.count("mistake") <= 6


@pytest.mark.parametrize(("problem", "name"), MISTAKES)
def test_a_mistake_has_a_menu_name_and_two_sentences(problem, name):
    for language in LANGUAGES:
        assert len(say(language, f"mistake.{problem.name}.{name}.name")) <= 30
        assert (say(language, f"mistake.{problem.name}.{name}.why") + " ").count(". ") == 2


@pytest.mark.parametrize(("problem", "name"), MISTAKES)
def test_the_search_finds_a_small_input_but_none_smaller_than_the_example(problem, name):
    counts, complexity = [], problem.inputs.complexity
    found, example = breaking_input(problem, name, 7, counts.append), example_of(problem, name)
    assert breaks(problem, name, found)
    assert problem.fits_judge(found) or not problem.fits_judge(example)  # no judge has mud
    assert complexity(example) <= complexity(found)
    assert complexity(found)[0] <= complexity(example)[0] + 1
    assert counts[0] == 1


def test_the_search_depends_on_its_seed_alone():
    finds = [breaking_input(SHARK, "eats-own-size", seed) for seed in (0, 0, 1, 2, 3)]
    assert finds[0] == finds[1]
    assert len(set(finds)) > 1


def test_shrinking_reaches_the_least_input_with_a_property():
    def has_a_four(sea):
        return 4 in sea.numbers().values()

    *_, least = shrinking(SHARK.inputs, SHARK.inputs.boundaries["past-nine"], has_a_four, lambda: False)
    assert sorted(least.numbers().values()) == [0, 0, 4, 9]


def test_shrinking_stops_when_its_budget_is_spent():
    tried = []
    finds = shrinking(MAZE.inputs, MAZE.sized(20), tried.append, lambda: len(tried) == 5)
    assert (list(finds), len(tried)) == ([], 5)
