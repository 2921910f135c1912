"""Rows of cells as an adjacency matrix."""

import re
from dataclasses import dataclass
from itertools import compress
from statistics import mode

from solvers.graph.reading.draft import Draft, Row, check_size
from solvers.graph.reading.lines import SAMPLE
from solvers.graph.reading.tables import filled
from solvers.messages import InputError
from solvers.text.numbers import NUMBER, whole_number

_ENDLESS = {"inf", "infinity", "∞", "none", "null", "nan", "max_value", "int_max", "maxsize"}
# Programs write these for infinity.
_HUGE = re.compile(r"9{3,}+|987654321|2147483647|1e\+?0?9|10{9,}+(?:\.0)?")
_NO_EDGE = {"", "-", "-1", ".", "false", *_ENDLESS}


@dataclass
class Matrix:
    rows: list[Row]
    names: list[str]
    line: int  # of the names

    @property
    def is_likely(self) -> bool:
        """Whether two or three columns are more like a matrix than like edges."""
        diagonal = [row.cells[at] for at, row in enumerate(self.rows)]
        return all(map(_is_nothing, diagonal)) or all(set(row.cells) <= {"0", "1"} for row in self.rows)

    @property
    def is_possible(self) -> bool:
        return self.is_likely or (
            len(self.rows) > 2 and any(any(map(_is_nothing, row.cells)) for row in self.rows)
        )


def matrix_in(rows: list[Row]) -> Matrix | None:
    """The square of numbers in the rows, less any size line and names."""
    size = filled(rows[0]).cells
    if len(rows) > 1 and size in ([str(len(rows) - 1)], [str(len(rows) - 1)] * 2, [str(len(rows) - 2)]):
        return _square(rows[1:], int(size[0])) or _square(rows, 0)
    return _square(rows, 0)


def _square(rows: list[Row], size: int) -> Matrix | None:
    count, top = len(rows), rows[0].cells
    if count > 2 and all(
        len(row.cells) == 1 and len(row.cells[0]) == count and not row.cells[0].strip("01") for row in rows
    ):
        rows = [Row(line, list(cells[0])) for line, cells in rows]
    widths = {len(row.cells) for row in rows[1:] or rows}
    side = [row.cells[0] for row in rows if row.cells]
    has_words = not all(map(_is_entry, top[-SAMPLE:]))
    if (
        count > 1
        and widths == {count}
        and sorted(top[1 - count :]) == sorted(side[1:])
        and len(set(side[1:])) == count - 1
        and (len(top) < count or not NUMBER.fullmatch(top[0]))
    ):
        column = {name: at for at, name in enumerate(top[1 - count :], 1)}
        order = [column[name] for name in side[1:]]
        matrix = Matrix(
            [Row(line, [cells[at] for at in order]) for line, cells in rows[1:]], side[1:], rows[0].line
        )
    elif widths == {count} and count > 3 and _has_other_names(rows):
        matrix = Matrix([Row(line, cells[1:]) for line, cells in rows[1:]], side[1:], rows[0].line)
    elif has_words and widths == {count - 1} == {len(top)}:
        matrix = Matrix(rows[1:], top, rows[0].line)
    elif widths == {count + 1} == {len(top)} and not any(map(_is_entry, side)):
        matrix = Matrix([Row(line, cells[1:]) for line, cells in rows], side, rows[0].line)
    elif widths == {count} == {len(rows[0].cells)}:
        matrix = Matrix(rows, [], rows[0].line)
    else:
        return None
    if len(matrix.rows) == 1 and (size or top[0] not in ("0", "")):  # `1` over `0` is N and M
        return None
    cells = [cell for row in matrix.rows[:SAMPLE] for cell in row.cells[:SAMPLE]]
    strays = sum(not _is_entry(cell) for cell in cells)  # a few are slips, to be named later
    if size not in (0, len(matrix.rows)) or strays >= max(1, min(len(matrix.rows), SAMPLE) - 2):
        return None
    return matrix


