"""The reader of islands, spread and fire: what it takes, what it says it guessed, and what it refuses."""

from itertools import product
from random import Random

import pytest

from solvers import read
from solvers.grid import folded
from solvers.problem import AmbiguousInput
from solvers.registry import problem_named
from tests.problems import fire, islands, spread
from tests.reading import forms
from tests.reading.helpers import assert_refused, note_keys, refusal, worded

NOTATION, FIRST_LINE = "terrain.notation", "terrain.first_line.size"
WRITTEN = {
    "islands": (islands, {"L": "1", "#": "0"}, "digits"),
    "spread": (spread, {"S": "1", ".": "0", "#": "-1"}, "7576"),
    "fire": (fire, {symbol: symbol for symbol in "#.JF"}, "4179"),
}


@pytest.mark.parametrize(
    ("problem", "text", "rows", "notes"),
    [
        ("islands", "2\n10\n01", "L# #L", []),
        ("islands", "110\n011", "LL# #LL", []),
        ("islands", "10\n" + "10\n" * 10, "L# " * 11, []),
        ("islands", '[["1"],["0"]]', "L #", []),
        ("islands", 'grid = [\n  ["1","0"],\n  ["0","1"]\n]', "L# #L", []),
        ("islands", "3 2\n1 1 0\n0 0 1", "LL# ##L", []),
        ("islands", "1.0 0.0\n0.0 1.0", "L# #L", []),
        ("islands", ",0,1\n0,1,0\n1,0,1", "L# #L", ["labels_skipped"]),
        ("islands", "10\n01\n\n11\n00", "L# #L LL ##", ["terrain.gap"]),
        ("islands", "1\n1", "L", [FIRST_LINE]),
        ("spread", "3 2\n1 0 0\n0 -1 0", "S.. .#.", []),
        ("spread", "2 3\n1 0 0\n0 -1 0", "S.. .#.", []),
        ("spread", "2 2\n1 0\n0 1", "S. .S", []),
        ("spread", "1 0\n-1 0", "S. #.", []),
        ("spread", '"1","-1"\n"-1","0"', "S# #.", []),
        ("spread", "[['-1', '0', '1']]", "#.S", [NOTATION]),
        ("spread", "1 0\n0 0", "S. ..", [NOTATION]),
        ("spread", "[[0,0],[0,0]]", "## ##", [NOTATION]),
        ("spread", "[[2,2],[1,0],[0,1]]", "SS .# #.", []),
        ("spread", "[Tomatoes]\n2 2\n1 0\n0 1", "S. .S", ["line_skipped"]),
        ("spread", "0,1,2\n1,1,1\n0,0,1\n2,1,1", "#.S ... ##. S..", [NOTATION]),
        ("spread", "3 2\n2 1 1\n0 1 1", "S.. #..", [NOTATION]),
        ("spread", "2 2\n2 1\n0 1", "S. #.", [FIRST_LINE, NOTATION]),
        ("spread", "2 1\n1 -1", "S#", [FIRST_LINE]),
        ("fire", "JF\nFF", "JF FF", []),
        ("fire", "Fire, case F\n2 3\n#JF\n...", "#JF ...", ["line_skipped"]),
        ("fire", '["FJF", "#.#"]', "FJF #.#", []),
        ("fire", "3 2\n#*@\n...", "#FJ ...", [NOTATION]),
    ],
)
def test_what_is_read_and_what_is_said(problem, text, rows, notes):
    reading = read(problem, text)
    assert (reading.puzzle.rows, note_keys(reading)) == (tuple(rows.split()), notes)


