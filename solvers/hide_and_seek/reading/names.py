"""Which number is N and which is K, when labels or a table's header say so."""

import re
from itertools import groupby

from solvers.messages import InputError
from solvers.text.spans import Span

NAME = re.compile(
    r"""(?<![^\W_])(?:(?P<N>n|start|from|source|seeker|subin|수빈이?|시작|출발)
    |(?P<K>k|target|to|goal|end|destination|hider|동생|목표|도착))
    (?:의?[ ]?위치|점)?[은는이가]?(?![^\W\d_])""",
    re.VERBOSE | re.IGNORECASE,
)
_DIGIT = re.compile(r"[0-9]")
_FIELDS = (  # by the sign that a header holds; an empty field counts too
    (re.compile(r"[;\t|]"), re.compile(r'"[^"]*+"|[^;\t|]++|(?<![^;\t|])(?=[;\t|]|$)')),
    (re.compile(r","), re.compile(r'"[^"]*+"|[^,]++|(?<![^,])(?=,|$)')),
    (re.compile(r" "), re.compile(r"\S++")),
)


def name_of(item: Span) -> str | None:
    found = NAME.fullmatch(item.text)
    return found.lastgroup if found else None


def columns(lines: list[Span]) -> dict[str, Span]:
    """The fields under N and K, if the lines are a table of one row. It may have other columns."""
    for index, line in enumerate(lines[:20]):
        field = next((field for sign, field in _FIELDS if sign.search(line.text)), None)
        if field is None or _DIGIT.search(line.text) or len(line.text) > 300:
            continue
        header = [{found.lastgroup for found in NAME.finditer(cell.text)} for cell in line.pieces(field)]
        rows = [row for row in lines[index + 1 :] if _DIGIT.search(row.text)]
        if header.count({"N"}) == header.count({"K"}) == len(rows) == 1:
            cells = rows[0].pieces(field)
            if len(cells) == len(header):
                return {name: cells[header.index({name})] for name in "NK"}
    return {}


def named(numbers: list[Span], labels: list[Span]) -> dict[str, Span]:
    """Up to two numbers by name. Labels name them in order: `K=9 N=4` and `K, N = 9, 4` are alike."""

    def position(label: Span) -> tuple[str | None, int]:
        return name_of(label), sum(number.start < label.start for number in numbers)

    labels = [next(same) for _, same in groupby(labels, position)]  # "K (goal)" is one label
    order = [name_of(label) or "" for label in labels]
    for index, name in enumerate(order[:3]):
        if name in order[:index]:
            raise InputError("error.chase.twice", name=name, place=labels[index].place)
    if not labels or not numbers or (len(labels) == 1 and _is_heading(labels[0], numbers)):
        order = ["N", "K"]
    elif len(labels) == 1:
        order.insert(0 if numbers[0].start < labels[0].start else 1, "K" if order == ["N"] else "N")
    elif len(numbers) == 1 and labels[1].start < numbers[0].start and labels[1].line == numbers[0].line:
        order.reverse()
    return dict(zip(order, numbers, strict=False))


def _is_heading(label: Span, numbers: list[Span]) -> bool:
    """A lone word such as "Goal" on a line of its own names neither of the two numbers."""
    return len(numbers) == 2 and all(number.line != label.line for number in numbers)
