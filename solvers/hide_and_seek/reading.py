"""N and K from and to text."""

import re
from collections.abc import Mapping

from solvers.hide_and_seek.positions import position, with_numbers_split
from solvers.hide_and_seek.puzzle import Chase
from solvers.messages import InputError
from solvers.problem import Reading
from solvers.text.boards import empty_input
from solvers.text.guesses import CASE_OPTION, Guesses
from solvers.text.literals import MAX_NESTING, lines_in_string
from solvers.text.prose import note_skipped
from solvers.text.sections import input_sections
from solvers.text.spans import Span

OPTIONS = CASE_OPTION

_ENOUGH = 300  # characters of a line to judge it by
_NAME = re.compile(
    r"""(?<![^\W_])(?:(?P<N>n|start|from|source|seeker|subin|수빈이?|시작|출발)
    |(?P<K>k|target|to|goal|end|destination|hider|동생|목표|도착))
    (?:의?[ ]?위치|점)?[은는이가]?(?![^\W\d_])""",
    re.VERBOSE | re.IGNORECASE,
)
_CODE = re.compile(
    r"(?://|\#[ ])[^\n]*+|\b(?:int|long|let|const|var|val|and)\b|(?<![\w.])[A-Za-z][\w.]*+(?=\()|->|=>|→|^>",
    re.MULTILINE,
)
_WORD = re.compile(r"(?<![0-9])[^\W\d_]{2}|[\u3040-\ud7a3]")
_RULE = re.compile(r"[\s|:=~-]*+")
_TWO_NUMBERS = re.compile(r"\W*+[0-9]++[\s,;]++[0-9]")
_FIELD = re.compile(r'"[^"]*+"|[^,;\t|]++|(?<![^,;\t|])(?=[,;\t|])')
_EUROPEAN_FIELD = re.compile(r'"[^"]*+"|[^;\t|]++|(?<![^;\t|])(?=[;\t|])')
_ITEM = re.compile(rf"""{_NAME.pattern}|(?:[^\s,;:=|"'`()\[\]{{}}]|(?<=[0-9]),(?=[0-9]))++""", _NAME.flags)
_TOO_DEEP = re.compile(rf"(?:[\[({{]\s*+){{{MAX_NESTING + 1}}}")


def parse(text: str, options: Mapping[str, str]) -> Reading[Chase]:
    guesses = Guesses(options)
    lines = _chosen_lines(text, guesses)
    items = _columns(lines) or [
        item for line in _without_titles(lines, guesses) for item in line.pieces(_ITEM)
    ]
    return guesses.reading(_chase(items, guesses))


def write(chase: Chase) -> str:
    return f"{chase.n} {chase.k}\n"


def _chosen_lines(text: str, guesses: Guesses) -> list[Span]:
    if deep := _TOO_DEEP.search(text):
        raise InputError("error.limit.nesting", limit=MAX_NESTING, place=Span(text, deep.end() - 1, "").place)
    sections = [lines_in_string(section.without(_CODE)) for section in input_sections(text, guesses)]
    sections = [[line for line in lines if not _RULE.fullmatch(line.text)] for lines in sections]
    sections = [lines for lines in sections if lines]
    if not sections:
        raise empty_input("hide-and-seek")
    # A number in a code fence of its own is the answer.
    pairs = [lines for lines in sections if _count_numbers(lines) > 1]
    cases = pairs or [max(sections, key=_count_numbers)]
    chosen = guesses.one_of(cases)
    note_skipped([line for lines in sections if lines not in cases for line in lines], guesses)
    return chosen


def _count_numbers(lines: list[Span]) -> int:
    return sum(len(re.findall(r"[0-9]+", line.text[:_ENOUGH])) for line in lines if not _is_title(line))


def _is_title(line: Span) -> bool:
    text = line.text[:_ENOUGH]
    return bool(_WORD.search(_NAME.sub(" ", text))) and not _TWO_NUMBERS.match(text)


def _without_titles(lines: list[Span], guesses: Guesses) -> list[Span]:
    """With no number elsewhere, the worded lines stay, so that the error can point at what is wrong."""
    if not _count_numbers(lines):
        return lines
    note_skipped([line for line in lines if _is_title(line)], guesses)
    return [line for line in lines if not _is_title(line)]


def _name(item: Span) -> str | None:
    found = _NAME.fullmatch(item.text.strip(" \"'"))
    return found.lastgroup if found else None


def _columns(lines: list[Span]) -> list[Span]:
    """The names and values of a table that has other columns besides N and K."""
    for index, line in enumerate(lines[:20]):
        field = _EUROPEAN_FIELD if re.search(r"[;\t|]", line.text) else _FIELD
        header = line.part(0, _ENOUGH).pieces(field)
        wanted = [column for column, cell in enumerate(header) if _name(cell)]
        if len(wanted) != 2 or len(header) == 2 or re.search(r"[0-9]", line.text):
            continue
        rows = [row.pieces(field) for row in lines[index + 1 :] if re.search(r"[0-9]", row.text)]
        if rows and all(wanted[-1] < len(row) <= len(header) for row in rows):
            cells = [row[column] for row in [header, *rows] for column in wanted]
            return [item for cell in cells for item in cell.pieces(_ITEM)]
    return []


def _chase(items: list[Span], guesses: Guesses) -> Chase:
    names = [(name, item) for item in items if (name := _name(item))]
    numbers = with_numbers_split([item for item in items if not _name(item)], guesses)
    if len(numbers) > 2:
        raise InputError("error.chase.count", count=len(numbers), place=numbers[2].place)
    order = [name for name, _ in names]
    if len(order) != len(set(order)):
        name, item = next(pair for index, pair in enumerate(names) if pair[0] in order[:index])
        raise InputError("error.chase.twice", name=name, place=item.place)
    if len(names) == 1:  # it names the number after it
        other = "K" if order == ["N"] else "N"
        order.insert(0 if numbers and numbers[0].start < names[0][1].start else 1, other)
    elif (
        len(names) == 2 and len(numbers) == 1 and not names[0][1].start < numbers[0].start < names[1][1].start
    ):
        same_line = numbers[0].line == names[1][1].line
        order = order[::-1] if same_line else order
    found = {name: position(name, number) for name, number in zip(order or "NK", numbers, strict=False)}
    for name in "NK":
        if name not in found:
            raise InputError("error.chase.missing", name=name)
    return Chase(found["N"], found["K"])
