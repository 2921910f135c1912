"""Where a maze's cells are in its lines. An empty string, or a space, is a blank cell."""

import re
from dataclasses import replace
from itertools import pairwise

from solvers.maze.puzzle import MAX_SIDE
from solvers.maze.reading.frame import is_framed
from solvers.maze.reading.header import Header, checked_header, split_header
from solvers.maze.reading.symbols import EITHER, has_open_symbol, most_open_symbols
from solvers.messages import InputError
from solvers.text import table
from solvers.text.boards import empty_input
from solvers.text.guesses import Guesses
from solvers.text.numbers import NUMBER
from solvers.text.sizes import size_in
from solvers.text.spans import Span
from solvers.text.table import Row

SPACES = ("layout", "cells")
_ROW_IN_LINE = re.compile(r"[^\s,;]+")
_GAP = re.compile(r"(?<=\S) +(?=\S)")
_LEVEL_LINE = re.compile(r"(?=.*[-_])[-_+o.*: ]{3,}|.*[\u2500-\u257f]{2}.*")
_CODE_NUMBER = re.compile(r"-[0-9]++|[01]*+[2-9][0-9]*+")  # as -1 or 255 for a wall
_UPRIGHT_LINE = re.compile(r"[|\u2500-\u257f]")


def maze_rows(lines: list[Span], guesses: Guesses) -> tuple[Header, list[Row]]:
    header = Header()
    if not _is_drawn_in_one_digit(lines):
        header, lines = split_header(_rows_of_one_line(lines, guesses))
    size = header.size
    if not any(line.text.strip(" ") for line in lines):
        raise InputError("error.size.rows", size=size[0], rows=0) if size else empty_input("maze")
    rows = _rows(lines, size, guesses)
    if not rows:
        raise empty_input("maze")
    table.check_sides(len(rows), max(len(row.cells) for row in rows), MAX_SIDE)
    if is_line_drawing(rows):  # its size counts rooms
        return Header(), rows
    return checked_header(header, len(rows), table.usual_width(rows), guesses), rows


def _rows(lines: list[Span], size: tuple[int, ...], guesses: Guesses) -> list[Row]:
    if is_line_drawing([Row(line, line.text) for line in lines[:9] if line.text.strip()]):
        return _drawn_with_spaces(lines, size, guesses)
    if delimiter := table.delimiter_of(lines):
        return _sheet(lines, delimiter, guesses)
    if any(has_open_symbol(line.text) for line in lines) and not _is_drawn_in_one_digit(lines):
        rows = _packed_or_spaced(lines, guesses)
        if _is_tidy(rows) or not _has_blank_cells(lines):
            _check_gaps(rows, size, guesses)
            return rows
    return _drawn_with_spaces(lines, size, guesses)


def is_line_drawing(rows: list[Row]) -> bool:
    """Whether walls are lines between the cells, as in +--+."""
    texts = [row.line.text[:300].strip() for row in rows[:3]]
    return any(map(_LEVEL_LINE.fullmatch, texts)) and any(map(_UPRIGHT_LINE.search, texts))


def _is_drawn_in_one_digit(lines: list[Span]) -> bool:
    """Whether 0, 1 or O stands alone amid spaces that differ from row to row, and so are cells."""
    filled = [line.text for line in lines if line.text.strip()]
    text = "".join(filled).upper()
    signs = [sign for sign in EITHER if text.count(sign) > 1] or [sign for sign in EITHER if sign in text]
    if len(signs) != 1 or " " not in text:
        return False
    marks = text.replace(signs[0], "").replace(" ", "")
    size = size_in(next(line for line in lines if line.text.strip()))
    has_size = size not in ((), (1,)) and size[0] == len(filled) - 1  # such as 11 11
    if has_size or len(marks) > 2 or not all(map(str.isalpha, marks)):
        return False
    rows = [line.text for line in lines if line.text.strip() or len(line.text) == len(filled[0])]
    shapes = {re.sub(r"\S", "#", row.rstrip()) for row in rows}
    if not marks and not rows[0].startswith(" "):  # a paste often loses its first indent
        shapes = {shape.strip() for shape in shapes}
    longest = max(shapes, key=len)
    return not all(shape and longest.startswith(shape) for shape in shapes)  # else a row has lost a cell


