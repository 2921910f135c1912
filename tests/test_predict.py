"""Predict mode's questions agree with the runs that they are about."""

from itertools import islice
from random import Random

import pytest

from bfslab.model.examples import examples_of
from bfslab.model.words import LANGUAGES
from bfslab.payload.questions import round_of
from bfslab.problems import scene_of
from bfslab.scene.replay import Replay
from solvers import read
from solvers.analysis.recording import trace_of
from solvers.registry import problems
from tests.runs import fitted_to


def small_puzzles(problem):
    randoms = islice(problem.inputs.random(Random(3)), 40)
    examples = (example.puzzle for example in examples_of(problem.name).values())
    puzzles = [*examples, *problem.inputs.boundaries.values(), *randoms]
    return [puzzle for puzzle in puzzles if puzzle.shape[0] * puzzle.shape[1] <= 130]


def reasons(problem, text, index=0, solver="bfs"):
    question = round_of(problem, read(problem, text).puzzle, solver, "en")[index]
    return {option["label"]: option["why"] for option in question["options"]}


@pytest.mark.parametrize(
    ("problem", "solver"),
    [(p, s) for p in problems().values() for s in p.solvers],
    ids=lambda x: getattr(x, "name", x),
)
def test_every_run_has_questions_whose_right_answer_is_what_the_run_does(problem, solver):
    fitted = (fitted_to(problem, solver, puzzle) for puzzle in small_puzzles(problem))
    for index, puzzle in enumerate(filter(None, fitted)):
        trace, shown = trace_of(problem, puzzle, solver), 0
        questions = round_of(problem.name, puzzle, solver, LANGUAGES[index % 2])
        assert questions
        for question in questions:
            assert shown <= question["step"] < question["reveal"] <= len(trace)
            shown = question["reveal"]
            rights = [option for option in question["options"] if option["right"]]
            assert rights and all(option["label"] for option in rights)
            if question["elsewhere"] or (
                len(rights) == 1 and rights[0]["cell"] >= 0 and question["cell"] < 0
            ):
                assert [option["cell"] for option in rights] == [trace.cell[shown - 1]]
            elif rights[0]["label"].isdecimal():
                assert int(rights[0]["label"]) == trace.value[shown - 1]


@pytest.mark.parametrize(
    ("sea", "fish", "reason", "mistake"),
    [
        (
            "5\n0 0 0 0 0\n0 0 0 0 0\n0 0 9 0 1\n0 1 0 0 0\n0 0 0 0 0",
            "(3,1)",
            "topmost wins",
            "first fish found",
        ),
        ("3\n9 1 0\n1 0 0\n0 0 0", "(1,0)", "topmost wins", "by column first"),
        ("4\n9 3 1 0\n0 0 0 0\n0 0 0 0\n1 0 0 0", "(0,2)", "4 seconds of swimming", "Manhattan"),
        ("3\n9 2 1\n0 0 0\n0 0 0", "(0,1)", "own size", "Eats fish of its own size"),
    ],
)
def test_a_wrong_fish_gets_its_reason_and_its_classic_mistake(sea, fish, reason, mistake):
    why = reasons("shark", sea)[fish]
    assert reason in why and mistake in why


def test_the_newest_cell_is_named_as_taking_from_the_back():
    whys = reasons("maze", "...\n...\n...", 1)
    assert "Takes from the back" in whys["(1,0)"]
    assert "classic" not in whys["(0,1)"]


def test_a_run_with_nothing_to_choose_asks_for_its_answer():
    assert "Tests only neighbors for exit" in reasons("maze", ".")["-1"]


def test_an_entry_whose_terms_all_tie_is_not_asked_about():
    questions = round_of("hide-and-seek", read("hide-and-seek", "3 5").puzzle, "dp", "en")
    assert [[option["right"] for option in each["options"]] for each in questions] == [[False, True, False]]


def test_a_question_on_an_entry_lists_no_candidate_of_another_and_no_winner():
    chase = read("hide-and-seek", "5 17").puzzle
    replay, questions = (
        Replay(scene_of("hide-and-seek", chase, "dp")),
        round_of("hide-and-seek", chase, "dp", "en"),
    )
    assert len(questions) > 3
    for question in questions:
        replay.seek(question["step"])
        assert [replay.number("cell", row) for row in replay.lists["frontier"]] == [question["cell"]]
        assert (replay.register("focus"), replay.register("winner")) == (question["cell"], -1)


def test_minus_one_is_no_option_where_nothing_could_print_it():
    assert "-1" not in reasons("hide-and-seek", "5 5", solver="dp")


def test_the_questions_keep_their_steps_since_a_stored_round_is_found_by_them():
    graph = read("graph", "a b 2\na c 2\na d 3\nb e 4\nc e 1\nd f 5\ne f 1").puzzle
    assert [question["step"] for question in round_of("graph", graph, "dijkstra", "en")] == [
        9,
        10,
        14,
        17,
        19,
    ]
