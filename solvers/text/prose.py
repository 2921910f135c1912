"""Telling a title or a remark from a row of cells, and above all from a damaged row."""

import re
import string
from statistics import median_high

from solvers.text.guesses import Guesses
from solvers.text.spans import Span, shown

_ENOUGH = 300  # characters of a line to judge it by
_LETTERS = re.compile(r"[^\W\d_\u3131-\u318e]+")  # a lone Korean jamo is a key struck in the wrong mode
_CELL_LETTERS = frozenset("WwXxOSEABG")
_SEPARATORS = re.compile(r"[\s,;|\"']+")
_NUMBERED_WORD = re.compile(r"[^\W\d]{4,}[0-9]")  # as in Sheet1
_RULE = re.compile(r"\s*+([-=~])\1{2,}+\s*+")
_NO_CELLS = re.compile(r"^\s*+#{1,6} (?=[^\W\d])|\d+(?:[-/:]\d+)+|(?<![\d.])(?=[01]*+[2-9])\d{2,}")


def has_word(text: str) -> bool:
    text = text[:_ENOUGH]
    has_other_letters = any(map(str.isalpha, set(text) - _CELL_LETTERS))
    return has_other_letters and any(map(_is_word, set(_LETTERS.findall(text))))


def _is_word(letters: str) -> bool:
    if letters.lower() in ("true", "false"):
        return False
    foreign = [letter for letter in letters if letter not in _CELL_LETTERS]
    syllables = letters[0] >= "\u3040"  # in Korean, Japanese and Chinese, one character may be a word
    return syllables or (len(set(letters)) > 1 and len(foreign) >= max(2, len(letters) / 2))


def holds_cells(line: Span) -> bool:
    return bool(_bare(line.text[:_ENOUGH])) and not has_word(line.text) and not _RULE.fullmatch(line.text)


def without_prose(lines: list[Span], guesses: Guesses) -> list[Span]:
    """The lines less the titles above and the remarks below. Words between rows stay, and are refused."""
    rows = [_bare(line.text[:_ENOUGH]) for line in lines if holds_cells(line)]
    if not rows:
        return lines
    width, symbols = median_high(map(len, rows)), set("".join(rows))

    def is_prose(line: Span) -> bool:
        if _RULE.fullmatch(line.text):
            return line.text.strip()[0] not in symbols and len(line.text.strip()) != width
        return has_word(line.text) and not _is_damaged_row(line.text[:_ENOUGH], width, symbols)

    def rows_begin(order: list[Span]) -> int:
        """How many lines come before the rows."""
        count = 0
        for index, line in enumerate(order):
            if is_prose(line):
                count = index + 1
            elif _bare(line.text[:_ENOUGH]):
                break
        return count

    first, last = rows_begin(lines), len(lines) - rows_begin(lines[::-1])
    note_skipped([line for line in lines[:first] + lines[last:] if has_word(line.text)], guesses)
    return lines[first:last]


def note_skipped(lines: list[Span], guesses: Guesses) -> None:
    if lines:
        key = "note.line_skipped" if len(lines) == 1 else "note.lines_skipped"
        guesses.note(key, line=lines[0].line, text=shown(lines[0].text), count=len(lines))


def _is_damaged_row(text: str, width: int, symbols: set[str]) -> bool:
    """Whether a line with a word in it still has much in common with the rows."""
    if digits := symbols & set(string.digits):
        symbols = symbols | set("01" if digits <= set("01") else string.digits)
    if text.strip() == (packed := _bare(text)) and not _NUMBERED_WORD.fullmatch(packed):
        shared = sum(letter in symbols for letter in packed)
        begins_as_row = packed[0] in symbols and packed[0] in ".01"
        if begins_as_row or shared >= (1 if len(packed) == width else max(2, width / 2)):
            return True
    is_sentence = sum(map(_is_word, _LETTERS.findall(text))) > 1
    word = re.compile(rf"({_LETTERS.pattern})[0-9]?{'[.]*' if is_sentence else ''}")
    rest = word.sub(lambda found: " " if _is_word(found[1]) else found[0], _NO_CELLS.sub(" ", text))
    return sum(letter in symbols for letter in rest) >= max(1, width / 2)


def _bare(text: str) -> str:
    return _SEPARATORS.sub("", text)
