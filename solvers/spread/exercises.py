"""The judges' tomatoes and oranges."""

from dataclasses import replace
from math import prod

from solvers.exercise import Exercise, Solved, sides
from solvers.grid import drawn
from solvers.sites import LEETCODE
from solvers.spread.inputs import INPUTS, random_spread
from solvers.spread.large import large_matrices, large_spreads
from solvers.spread.puzzle import GAP, SOURCE, WAITING, Spread
from solvers.steps import Push, Start
from solvers.terrain.generating import any_shape
from solvers.text.strict import json_grid, sized_grid

_LARGE = (random_spread(40, 0), Spread((SOURCE.ljust(150, WAITING), *[WAITING * 150] * 119)))
# Larger than the boundaries, so that a fault that needs no such box is shown on one with a search in it.
_NONE_RIPE = Spread((WAITING * 10,) * 10)
_TINY = (Spread((row,)) for row in (GAP, WAITING, SOURCE, GAP * 2, SOURCE + WAITING, GAP + WAITING))
_MOST_CELLS = 10_000  # of LeetCode 542's matrix, which may be one row


def _without_gaps(grid: Spread) -> Spread:
    return Spread(tuple(row.replace(GAP, WAITING) for row in grid.rows))


def _distances(solved: Solved[Spread]) -> list[list[int]]:
    height, width = solved.puzzle.shape
    found = {step.cell: step.distance if isinstance(step, Push) else 0 for step in solved.steps}
    return [[found.get((row, column), -1) for column in range(width)] for row in range(height)]


_MATRICES = any_shape(
    replace(INPUTS, random=lambda random: map(_without_gaps, INPUTS.random(random))),
    WAITING,
    *(Spread(drawn(picture)) for picture in ("S", "..S", ". . S", "... ... ..S", "..S ... ...", "S..S")),
)

EXERCISES = (
    Exercise(
        "baekjoon-7576",
        sized_grid("M N", {"1": SOURCE, "0": WAITING, "-1": GAP}, " ").of(Spread, lambda grid: grid.rows),
        lambda grid: sides(2, 1000)(grid) and grid.count(SOURCE) + grid.count(WAITING) > 0,
        sample="7 4\n1 0 0 -1 0 0 0\n0 -1 0 -1 0 -1 0\n0 -1 0 0 0 -1 0\n0 0 0 -1 0 0 1",
        level="sources",
        rank=2,
        inputs=replace(INPUTS, extremes=(*INPUTS.extremes, _NONE_RIPE, *_LARGE)),
        large=large_spreads(2, 1000),
        classic=True,
    ),
    Exercise(
        "leetcode-994",
        json_grid({2: SOURCE, 1: WAITING, 0: GAP}).of(Spread, lambda grid: grid.rows),
        sides(1, 10),
        sample="[[2,1,1,0,1],[0,1,0,1,1],[1,1,1,1,0],[1,0,1,1,2]]",
        level="sources",
        rank=1,
        inputs=any_shape(INPUTS, WAITING, *_TINY),
        large=large_spreads(1, 10),
        function="orangesRotting",
        site=LEETCODE,
        url="https://leetcode.com/problems/rotting-oranges/",
        classic=True,
    ),
    Exercise(
        "leetcode-542",
        json_grid({0: SOURCE, 1: WAITING}, "mat", _MOST_CELLS).of(Spread, lambda grid: grid.rows),
        lambda grid: prod(grid.shape) <= _MOST_CELLS and grid.count(SOURCE) > 0,
        sample="[[0,1,1,1,1,1],[1,1,1,1,0,1],[1,1,1,1,1,1],[1,0,1,1,1,1]]",
        level="sources",
        rank=3,
        output=_distances,
        reports=(Start, Push),
        inputs=_MATRICES,
        large=large_matrices(_MOST_CELLS),
        function="updateMatrix",
        site=LEETCODE,
        one_number=False,
        url="https://leetcode.com/problems/01-matrix/",
    ),
)