def _has_other_names(rows: list[Row]) -> bool:
    """Names on top may be short for those at the side. An empty diagonal shows that the order is the same."""
    top = rows[0].cells
    return (
        len(rows) - len(top) in (0, 1)
        and not any(_is_entry(row.cells[0]) for row in rows[1:])
        and all(_is_nothing(row.cells[at]) for at, row in enumerate(rows[1:], 1))
    )


def no_square(rows: list[Row]) -> InputError:
    """Why rows that should be a matrix are none."""
    size, width = filled(rows[0]).cells, mode(len(row.cells) for row in rows[::-1])
    body = rows[1:] if len(size) < 3 and len(rows) > 1 else rows
    check_size(max(width, len(body)) - 1 if width > 3 else 0, 0)
    for line, cells in body:
        if len(cells) != width and not (
            line == body[0].line and len(cells) == width - 1 and not all(map(_is_entry, cells))
        ):
            key = "error.row.short" if len(cells) < width else "error.row.long"
            return InputError(key, line=line, cells=len(cells), width=width)
    if len(body) == width:
        return InputError("error.graph.matrix_top", line=rows[0].line)
    return InputError("error.graph.not_square", line=body[0].line, rows=len(body), columns=width)


def read_matrix(matrix: Matrix, draft: Draft) -> None:
    draft.form = "matrix"
    check_size(len(matrix.rows), 0)
    entries = set().union(*(row.cells for row in matrix.rows))
    check_size(0, len(entries) // 2)
    # With one of these, 0 is a weight, off the diagonal.
    endless = {entry for entry in entries if entry.lower() in _ENDLESS}
    if not endless and not any(
        _is_nothing(cell) for at, row in enumerate(matrix.rows) for cell in row.cells[at + 1 :]
    ):
        endless = {entry for entry in entries if _HUGE.fullmatch(entry)}
    edges = {each for each in entries - endless if each.lower() not in _NO_EDGE}
    edges = edges if endless else {each for each in edges if not _is_nothing(each)}
    if endless:
        draft.guesses.note("note.graph.as_endless_matrix", text=min(endless))
    else:
        draft.guesses.note("note.graph.as_matrix")
    names = matrix.names or draft.numbers(len(matrix.rows), 0)
    for name in names:
        draft.add_vertex(matrix.line, name)
    if len(set(names)) < len(names):
        raise InputError("error.graph.twice", text=mode(names), line=matrix.line)
    for source, (line, cells) in zip(names, matrix.rows, strict=True):
        for at in compress(range(len(names)), map(edges.__contains__, cells)):
            if names[at] != source or not _is_nothing(cells[at]):
                draft.add_edge(line, source, names[at], "1" if cells[at].lower() == "true" else cells[at])


def _is_nothing(cell: str) -> bool:
    return cell.lower() in _NO_EDGE or whole_number(cell) == 0


def _is_entry(cell: str) -> bool:
    return cell.lower() in _NO_EDGE or cell.lower() == "true" or bool(NUMBER.fullmatch(cell))


def mostly_narrow(rows: list[Row]) -> bool:
    """Whether the rows have as few cells as edges have."""
    return mode(len(filled(row).cells) for row in rows[:SAMPLE][::-1]) <= 3


def is_damaged_matrix(rows: list[Row]) -> bool:
    """Whether rows that are no square are nearly one, or are a grid. A table of edges has few zeros."""
    cells = [cell for row in rows[:SAMPLE] for cell in row.cells[1:SAMPLE]]
    width = mode(len(row.cells) for row in rows[::-1])
    is_numeric = 4 * sum(map(_is_entry, cells)) > 3 * len(cells)
    is_sparse = 3 * sum(map(_is_nothing, cells)) > len(cells) or set(cells) <= {"0", "1"}
    is_grid = len(set(cells)) < 5 < len(cells) / 2
    return not mostly_narrow(rows) and (is_grid or (is_numeric and (is_sparse or abs(width - len(rows)) < 2)))