def _is_tidy(rows: list[Row]) -> bool:
    return len({len(row.cells) for row in rows}) <= 1 and not any(" " in row.cells for row in rows)


def _has_blank_cells(lines: list[Span]) -> bool:
    """Whether untidy rows are so because spaces are cells, and a symbol such as `.` or `o` only a mark."""
    texts = [line.text for line in lines if line.text.strip()]
    whole = "\n".join(text.strip() for text in texts)
    gaps, indents = set(_GAP.findall(whole)), {len(text) - len(text.lstrip()) for text in texts}
    if len(gaps) == len(indents) == 1 and all(map(_is_single, set(whole.split()))):
        return False  # evenly spaced cells
    is_rectangle = len({len(text) for text in texts}) == 1 and " " in whole
    return is_rectangle or most_open_symbols(whole) == 1 < whole.count(" ")


def _rows_of_one_line(lines: list[Span], guesses: Guesses) -> list[Span]:
    """A page or a chat may turn line breaks into spaces."""
    filled = [line for line in lines if line.text.strip()]
    if len(filled) != 1 or not has_open_symbol(filled[0].text):
        return lines
    words = filled[0].pieces(_ROW_IN_LINE)
    widths = {len(word.text) for word in words}
    two_numbers = len(words) == 2 and all(NUMBER.fullmatch(word.text) for word in words)
    if len(words) < 2 or len(widths) > 1 or widths == {1} or two_numbers or _is_one_cell(words[0].text):
        return lines
    guesses.note("note.maze.unfolded", rows=len(words))
    return words


def _is_one_cell(text: str) -> bool:
    return text.lower() in ("true", "false") or bool(re.fullmatch(r"[01]\.[0-9e+]*|[\"'].[\"']", text))


def _sheet(lines: list[Span], delimiter: str, guesses: Guesses) -> list[Row]:
    rows = table.without_labels(table.rows_of(lines, delimiter, MAX_SIDE), guesses)
    symbols = "".join({cell for row in rows for cell in row.cells})
    unpadded = table.without_padding(rows)
    one_digit = ("0" in symbols) != ("1" in symbols)
    blanks_are_open = any("" in row.cells for row in unpadded) and (
        one_digit or most_open_symbols("".join(line.text for line in lines)) == 1
    )
    if has_open_symbol(symbols) and not blanks_are_open and not _is_lone_digit_sheet(symbols, rows, unpadded):
        return _unpacked(unpadded)
    width = max((len(row.cells) for row in rows), default=0)
    table.check_sides(len(rows), width, MAX_SIDE)
    return table.padded(rows, width) if delimiter == "\t" else rows


def _is_lone_digit_sheet(symbols: str, rows: list[Row], unpadded: list[Row]) -> bool:
    """A block of 1s amid empty cells is a wall in the open, not a maze with a margin."""
    return symbols == "1" and rows != unpadded


def _packed_or_spaced(lines: list[Span], guesses: Guesses) -> list[Row]:
    rows = table.rows_of(lines, None, MAX_SIDE)
    spaced = [row for row in rows if len(row.cells) > 1 and _mostly_single(row)]
    if 2 * len(spaced) > len(rows):
        return _unpacked(table.without_labels(rows, guesses))
    # A space in a packed row stays, to be refused: it may stand where a cell was.
    return [row if row in spaced[:1] else Row(row.line, _packed_cells(row)) for row in rows]


def _packed_cells(row: Row) -> str:
    return row.cells[0] if len(row.cells) == 1 else row.line.text.strip().rstrip(",;")


def _mostly_single(row: Row) -> bool:
    cells = row.cells[:20]
    return 2 * sum(map(_is_single, cells)) > len(cells)


def _is_single(word: str) -> bool:
    return len(word) == 1 or _is_one_cell(word) or (len(word) <= 3 and bool(_CODE_NUMBER.fullmatch(word)))


