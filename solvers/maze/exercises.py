"""The judges' mazes. Most run from the top left to the bottom right."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import cycle, islice
from random import Random

from solvers.cutting import simpler_grids
from solvers.exercise import Exercise, Form, Inputs, Solved, sides
from solvers.grid import Rows
from solvers.maze.generating import random_maze, scattered, with_open_corners
from solvers.maze.inputs import INPUTS
from solvers.maze.knights import KNIGHTS, LARGE_KNIGHTS, is_chessboard, take_knight, write_knight
from solvers.maze.labyrinths import (
    LABYRINTHS,
    flaw_in_letters,
    in_letters,
    plain_route,
    with_letters,
    without_letters,
)
from solvers.maze.large import has_route, large_mazes
from solvers.maze.puzzle import Maze, corner_to_corner
from solvers.messages import InputError, Message, message
from solvers.route import ROUTE_STEPS, route_in
from solvers.sites import LEETCODE
from solvers.text.strict import ANY_COUNT, in_lines, is_square, json_grid, json_lines, sized_grid

_ONE_IS_OPEN, _ZERO_IS_OPEN = {"0": "W", "1": "."}, {"0": ".", "1": "W"}


def _between_corners(rows: Sequence[Sequence[str]]) -> Maze:
    """No search can start on a wall. From the other end there is no route either, so it starts there."""
    maze = corner_to_corner(*map("".join, rows))
    return replace(maze, start=maze.exit, exit=maze.start) if rows[0][0] == "W" else maze


def _has_blocked_end(maze: Maze) -> bool:
    return "W" in (maze.rows[0][0], maze.rows[-1][-1])


def _blocked_start(maze: Maze) -> Message | None:
    key = "strict.blocked_cell" if maze.shape == (1, 1) else "strict.blocked_start"
    return message(key) if maze.rows[0][0] == "W" else None


def _with_open_ends(maze: Maze) -> Maze:
    if "W" not in (maze.rows[row][column] for row, column in (maze.start, maze.exit)):
        return maze
    opened = with_open_corners(maze.rows)
    return replace(maze, rows=opened.rows, start=opened.start, exit=opened.exit)


def _mazes(form: Form[Rows], ends_may_be_blocked: bool = False) -> Form[Maze]:
    def maze_of(rows: Rows) -> Maze:
        if not holds(maze := _between_corners(rows)):
            raise InputError("strict.blocked_end")
        return maze

    def holds(maze: Maze) -> bool:
        in_corners = {maze.start, maze.exit} == {(0, 0), (maze.shape[0] - 1, maze.shape[1] - 1)}
        return in_corners and (ends_may_be_blocked or not _has_blocked_end(maze))

    return form.of(maze_of, lambda maze: maze.rows, holds)


def _cells(solved: Solved[Maze]) -> int:
    """Both ends count, so there is one more than there are moves."""
    return -1 if solved.answer < 0 or _has_blocked_end(solved.puzzle) else solved.answer + 1


def _random(random: Random) -> Iterator[Maze]:
    for least, most in cycle(((3, 8), (1, 4), (5, 12), (2, 6), (9, 17), (18, 40))):
        height = random.randint(least, most)
        width = random.choice((height, random.randint(least, most), random.randint(least, most)))
        if style := random.choice(("corridors", "loops", "", "", "")):
            yield random_maze(height, width, style, random.getrandbits(32))
        else:
            cells = scattered(height, width, random.uniform(0.1, 0.6), random)
            yield _between_corners(cells) if random.random() < 0.1 else with_open_corners(cells)


def _smaller(maze: Maze) -> Iterator[Maze]:
    for rows in simpler_grids(maze.rows, "."):
        yield _between_corners(rows) if _has_blocked_end(maze) else with_open_corners(rows)
    # No cut may keep the fault, while a quite different small maze has it too.
    others = islice(_random(Random("".join(maze.rows))), 100)
    yield from (other for other in others if sum(other.shape) < sum(maze.shape))


def _drawn(picture: str) -> Maze:
    return _between_corners(picture.split())


_RECTANGLES = Inputs(
    INPUTS.boundaries,
    (
        *INPUTS.extremes,
        *map(_drawn, ("..", ". .", ".W.", ".WW.", "..... .....", ".. .. .. .. ..", "W", "W. ..", ".. .W")),
        _drawn(("." * 100 + " ") * 100),
    ),
    _random,
    _smaller,
    lambda maze: (sum(maze.shape), "".join(maze.rows).count("W")),
)

EXERCISES = (
    Exercise(
        "codewars-path-finder",
        _mazes(json_lines(".W")),
        lambda maze: is_square(maze.rows),
        sample='"..W...\\n..W.W.\\n....W.\\nWW.WW.\\n...W..\\n.W.W.."',
        level="shortest",
        rank=2,
        large=large_mazes(1, 100),  # the kata states no limit
        function="path_finder",
        false_for_none=True,
        url="https://www.codewars.com/kata/57658bfa28ed87ecfa00058a",
        classic=True,
    ),
    Exercise(
        "baekjoon-2178",
        _mazes(sized_grid("N M", _ONE_IS_OPEN)),
        lambda maze: sides(2, 100)(maze) and has_route(maze),
        sample="5 8\n11101111\n10101001\n10111011\n10001010\n11101011",
        level="shortest",
        rank=1,
        output=_cells,
        inputs=_RECTANGLES,
        large=large_mazes(2, 100),
    ),
    Exercise(
        "programmers-1844",
        _mazes(json_grid({0: "W", 1: "."})),
        lambda maze: sides(1, 100)(maze) and maze.shape != (1, 1),
        sample="[[1,1,0,1,1,1,1],[0,1,0,1,0,0,1],[1,1,1,1,0,1,1],[1,0,0,1,0,1,0],[1,1,1,1,0,1,1]]",
        level="shortest",
        rank=3,
        output=_cells,
        inputs=_RECTANGLES,
        large=large_mazes(1, 100),
        function="solution",
        url="https://school.programmers.co.kr/learn/courses/30/lessons/1844",
    ),
    Exercise(
        "leetcode-1091",
        _mazes(json_grid({0: ".", 1: "W"}), ends_may_be_blocked=True),
        lambda maze: sides(1, 100)(maze) and is_square(maze.rows),
        sample="[[0,1,0,0,0],[0,1,0,1,0],[1,0,1,1,0],[1,1,1,0,1],[0,0,0,1,0]]",
        level="shortest",
        rank=4,
        output=_cells,
        rules={"moves": "8"},
        inputs=_RECTANGLES,
        large=large_mazes(1, 100),
        function="shortestPathBinaryMatrix",
        note=_blocked_start,
        ordinary=_with_open_ends,
        site=LEETCODE,
        url="https://leetcode.com/problems/shortest-path-in-binary-matrix/",
    ),
    Exercise(
        "baekjoon-2206",
        _mazes(sized_grid("N M", _ZERO_IS_OPEN)),
        sides(1, 1000),
        sample="5 6\n010000\n010110\n000110\n111111\n000000",
        level="state",
        rank=1,
        output=_cells,
        rules={"breaks": "1"},
        inputs=_RECTANGLES,
        large=large_mazes(1, 1000),
    ),
    Exercise(
        "baekjoon-7562",
        in_lines(take_knight, write_knight, is_chessboard, cases=ANY_COUNT),
        sides(4, 300),
        sample="3\n8\n0 1\n6 6\n5\n2 2\n0 0\n4\n1 2\n1 2",
        level="shortest",
        rank=5,
        rules={"moves": "knight"},
        inputs=KNIGHTS,
        large=LARGE_KNIGHTS,
    ),
    Exercise(
        "cses-1193",
        sized_grid("n m", {".": ".", "#": "W", "A": "A", "B": "B"}).of(
            without_letters, with_letters, lambda maze: maze.start != maze.exit
        ),
        sides(1, 1000),
        sample="5 8\n..#.....\n.A#.##..\n..#.#B#.\n....#...\n#.#...#.",
        level="shortest",
        rank=6,
        output=lambda solved: in_letters(solved.puzzle, solved.answer, route_in(solved.steps)),
        flaw=flaw_in_letters,
        plain=plain_route,
        reports=ROUTE_STEPS,
        runs=("bfs",),
        inputs=LABYRINTHS,
        large=large_mazes(1, 1000),
        one_number=False,
        says=("YES", "NO"),
        url="https://cses.fi/problemset/task/1193",
    ),
)
