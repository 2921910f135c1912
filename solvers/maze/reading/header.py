"""The lines of numbers around a maze: its size, and perhaps its ends."""

import re
from dataclasses import dataclass
from itertools import product

from solvers.messages import InputError
from solvers.text.guesses import Guesses
from solvers.text.sizes import size_above, size_in
from solvers.text.spans import Span
from solvers.text.table import Row

_BINARY = frozenset("01")
_NUMBERS = re.compile(r"(?:[\s,;()]*+[0-9]{1,4}+\b){1,6}+[\s,;()]*+")
_NO_CELL = re.compile(r"\.0*+(?:e\+00)?|[\s,;|\"']")


@dataclass(frozen=True)
class Header:
    size: tuple[int, ...] = ()
    ends: tuple[int, ...] = ()  # two numbers for the start, and two for the exit
    ends_come_first: bool = True


def split_header(lines: list[Span]) -> tuple[Header, list[Span]]:
    filled = [line for line in lines if line.text.strip(" ")]
    for above, below in product(range(6, 0, -1), range(3)):
        if len(filled) > above + below and (header := _long_header(filled, above, len(filled) - below)):
            end = lines.index(filled[-below]) if below else len(lines)
            return header, lines[lines.index(filled[above - 1]) + 1 : end]
    size = _size_line(filled, lines)
    return Header(size), lines[lines.index(filled[0]) + 1 :] if size else lines


def _long_header(filled: list[Span], first: int, last: int) -> Header | None:
    """More than a size on one line, if the rows are those from `first` up to `last`."""
    lines = [_numbers_in(line) for line in filled[:first] + filled[last:]]
    numbers = tuple(number for line in lines for number in line)
    if not all(lines) or len(numbers) not in (2, 5, 6) or (len(numbers) == 2 and first != 2):
        return None
    size, ends = (numbers, ()) if len(numbers) == 2 else (numbers[:-4], numbers[-4:])
    rows = filled[first:last]
    shape = len(rows), max(len(_cells(row)) for row in rows[:20])
    more = [_cells(line) for line in filled[1:first] + filled[last:]]
    if max(size) < 2 or (more and all(set(cells) <= _BINARY and len(cells) == shape[1] for cells in more)):
        return None  # rows of 0 and 1
    if any("0" in row.text or "1" in row.text for row in rows):
        fits = (size[0], size[-1]) in (shape, shape[::-1])
    else:  # a size that is wrong is better told as such
        fits = len(rows) in size or not set("".join(more)) <= _BINARY
        fits = fits and not _numbers_in(rows[0]) and not _numbers_in(rows[-1])
    return Header(size, ends, last == len(filled)) if fits else None


def _numbers_in(line: Span) -> tuple[int, ...]:
    if _NUMBERS.fullmatch(line.text):
        return tuple(map(int, re.findall("[0-9]+", line.text)))
    return size_in(line)


def _cells(line: Span) -> str:
    return _NO_CELL.sub("", line.text[:20_000])


def _size_line(filled: list[Span], lines: list[Span]) -> tuple[int, ...]:
    if len(filled) < 2 or not (size := size_in(filled[0])):
        return ()
    first, *body = (Row(line, _cells(line)) for line in filled)
    below = [line.text for line in lines[lines.index(first.line) + 1 :]]
    widest = max(map(len, below))
    drawn = sum(bool(text.strip()) or len(text) == widest for text in below), widest  # if spaces are cells
    if (size[0], size[-1]) == drawn and filled[0].text[0] not in " 0" and widest > len(first.cells):
        return size
    is_lone_in_sheet = len(size) == 1 and size[0] != len(body) and not first.line.text.strip(" ").isalnum()
    has_digits = any("0" in text or "1" in text for text in below)
    return size_above(first, body, _BINARY if has_digits or is_lone_in_sheet else ())


def checked_header(header: Header, height: int, width: int, guesses: Guesses) -> Header:
    """The header with each row before its column."""
    size = header.size
    if not size or size in ((height,), (height, width)):
        if len(size) == 1 and width != height:
            guesses.note("note.maze.rows_only", size=height, columns=width)
        return header
    if size == (width, height):
        guesses.note("note.maze.width_first", rows=height, columns=width)
        return Header(size[::-1], header.ends[1::-1] + header.ends[:1:-1], header.ends_come_first)
    if len(size) == 1:
        raise InputError("error.size.rows", size=size[0], rows=height)
    raise InputError("error.size.shape", first=size[0], second=size[1], rows=height, columns=width)
