"""Judges' input formats, read with no guessing. Only blank lines and the spaces around things are free."""

import json
import re
from collections.abc import Iterable, Mapping
from typing import Any

from solvers.exercise import Form
from solvers.grid import Rows
from solvers.messages import InputError
from solvers.text.spans import shown

_MOST_SIDE = 1024
_WHOLE = re.compile(r"-?[0-9]{1,12}")
_NAMED = re.compile(r"\s*[A-Za-z_]\w*\s*=")  # LeetCode shows an argument as `grid = [...]`


class Lines:
    """A text's lines, taken one after another."""

    def __init__(self, text: str) -> None:
        numbered = enumerate(map(str.strip, text.split("\n")), 1)
        self._left = ((number, line) for number, line in numbered if line)
        self.number = 0  # of the line last taken

    def _take(self) -> str:
        self.number, line = next(self._left, (self.number + 1, ""))
        return line

    def numbers(self, **ranges: range) -> list[int]:
        """A line of just these numbers."""
        names = " ".join(ranges)
        if not (words := (line := self._take()).split()):
            raise InputError("strict.no_numbers", line=self.number, names=names)
        if len(words) != len(ranges) or not all(map(_WHOLE.fullmatch, words)):
            raise InputError("strict.numbers", line=self.number, names=names, text=shown(line))
        for (name, allowed), value in zip(ranges.items(), map(int, words), strict=True):
            if value not in allowed:
                ends = {"least": allowed[0], "most": allowed[-1]}
                raise InputError("strict.range", line=self.number, name=name, value=value, **ends)
        return [*map(int, words)]

    def rows(self, height: int, width: int, symbols: Mapping[str, str], gap: str) -> Rows:
        """`symbols` gives ours for each of the judge's."""
        rows = []
        for row in range(height):
            if not (line := self._take()):
                raise InputError("strict.few_rows", count=row, height=height)
            cells = line.split() if gap else line
            if not gap and len(line.split()) > 1:
                raise InputError("strict.spaced", line=self.number)
            if len(cells) != width:
                key = "strict.spaced_width" if gap else "strict.width"
                raise InputError(key, line=self.number, count=len(cells), width=width)
            if strange := next((cell for cell in cells if cell not in symbols), None):
                raise InputError("strict.symbol", line=self.number, text=shown(strange), known=[*symbols])
            rows.append("".join(map(symbols.__getitem__, cells)))
        return tuple(rows)

    def end(self) -> None:
        for number, line in self._left:
            raise InputError("strict.goes_on", line=number, text=shown(line))


def sized_grid(header: str, symbols: Mapping[str, str], gap: str = "", most: int = _MOST_SIDE) -> Form[Rows]:
    """A line of sizes, then the rows. In the header, such as "M N", the height is N or R."""
    names, theirs = header.split(), {ours: symbol for symbol, ours in symbols.items()}
    is_height = [name in "NR" for name in names]

    def read(text: str) -> Rows:
        lines = Lines(text)
        sizes = dict(zip(is_height, lines.numbers(**dict.fromkeys(names, range(1, most + 1))), strict=True))
        rows = lines.rows(sizes[True], sizes.get(False, sizes[True]), symbols, gap)
        lines.end()
        return rows

    def write(rows: Rows) -> str:
        sizes = " ".join(str(len(rows) if tall else len(rows[0])) for tall in is_height)
        return "\n".join([sizes, *(gap.join(map(theirs.__getitem__, row)) for row in rows)]) + "\n"

    return Form(read, write, lambda rows: _made_of(rows, theirs) and (len(names) > 1 or is_square(rows)))


def json_grid(symbols: Mapping[Any, str]) -> Form[Rows]:
    """A list of lists, of the numbers or the texts that `symbols` has ours for."""
    theirs, kind = {ours: value for value, ours in symbols.items()}, type(next(iter(symbols)))

    def read(text: str) -> Rows:
        grid = _json_value(text)
        if not (grid and isinstance(grid, list) and all(row and isinstance(row, list) for row in grid)):
            raise InputError("strict.not_rows")
        return _rectangle(grid, symbols, kind)

    def write(rows: Rows) -> str:
        return json.dumps([[theirs[cell] for cell in row] for row in rows], separators=(",", ":")) + "\n"

    return Form(read, write, lambda rows: _made_of(rows, theirs))


def json_lines(symbols: str) -> Form[Rows]:
    """One string with a line for each row. Its lines with no quotes can mean nothing else, so they do too."""

    def read(text: str) -> Rows:
        value = _json_value(text) if '"' in text else text
        if not isinstance(value, str) or not value.strip():
            raise InputError("strict.not_string")
        return _rectangle(value.split(), {symbol: symbol for symbol in symbols}, str)

    return Form(read, lambda rows: json.dumps("\n".join(rows)) + "\n", lambda rows: _made_of(rows, symbols))


def with_just_one(symbol: str, rows: Rows) -> Rows:
    if (count := "".join(rows).count(symbol)) != 1:
        raise InputError("strict.just_one", symbol=symbol, count=count)
    return rows


def is_square(rows: Rows) -> bool:
    return len(rows) == len(rows[0])


def _made_of(rows: Rows, symbols: Iterable[str]) -> bool:
    return not "".join(rows).translate(dict.fromkeys(map(ord, symbols)))


def _json_value(text: str) -> Any:
    try:
        return json.loads(" " * named.end() + text[named.end() :] if (named := _NAMED.match(text)) else text)
    except json.JSONDecodeError as error:
        raise InputError("strict.json", line=error.lineno, column=error.colno) from None
    except (ValueError, RecursionError):  # thousands of digits, or of brackets
        raise InputError("strict.not_rows") from None


def _rectangle(grid: list[Any], symbols: Mapping[Any, str], kind: type) -> Rows:
    width, known = len(grid[0]), [*map(json.dumps, symbols)]
    if max(len(grid), width) > _MOST_SIDE:
        raise InputError("strict.too_large", most=_MOST_SIDE)
    for number, row in enumerate(grid, 1):
        if len(row) != width:
            raise InputError("strict.ragged", row=number, count=len(row), width=width)
        for cell in row:
            if type(cell) is not kind or cell not in symbols:  # true is not 1, and "1" is not either
                text = shown(json.dumps(cell, ensure_ascii=False))
                raise InputError("strict.value", row=number, text=text, known=known)
    return tuple("".join(map(symbols.__getitem__, row)) for row in grid)
