"""Spreads from and to text."""

import re
from functools import partial

from solvers.spread.puzzle import GAP, SOURCE, WAITING, Spread
from solvers.terrain.reading import Notation, read_terrain

_TOMATOES = Notation({"1": SOURCE, "0": WAITING, "-1": GAP}, in_lines=True)
_NOTATIONS = {
    "7576": _TOMATOES,
    "994": Notation({"2": SOURCE, "1": WAITING, "0": GAP}, in_brackets=True, needs="2", or_else=("0 1",)),
}
parse = partial(read_terrain, "spread", _NOTATIONS, lambda rows, _: Spread(rows))


def recognizes(text: str) -> bool:
    """Any maze of 0 and 1 can be read as a spread, so only a gap of Baekjoon 7576 counts."""
    return bool(re.search("[01] -1|-1 [01]", text))


def write(grid: Spread) -> str:
    """As Baekjoon 7576 has it, with the columns first. Over one row, `2 1` would pass for another row."""
    height, width = grid.shape
    return ("2 x 1\n" if grid.shape == (1, 2) else f"{width} {height}\n") + _TOMATOES.text(grid.rows, " ")
