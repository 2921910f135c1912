"""N and K from and to text."""

import re
from collections.abc import Mapping
from itertools import islice

from solvers.hide_and_seek.moves import AUTO, TOP_RULE
from solvers.hide_and_seek.puzzle import Chase
from solvers.hide_and_seek.reading.names import NAME, columns, name_of, named
from solvers.hide_and_seek.reading.positions import position, with_numbers_split
from solvers.messages import InputError
from solvers.problem import Reading
from solvers.text.boards import empty_input
from solvers.text.decoding import check_length
from solvers.text.guesses import CASE_OPTION, Guesses
from solvers.text.literals import MAX_NESTING, lines_in_string
from solvers.text.prose import note_skipped
from solvers.text.sections import input_sections
from solvers.text.spans import MAX_LINES, Span

OPTIONS = CASE_OPTION

_ENOUGH = 300  # characters of a line to judge it by
_CODE = re.compile(
    r"""(?://|\#[ ])[^\n]*+ | ^\#[0-9]++ | ^>                        # comments, a case's number, a reply
    | \b(?:int|long|let|const|var|val|and)\b                    # declarations
    | (?<![\w.])(?!(?i:n|k|start|target|goal)\()[A-Za-z][\w.]*+(?=\()  # calls
    | -> | => | → | [ ]/[ ]""",
    re.VERBOSE | re.MULTILINE,
)
_WORD = re.compile(r"(?<![0-9])[^\W\d_]{2}|[\u3040-\ud7a3]")
_RULE = re.compile(r"[\s|:=~-]*+")
_TWO_NUMBERS = re.compile(r"\W*+[0-9]++[\s,;]++[0-9]")
_ITEM = re.compile(rf"""{NAME.pattern}|(?:[^\s,;:=|"'`()\[\]{{}}]|(?<=[0-9]),(?=[0-9]))++""", NAME.flags)
_TOO_DEEP = re.compile(rf"(?:[\[({{]\s*+){{{MAX_NESTING + 1}}}")


def parse(text: str, options: Mapping[str, str]) -> Reading[Chase]:
    check_length(text)
    guesses = Guesses(options)
    lines = _chosen_lines(text, guesses)
    numbers = _from_table(columns(lines), guesses) or _from_lines(_without_titles(lines, guesses), guesses)
    found = {name: position(name, number) for name, number in numbers.items()}
    for name in "NK":
        if name not in found:
            raise InputError("error.chase.missing", name=name)
    if numbers["K"].start < numbers["N"].start:
        guesses.note("note.chase.k_first", n=found["N"], k=found["K"])
    top = TOP_RULE.checked(options.get("top", AUTO))
    for name, at in found.items():
        if top != AUTO and at > int(top):
            guesses.note(f"note.chase.past_top.{name}", position=at, top=int(top))
    return guesses.reading(Chase(found["N"], found["K"]))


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
    return bool(_WORD.search(NAME.sub(" ", text))) and not _TWO_NUMBERS.match(text)


def _without_titles(lines: list[Span], guesses: Guesses) -> list[Span]:
    """With no number elsewhere, the worded lines stay, so that the error can point at what is wrong."""
    if not _count_numbers(lines):
        return lines
    note_skipped([line for line in lines if _is_title(line)], guesses)
    return [line for line in lines if not _is_title(line)]


def _from_table(fields: dict[str, Span], guesses: Guesses) -> dict[str, Span]:
    items = {name: field.pieces(_ITEM) for name, field in fields.items()}
    for name, found in items.items():
        if not found:
            raise InputError("error.chase.missing", name=name)
    numbers = _at_most_two([item for found in items.values() for item in found], guesses)
    return dict(zip(items, numbers, strict=False))


def _from_lines(lines: list[Span], guesses: Guesses) -> dict[str, Span]:
    items = list(islice((item for line in lines for item in line.pieces(_ITEM)), MAX_LINES + 1))
    if len(items) > MAX_LINES:
        raise InputError("error.limit.lines", limit=MAX_LINES)
    numbers = _at_most_two([item for item in items if not name_of(item)], guesses)
    return named(numbers, [item for item in items if name_of(item)])


def _at_most_two(items: list[Span], guesses: Guesses) -> list[Span]:
    numbers = with_numbers_split(items, guesses)
    if len(numbers) > 2:
        raise InputError("error.chase.count", count=len(numbers), place=numbers[2].place)
    return numbers
