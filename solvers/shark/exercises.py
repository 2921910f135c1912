"""Baekjoon 16236."""

from solvers.exercise import Exercise, Large
from solvers.grid import Rows
from solvers.shark.generating import random_sea, sea_of
from solvers.shark.puzzle import JUDGE_SIDES, MAX_SIDE, SHARK, Sea, fits_judge
from solvers.text.strict import sized_grid, with_just_one


def _sea_of(rows: Rows) -> Sea:
    return Sea(tuple(tuple(map(int, row)) for row in with_just_one(str(SHARK), rows)))


def _rows_of(sea: Sea) -> Rows:
    return tuple("".join(map(str, row)) for row in sea.rows)


def _crowded(side: int) -> Sea:
    """Every fish is eaten, the largest last, so there are the most searches."""
    cells = side * side
    return sea_of([SHARK, *(1 + 6 * at // cells for at in range(1, cells))], side)


EXERCISES = (
    Exercise(
        "baekjoon-16236",
        sized_grid("N", {digit: digit for digit in "01234569"}, " ", MAX_SIDE).of(_sea_of, _rows_of),
        fits_judge,
        sample="5\n0 1 0 0 2\n3 3 0 4 0\n1 0 9 0 1\n0 2 0 3 0\n4 0 0 1 2",
        level="state",
        rank=3,
        large=(
            Large("mixed", lambda side: random_sea(side, side), JUDGE_SIDES[-1]),
            Large("crowded", _crowded, JUDGE_SIDES[-1]),
        ),
        classic=True,
    ),
)
