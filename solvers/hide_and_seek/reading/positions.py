"""The numbers of a chase, where a comma may part two numbers or the thousands of one."""

import re

from solvers.hide_and_seek.moves import MAX_POSITION
from solvers.messages import InputError
from solvers.text.guesses import Guesses
from solvers.text.numbers import GROUPED, MAX_DIGITS, NUMBER, whole_number
from solvers.text.spans import Span, shown

_POINT_OR_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}(?:\.[0-9]{3})++")
_PADDED = re.compile(r"0[0-9]{2}(?![0-9])")  # like the end of 100,000
_BETWEEN_COMMAS = re.compile(r"[^,]+")


def with_numbers_split(items: list[Span], guesses: Guesses) -> list[Span]:
    """One span for each number. Raises InputError at the first item that is none."""
    for item in items:
        if len(item.text) > MAX_DIGITS and re.search(rf"[0-9]{{{MAX_DIGITS}}}", item.text):
            raise InputError("error.limit.digits", limit=MAX_DIGITS, place=item.place)
    if len(items) == 1 and (pair := _pair_in(items[0], guesses)):
        return pair
    numbers = []
    for item in items:
        numbers += [item] if GROUPED.fullmatch(item.text) else item.pieces(_BETWEEN_COMMAS)
    for number in numbers:
        if not _is_number(number.text):
            raise InputError("error.chase.not_a_number", text=shown(number.text), place=number.place)
        if "," in number.text and len(numbers) == 2:
            guesses.note("note.chase.thousands", text=shown(number.text))
    return numbers


def position(name: str, number: Span) -> int:
    facts = {"name": name, "text": shown(number.text), "place": number.place, "limit": MAX_POSITION}
    if _POINT_OR_THOUSANDS.fullmatch(number.text):
        raise InputError("error.chase.point", **facts)
    if name == "K" and _PADDED.match(number.text):
        raise InputError("error.chase.padded", **facts)
    value = whole_number(number.text.replace(",", "").replace("_", ""))
    if value is None:
        raise InputError("error.chase.fraction", **facts)
    if not 0 <= value <= MAX_POSITION:
        raise InputError("error.chase.negative" if value < 0 else "error.chase.too_large", **facts)
    return value


def _pair_in(item: Span, guesses: Guesses) -> list[Span]:
    """The two numbers in a text such as 7,29 or 7,100,000, if just one comma can be the one between them."""
    if len(item.text) > 2 * MAX_DIGITS:
        return []
    commas = [index for index, letter in enumerate(item.text) if letter == ","]
    pairs = [[item.part(0, comma), item.part(comma + 1)] for comma in commas]
    pairs = [
        [n, k] for n, k in pairs if _is_number(n.text) and _is_number(k.text) and not _PADDED.match(k.text)
    ]
    if len(pairs) > 1:
        raise InputError("error.chase.commas", text=shown(item.text), place=item.place)
    if pairs and (len(commas) > 1 or GROUPED.fullmatch(item.text)):
        guesses.note("note.chase.comma", text=item.text, n=pairs[0][0].text, k=pairs[0][1].text)
    return pairs[0] if pairs else []


def _is_number(text: str) -> bool:
    return bool(NUMBER.fullmatch(text) or GROUPED.fullmatch(text) or _POINT_OR_THOUSANDS.fullmatch(text))
