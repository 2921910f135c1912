"""Fires from and to text."""

from functools import partial

from solvers.fire.puzzle import FIRE, OPEN, RUNNER, Fire
from solvers.grid import Rows
from solvers.messages import InputError
from solvers.terrain.puzzle import BLOCKED, cells_with
from solvers.terrain.reading import Notation, read_terrain
from solvers.text.table import Row, cell_place

_LETTERS = Notation({"#": BLOCKED, ".": OPEN, "J": RUNNER, "F": FIRE}, in_lines=True, in_brackets=True)
_NOTATIONS = {
    "4179": _LETTERS,
    "signs": Notation({"#": BLOCKED, ".": OPEN, "@": RUNNER, "*": FIRE}),
    "monsters": Notation({"#": BLOCKED, ".": OPEN, "A": RUNNER, "M": FIRE}),
}


def _with_one_runner(rows: Rows, written: list[Row]) -> Fire:
    grid = Fire(rows)
    if not grid.count(RUNNER):
        raise InputError("error.fire.no_runner")
    if grid.count(RUNNER) > 1:
        first, second = (cell_place(written, cell) for cell in cells_with(grid, RUNNER)[:2])
        raise InputError("error.fire.runners", count=grid.count(RUNNER), first=first, second=second)
    return grid


parse = partial(read_terrain, "fire", _NOTATIONS, _with_one_runner)


def write(grid: Fire) -> str:
    """As Baekjoon 4179 has it."""
    return "{} {}\n".format(*grid.shape) + _LETTERS.text(grid.rows)
