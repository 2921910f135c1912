"""The texts that the four kinds are read from, and those that are refused."""

import pytest

from bfslab import explain
from solvers import InputError, read
from solvers.problem import AmbiguousInput
from solvers.states import PROBLEM, Jugs, Ladder, Lock, Tiles

LADDER, LOCK = Ladder("cat", "dog", ("cot", "cog", "dog")), Lock("0110", ("0100", "0010"))


@pytest.mark.parametrize(
    ("text", "puzzle"),
    [
        ("cat dog\r\ncot\r\ncog dog\r\n", LADDER),
        ('["cat", "dog", ["cot", "cog", "dog"]]', LADDER),
        ('Input: beginWord = "cat", endWord = "dog", wordList = ["cot","cog","dog"]\nOutput: 4', LADDER),
        ('wordList = ["cot","cog","dog"], endWord = "dog", beginWord = "cat"', LADDER),
        ("cat dog\n\ncot\n\ncog\n\ndog", LADDER),
        ('target = "0110", deadends = ["0100","0010"]', LOCK),
        ("1;2;3\n4;0;5", Tiles((1, 2, 3, 4, 0, 5), 3)),
        ("1.0,2.0\n0.0,3e0", Tiles((1, 2, 0, 3), 2)),
        ("[1 2 3; 4 0 5]", Tiles((1, 2, 3, 4, 0, 5), 3)),
        ("사과 사자\n사자", Ladder("사과", "사자", ("사자",))),
        ("0110\n0100, 0010", LOCK),
        ('deadends = ["0100","0010"], target = "0110"', LOCK),
        ('[[], "0110"]', Lock("0110")),
        ("10", Lock("10")),
        ("3 5 / 4", Jugs((3, 5), 4, (0, 0))),
        ("3 5 8\n4\n0 0 8", Jugs((3, 5, 8), 4, (0, 0, 8))),
        ("[[1,2,3],[4,0,5]]", Tiles((1, 2, 3, 4, 0, 5), 3)),
        ("tiles\n12\n03", Tiles((1, 2, 0, 3), 2)),
    ],
)
def test_a_text_is_read_and_what_is_written_of_it_reads_back(text, puzzle):
    assert read("states", text).puzzle == puzzle
    assert read("states", PROBLEM.write(puzzle)).puzzle == puzzle


def test_a_text_of_two_kinds_is_asked_about_and_the_option_settles_it():
    with pytest.raises(AmbiguousInput) as question:
        read("states", "123\n405")
    assert question.value.choice.values == ("lock", "tiles")
    assert [read("states", "123\n405", kind=kind).puzzle.kind for kind in ("lock", "tiles")] == [
        "lock",
        "tiles",
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("cat\ncot", "the start and the goal, but it has 1 word"),
        ("cat dog\ncart", "“cart” is not as long as the start"),
        ("cat dog\nc<b", "“c<b” has something other than letters"),
        ("a b\n" + "c " * 10_001, "up to 10,000 words"),
        ("123456", "1 to 5 digits"),
        ("0110\n01", "01 is not as long as the goal"),
        ("3 5", "the second only the amount"),
        ("3 5 7 9\n4", "two or three jugs, not 4"),
        ("3 1001\n4", "1 to 1000"),
        ("3 5\n-4", "“-4” is not a whole number"),
        ("3 5\n4\n4 0", "at most its size"),
        ("1 2 3\n4 5", "Row 2 has 2 tiles"),
        ("1 2\n2 0", "Missing: 3"),
        ("1 2 3 4\n5 6 7 0", "2 × 4, but a side may be at most 3"),
    ],
    ids=lambda text: text[:20],
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(InputError) as refusal:
        read("states", text)
    assert cause in explain(refusal.value)
    assert explain(refusal.value, "ko") != explain(refusal.value)


def test_two_puzzles_are_not_run_together():
    text = "hit hot\nhot\n\ncat dog\ncot cog dog"
    with pytest.raises(AmbiguousInput):
        read("states", text)
    assert read("states", text, case="2").puzzle == LADDER