def _unpacked(rows: list[Row]) -> list[Row]:
    packed = [len(row.cells) == 1 and not _is_one_cell(row.cells[0]) for row in rows]
    return [
        replace(row, cells=row.cells[0]) if is_packed else row
        for row, is_packed in zip(rows, packed, strict=True)
    ]


def _check_gaps(rows: list[Row], size: tuple[int, ...], guesses: Guesses) -> None:
    """Blank lines after some rows and not after others may part two mazes."""
    if size or len(rows) > 2 * MAX_SIDE or not (starts := table.after_gaps(rows)):
        return
    heights = [end - start for start, end in pairwise([0, *starts, len(rows)])]
    line = rows[starts[0]].line.line - 1
    if min(heights) > 1 and len(rows) != table.usual_width(rows):
        raise InputError("error.maze.several", line=line)
    guesses.note("note.maze.gap", line=line)


def _drawn_with_spaces(lines: list[Span], size: tuple[int, ...], guesses: Guesses) -> list[Row]:
    """Spaces are open cells, and editors trim them, so the longest row sets the width."""
    filled = [line for line in lines if line.text.strip()]
    if not filled:
        return []
    width = max(len(line.text.rstrip()) for line in filled)
    table.check_sides(len(filled), width // 3, MAX_SIDE)
    # A line of spaces above or below is a row only if it is as wide as the rest.
    lines = [line for line in lines if line.text.strip() or len(line.text) == len(filled[0].text) >= width]
    drawn = _with_trimmed_rows(_without_margins(lines, filled))
    widest = max(len(line.text) for line in drawn)
    table.check_sides(len(drawn), widest // 3, MAX_SIDE)
    every_space = [Row(line, line.text.ljust(widest)) for line in drawn]
    indent = min(len(line.text) - len(line.text.lstrip()) for line in filled)
    tight = [str(row.cells)[indent:width] for row in every_space]
    step = 2 if width - indent > 4 and len(tight) > 1 and not any(text[1::2].strip() for text in tight) else 1
    laid_out = [Row(line, text[::step]) for line, text in zip(drawn, tight, strict=True)]
    if laid_out == every_space:
        return laid_out
    counts_all = size in ((widest,), (len(drawn), widest)) or _is_exact(drawn, laid_out)
    taken = guesses.given("spaces", SPACES) or ("cells" if counts_all else "layout")
    guesses.note(f"note.maze.spaces_{taken}")
    guesses.offer("spaces", SPACES, taken)
    return laid_out if taken == "layout" else every_space


def _without_margins(lines: list[Span], filled: list[Span]) -> list[Span]:
    """Lines of spaces above or below a frame are outside the maze, however wide they are."""
    if len(lines) == len(filled):
        return lines
    grid = [re.sub("[^ ]", "W", line.text).replace(" ", ".") for line in filled]
    if not is_framed(grid) or "." not in "".join(grid):
        return lines
    return [line for line in lines if filled[0].start <= line.start <= filled[-1].start]


def _is_exact(lines: list[Span], laid_out: list[Row]) -> bool:
    """Whether rows of one length mean every space: they are in quotes, or only so are the corners open."""
    if len({len(line.text) for line in lines}) > 1:
        return False
    quoted = lines[0].source.startswith(('"', "'", "\\"), lines[0].end)
    marked = any(letter in line.text for line in lines for letter in "SsAa")
    open_corners = lines[0].text[0] + lines[-1].text[-1] == "  "
    return quoted or (not marked and open_corners and laid_out[0].cells[0] + laid_out[-1].cells[-1] != "  ")


def _with_trimmed_rows(lines: list[Span]) -> list[Span]:
    """An empty line between rows is an open row, unless one follows every row."""
    gaps = table.line_gaps(lines)
    usual = max(1, min(gaps)) if len(gaps) > 1 else 1
    rows = lines[:1]
    for above, below, gap in zip(lines, lines[1:], gaps, strict=False):
        empty = Span(above.source, above.end + 1, "")
        rows += [empty] * min(MAX_SIDE, gap // usual - 1) + [below]
    return rows
