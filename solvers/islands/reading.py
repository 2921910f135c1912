"""Islands from and to text."""

from functools import partial

from solvers.islands.puzzle import LAND, WATER, Islands
from solvers.terrain.reading import Notation, read_terrain

_DIGITS = Notation({"1": LAND, "0": WATER}, in_lines=True, in_brackets=True)
_NOTATIONS = {
    "digits": _DIGITS,
    "hash-land": Notation({"#": LAND, ".": WATER}),
    "dot-land": Notation({".": LAND, "#": WATER}),
}
parse = partial(read_terrain, "islands", _NOTATIONS, lambda rows, _: Islands(rows))


def write(grid: Islands) -> str:
    """As Baekjoon 2667 has it. A lone 1 would pass for a row, and a rectangle needs both of its sides."""
    height, width = grid.shape
    return (f"{height}\n" if height == width > 1 else f"{height} {width}\n") + _DIGITS.text(grid.rows)
