"""Seas from and to text."""

import re
from collections.abc import Mapping
from dataclasses import replace
from math import isqrt

from solvers.messages import InputError
from solvers.problem import Reading
from solvers.shark.puzzle import BIGGEST_FISH, MAX_SIDE, SHARK, WATER, Sea
from solvers.text import table
from solvers.text.boards import board_lines, empty_input
from solvers.text.decoding import check_length
from solvers.text.guesses import CASE_OPTION, Guesses
from solvers.text.numbers import whole_number
from solvers.text.sizes import size_above, size_in
from solvers.text.spans import Span, shown
from solvers.text.table import Row

OPTIONS = CASE_OPTION
_PACKED = re.compile(r"[^.+-]+")
_WORD = re.compile(r"[^\s,;]+")
_DECIMAL_COMMA = re.compile(r"(?<=[0-9]),(?=0+$)")


def parse(text: str, options: Mapping[str, str]) -> Reading[Sea]:
    check_length(text)
    guesses = Guesses(options)
    lines = board_lines(text, "shark", guesses)
    delimiter = table.delimiter_of(lines)
    rows = table.rows_of(lines, delimiter, MAX_SIDE)
    if not any(any(row.cells) for row in rows):
        raise empty_input("shark")
    if delimiter and _leaves_water_empty(rows):
        size, rows = _sparse_sheet(rows, delimiter)
    else:
        size, rows = _full_rows(table.without_labels(table.without_padding(rows), guesses), guesses)
    sea = _sea(rows, size)
    if any("" in list(row.cells) for row in rows):
        guesses.note("note.sea.empty_cells", side=len(rows))
    return guesses.reading(sea)


def write(sea: Sea) -> str:
    return f"{len(sea.rows)}\n" + "".join(" ".join(map(str, row)) + "\n" for row in sea.rows)


def _leaves_water_empty(rows: list[Row]) -> bool:
    cells = {cell for row in rows for cell in row.cells}
    has_gap = any("" in row.cells for row in rows[1:]) or not _size(rows[0].line)
    return "" in cells and has_gap and WATER not in map(_number, cells) and len(rows) > 1


def _size(line: Span) -> int | None:
    sizes = size_in(line)
    return sizes[0] if len(set(sizes)) == 1 else None


def _sparse_sheet(rows: list[Row], delimiter: str) -> tuple[int | None, list[Row]]:
    """Empty cells are water, so only the square shape can tell water from padding, and N from a fish."""
    width = max(len(row.cells) for row in rows)
    lone = rows[0].cells[0] and not any(rows[0].cells[1:])
    size = _size(rows[0].line) if lone else None
    is_square = len(rows) == width and (size != width - 1 or any(any(row.cells[-1:]) for row in rows))
    if len(rows[0].cells) > 1 and (is_square or size not in (width, len(rows) - 1)):
        size = None
    rows = rows[size is not None :]
    side = size or min(len(rows), width)
    while len(rows) > side and not any(rows[-1].cells):
        rows = rows[:-1]
    while len(rows) > side and not any(rows[0].cells):
        rows = rows[1:]
    if not any(any(row.cells[side:]) for row in rows):
        rows = [replace(row, cells=row.cells[:side]) for row in rows]
    table.check_sides(len(rows), side, MAX_SIDE)
    return size, table.padded(rows, side) if delimiter == "\t" else rows


def _full_rows(rows: list[Row], guesses: Guesses) -> tuple[int | None, list[Row]]:
    rows = _packed_rows_of_one_line(rows)
    size, body = _size(rows[0].line), rows[1:]
    if len(rows) == 1:
        return (None, rows) if len(rows[0].cells) == 1 else _folded(None, rows, guesses)
    unpacked = [_unpacked(row) for row in rows]
    if size is None or not size_above(unpacked[0], unpacked[1:]):
        return None, unpacked
    one_to_a_line = len(body) > size and all(len(row.cells) == 1 for row in unpacked[1:])
    if size > 1 and (one_to_a_line or (len(body) == 1 and len(body[0].cells) > size)):
        return _folded(size, body, guesses)
    return size, unpacked[1:]


