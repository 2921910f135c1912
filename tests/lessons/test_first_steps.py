"""The beginner's lesson says only what its runs show."""

import pytest

from bfslab.model.first_steps import DRAW, FIRST_STEPS, GUESS_ANSWER, GUESS_NEXT, WATCH, first_stop
from bfslab.model.lessons import our_lesson
from bfslab.model.words import LANGUAGES
from solvers import read
from solvers.analysis.running import outcome_of

STOPS = dict(enumerate(our_lesson(FIRST_STEPS).stops, 1))


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_answer_names_what_the_solver_finds(language):
    setup = STOPS[WATCH].setup
    assert str(outcome_of(setup.problem, setup.puzzle, "bfs").answer) in STOPS[WATCH].answer[language]
    for number, labels in ((GUESS_ANSWER, {"2", "4", "6", "8"}), (GUESS_NEXT, {"(1,0)", "(0,2)", "(1,1)"})):
        stop = first_stop(number, STOPS[number].setup, language)
        (right,) = (option["label"] for option in stop["task"]["options"] if option["right"])
        assert {option["label"] for option in stop["task"]["options"]} == labels
        assert [label for label in labels if label in stop["answer"]] == [right]


@pytest.mark.parametrize(
    ("board", "reply"),
    [
        ("...../.WWW./S...E", ""),
        ("...../.WWW./S.W.E", "It took 4 moves, and now it takes 8"),
        ("..W../.WWW./S...E", "It still takes 4 moves"),
        ("..W../.WWW./S.W.E", "No route is left"),
        ("...../.WWW./S.E..", "It took 4 moves, and now it takes only 2"),
    ],
)
def test_the_reply_to_a_drawing_is_about_that_drawing(board, reply):
    drawn = STOPS[DRAW].setup.on(read("maze", board.replace("/", "\n")).puzzle)
    assert first_stop(DRAW, drawn, "en")["answer"].partition(".")[0].partition(":")[0] == reply
