"""A maze's start and exit, as marks, words or options give them."""

import re
from collections.abc import Container, Mapping

from solvers.messages import InputError, message
from solvers.steps import Cell
from solvers.text.legend import BLANK, ENDS, Legend
from solvers.text.spans import Span, shown
from solvers.text.table import Row, cell_place

Ends = dict[str, Cell]  # by the names "start" and "exit"; either may be missing

_CELL = r"[\[({]?[ ]*+(?P<row>-?[0-9]{1,9})(?:[ ]*+,[ ]*+|[ ]++)(?P<column>-?[0-9]{1,9})(?:[ ]*+[\])}])?"
_START_WORDS = ("start", "entrance", "source", "출발", "시작")
_EXIT_WORDS = ("exit", "end", "goal", "target", "destination", "도착", "출구")
_STATED = re.compile(
    rf"""["']?\b(?:(?P<start>{"|".join(_START_WORDS)})|{"|".join(_EXIT_WORDS)})점?(?:\[2?\])?"""
    rf"""["']?[ ]*+[:=]?[ ]*+(?:new[ ]int\[\][ ]*+)?{_CELL}(?![0-9.]|[ ]*+,?[ ]*+[0-9])""",
    re.IGNORECASE,
)
_PAIR = r"[\s,]*+\[[ ]*+([0-9]{1,9})[ ]*+,[ ]*+([0-9]{1,9})[ ]*+\]"
_AFTER_LIST = re.compile(rf"(\]\s*+\]){_PAIR}(?:{_PAIR})?")  # LeetCode's test cases name no argument


def given_ends(options: Mapping[str, str]) -> Ends:
    """The options that hold a cell. Any other value names a symbol."""
    cells = {name: re.fullmatch(_CELL, options.get(name, "").strip()) for name in ENDS}
    return {name: (int(cell["row"]), int(cell["column"])) for name, cell in cells.items() if cell}


def stated_ends(text: str, overruled: Container[str]) -> tuple[Ends, bool]:
    """The ends that the text gives, as in `start = (0, 4)`, and whether the start is an entrance.

    A task with an entrance has its exit anywhere on the border.
    """
    ends: Ends = {}
    is_entrance = False
    for found in _STATED.finditer(text) if _may_state_ends(text) else ():
        name = "start" if found["start"] else "exit"
        if name in ends and name not in overruled:
            place = Span(text, found.start(), found[0]).place
            raise InputError("error.maze.stated_twice", end=message(f"maze_end.{name}"), place=place)
        ends[name] = int(found["row"]), int(found["column"])
        is_entrance |= (found["start"] or "").lower() == "entrance"
    if not ends and (pairs := _AFTER_LIST.search(text)):
        cells = [(int(pairs[at]), int(pairs[at + 1])) for at in (2, 4) if pairs[at]]
        ends, is_entrance = dict(zip(ENDS, cells, strict=False)), True
    return {name: cell for name, cell in ends.items() if name not in overruled}, is_entrance


def without_stated_ends(text: str) -> str:
    # Line breaks stay, so that line numbers do.
    text = _AFTER_LIST.sub(lambda found: found[1] + "\n" * found[0].count("\n", len(found[1])), text, count=1)
    return _STATED.sub("", text) if _may_state_ends(text) else text


def _may_state_ends(text: str) -> bool:
    """A quick look, which spares large mazes the slow search."""
    lowered = text.lower()
    return any(word in lowered for word in _START_WORDS + _EXIT_WORDS)


def cells_with(rows: list[Row], symbols: Container[str], most: int) -> list[Cell]:
    cells: list[Cell] = []
    for index, row in enumerate(rows):
        if any((cell or BLANK) in symbols for cell in set(row.cells)):
            cells += [(index, at) for at, cell in enumerate(row.cells) if (cell or BLANK) in symbols]
            if len(cells) >= most:
                break
    return cells[:most]


def marked_ends(rows: list[Row], legend: Legend, overruled: Container[str]) -> Ends:
    ends: Ends = {}
    for name in ENDS:
        marks = [symbol for symbol, role in legend.roles.items() if role == name]
        if not marks or name in overruled:
            continue
        ends[name], *others = cells_with(rows, marks, 2)
        if others:
            first, second = cell_place(rows, ends[name]), cell_place(rows, others[0])
            values = {"mark": shown(marks[0]), "first": first, "second": second}
            raise about_ends("error.maze.marked_twice", name, legend, **values)
    return ends


def is_inside(cell: Cell, rows: list[Row]) -> bool:
    return 0 <= cell[0] < len(rows) and 0 <= cell[1] < len(rows[cell[0]].cells)


def check_inside(ends: Ends, rows: list[Row], legend: Legend) -> None:
    for name, cell in ends.items():
        if not is_inside(cell, rows):
            last = len(rows) - 1, len(rows[0].cells) - 1
            raise about_ends("error.maze.outside", name, legend, cell=cell, last=last)


def check_open(ends: Ends, rows: list[Row], grid: list[str], legend: Legend) -> None:
    for name in ENDS:
        row, column = ends[name]
        if grid[row][column] == "W":
            raise about_ends("error.maze.on_wall", name, legend, place=cell_place(rows, ends[name]))


def about_ends(key: str, name: str, legend: Legend, /, **values: object) -> InputError:
    asking = Legend(counts=legend.counts, roles=legend.roles, asks_for_cells=True)
    return InputError(key, end=message(f"maze_end.{name}"), legend=asking, **values)
