"""Weights as people write them: 3, 2.5, 2,5, 1,200 or 40 km."""

import re
from collections.abc import Iterable

from solvers.graph.puzzle import MAX_WEIGHT, Weight, weight_of
from solvers.messages import InputError
from solvers.text.guesses import Guesses, question
from solvers.text.numbers import GROUPED, MAX_DIGITS, NUMBER
from solvers.text.spans import shown

DECIMALS = ("point", "comma")
AMOUNT = re.compile(r"([$€£₩]?) ?([+-]?[0-9.,]*[0-9]\.?(?:[eE][+-]?[0-9]++)?) ?([^\W\d_]{0,10}|[%€])")


def weights_of(lines: dict[str, int], guesses: Guesses, has_semicolons: bool) -> dict[str, Weight]:
    """The value of each text. `lines` says where each is first written."""
    parts = {text: found for text in lines if (found := AMOUNT.fullmatch(text))}
    units = {found.group(1, 3) for found in parts.values()}
    digits = {text: parts[text][2] if text in parts and len(units) == 1 else text for text in lines}
    sign = _decimal_sign(digits.values(), guesses, has_semicolons)
    weights = {}
    for text, line in lines.items():
        value = _value(digits[text], sign)
        if value is None or not 0 <= value <= MAX_WEIGHT:
            cause = "weight" if value is None else "negative" if value < 0 else "heavy"
            raise InputError(f"error.graph.{cause}", text=shown(text), line=line, limit=MAX_WEIGHT)
        weights[text] = weight_of(value)
    return weights


def _value(text: str, sign: str) -> float | None:
    text = text.translate({ord(","): ".", ord("."): ","}) if sign == "comma" else text
    text = text.replace(",", "") if GROUPED.fullmatch(text) else text
    return float(text) if len(text) <= MAX_DIGITS and NUMBER.fullmatch(text) else None


def _decimal_sign(texts: Iterable[str], guesses: Guesses, has_semicolons: bool) -> str:
    """Spreadsheets part their cells by semicolons in the countries where 1,200 is less than 2."""
    signed = [text for text in texts if "," in text or "." in text]
    fitting = [sign for sign in DECIMALS if all(_value(text, sign) is not None for text in signed)]
    given = guesses.options.get("decimal")
    if signed and len(fitting) == 2 and (has_semicolons or given or "," in signed[0]):
        if has_semicolons and not given:
            raise question("decimal", DECIMALS, "error.graph.decimal", text=shown(signed[0]))
        guesses.note(
            "note.graph.decimal", text=shown(signed[0]), value=weight_of(_value(signed[0], given or "") or 0)
        )
        guesses.offer("decimal", DECIMALS, given or "point")
    return given or [*fitting, "point"][0]
