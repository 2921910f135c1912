"""Mazes from course files are read rightly or asked about, and options answer every question."""

from random import Random

import pytest

from solvers import InputError, read
from solvers.maze.puzzle import Maze, corner_to_corner
from solvers.problem import Choice
from solvers.text.legend import Legend, legend_in, options_for
from tests.reading import maze_kinds
from tests.reading.helpers import assert_refused, note_keys, refusal, worded
from tests.reading.test_properties import ROUNDS, fuzzed

ROOM = ("WWWWW", "W...W", "W.W.W", "WWWWW")


@pytest.mark.parametrize("kind", maze_kinds.KINDS, ids=lambda kind: kind.__name__)
def test_each_kind_in_random_forms(kind):
    random = Random(7)
    for _ in range(ROUNDS // 3):
        text, maze = kind(random)
        assert worded(read("maze", maze_kinds.saved(text, random))).puzzle == maze, text


@pytest.mark.parametrize("ground", ["01", "10"])
def test_a_frame_of_digits_is_never_taken_for_the_road(ground):
    random = Random(8)
    for _ in range(ROUNDS // 3):
        maze = maze_kinds.framed_maze(random, gaps=random.random() < 0.5)
        text = maze_kinds.written(maze_kinds.spelled(maze, ground), random)
        assert refusal("maze", text).choice == Choice("wall", ("0", "1")), text
        taken = worded(read("maze", text, wall=ground[1])).puzzle
        assert (taken.rows, {taken.start, taken.exit}) == (maze.rows, {maze.start, maze.exit}), text


@pytest.mark.parametrize(
    "rows",
    [
        "111 101 111",
        "0000 0110 0110 0000",
        "01000 01010 01010 00010",
        "10111 10101 10101 11101",
        "1111 1101 1111",
    ],
)
def test_obstacles_in_a_field_of_digits_are_no_frame(rows):
    plain = rows.translate({ord(rows[0]): ".", ord("1" if rows[0] == "0" else "0"): "W"})
    assert read("maze", rows.replace(" ", "\n")).puzzle == corner_to_corner(*plain.split())


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("+--+--+\n|     |\n+  +--+\n|     |\n+--+--+", "lines"),
        ("2 2\no---o---o\n| G     |\no   o---o\n| S     |\no---o---o", "lines"),
        ("_____\n|_|_|\n|_|_|", "lines"),
        ("┌─┬─┐\n│S│E│\n│   │\n└───┘", "lines"),
        ('[["+",".","+"],["+",".","."]]\n[1,1]', "no_exit"),
        ("char[][] m = {{'+','.'},{'.','.'}};\nint[] entrance = {1,0};", "no_exit"),
        ("11111\n1S001\n11101\n10001\n11111", "framed"),
        ("4 4\n####\n#..#\n#..#\n####\n2 2\n2 2", "which_origin"),
        ("%%%%%%\n%P  G%\n% %% %\n%   .%\n%%%%%%", "stray"),
        ("#  ##\n#   #\n#####", "on_wall"),
        ("#.#.#\n#...#\n##.##", "on_wall"),
    ],
)
def test_doubt_is_named(text, key):
    assert_refused("maze", text, f"maze.{key}")


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("#####\n#S.E#\n#.#E#\n#####", {"exit": "2,3"}),
        ("#####\n#P..#\n#.#.#\n#####", {"start": "1,1", "exit": "2,3"}),
        ("#####\n#o  #\n# # #\n#####", {"start": "1,1", "exit": "2,3"}),
        ("#####\n#o.$#\n#.#$#\n#####", {"start": "1,1", "exit": "2,3"}),
        ("#####\n#..G#\n#.#.#\n#####", {"start": "1,1", "exit": "2,3"}),
        ("#####\n#...#\n#.#.#\n#####\nstart 0,0\nstart 9,9", {"start": "1,1", "exit": "2,3"}),
        ("4 5\n9 9\n9 9\n#####\n#...#\n#.#.#\n#####", {"start": "1,1", "exit": "2,3"}),
        ("#####\n#...#\n#.#.#\n#####\nstart 2,2\nexit 3,4", {"origin": "1"}),
        ("#####\n#E..#\n#.#S#\n#####", {"start": "E", "exit": "S"}),
        ("XXXXX\nXS  X\nX XxX\nXXXXX", {"exit": "x"}),
        ("%%%%%\n%P. %\n% %.%\n%%%%%", {"open": ". blank", "start": "P", "exit": "2,3"}),
        ("TTTTT\nTgggT\nTgTgT\nTTTTT", {"wall": "T"}),
        ("TTTTT\nTgggT\nTgTgT\nTTTTT", {"open": "g"}),
        ("~~#~~\n#...#\n#.~.#\n#####", {"wall": "#~"}),
        ("~~#~~\n#...#\n#.~.#\n#####", {"wall": "#,~"}),
        ("+-+-+\n|   |\n| + |\n+-+-+", {"wall": "+-|"}),
        ("-1 -1 -1 -1 -1\n-1 0 0 0 -1\n-1 0 -1 0 -1\n-1 -1 -1 -1 -1", {"wall": "-1"}),
        ("00000\n01330\n03020\n00000", {"wall": "0", "start": "1", "exit": "2"}),
        ("type octile\nheight 4\nwidth 5\nmap\n@@@@@\n@S.T@\n@.@G@\n@@@@@", {"open": "T", "exit": "G"}),
    ],
)
def test_options_get_past_a_refusal_or_a_guess(text, options):
    assert worded(read("maze", text, **options)).puzzle == Maze(ROOM, (1, 1), (2, 3))