def _packed_rows_of_one_line(rows: list[Row]) -> list[Row]:
    """The words of `2 90 01` are lines whose breaks were lost."""
    words = rows[0].cells
    if len(rows) == 1 and len(words) > 1 and all(word.isdigit() and len(word) > 1 for word in words[1:]):
        return [Row(word, [word.text]) for word in rows[0].line.pieces(_WORD)]
    return rows


def _unpacked(row: Row) -> Row:
    """Digits with nothing between them are a cell each."""
    if len(row.cells) == 1 and _PACKED.fullmatch(row.cells[0]):
        return replace(row, cells=row.cells[0])
    return row


def _folded(size: int | None, rows: list[Row], guesses: Guesses) -> tuple[int, list[Row]]:
    """Numbers whose line breaks were lost, as rows again."""
    cells = [cell for row in rows for cell in row.cells]
    line = Span(rows[0].line.source, rows[0].line.start, rows[0].line.source[rows[0].line.start :])
    skipped = 0
    if size is None:
        size, first = isqrt(len(cells)), _number(cells[0])
        # Nine numbers that begin with 3 are more likely a sea with N and one number lost.
        if size**2 != len(cells) or (first == size and size > 1):
            size, skipped = first, 1
        if size is None or (skipped and size == SHARK and len(cells) != 1 + size**2):
            raise InputError("error.sea.no_square", count=len(cells))
    if len(cells) - skipped != size**2 or size < 1:
        raise InputError("error.sea.count", size=size, needed=size**2, count=len(cells) - skipped)
    table.check_sides(size, size, MAX_SIDE)
    guesses.note("note.sea.folded", side=size)
    starts = range(skipped, len(cells), size)
    return size, [Row(_after(line, cells[:start]), cells[start : start + size]) for start in starts]


def _after(line: Span, cells: list[str]) -> Span:
    end = 0
    for cell in cells:
        end = line.text.find(cell, end) + len(cell)
    return line.part(end)


def _sea(rows: list[Row], size: int | None) -> Sea:
    if size is not None and not 1 <= size <= MAX_SIDE:
        raise InputError("error.sea.size", size=size, limit=MAX_SIDE)
    if not rows:
        raise InputError("error.size.rows", size=size, rows=0)
    table.check_sides(len(rows), max(len(row.cells) for row in rows), MAX_SIDE)
    numbers = tuple(tuple(_cell(rows, r, c) for c in range(len(row.cells))) for r, row in enumerate(rows))
    if size is not None and size != len(rows):
        raise InputError("error.size.rows", size=size, rows=len(rows))
    if size is None and len({len(row) for row in numbers}) == 1 and len(numbers[0]) != len(rows):
        raise InputError("error.sea.not_square", rows=len(rows), columns=len(numbers[0]))
    table.check_widths(rows, size or table.usual_width(rows))
    sea = Sea(numbers)
    sharks = [cell for cell, number in sea.numbers().items() if number == SHARK]
    if not sharks:
        raise InputError("error.sea.no_shark")
    if len(sharks) > 1:
        first, second = (table.cell_place(rows, cell) for cell in sharks[:2])
        raise InputError("error.sea.sharks", count=len(sharks), first=first, second=second)
    return sea


def _cell(rows: list[Row], row: int, column: int) -> int:
    text = rows[row].cells[column]
    number = _number(text) if text else WATER
    if number is None or not (WATER <= number <= BIGGEST_FISH or number == SHARK):
        raise InputError("error.sea.value", text=shown(text), place=table.cell_place(rows, (row, column)))
    return number


def _number(text: str) -> int | None:
    # "01" is two cells that ran together, not a fish.
    return None if re.match(r"0[0-9]", text) else whole_number(_DECIMAL_COMMA.sub(".", text[:50]))
