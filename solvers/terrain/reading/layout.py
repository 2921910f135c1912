"""From a text to a rectangle of cells as they are written, with or without a size line."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace

from solvers.messages import InputError
from solvers.terrain.puzzle import MAX_SIDE
from solvers.text import table
from solvers.text.boards import board_lines, empty_input
from solvers.text.guesses import Guesses
from solvers.text.numbers import whole_number
from solvers.text.sizes import fits, size_above, size_in
from solvers.text.spans import Span
from solvers.text.table import Row

FIRST_LINES = ("size", "row")
_PACKED_CELL = re.compile(r"-1|.")
_DECIMAL = re.compile(r"-?[0-9]\.[0-9e+]+")
_PRIVATE = 0xE000  # characters that are no letters, and that no text means anything by
_QUOTED_GAP, _MASKED_GAP = re.compile("([\"'])-1\\1"), re.compile(f"{chr(_PRIVATE)}([\"']?) ?")


@dataclass(frozen=True)
class Written:
    rows: list[Row]
    size: tuple[int, ...]  # as the first line gives it, if it does
    in_brackets: bool


def written_in(
    text: str, problem: str, known: Collection[str], usual: Collection[str], guesses: Guesses
) -> Written:
    """`known` is every way to write a cell, and `usual` those of the judge whose input has a size line."""
    lines = _lines(text, problem, known, guesses)
    rows = table.rows_of(lines, table.delimiter_of(lines), MAX_SIDE)
    if not (rows := table.without_padding(rows)):
        raise empty_input(problem)
    rows = [_with_plain_cells(row) for row in rows]
    size = _size(rows, known, usual, guesses)
    if size:
        rows = table.without_padding(rows[1:])
    elif not _could_be_cells(rows, known):
        rows = table.without_labels(rows, guesses)
    table.check_sides(len(rows), table.usual_width(rows), MAX_SIDE)
    table.check_widths(rows, table.usual_width(rows))
    in_brackets = _is_in_brackets(rows[0].line)
    if size and not fits(size, rows):
        first, second, width = size[0], size[-1], len(rows[0].cells)
        raise InputError("error.size.shape", first=first, second=second, rows=len(rows), columns=width)
    if not (size or in_brackets) and (starts := table.after_gaps(rows)):
        guesses.note("note.terrain.gap", line=rows[starts[0]].line.line - 1)
    return Written(rows, size, in_brackets)


def _lines(text: str, problem: str, known: Collection[str], guesses: Guesses) -> list[Span]:
    """Some cells are masked for the while: `JF.` would pass for a title, and "-1" for a row of two."""
    letters = "".join(filter(str.isalpha, known))
    masks = "".join(chr(_PRIVATE + ord(letter)) for letter in letters)
    hide, show = str.maketrans(letters, masks), str.maketrans(masks, letters)
    hidden = _QUOTED_GAP.sub(rf"\1{chr(_PRIVATE)}\1 ", text)
    if letters:
        hidden = re.sub(rf"(?<![^\W\d])[{letters}]++(?![^\W\d])", lambda run: run[0].translate(hide), hidden)
    lines = board_lines(hidden, problem, guesses)
    return [Span(text, line.start, _MASKED_GAP.sub(r"-1\1", line.text).translate(show)) for line in lines]


def _with_plain_cells(row: Row) -> Row:
    """A packed row as its cells, and 1.0 as 1."""
    decimals = {cell: whole_number(cell) for cell in set(row.cells) if _DECIMAL.fullmatch(cell)}
    if decimals and None not in decimals.values():
        return replace(row, cells=[str(decimals.get(cell, cell)) for cell in row.cells])
    return replace(row, cells=_PACKED_CELL.findall(row.cells[0])) if len(row.cells) == 1 else row


def _size(
    rows: list[Row], known: Collection[str], usual: Collection[str], guesses: Guesses
) -> tuple[int, ...]:
    """A first line such as `2 2` may be a size or a row."""
    given, first, body = guesses.given("first-line", FIRST_LINES), rows[0], table.without_padding(rows[1:])
    size = size_in(first.line) if given and body else size_above(first, body, known)
    if not (size and fits(size, body) and _could_be_cells(rows, known)):
        return () if given == "row" else size
    is_judges = min(size) > 1 and all(set(row.cells) <= set(usual) for row in body)
    if not given and (_is_in_brackets(first.line) or is_judges):
        return () if _is_in_brackets(first.line) else size
    taken = given or "size"
    guesses.note(f"note.terrain.first_line.{taken}", line=first.line.line)
    guesses.offer("first-line", FIRST_LINES, taken)
    return size if taken == "size" else ()


def _could_be_cells(rows: list[Row], known: Collection[str]) -> bool:
    """Whether the first row is like the others."""
    return set(rows[0].cells) <= set(known) and len(rows[0].cells) == len(rows[-1].cells)


def _is_in_brackets(line: Span) -> bool:
    before = line.source[: line.start]
    return sum(map(before.count, "[{")) > sum(map(before.count, "]}"))
