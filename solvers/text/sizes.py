"""The size line above a board, and how it is told from the board's first row."""

import re
from collections.abc import Collection, Sequence

from solvers.text.numbers import whole_number
from solvers.text.spans import Span
from solvers.text.table import Row, usual_width

_NUMBER = r"(?:[nmhwrc]\s*+[=:]\s*+)?([0-9]{1,40}(?:\.[0-9]{1,20})?(?:e[+-]?[0-9]{1,2})?)"
_GAP = r"""[\s"',;|]"""
_SIZE_LINE = re.compile(rf"{_GAP}*+{_NUMBER}(?:(?:{_GAP}*+[x×*]\s*+|{_GAP}++){_NUMBER})?{_GAP}*+", re.I)


def size_in(line: Span) -> tuple[int, ...]:
    """The one or two numbers of a line such as `5`, `N = 5`, `5,,,` or `4 x 6`. Empty for any other line."""
    found = _SIZE_LINE.fullmatch(line.text)
    numbers = [whole_number(text) for text in found.groups() if text] if found else []
    return () if None in numbers else tuple(number for number in numbers if number is not None)


def fits(size: Sequence[int], rows: Sequence[Row]) -> bool:
    """Judges give the height and the width in either order, and one number for a square."""
    return sorted((size[0], size[-1])) == sorted((len(rows), usual_width(rows)))


def size_above(first: Row, body: Sequence[Row], symbols: Collection[str] = ()) -> tuple[int, ...]:
    """The size in a first line such as `2 2`, or nothing if that line is a row.

    Numbers that don't fit are a wrong size, unless all are `symbols`, or they look like a damaged row.
    """
    size = size_in(first.line) if body else ()
    if not size or fits(size, body):
        return size
    if not first.cells[0] and body[0].cells[0]:  # the column labels of a table that also labels its rows
        return ()
    among_digits = any(re.search("[0-9]", row.line.text) for row in body)
    is_as_wide = len(first.cells) == len(body[0].cells) > 1 and all(first.cells)
    counts_rows = len(body) > 1 and len(body) in size
    is_cells = set(first.cells) <= set(symbols)
    return () if (among_digits and is_as_wide and not counts_rows) or is_cells else size
