"""Fires from and to text."""

from collections.abc import Mapping

from solvers.fire.puzzle import FIRE, OPEN, RUNNER, Fire
from solvers.messages import InputError
from solvers.problem import Reading
from solvers.terrain.puzzle import BLOCKED, cells_with
from solvers.terrain.reading import Notation, read_terrain
from solvers.text.guesses import Guesses
from solvers.text.table import cell_place

_LETTERS = Notation({"#": BLOCKED, ".": OPEN, "J": RUNNER, "F": FIRE}, in_lines=True, in_brackets=True)
_NOTATIONS = {
    "4179": _LETTERS,
    "signs": Notation({"#": BLOCKED, ".": OPEN, "@": RUNNER, "*": FIRE}),
    "monsters": Notation({"#": BLOCKED, ".": OPEN, "A": RUNNER, "M": FIRE}),
}


def parse(text: str, options: Mapping[str, str]) -> Reading[Fire]:
    guesses = Guesses(options)
    rows, written = read_terrain(text, "fire", _NOTATIONS, guesses)
    grid = Fire(rows)
    if not grid.count(RUNNER):
        raise InputError("error.fire.no_runner")
    if grid.count(RUNNER) > 1:
        first, second = (cell_place(written, cell) for cell in cells_with(grid, RUNNER)[:2])
        raise InputError("error.fire.runners", count=grid.count(RUNNER), first=first, second=second)
    return guesses.reading(grid)


def write(grid: Fire) -> str:
    """As Baekjoon 4179 has it."""
    return "{} {}\n".format(*grid.shape) + _LETTERS.text(grid.rows)
