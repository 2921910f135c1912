"""Our input for each mistake and boundary, for every problem and every exercise."""

import pytest

from bfslab.edge_cases.cases import cases_of
from bfslab.edge_cases.diagnosis import diagnosis_of
from bfslab.edge_cases.endings import ending_in
from bfslab.edge_cases.rows import Row, result_of
from bfslab.exports.recording import recording_of
from bfslab.exports.sentences import sentences_of
from bfslab.model.applying_links import apply_link
from bfslab.model.links import query_of
from bfslab.model.words import LANGUAGES
from bfslab.model.workspace import Workspace
from bfslab.payload.comparing import input_that_breaks
from solvers import read
from solvers.analysis.breaking import breaks
from solvers.analysis.catching import Ending
from solvers.analysis.running import outcome_of
from solvers.registry import exercises, problems

CASES = [*dict.fromkeys(case for task in (*problems(), *exercises()) for case in cases_of(task))]
FITTING = [
    (name, mistake)
    for name, (problem, exercise) in exercises().items()
    for mistake in problem.mistakes
    if not problem.unfit(mistake, read(name, exercise.sample).puzzle)
]
# They run far too long for the heatmap, but end within the million steps that the form allows.
SLOW_ONLY = ("marks-on-pop", "marks-late", "marks-state-on-pop")
ENDINGS = {Ending.CRASH: "crash", Ending.TIME_OUT: "time-out"}


def case_of(task, name):
    return next(case for case in cases_of(task) if case.name == name)


def result_for(case):
    mistakes = (case.name,) if case.kind == "mistake" else ()
    return result_of(Row(case.kind, case.setup.task, case.setup.puzzle, case), mistakes)


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case.setup.task}-{case.name}")
def test_the_form_takes_a_rows_input_and_agrees_with_it(case):
    result, setup, problem = result_for(case), case.setup, case.setup.problem
    for language in LANGUAGES:
        assert case.say(language, "name") and case.say(language, "why")
    puzzle = read(setup.task, case.text, **problem.rules_of(setup.puzzle)).puzzle
    assert not setup.exercise or problem.is_legal(setup.exercise, puzzle)

    opened = Workspace.opened(problem.name)
    apply_link(opened, query_of(setup, "en"))
    assert (opened.errors, opened.setup.task, opened.setup.solvers) == ((), setup.task, setup.solvers)

    assert diagnosis_of(setup.task, puzzle, ending_in(str(result.wanted), setup.exercise)).is_right
    for verdict in result.verdicts.values():
        assert breaks(problem, case.name, puzzle, setup.exercise)
        assert verdict.is_caught or problem.mistakes[case.name].symptom == "waste"
        assert verdict.ending >= Ending.WASTE
        if verdict.is_caught and verdict.steps and case.name not in SLOW_ONLY:
            wrong = ENDINGS.get(verdict.ending) or ending_in(str(verdict.output), setup.exercise)
            assert case.name in [each.mistake for each in diagnosis_of(setup.task, puzzle, wrong).suspects]


@pytest.mark.parametrize("name", exercises())
def test_an_exercises_cases_are_all_its_own(name):
    assert {case.setup.task for case in cases_of(name)} == {name}
    has_mistake = any(name == exercise for exercise, _ in FITTING)
    assert {case.kind for case in cases_of(name)} == {"boundary", *["mistake"] * has_mistake}


@pytest.mark.parametrize(
    ("task", "name", "text", "right"),
    [
        ("baekjoon-2206", "one-visited-set", "2 6\n010010\n000110", "9"),
        ("baekjoon-2206", "no-route", "3 3\n001\n011\n110", "-1"),
        ("baekjoon-2206", "best-wall", "5 4\n0000\n1110\n0000\n0111\n0000", "8"),
        ("leetcode-1091", "no-route", "[[0,0,0,1],[0,0,1,1],[0,1,1,0],[1,1,0,0]]", "-1"),
        ("leetcode-1091", "walled-in", "[[0,1,0],[1,1,0],[0,0,0]]", "-1"),
        ("codewars-path-finder", "walled-in", r'".W.\nW..\n..."', "-1"),
        ("fire", "dead-heat", "3 7\n#######\n#J...F#\n###.###", "IMPOSSIBLE"),
        ("graph", "one-way-edges", "2 1 1\n2 1", "1 2\n1 2"),
        ("baekjoon-2606", "one-vertex", "1\n0", "0"),
        ("baekjoon-2667", "first-cell-unmarked", "5\n00000\n00000\n01100\n00000\n00000", "1\n2"),
        ("baekjoon-7576", "no-source", "2 2\n0 0\n-1 0", "-1"),
        ("baekjoon-13549", "jumps-only", "1 16", "0"),
    ],
)
def test_a_case_has_the_judges_text_and_answer(task, name, text, right):
    case = case_of(task, name)
    assert (case.text, str(result_for(case).wanted)) == (text, right)


@pytest.mark.parametrize(
    ("task", "name", "sentence"),
    [
        ("fire", "dead-heat", "in minute 2, and so does the fire"),
        ("fire", "no-fire", "There is no fire"),
        ("graph", "loops-and-repeats", "The edge from 1 to 1 is skipped"),
        ("hide-and-seek", "from-zero", "The move from 0 to -1 is skipped"),
        ("baekjoon-13549", "from-zero", "from 0 to -1"),
        ("baekjoon-12851", "walk-or-jump", "1 + 1 = 2"),
        ("shark", "past-nine", "grows to 10"),
    ],
)
def test_a_boundary_opens_at_its_moment(task, name, sentence):
    case = case_of(task, name)
    sentences = [*sentences_of(case.setup.problem_name, recording_of(case.setup).runs[0], "en")]
    assert sentence in sentences[result_for(case).step - 1]


def test_the_exit_is_first_pushed_by_fewer_moves_than_the_cheapest_way_has():
    setup = case_of("maze", "stops-at-first-push").setup
    maze, clean = setup.puzzle, read("maze", "S.E\n...").puzzle
    assert (maze.start, maze.exit, maze.shape) == (clean.start, clean.exit, clean.shape)
    fewest, cheapest = (
        outcome_of(setup.problem, *run).answer for run in ((clean, "bfs"), (maze, "dijkstra"))
    )
    assert (fewest, cheapest, outcome_of(setup.problem, maze, setup.compare).answer) == (2, 4, 6)


def test_one_visited_set_fails_on_its_case_under_any_order_of_neighbors():
    setup = case_of("baekjoon-2206", "one-visited-set").setup
    for order in setup.problem.orders:
        maze = setup.problem.with_rules(setup.puzzle, {"breaks": "1", "order": order})
        assert outcome_of(setup.problem, maze, setup.compare).answer == -1


@pytest.mark.slow
@pytest.mark.parametrize(("name", "mistake"), FITTING)
def test_a_breaking_input_is_within_the_limits_and_is_found_just_where_there_is_a_case(name, mistake):
    problem, exercise = exercises()[name]
    found = input_that_breaks(name, mistake, 1)
    assert (found is not None) == any(case.name == mistake for case in cases_of(name))
    assert found is None or (problem.is_legal(exercise, found) and breaks(problem, mistake, found, exercise))
