"""Which of a maze's symbols is open, which is the wall, and which mark its ends."""

import re
from collections import Counter
from itertools import permutations

from solvers.maze.ends import Ends, check_inside
from solvers.messages import InputError, message
from solvers.steps import Cell
from solvers.text import table
from solvers.text.guesses import Guesses, question
from solvers.text.numbers import whole_number
from solvers.text.spans import shown
from solvers.text.table import Row

DIGITS = ("0", "1")
_BLANK, _UNKNOWN = " ", "\ufffd"
_OPEN = "._-·∙•□◻⬜░"
_WALLS = "W#X@*+%█▓■◼⬛🧱"
_EITHER = "01O"  # open beside a wall symbol, and the wall beside an open one
_MARKS = ("SE", "SG", "AB", "SF", "ST", "SD")  # start and exit
_OPEN_SIGNS = (*_OPEN, *_EITHER.lower(), "true", "false")
_UPPER = {code: code - 32 for code in range(ord("a"), ord("z") + 1)}


def has_open_symbol(text: str) -> bool:
    lowered = text.lower()
    return any(sign in lowered for sign in _OPEN_SIGNS)


def interpreted(rows: list[Row], stated: Ends, guesses: Guesses) -> tuple[list[str], Ends]:
    """The rows as `.` and `W`, and both ends."""
    grid = _one_character_each(rows)
    text = "".join(grid)
    counts = Counter({symbol: text.count(symbol) for symbol in _symbols_in(text)})
    marks = next((pair for pair in _MARKS if all(mark in counts for mark in pair)), _MARKS[0])
    ground = [symbol for symbol, _ in counts.most_common() if symbol not in marks]
    open_symbol, wall = _open_and_wall(ground)
    _refuse_strays(rows, grid, open_symbol + wall + marks)
    table.check_widths(rows, table.usual_width(rows))
    height, width = len(grid), len(grid[0])
    marked = _marked_ends(rows, text, marks)
    ends = {"start": (0, 0), "exit": (height - 1, width - 1)} | marked | stated
    check_inside(ends, height, width)
    if len(marked) == 1 and len(marked | stated) == 1:
        guesses.note("note.maze.one_mark", start=ends["start"], exit=ends["exit"])
    elif marked and marks != _MARKS[0] and not stated:
        guesses.note("note.maze.marks", first=marks[0], second=marks[1], **marked)
    if ground and set(ground) <= set(DIGITS):
        wall = _wall_digit(ground, [grid[row][column] for row, column in ends.values()], guesses)
    elif open_symbol == _BLANK:
        guesses.note("note.maze.blank_open", rows=height, columns=width)
    elif open_symbol and (open_symbol != "." or wall not in "W#"):
        guesses.note("note.maze.symbols" if wall else "note.maze.no_walls", open=open_symbol, wall=wall)
    plain = {ord(symbol): "W" if symbol == wall else "." for symbol in counts}
    return [row.translate(plain) for row in grid], ends


def _symbols_in(text: str) -> list[str]:
    """In order of first appearance. Only known symbols count, which bounds the work."""
    known = _OPEN + _WALLS + _EITHER + _BLANK + "".join(_MARKS)
    return sorted({symbol for symbol in known if symbol in text}, key=text.find)


def _one_character_each(rows: list[Row]) -> list[str]:
    cells = {cell for row in rows if not isinstance(row.cells, str) for cell in row.cells}
    symbols = {cell: _symbol(cell) for cell in cells}
    texts = (
        row.cells if isinstance(row.cells, str) else "".join(map(symbols.__getitem__, row.cells))
        for row in rows
    )
    return [text.translate(_UPPER) for text in texts]


def _symbol(cell: str) -> str:
    if len(cell) <= 1:
        return cell or _BLANK
    if cell.isdigit():  # cells that ran together
        return _UNKNOWN
    number = {"false": 0, "true": 1}.get(cell.lower(), whole_number(cell))
    return str(number) if number in (0, 1) else _UNKNOWN


def _open_and_wall(ground: list[str]) -> tuple[str, str]:
    """The commonest two symbols that go together. A maze has one of each: a third may mark a route."""
    pairs = sorted(
        permutations(ground, 2), key=lambda pair: (_BLANK in pair, sorted(map(ground.index, pair)))
    )
    for open_symbol, wall in pairs:
        if wall in _WALLS and open_symbol in _OPEN + _EITHER + _BLANK:
            return open_symbol, wall
        if wall in _EITHER and (open_symbol in _OPEN + _BLANK or open_symbol + wall == "01"):
            return open_symbol, wall
    lone = next((symbol for symbol in ground if symbol != _BLANK), "".join(ground))
    return ("", lone) if lone in _WALLS else (lone, "")


def _refuse_strays(rows: list[Row], grid: list[str], allowed: str) -> None:
    stray = re.compile(f"[^{re.escape(allowed)}]")
    for index, text in enumerate(grid):
        if found := stray.search(text):
            key = "error.maze.blank" if found[0] == _BLANK else "error.maze.stray"
            cell, place = rows[index].cells[found.start()], table.cell_place(rows, (index, found.start()))
            raise InputError(key, text=shown(cell), place=place)


def _marked_ends(rows: list[Row], text: str, marks: str) -> Ends:
    width = len(rows[0].cells)
    ends: dict[str, Cell] = {}
    for name, mark in zip(("start", "exit"), marks, strict=True):
        if mark in text:
            ends[name] = divmod(text.find(mark), width)
        if (again := text.find(mark, text.find(mark) + 1)) >= 0:
            first, second = (table.cell_place(rows, cell) for cell in (ends[name], divmod(again, width)))
            end = message(f"maze_end.{name}")
            raise InputError("error.maze.marked_twice", end=end, mark=mark, first=first, second=second)
    return ends


def _wall_digit(ground: list[str], at_ends: list[str], guesses: Guesses) -> str:
    """Judges differ on whether 0 or 1 is the wall, but the ends are open."""
    wall = guesses.given("wall", DIGITS)
    open_digits = set(at_ends) & set(DIGITS)
    if wall:
        key = "note.maze.digits_given"
    elif len(open_digits) == 1:
        key, wall = "note.maze.digits", "0" if "1" in open_digits else "1"
    elif ground == ["0"]:
        key, wall = "note.maze.digits_given", "1"
    else:
        raise question("wall", DIGITS, "error.maze.which_wall")
    guesses.note(key, open=1 - int(wall), wall=int(wall))
    guesses.offer("wall", DIGITS, wall)
    return wall
