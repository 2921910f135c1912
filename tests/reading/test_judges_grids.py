"""Grids among test cases, in other judges' symbols, and for other tasks."""

import pytest

from bfslab import explain
from solvers import read
from tests.reading.helpers import cause, refusal, worded


@pytest.mark.parametrize(
    ("problem", "text", "options", "rows"),
    [
        ("fire", "1\n3 2\n#@.\n*..", {}, "#J. F.."),
        ("fire", "2\n2 1\n@.\n3 2\n#@.\n*..", {"case": "2"}, "#J. F.."),
        ("fire", "2 3\n#A.\nM..", {}, "#J. F.."),
        ("islands", "3 1\n1 0 1\n0 0", {}, "L#L"),
        ("islands", "1 1\n0\n2 2\n0 1\n1 0\n3 2\n1 1 1\n1 1 0\n0 0", {"case": "2"}, "#L L#"),
        ("islands", "2\n2\n10\n01\n3\n100\n000\n001", {"case": "2"}, "L## ### ##L"),
        ("spread", "1 2\n1 0\n0 0", {"first-line": "row"}, ".S .# ##"),
        ("maze", "2\n2 2\n..\nW.\n1 3\n...", {"case": "1"}, ".. W."),
    ],
)
def test_what_is_read(problem, text, options, rows):
    assert worded(read(problem, text, **options)).puzzle.rows == tuple(rows.split())


@pytest.mark.parametrize(
    ("problem", "text", "value", "rows"),
    [
        ("spread", "[[0,0],[0,1]]", "7576", ".. .S"),
        ("spread", "[[0,0],[0,1]]", "994", "## #."),
        ("spread", "mat = [[0,1],[1,1]]", "0 1", "S. .."),
        ("islands", "3 4\nLLWW\nWWWL\nLWWL", "L W", "LL## ###L L##L"),
        ("islands", "2 3\n*@*\n@@*\n0 0", "@ *", "#L# LL#"),
        ("islands", '[["X","O"],["O","X"]]', "O X", "#L L#"),
        ("fire", "3 4\n####\n#S.*\n#...", "# . S *", "#### #J.F #..."),
        ("fire", "####\n#P.Z\n#..Z", "# . P Z", "#### #J.F #..F"),
    ],
)
def test_symbols_in_doubt_are_asked_about(problem, text, value, rows):
    choice = refusal(problem, text).choice
    assert value in choice.values and all(explain(choice.label(each), "ko") for each in choice.values)
    assert worded(read(problem, text, notation=value)).puzzle.rows == tuple(rows.split())


@pytest.mark.parametrize("problem", ["maze", "islands", "spread", "fire", "graph", "shark"])
@pytest.mark.parametrize(
    "text",
    [
        "4 2 2\n0 0 0 0\n0 -1 0 0\n0 0 1 0\n0 0 0 0",
        "3 2 2\n0 0 0\n0 -1 0\n0 0 1\n0 0 0",
        "2 2 5\nS....\n.###.\n\n#####\n####E\n\n0 0 0",
        "1 3 3\nS##\n#E#\n###\n\n0 0 0",
    ],
)
def test_a_box_is_called_a_box(problem, text):
    assert refusal(problem, text).message.key == "error.box"


@pytest.mark.parametrize("problem", ["islands", "spread"])
@pytest.mark.parametrize(
    "text",
    [
        "1\n10 8 3\n0 0\n1 0\n4 2",
        "3 4 7\n0100\n1110\n0000",
        "1\n4 3\n0 0 0 0\n1 0 0 0\n0 1 0 0\n3 4",
        "2\n4 3\n0 0 0 0\n1 0 0 0\n0 1 0 0",
        "3 4\n0 0 0 0\n1 0 0 0\n0 1 0 0\n2 3 2",
    ],
)
def test_another_tasks_numbers_are_no_short_row(problem, text):
    assert cause(refusal(problem, text)).key == "error.other_task"


@pytest.mark.parametrize("text", ["aab\nbab\naaa", "aaa\naab\naaa", "SSE\nESE\nSSS"])
def test_letters_that_fill_a_maze_are_no_marks(text):
    error = refusal("maze", text)
    assert cause(error).key == "error.maze.stray" and "start" not in explain(error)
