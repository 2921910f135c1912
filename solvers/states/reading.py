"""Puzzles from and to text. The kind is an option, or the first line, or is told from the text."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress

from solvers.messages import InputError, message
from solvers.problem import Reading
from solvers.states.jugs import jugs_in
from solvers.states.ladder import ladder_in
from solvers.states.lock import lock_in
from solvers.states.puzzle import Puzzle
from solvers.states.tiles import tiles_in
from solvers.text.boards import empty_input
from solvers.text.guesses import CASE_OPTION, Guesses, question
from solvers.text.sections import MAX_SECTIONS, input_sections

Lines = list[list[str]]
READERS: dict[str, Callable[[Lines], Puzzle]] = {
    "words": ladder_in,
    "lock": lock_in,
    "jugs": jugs_in,
    "tiles": tiles_in,
}
OPTIONS = {"kind": "|".join(READERS), **CASE_OPTION}
_ARGUMENT = re.compile(r"\b(\w+)\s*=")  # LeetCode shows one as `target = "0202"`
_LINE_END = re.compile(r"[\n/]|\]\s*,?\s*\[")
_WORD = re.compile(r"""[^\s,;\[\]"']+""")


def parse(text: str, options: Mapping[str, str]) -> Reading[Puzzle]:
    guesses = Guesses(options)
    kind, sections = guesses.given("kind", [*READERS]), input_sections(text, guesses)
    cases = [case for section in sections for case in _cases_in(section.text)]
    lines = guesses.one_of(cases) if cases else []
    if lines and len(lines[0]) == 1 and lines[0][0] in READERS:
        named, lines = lines[0][0], lines[1:]
        kind = kind or named
    if not lines:
        raise empty_input("states")
    fitting = [kind] if kind else _kinds_of(lines) or [_likeliest(lines)]
    if len(fitting) > 1:
        raise question("kind", fitting, "error.states.which_kind")
    try:
        puzzle = READERS[fitting[0]](lines)
    except InputError as error:
        taken = message(f"choice.kind.{fitting[0]}")
        raise InputError("error.states.read_as", kind=taken, cause=error.message) from None
    return guesses.reading(puzzle)


def _cases_in(text: str) -> list[Lines]:
    """Blank lines part puzzles only if each part is a whole one."""
    parts = [*map(_lines_of, re.split(r"\n\s*\n", text.strip(), maxsplit=MAX_SECTIONS))]
    are_whole = len(parts) > 1 and all(len(lines) > 1 and _kinds_of(lines) for lines in parts)
    return parts if are_whole else [_lines_of(text)]


def _lines_of(text: str) -> Lines:
    """Quotes, commas and brackets may stay, as they are in a judge's arguments."""
    if "[" in text and re.search("[\"']", text):
        return _arguments_in(text)
    plain = _ARGUMENT.sub("", text if "\n" in text.strip() else text.replace(";", "/"))
    return [words for line in _LINE_END.split(plain) if (words := _WORD.findall(line))]


def _arguments_in(text: str) -> Lines:
    """Those with names may come in any order."""
    lead, *named = _ARGUMENT.split(text)
    pairs = sorted(zip(named[::2], named[1::2], strict=True), key=lambda pair: _turn_of(pair[0]))
    text = " ".join([lead, *(value for _, value in pairs)])
    words = _WORD.findall(text.replace("/", " "))
    if words and not words[0].isdigit():
        return [*filter(None, (words[:2], words[2:]))]
    is_goal_last = re.search("[\"']", text.partition("]")[2])
    return [*filter(None, (words[-1:], words[:-1]) if is_goal_last else (words[:1], words[1:]))]


def _turn_of(name: str) -> int:
    return (
        0 if re.match("(?i)begin|start|source", name) else 1 if re.match("(?i)end|target|goal", name) else 2
    )


def _kinds_of(lines: Lines) -> list[str]:
    """A code such as 10 is one row of tiles too, but is not meant as that."""
    kinds = []
    for kind, reader in READERS.items():
        with suppress(InputError):
            reader(lines)
            kinds.append(kind)
    return kinds[:1] if len(lines) == 1 else kinds


def _likeliest(lines: Lines) -> str:
    """For a text that no kind can read, so that the error is about the right thing."""
    if not lines[0][0].lstrip("-")[:1].isdigit():
        return "words"
    if len(lines[0]) == 1:
        return "lock"
    return "jugs" if len(lines) == 1 or len(lines[1]) == 1 else "tiles"


def recognizes(text: str) -> bool:
    """Much else can be read as a lock or as jugs."""
    return len(text) < 100 and sorted(text.split()) == [*"012345678"]


def write(puzzle: Puzzle) -> str:
    """Under the name of its kind, if it could be taken for another."""
    text = puzzle.written().strip() + "\n"
    is_plain = len(text) > 20 or _kinds_of(_lines_of(text)) == [puzzle.kind]
    return text if is_plain else f"{puzzle.kind}\n{text}"
