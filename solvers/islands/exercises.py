"""The judges' maps of islands."""

from solvers.exercise import Exercise, lines, sides
from solvers.islands.inputs import INPUTS
from solvers.islands.large import large_maps
from solvers.islands.puzzle import LAND, WATER, Islands, Measure
from solvers.sites import LEETCODE
from solvers.terrain.generating import any_shape
from solvers.text.strict import json_grid, sized_grid

_SYMBOLS = {"0": WATER, "1": LAND}

EXERCISES = (
    Exercise(
        "baekjoon-2667",
        sized_grid("N", _SYMBOLS).of(Islands, lambda grid: grid.rows),
        sides(5, 25),
        sample="7\n1100110\n1001110\n0000100\n0110001\n0110101\n0000101\n1100111",
        level="flood-fill",
        rank=2,
        output=lambda solved: lines(solved.answer, *sorted(step.size for step in solved.steps)),
        reports=(Measure,),
        large=large_maps(5, 25),
        one_number=False,
        classic=True,
    ),
    Exercise(
        "leetcode-200",
        json_grid(_SYMBOLS).of(Islands, lambda grid: grid.rows),
        sides(1, 300),
        sample='[["1","1","0","0","1","1"],["1","0","0","1","0","1"],["0","0","1","1","0","0"],'
        '["1","0","0","1","0","1"]]',
        level="flood-fill",
        rank=1,
        inputs=any_shape(INPUTS, WATER, Islands((LAND,)), Islands((WATER,)), Islands((LAND * 60,) * 40)),
        large=large_maps(1, 300),
        function="numIslands",
        site=LEETCODE,
        url="https://leetcode.com/problems/number-of-islands/",
        classic=True,
    ),
)
