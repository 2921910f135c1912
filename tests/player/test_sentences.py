"""The player's own modules fill every sentence, with no page around them."""

import re

import pytest

from bfslab.model.titles import player_words
from bfslab.model.words import LANGUAGES, SLOT, say
from bfslab.payload.scenes import packed_scene
from solvers.registry import problems
from tests.player.node import in_node
from tests.problems import slow_for
from tests.runs import EVERY_SOLVER, puzzles_for


@pytest.mark.parametrize("problem", slow_for("hide-and-seek", "shark", "graph"))
def test_narration_has_a_true_value_in_every_slot(problem):
    for solver in (solver for name, solver in EVERY_SOLVER if name == problem):
        scenes = [packed_scene(problem, puzzle, solver) for puzzle in puzzles_for(problem, solver, 3)]
        told = in_node("playing.js", "sentences", scenes, player_words(problem, "en"))
        assert len(told) > 20
        for key, sentence, numbers in told:
            assert not re.search("undefined|NaN|null|[{}]", sentence), (solver, sentence)
            if key.endswith(("outside", "before_0")):
                del numbers["cell"]  # a place off the board
            negative = [name for name, number in numbers.items() if isinstance(number, int) and number < 0]
            assert not negative, (solver, sentence)


@pytest.mark.parametrize("language", LANGUAGES)
def test_javascript_fills_sentences_as_python_does(language, monkeypatch):
    texts = {text for problem in problems() for text in player_words(problem, language).values()}
    catalogue = {str(index): text for index, text in enumerate(sorted(filter(SLOT.search, texts)))}
    monkeypatch.setattr("bfslab.model.words.catalogue", lambda _: catalogue)
    values = [
        *range(-1, 12),
        100,
        9999,
        10_000,
        1_000_001,
        "(0,1)",
        "(3,2)",
        "(-1,6)",
        "(12,10)",
        "a",
        "r",
        "N",
        "서울",
        "대구",
        "부산",
        "<b>",
    ]
    cases = [
        (key, {name: value for name, *_ in SLOT.findall(text)})
        for key, text in catalogue.items()
        for value in values
    ]
    filled = in_node("playing.js", "filled", catalogue, cases)
    assert filled == [say(language, key, **slots) for key, slots in cases]
