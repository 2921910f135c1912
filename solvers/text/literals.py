"""Boards in source code and JSON: nested lists, lists of strings, and strings with line breaks."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from solvers.messages import InputError, message
from solvers.text.prose import has_word, holds_cells
from solvers.text.scanning import Scanner, unpaired
from solvers.text.sizes import size_in
from solvers.text.spans import Span

MAX_NESTING = 8
MAX_TOKENS = 30_000

_SCANNER = Scanner(
    r"""
      (?P<plain> [^/\#\[\]{}()"'`]++ )
    | (?P<ignored> //[^\n]*+ | /\*(?s:.){0,2000}?\*/ | \#[ ]++(?=[^\W\d_]{2})[^\n]*+
        | (?<=\w)(?:\[(?:[ ]?\w{1,20}[ ]?[-+*/][ ]?){0,3}\w{0,20}[ ]?\])++
        | (?:\[[0-9]{0,9}\]){1,3}+(?=\w)
        | (?:\[[\w ()<*/+-]{0,40}+\][ ]*+){1,3}+(?==|\{) )                 # comments, and sizes in a type
    | (?P<long> \"\"\"[^"]*+\"\"\" | '''[^']*+''' | `{1,3}+[^`]++`{1,3}+ )
    | (?P<cells> (?:(?:"(?:[^"\\\n]?|[0-9][.,][0-9eE+]*+|TRUE|FALSE)"|'[^'\\\n]?')
        \s*+[,;]?\s*+){2,5000}+ )                                          # one token, however long the row
    """,
    MAX_NESTING,
    MAX_TOKENS,
    message("error.limit.tokens", limit=MAX_TOKENS),
)
_BETWEEN_LISTS = re.compile(r"[\s,;]*+(?:[A-Za-z][A-Za-z.!<> ]*+)?\s*+")
_ENDS_STATEMENT = re.compile(r"(?<![+.])=|:|;\s*+(?![\w.]++(?:\(|\s*+\+=))\S|\][^\[]*+\[")
_CELL = re.compile(r"""(?<![\w.])(?:[0-9]|[.#W](?![\w.])|true|false|["'](?:.?|[.#WXSE]++)["'])""", re.I)
_LINE_BREAK = re.compile(r"\\[rn\n]")


@dataclass(frozen=True)
class Candidate:
    """Lines that may be the board."""

    lines: list[Span]
    only_rows: bool = False  # the items of a nested list are rows, even those that look like titles


@dataclass
class _Code:
    """A text as a compiler would see it. `outside` is what no string, list or comment holds."""

    strings: list[Span] = field(default_factory=list)
    lists: list[Span] = field(default_factory=list)  # the insides of the innermost brackets
    outside: list[Span] = field(default_factory=list)
    unpaired: list[int] = field(default_factory=list)
    is_csv: bool = False


def literal_boards(section: Span) -> list[Candidate]:
    """Each board that the code holds. None at all if the section is not code."""
    if not any(sign in section.text for sign in "\"'`[{("):
        return []
    code, section = _scanned(section)
    boards = [] if code.is_csv else _boards(code, section)
    loose = [line for line in code.outside if _is_loose_row(line)]
    is_header = 0 < len(loose) <= 3 and len(boards) == 1 and loose[-1].start < boards[0].lines[0].start
    if not boards or (loose and not (is_header and all(map(size_in, loose)))):
        return []
    if code.unpaired:  # the code was cut off, and perhaps some rows with it
        raise unpaired(section, code.unpaired[0])
    return [Candidate(loose + board.lines, board.only_rows) for board in boards]


def lines_in_string(string: Span) -> list[Span]:
    """Lines that end at real line breaks or at \\n."""
    if "\\" not in string.text:
        return string.pieces()
    text = _LINE_BREAK.sub(lambda found: "\n" * len(found[0]), string.text, count=MAX_TOKENS)
    return Span(string.source, string.start, text.replace("\\t", " \t")).pieces()


def _scanned(section: Span) -> tuple[_Code, Span]:
    """The code's parts, and the section with spaces in place of its comments."""
    code, kept, position = _Code(), "", 0
    tokens = [token for token in _SCANNER.tokens(section) if token.kind != "plain"]
    for kind, start, end, depth in tokens:
        if not depth:
            code.outside += section.part(position, start).pieces()
            code.is_csv |= kind == "cells"
            position = end
        if kind == "ignored":
            kept += section.text[len(kept) : start] + " " * (end - start)
        elif kind in ("unpaired", "quote"):
            code.unpaired.append(start)
        elif kind in ("long", "string"):
            text = section.text[start:end]
            quotes = len(text) - len(text.lstrip(text[0])) if kind == "long" else 1
            code.strings.append(section.part(start + quotes, end - quotes))
    code.outside += section.part(position).pieces()
    section = Span(section.source, section.start, kept + section.text[len(kept) :])
    code.lists = [section.part(start + 1, end - 1) for kind, start, end, _ in tokens if kind == "list"]
    return code, section


def _boards(code: _Code, section: Span) -> list[Candidate]:
    def gap(before: Span, after: Span) -> str:
        return section.text[before.end - section.start + 1 : after.start - section.start - 1]

    lists = _runs(code.lists, lambda a, b: bool(_BETWEEN_LISTS.fullmatch(gap(a, b))))
    lists = [run for run in lists if any(_CELL.search(row.text[:300]) for row in run)]
    nested = [run for run in lists if len(run) > 1]
    strings = _runs(code.strings, lambda a, b: not _ENDS_STATEMENT.search(gap(a, b)[:300]))
    texts = [rows for run in strings for rows in _texts(run)]
    if nested and not any("\\n" in row.text for run in nested for row in run):
        return [Candidate([_row_in_list(row) for row in run], only_rows=True) for run in nested]
    texts = texts or [[_row_in_list(row)] for (row, *_) in lists if not has_word(row.text)]
    return [Candidate(lines) for lines in texts]


def _runs(spans: list[Span], belong_together: Callable[[Span, Span], bool]) -> list[list[Span]]:
    runs: list[list[Span]] = []
    for span in spans:
        if runs and belong_together(runs[-1][-1], span):
            runs[-1].append(span)
        else:
            runs.append([span])
    return runs


def _texts(strings: list[Span]) -> list[list[Span]]:
    """The lines of one statement's strings. Strings that each hold several rows are boards of their own."""
    parts = [lines for lines in map(lines_in_string, strings) if lines]
    boards = [lines for lines in parts if any(map(holds_cells, lines))]
    if all(len(lines) > 1 for lines in boards):
        return boards
    return [[line for lines in parts for line in lines]]


def _row_in_list(row: Span) -> Span:
    if not row.text.strip(", \t\n"):
        raise InputError("error.row.empty_list", place=row.place)
    return row.part(0, len(row.text.rstrip().removesuffix(",")))


def _is_loose_row(line: Span) -> bool:
    """Cells that stand in no string or list show that the quotes or brackets are only part of a title."""
    cells = re.sub(r"[\s,;+=:\\&<>^]", "", line.text[:300])
    alone = (
        line.source[line.start - 1 : line.start] in ("", "\n")
        and line.source[line.end : line.end + 1] in "\n"
    )
    return alone and bool(cells) and "=" not in line.text and holds_cells(line)
