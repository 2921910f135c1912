"""Whole numbers, however a program or a spreadsheet has written them."""

import re
from decimal import Decimal

MAX_DIGITS = 40  # NumPy writes 9 as 9.000000000000000000e+00
NUMBER = re.compile(r"[+-]?(?:[0-9]++\.?+[0-9]*+|\.[0-9]++)(?:[eE][+-]?[0-9]{1,3})?")
GROUPED = re.compile(r"[+-]?[1-9][0-9]{0,2}(?:[,_][0-9]{3})++(?:\.[0-9]*+)?")  # in thousands


def whole_number(text: str) -> int | None:
    """The value of 12, +12, 12.0 or 1.2e1. None for a fraction, and for anything that is no number."""
    if len(text) > MAX_DIGITS or not NUMBER.fullmatch(text):
        return None
    value = Decimal(text)
    return int(value) if value == int(value) else None
