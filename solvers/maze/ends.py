"""A maze's start and exit, when they are given as numbers."""

import re
from collections.abc import Mapping

from solvers.maze.puzzle import Maze
from solvers.messages import InputError, message
from solvers.steps import Cell
from solvers.text.spans import Span, shown
from solvers.text.table import Row, cell_place

Ends = dict[str, Cell]  # by the names "start" and "exit"; either may be missing

_CELL = r"[\[(]?[ ]*+(?P<row>-?[0-9]{1,9})(?:[ ]*+,[ ]*+|[ ]++)(?P<column>-?[0-9]{1,9})(?:[ ]*+[\])])?"
_START_WORDS = ("start", "entrance", "source", "출발", "시작")
_EXIT_WORDS = ("exit", "end", "goal", "target", "destination", "도착", "출구")
_STATED = re.compile(
    rf"""["']?\b(?:(?P<start>{"|".join(_START_WORDS)})|{"|".join(_EXIT_WORDS)})점?"""
    rf"""["']?[ ]*+[:=]?[ ]*+{_CELL}(?![0-9.]|[ ]*+,?[ ]*+[0-9])""",
    re.IGNORECASE,
)


def stated_ends(text: str) -> Ends:
    """The ends that the text gives in words, such as `start = (0, 4)`."""
    ends: Ends = {}
    for found in _STATED.finditer(text) if _may_state_ends(text) else ():
        name = "start" if found["start"] else "exit"
        if name in ends:
            place = Span(text, found.start(), found[0]).place
            raise InputError("error.maze.stated_twice", end=message(f"maze_end.{name}"), place=place)
        ends[name] = int(found["row"]), int(found["column"])
    return ends


def given_ends(options: Mapping[str, str]) -> Ends:
    ends: Ends = {}
    for name in ("start", "exit"):
        if name in options:
            given = re.fullmatch(_CELL, options[name].strip())
            if not given:
                raise InputError("error.option.cell", option=name, value=shown(options[name]))
            ends[name] = int(given["row"]), int(given["column"])
    return ends


def without_stated_ends(text: str) -> str:
    # Line breaks stay, so that line numbers do.
    return _STATED.sub("", text) if _may_state_ends(text) else text


def _may_state_ends(text: str) -> bool:
    """A quick look, which spares large mazes the slow search."""
    lowered = text.lower()
    return any(word in lowered for word in _START_WORDS + _EXIT_WORDS)


def check_inside(ends: Ends, height: int, width: int) -> None:
    for name, (row, column) in ends.items():
        if not (0 <= row < height and 0 <= column < width):
            end, last = message(f"maze_end.{name}"), (height - 1, width - 1)
            raise InputError("error.maze.outside", end=end, cell=(row, column), last=last)


def checked_maze(rows: list[Row], grid: list[str], ends: Ends) -> Maze:
    check_inside(ends, len(grid), len(grid[0]))
    for name in ("start", "exit"):
        row, column = ends[name]
        if grid[row][column] == "W":
            end, place = message(f"maze_end.{name}"), cell_place(rows, ends[name])
            raise InputError("error.maze.on_wall", end=end, place=place)
    return Maze(tuple(grid), ends["start"], ends["exit"])
