"""An exercise in a workspace, in a link, and in a student's question."""

from dataclasses import replace

import pytest
from streamlit.testing.v1 import AppTest

from bfslab.edge_cases.diagnosis import diagnosis_of
from bfslab.edge_cases.endings import ending_in
from bfslab.edge_cases.meaning import exercises_meant
from bfslab.model.applying_links import apply_link
from bfslab.model.links import query_of
from bfslab.model.workspace import Workspace
from solvers import read
from solvers.registry import exercises, problems

CHASES = ["baekjoon-1697", "baekjoon-13549", "baekjoon-12851", "baekjoon-13913"]


def followed(problem, link):
    workspace = Workspace.opened(problem)
    apply_link(workspace, link)
    return workspace


@pytest.mark.parametrize("name", exercises())
def test_a_link_keeps_the_exercise_and_its_board(name):
    problem, exercise = exercises()[name]
    setup = followed(problem.name, {"exercise": name}).setup
    assert (setup.task, setup.puzzle) == (name, read(name, exercise.sample).puzzle)
    again = followed(problem.name, query_of(setup, "en"))
    assert (again.setup, again.errors) == (setup, ())


@pytest.mark.parametrize(
    ("name", "change"),
    [
        ("baekjoon-2178", {"start": (0, 1)}),
        ("baekjoon-1260", {"positions": tuple((100 * at, 50) for at in range(7))}),
    ],
)
def test_a_link_keeps_what_the_judges_format_cannot_hold(name, change):
    problem = exercises()[name][0].name
    setup = followed(problem, {"exercise": name}).setup
    setup = setup.on(replace(setup.puzzle, **change))
    assert followed(problem, query_of(setup, "en")).setup == setup


def test_a_link_is_read_with_no_guessing_and_an_unknown_exercise_costs_no_board():
    refused = followed("maze", {"exercise": "baekjoon-2178", "input": "0 0\n0 0"})
    assert (refused.setup.task, refused.errors[0].message.key) == ("baekjoon-2178", "strict.refused")
    unknown = followed("maze", {"exercise": "baekjoon-1697", "input": ".W\n.."})
    assert (unknown.setup.puzzle.rows, unknown.errors[0].message.key) == (
        (".W", ".."),
        "error.unknown_exercise",
    )


@pytest.mark.parametrize("grid", ["[[0,0],[0,1]]", "[[1,0],[0,0]]", "[[1]]"])
def test_a_blocked_end_is_kept_with_its_exercise_and_opened_without_it(grid):
    workspace = followed("maze", {"exercise": "leetcode-1091", "input": grid})
    assert query_of(workspace.setup, "en")["input"] == grid
    workspace.set_rules({"moves": "4"})
    again = followed("maze", query_of(workspace.setup, "en"))
    assert (again.setup.puzzle, again.errors) == (workspace.setup.puzzle, ())


def test_other_rules_end_an_exercise_until_they_are_taken_back():
    workspace = followed("graph", {"exercise": "baekjoon-2606"})
    workspace.set_rules({"question": "components"})
    assert "exercise" not in query_of(workspace.setup, "en")
    workspace.set_rules({"question": "distance"})
    assert workspace.setup.task == "baekjoon-2606"


@pytest.mark.parametrize(
    ("problem", "text", "printed", "meant"),
    [
        ("maze", "2 2\n11\n11", "2", ["baekjoon-2178"]),
        ("maze", "2 2\n01\n10", "3", ["baekjoon-2206"]),
        ("maze", "[[1,1],[1,1]]", "7", ["programmers-1844", "leetcode-1091"]),
        ("maze", "S.\n.E", "2", []),
        ("maze", ".W\nW.", "False", []),
        ("hide-and-seek", "4 7", "9", ["baekjoon-1697"]),
        ("hide-and-seek", "4 7", "1", CHASES),
        ("hide-and-seek", "1 2", "1\n2", CHASES),
        ("spread", "[[2,1]]", "5", ["leetcode-994"]),
        ("hide-and-seek", "4 7", "", ["baekjoon-1697"]),
    ],
)
def test_the_exercise_is_told_from_the_input_and_the_output(problem, text, printed, meant):
    assert [*exercises_meant(problem, text, printed)] == meant


@pytest.mark.parametrize(
    ("name", "text", "printed", "right", "mistakes"),
    [
        ("baekjoon-2178", "2 2\n11\n11", "3", 3, []),
        ("baekjoon-1260", "2 1 1\n2 1", "1 \n1 \n", "1 2\n1 2", ["one-way-edges"]),
        ("baekjoon-4179", "3 3\n...\n.J.\n...", "IMPOSSIBLE", 2, ["unburnt-means-burning"]),
        ("baekjoon-2667", "5\n11000" + "\n00000" * 4, "1\n3", "1\n2", ["first-cell-unmarked"]),
        ("baekjoon-2606", "2\n1\n2 1", "0", 1, ["one-way-edges"]),
    ],
)
def test_a_cause_is_found_by_what_that_judge_wants(name, text, printed, right, mistakes):
    found = diagnosis_of(name, read(name, text).puzzle, ending_in(printed, exercises()[name][1]))
    assert (found.answer, [suspect.mistake for suspect in found.suspects]) == (right, mistakes)


def ask_about(problem_name):
    from bfslab.ui.edge_cases.wrong_answer import show_wrong_answer_form

    show_wrong_answer_form(problem_name)


@pytest.mark.parametrize("problem", problems())
def test_every_problems_question_is_drawn(problem):
    app = AppTest.from_function(ask_about, args=(problem,), default_timeout=60).run()
    assert not app.exception
    assert app.text_area[0].placeholder
