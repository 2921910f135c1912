"""Judges' inputs that are more than one board: several cases, a box of layers, or further numbers."""

import re
from collections.abc import Callable, Sequence
from itertools import islice
from math import prod
from typing import TypeVar

from solvers.messages import InputError
from solvers.text.spans import shown

T = TypeVar("T")
Length = Callable[[list[int], int], int | None]  # from a size line's numbers and its index: the rows that fit


def numbers_in(text: str) -> list[int]:
    """Empty unless the line holds a few whole numbers and nothing else."""
    words = text.split() if len(text) < 60 else []
    return [*map(int, words)] if all(word.isascii() and word.isdecimal() for word in words) else []


def cases_in(lines: Sequence[T], texts: Sequence[str], length: Length) -> list[Sequence[T]]:
    """The cases after their count, or before a line of zeros. Empty unless they account for every line."""
    ended = len(texts) > 2 and numbers_in(texts[-1]) == [0] * (len(numbers_in(texts[0])) or 1)
    count = numbers_in(texts[0]) if texts else []
    for first, last in ((1, len(lines)), (0, len(lines) - ended), (0, len(lines))):
        cases, at = [], first
        while at < last and (size := numbers_in(texts[at])) and (rows := length(size, at)) is not None:
            cases.append(lines[at : at + rows + 1])
            at += rows + 1
        if at == last and cases and ([len(cases)] == count if first else len(cases) > 1 or last < len(lines)):
            return cases
    return []


def other_task(text: str, error: InputError, has_large_cells: bool) -> InputError | None:
    """The true cause, where a row that is blamed is a line of some other task's input."""
    key, blamed = error.message.key, error.message.values.get("line", 0)
    if key.startswith(("error.option.", "error.limit.")):
        return None
    lines = {number: line for number, line in enumerate(text.split("\n"), 1) if line.strip()}
    first = next((number for number, line in islice(lines.items(), 4) if len(numbers_in(line)) > 1), 0)
    size = numbers_in(lines[first]) if first else []
    rows = [line for number, line in lines.items() if number > first]
    is_ended = bool(rows) and numbers_in(rows[-1]) == [0, 0, 0] and " " not in rows[0].strip()
    rows = rows[:-1] if is_ended else rows
    if len(size) == 3 and min(size) > 0 and rows and (max(size) > 2 or key.startswith("error.row.")):
        width = len(rows[0].split()) if " " in rows[0].strip() else len(rows[0].strip())
        if width in (size[0], size[2]) and width * len(rows) == prod(size) and (min(size) > 1 or is_ended):
            return InputError("error.box", line=first, text=shown(lines[first]))
    line = lines.get(blamed, "")
    if not key.startswith("error.row.") or has_large_cells or not numbers_in(line):
        return None
    if error.message.values["width"] > 2 and 2 * sum(bool(re.search("[3-9]", row)) for row in rows) > len(
        rows
    ):
        return None  # the board's own cells are such numbers
    is_unlike = re.search(r"[3-9]|\d\d \d|\d \d\d", line) or (blamed < first and len(line.strip()) == 1)
    return InputError("error.other_task", line=blamed, text=shown(line)) if is_unlike else None
