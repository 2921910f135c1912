"""Judges' input formats, read with no guessing. Only blank lines and the spaces around things are free."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import cycle
from typing import Any

from solvers.exercise import ONE_CASE, Form, P
from solvers.grid import Rows
from solvers.messages import InputError, message
from solvers.several import as_one, puzzles_in
from solvers.text.spans import shown

_MOST_SIDE = 1024
_MOST_CASES = 10_000
ANY_COUNT = range(1, _MOST_CASES + 1)  # of cases, for a judge that states no limit
_WHOLE = re.compile(r"-?[0-9]{1,12}")
_PAIR = re.compile(r"([0-9]{1,12}) ([0-9]{1,12})")
_NAMED = re.compile(r"\s*[A-Za-z_]\w*\s*=")  # LeetCode shows an argument as `grid = [...]`


class Lines:
    """A text's lines, taken one after another."""

    def __init__(self, text: str) -> None:
        numbered = enumerate(map(str.strip, text.split("\n")), 1)
        self._left = ((number, line) for number, line in numbered if line)
        self._next = next(self._left, None)
        self.number = 0  # of the line last taken

    def _take(self) -> str:
        self.number, line = self._next or (self.number + 1, "")
        self._next = next(self._left, None)
        return line

    def skip(self, line: str) -> bool:
        """Take the next line if it is this one."""
        return bool(self._next and self._next[1].split() == line.split() and self._take())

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

    def pairs(self, count: int, **ranges: range) -> Iterator[tuple[int, int]]:
        """So many lines of two numbers. There may be a million, so only an odd one gets a closer look."""
        firsts, seconds = ranges.values()
        for _ in range(count):
            plain = self._next and _PAIR.fullmatch(self._next[1])
            if plain and (one := int(plain[1])) in firsts and (other := int(plain[2])) in seconds:
                self._take()
            else:
                one, other = self.numbers(**ranges)
            yield one, other

    def rows(self, height: int, width: int, symbols: Mapping[str, str], gap: str) -> Rows:
        """`symbols` gives ours for each of the judge's."""
        rows, header = [], self.number
        for row in range(height):
            if not (line := self._take()):
                raise InputError("strict.few_rows", line=header, count=row, height=height)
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
        if line := self._take():
            raise InputError("strict.goes_on", line=self.number, text=shown(line))


def in_lines(
    take: Callable[[Lines], P],
    write: Callable[[P], str],
    holds: Callable[[P], bool] = lambda puzzle: True,
    cases: range = ONE_CASE,
    until: str = "",
) -> Form[P]:
    """From the way to take and write one case. Several come after their count, or before the line `until`."""
    is_counted = cases != ONE_CASE and not until
    counts = range(1, min(_MOST_CASES, 20 * cases[-1]) + 1)  # a short line may stand for a large case

    def read(text: str) -> Any:
        lines = Lines(text)
        puzzles = [take(lines) for _ in range(lines.numbers(T=counts)[0] if is_counted else 1)]
        while until and not lines.skip(until):
            if len(puzzles) == counts[-1]:
                raise InputError("strict.many_cases", most=counts[-1])
            puzzles.append(take(lines))
        lines.end()
        return as_one(puzzles)

    def write_all(given: Any) -> str:
        texts = [*map(write, puzzles_in(given))]
        return "".join([f"{len(texts)}\n" if is_counted else "", *texts, until and f"{until}\n"])

    return Form(read, write_all, holds, cases)


def sized_grid(
    header: str, symbols: Mapping[str, str], gap: str = "", most: int = _MOST_SIDE, **several: Any
) -> Form[Rows]:
    """A line of sizes, such as "M N", in which the height is N, R or H. Then the rows. See `in_lines`."""
    names, theirs = header.split(), {ours: symbol for symbol, ours in symbols.items()}
    is_height = [name.upper() in "NRH" for name in names]

    def take(lines: Lines) -> Rows:
        sizes = dict(zip(is_height, lines.numbers(**dict.fromkeys(names, range(1, most + 1))), strict=True))
        return lines.rows(sizes[True], sizes.get(False, sizes[True]), symbols, gap)

    def write(rows: Rows) -> str:
        sizes = " ".join(str(len(rows) if tall else len(rows[0])) for tall in is_height)
        return "\n".join([sizes, *(gap.join(map(theirs.__getitem__, row)) for row in rows)]) + "\n"

    return in_lines(
        take, write, lambda rows: _made_of(rows, theirs) and (len(names) > 1 or is_square(rows)), **several
    )