@pytest.mark.parametrize(
    ("options", "key"),
    [
        ({"open": "?"}, "option.value"),
        ({"start": "SE"}, "option.cell"),
        ({"wall": "#", "open": "#"}, "option.two_roles"),
        ({"start": ".", "open": "S"}, "maze.marked_twice"),
        ({"origin": "2"}, "option.value"),
    ],
)
def test_bad_names(options, key):
    assert_refused("maze", "S.#\n..E", key, **options)


def test_a_refusal_shows_the_symbols_and_what_is_known_of_them():
    legend = legend_in(refusal("maze", "#####\n#.^.#\n#^..#\n#####"))
    assert (dict(legend.counts), legend.roles) == ({"#": 14, ".": 4, "^": 2}, {"#": "wall", ".": "open"})
    assert not legend.asks_for_cells
    assert legend_in(refusal("maze", "#.\n..")).asks_for_cells
    assert legend_in(refusal("maze", "abcdefghijklmnop")) is None


def test_a_maze_that_looks_like_a_sea_can_still_be_explained():
    error = refusal("maze", "2 0 1\n1 0 0\n1 1 9")
    assert error.message.values["problem"] == "shark"
    assert set(legend_in(error).counts) == set("0129")
    assert read("maze", "2 0 1\n1 0 0\n1 1 9", start="2").puzzle == corner_to_corner("..W", "W..", "WW.")


def test_guessed_marks_are_told_and_offered_for_change():
    reading = read("maze", "#####\n#*..#\n#.#o#\n#####")
    assert (reading.puzzle.start, note_keys(reading)) == ((2, 3), ["maze.marks"])
    assert [type(choice) for choice in reading.choices] == [Legend]


def test_numbered_ends_that_fit_either_way_count_from_one_and_can_be_switched():
    text = "2 3\n1 1\n1 2\n...\n..."
    assert read("maze", text).choices == (Choice("origin", ("1", "0"), "1"),)
    assert [read("maze", text, **options).puzzle.exit for options in ({}, {"origin": "0"})] == [
        (0, 1),
        (1, 2),
    ]


def test_any_symbols_that_are_shown_can_be_given_any_roles():
    random, answered = Random(9), 0
    for _ in range(4 * ROUNDS):
        data = fuzzed(random)
        try:
            read("maze", data)
        except InputError as error:
            if legend := legend_in(error):
                answered += _reads_by_roles(data, legend, random)
    assert answered > ROUNDS / 30


def _reads_by_roles(data, legend, random):
    roles = {symbol: random.choice(["open", "open", "wall"]) for symbol in legend.counts}
    try:
        maze = worded(read("maze", data, **options_for(roles), start="0,0", exit="0,0")).puzzle
    except InputError as error:
        cause = error.message.values.get("cause", error.message).key
        ragged = ("error.row.", "error.other_task")
        assert cause.startswith((*ragged, "error.maze.on_wall", "error.maze.lines")), (data, roles)
        return False
    walls = sum(count for symbol, count in legend.counts.items() if roles[symbol] == "wall")
    assert "".join(maze.rows).count("W") == walls, (data, roles)
    return True
