"""From a board's lines to rows of cells: packed, spaced, or from a spreadsheet or a Markdown table."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from string import ascii_uppercase

from solvers.messages import InputError, Message, message
from solvers.text.guesses import Guesses
from solvers.text.spans import Span

_TABLE_RULE = re.compile(r"(?=.*?(?:---|:-|-:))[\s:-]*+\|[\s|:-]*+")
_AROUND_A_CELL = " \t\n\"'"


@dataclass(frozen=True)
class Row:
    line: Span
    cells: Sequence[str]  # a string, when each character is a cell

    def place(self, index: int) -> Message:
        """The line and column of a cell."""
        start = end = 0
        for cell in self.cells[: index + 1]:
            start = max(end, self.line.text.find(cell, end)) if cell else end + (end > 0)
            end = start + len(cell)
        return self.line.part(start).place


def delimiter_of(lines: list[Span]) -> str | None:
    """What a spreadsheet put between the cells. None when they are packed or spaced."""
    texts = [line.text for line in lines if line.text.strip(" ")]
    if any("\t" in text.strip() and "\n" not in text and ",\t" not in text for text in texts):
        return "\t"
    # With one filled cell to a row, all tabs are at the ends, but unlike an indent they vary.
    indents = {text.rstrip().count("\t") for text in texts}
    if len(indents) > 1 and all(len(text.strip()) <= 1 for text in texts):
        return "\t"
    for sign in ";|,":
        if 2 * sum(sign in text for text in texts) >= len(texts) and not _only_ends_rows(sign, texts):
            return sign
    return None


def _only_ends_rows(sign: str, texts: list[str]) -> bool:
    bodies = [text.strip().removesuffix(sign) for text in texts]
    return not any(sign in body for body in bodies) and any(len(body) > 1 for body in bodies)


def rows_of(lines: list[Span], delimiter: str | None, max_side: int) -> list[Row]:
    """Lines split at the delimiter, or else at spaces. The caller unpacks rows that have neither."""
    rows, room = [], 2 * (max_side + 4) ** 2
    for line in _without_table_rule(lines):
        if delimiter is None:
            cells = line.text.rstrip().rstrip(",;").split(maxsplit=room)
        else:
            cells = line.text.split(delimiter, room)
        room -= len(cells)
        if room < 0:
            raise InputError("error.limit.cells", limit=max_side)
        if delimiter or '"' in line.text or "'" in line.text:
            cells = [cell.strip(_AROUND_A_CELL) for cell in cells]
        if delimiter == "|" and line.text.lstrip().startswith("|") and line.text.rstrip().endswith("|"):
            cells = cells[1:-1]
        if len(cells) > 1 or any(cells):
            rows.append(Row(line, cells))
    return rows


def _without_table_rule(lines: list[Span]) -> list[Span]:
    """A Markdown table must have a header, so people leave it empty or put the first row there."""
    filled = [line for line in lines[:4] if line.text.strip()]
    for index, line in enumerate(filled[:2]):
        if _TABLE_RULE.fullmatch(line.text[:300]):
            dropped = [line, *(above for above in filled[:index] if not above.text.strip(" |"))]
            return [other for other in lines if other not in dropped]
    return lines


def without_padding(rows: list[Row]) -> list[Row]:
    """Rows less the empty ones, and less the empty columns on either side."""
    rows = [row for row in rows if any(row.cells)]
    left = min((_empty_run(row.cells) for row in rows), default=0)
    right = max((len(row.cells) - _empty_run(row.cells[::-1]) for row in rows), default=0)
    return [replace(row, cells=row.cells[left:right]) for row in rows]


def _empty_run(cells: Sequence[str]) -> int:
    return next(index for index, cell in enumerate(cells) if cell)


def padded(rows: list[Row], width: int) -> list[Row]:
    """Editors trim the tabs that stand for empty cells at the end of a row."""
    return [replace(row, cells=[*row.cells, *[""] * (width - len(row.cells))]) for row in rows]


def without_labels(rows: list[Row], guesses: Guesses) -> list[Row]:
    """A table less the column and row numbers that pandas or a spreadsheet wrote around it."""
    if len(rows) < 3:
        return rows
    header, body = list(rows[0].cells), rows[1:]
    labels = header[1:] if header[0] == "" else header
    if not _counts_up(labels):
        return rows
    if len(labels) == len(body[0].cells) - 1 and _counts_up([row.cells[0] for row in body]):
        body = [replace(row, cells=row.cells[1:]) for row in body]
    elif not 2 < len(header) == len(labels) != len(rows):  # in a square, 0 1 2 may well be a row
        return rows
    guesses.note("note.labels_skipped", line=rows[0].line.line)
    return body


def _counts_up(labels: list[str]) -> bool:
    numbers = [str(number) for number in range(len(labels) + 1)]
    return len(labels) > 1 and labels in (numbers[:-1], numbers[1:], list(ascii_uppercase[: len(labels)]))


def check_sides(height: int, width: int, max_side: int) -> None:
    if max(height, width) > max_side:
        raise InputError("error.limit.sides", rows=height, columns=width, limit=max_side)


def usual_width(rows: Sequence[Row]) -> int:
    """The commonest length of a row; in a tie the longer, as cells are more often lost than gained."""
    counts = Counter(len(row.cells) for row in rows)
    return max(counts, key=lambda width: (counts[width], width))


def check_widths(rows: list[Row], width: int) -> None:
    for index, row in enumerate(rows):
        if len(row.cells) != width:
            key = "error.row.short" if len(row.cells) < width else "error.row.long"
            raise InputError(key, row=index, line=row.line.line, cells=len(row.cells), width=width)


def line_gaps(lines: list[Span]) -> list[int]:
    """How many line breaks part each line from the next."""
    return [above.source.count("\n", above.end, below.start) for above, below in pairwise(lines)]


def after_gaps(rows: list[Row]) -> list[int]:
    """The rows that may begin another board. A blank line after every row is only spacing."""
    gaps = line_gaps([row.line for row in rows])
    usual = max(1, min(gaps, default=1))
    return [index for index, gap in enumerate(gaps, 1) if gap > usual]


def cell_place(rows: list[Row], cell: tuple[int, int]) -> Message:
    return message("cell_place", place=rows[cell[0]].place(cell[1]), cell=cell)