def json_grid(symbols: Mapping[Any, str], name: str = "grid", most: int = _MOST_SIDE) -> Form[Rows]:
    """A list of lists, of the numbers or the texts that `symbols` has ours for."""
    theirs, kind = {ours: value for value, ours in symbols.items()}, type(next(iter(symbols)))

    def read(text: str) -> Rows:
        grid = _json_value(text)
        if not (grid and isinstance(grid, list) and all(row and isinstance(row, list) for row in grid)):
            raise InputError("strict.not_rows")
        return _rectangle(grid, symbols, kind, most)

    def write(rows: Rows) -> str:
        return json.dumps([[theirs[cell] for cell in row] for row in rows], separators=(",", ":")) + "\n"

    return Form(read, write, lambda rows: _made_of(rows, theirs), arguments=(name,))


def json_lines(symbols: str) -> Form[Rows]:
    """One string with a line for each row. Its lines with no quotes can mean nothing else, so they do too."""

    def read(text: str) -> Rows:
        value = _json_value(text) if '"' in text else text
        if not isinstance(value, str) or not value.strip():
            raise InputError("strict.not_string")
        return _rectangle(value.split(), {symbol: symbol for symbol in symbols}, str)

    return Form(
        read,
        lambda rows: json.dumps("\n".join(rows)) + "\n",
        lambda rows: _made_of(rows, symbols),
        arguments=("text",),
    )


def json_arguments(**shapes: Any) -> Form[list[Any]]:
    """The array of a function's two or more arguments, by their names.

    A shape is a range of numbers, `str`, `[shape]` for a list of any length, or a tuple of shapes.
    """

    def read(text: str) -> list[Any]:
        values = _json_value(text, "strict.too_much")
        if not isinstance(values, list) or len(values) != len(shapes):
            raise InputError("strict.arguments", names=[*shapes])
        for (name, shape), value in zip(shapes.items(), values, strict=True):
            _require_shape(name, value, shape)
        return values

    return Form(read, lambda values: json.dumps(values, separators=(",", ":")) + "\n", arguments=(*shapes,))


def _require_shape(name: str, value: Any, shape: Any) -> None:
    if isinstance(shape, range):
        fits = type(value) is int and value in shape
        wanted = message("strict.a_number", least=shape[0], most=shape[-1])
    elif shape is str:
        fits, wanted = isinstance(value, str), message("strict.a_string")
    elif isinstance(shape, tuple):
        fits = isinstance(value, list) and len(value) == len(shape)
        wanted = message("strict.a_row", count=len(shape))
    else:
        fits, wanted = isinstance(value, list), message("strict.a_list")
    if not fits:
        text = shown(json.dumps(value, ensure_ascii=False))
        raise InputError("strict.argument", name=name, text=text, wanted=wanted)
    for at, (item, part) in enumerate(zip(value, cycle(shape)) if isinstance(value, list) else ()):
        _require_shape(f"{name}[{at}]", item, part)


def with_just_one(symbol: str, rows: Rows, written: str = "") -> Rows:
    """`written` is the judge's symbol, if that is another."""
    if (count := "".join(rows).count(symbol)) != 1:
        raise InputError("strict.just_one", symbol=written or symbol, count=count)
    return rows


def is_square(rows: Rows) -> bool:
    return len(rows) == len(rows[0])


def _made_of(rows: Rows, symbols: Iterable[str]) -> bool:
    return not "".join(rows).translate(dict.fromkeys(map(ord, symbols)))


def _json_value(text: str, too_much: str = "strict.not_rows") -> Any:
    try:
        return json.loads(" " * named.end() + text[named.end() :] if (named := _NAMED.match(text)) else text)
    except json.JSONDecodeError as error:
        raise InputError("strict.json", line=error.lineno, column=error.colno) from None
    except (ValueError, RecursionError):  # thousands of digits, or of brackets
        raise InputError(too_much) from None


def _rectangle(grid: list[Any], symbols: Mapping[Any, str], kind: type, most: int = _MOST_SIDE) -> Rows:
    width, known = len(grid[0]), [*map(json.dumps, symbols)]
    if max(len(grid), width) > most:
        raise InputError("strict.too_large", most=most)
    for number, row in enumerate(grid, 1):
        if len(row) != width:
            raise InputError("strict.ragged", row=number, count=len(row), width=width)
        for cell in row:
            if type(cell) is not kind or cell not in symbols:  # true is not 1, and "1" is not either
                text = shown(json.dumps(cell, ensure_ascii=False))
                raise InputError("strict.value", row=number, text=text, known=known)
    return tuple("".join(map(symbols.__getitem__, row)) for row in grid)