@pytest.mark.parametrize(
    ("text", "option", "value", "rows"),
    [
        ("1 0\n0 0", "notation", "994", ".# ##"),
        ("2 2\n2 1\n0 1", "first-line", "row", "SS S. #."),
    ],
)
def test_a_guess_can_be_switched_and_switched_back(text, option, value, rows):
    guessed, switched = read("spread", text), worded(read("spread", text, **{option: value}))
    (offer,), (back,) = guessed.choices, switched.choices
    assert (offer.option, back.taken, switched.puzzle.rows) == (option, value, tuple(rows.split()))
    assert value in offer.values
    assert read("spread", text, **{option: offer.taken}).puzzle == guessed.puzzle


def test_it_asks_which_sign_is_land():
    error = refusal("islands", "#.\n..")
    assert isinstance(error, AmbiguousInput)
    boards = [read("islands", "#.\n..", notation=value).puzzle.rows for value in error.choice.values]
    assert boards == [("L#", "##"), ("#L", "LL")]


@pytest.mark.parametrize(
    ("problem", "text", "key", "fragment"),
    [
        ("islands", " \n", "empty", "1 (land)"),
        ("islands", "3\n110\n011", "size.shape", "2 rows of 3"),
        ("islands", "120\n011\n000", "terrain.stray", "“2” at line 1, column 2"),
        ("islands", "110\n01\n000", "row.short", "line 2"),
        ("islands", "1,0,1\n1,,0", "terrain.blank", "cell (1,1)"),
        ("islands", "0" * 1025, "limit.sides", "1024"),
        ("spread", "4 3\n1 0 0 0\n0 0 0 0", "size.shape", "4 × 3"),
        ("spread", "1 -1 -1\n0 2 0", "terrain.stray", "“2” at line 2"),
        ("fire", "#.\n.F", "fire.no_runner", ""),
        ("fire", "#J\nJF", "fire.runners", "line 2, column 1"),
        ("fire", "#J.\n.S.\n...", "terrain.stray", "“S”"),
    ],
)
def test_what_is_refused(problem, text, key, fragment):
    assert_refused(problem, text, key, fragment)


@pytest.mark.parametrize(("text", "problem"), [("3 2\n1 0 0\n0 -1 0", "spread"), ("2 3\n#JF\n...", "fire")])
def test_the_maze_page_points_to_the_problem_that_a_text_is_for(text, problem):
    assert refusal("maze", text).message.values["problem"] == problem


def test_a_notation_that_is_asked_for_must_fit():
    assert_refused("spread", "1 -1", "terrain.stray", "“-1”", notation="994")
    assert_refused("spread", "1 -1", "option.value", "7576, 994", notation="digits")


@pytest.mark.parametrize("name", WRITTEN)
def test_every_tiny_board_is_read_back_without_a_guess(name):
    problem, symbols = problem_named(name), WRITTEN[name][1]
    for height, width in ((1, 1), (1, 2), (2, 1), (2, 2), (1, 3), (3, 1)):
        for cells in map("".join, product(symbols, repeat=height * width)):
            if name != "fire" or cells.count("J") == 1:
                grid = type(problem.sized(3))(folded(cells, width))
                reading = read(name, problem.write(grid))
                assert (reading.puzzle, reading.notes, reading.choices) == (grid, (), ())


@pytest.mark.parametrize("name", WRITTEN)
def test_random_forms_come_back_unchanged_and_damaged_ones_are_refused(name):
    (entries, cells, notation), random = WRITTEN[name], Random(7)
    for _ in range(200):
        grid = entries.random_puzzle(random, smallest=3)
        table = [[cells[symbol] for symbol in row] for row in grid.rows]
        size = "{} {}".format(*grid.shape)
        text = forms.laid_out(table, size, random)
        assert worded(read(name, forms.saved(text, random), notation=notation)).puzzle == grid, text
        row = random.choice([table[0], table[-1], random.choice(table)])
        column = random.randrange(len(row))
        row[column : column + 1] = random.choice([[], ["?"], ["q"], ["7"], ["ㅈ"]])
        text = forms.laid_out(table, size, random)
        print(repr(text))  # pytest shows it on failure
        refusal(name, forms.saved(text, random))
