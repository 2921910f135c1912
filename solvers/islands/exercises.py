"""The judges' maps of islands."""

from solvers.exercise import Exercise, lines, sides
from solvers.grid import drawn
from solvers.islands.inputs import INPUTS
from solvers.islands.large import large_maps, plain_sizes
from solvers.islands.puzzle import LAND, WATER, Islands, Measure
from solvers.sites import LEETCODE
from solvers.terrain.generating import any_shape
from solvers.terrain.puzzle import cells_with
from solvers.text.strict import ANY_COUNT, Lines, in_lines, json_grid, sized_grid

_SYMBOLS = {"0": WATER, "1": LAND}
_FIELD_SIDES = range(1, 101)  # past the judge's, but not far: one line stands for a whole field
_ANY_MAPS = any_shape(
    INPUTS,
    WATER,
    *(Islands(drawn(picture)) for picture in ("L", "#", "L#L", "L # L", "#L L#", "L# #L", "LL#L# #L##L")),
)


def _take_field(given: Lines) -> Islands:
    width, height, count = given.numbers(M=_FIELD_SIDES, N=_FIELD_SIDES, K=range(10_001))
    rows = [[WATER] * width for _ in range(height)]
    for column, row in given.pairs(count, X=range(width), Y=range(height)):
        rows[row][column] = LAND
    return Islands(tuple(map("".join, rows)))


def _write_field(field: Islands) -> str:
    (height, width), land = field.shape, cells_with(field, LAND)
    return lines(f"{width} {height} {len(land)}", *(f"{column} {row}" for row, column in land), "")


def _count_and_largest(sizes: list[int]) -> str:
    return lines(len(sizes), max(sizes, default=0))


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
    Exercise(
        "baekjoon-1926",
        sized_grid("n m", _SYMBOLS, " ").of(Islands, lambda grid: grid.rows),
        sides(1, 500),
        sample="5 7\n1 1 0 0 1 1 0\n0 1 0 1 1 0 0\n0 0 0 1 0 0 1\n1 0 1 1 0 1 1\n1 0 0 0 1 0 0",
        level="flood-fill",
        rank=3,
        output=lambda solved: _count_and_largest([step.size for step in solved.steps]),
        plain=lambda grid: _count_and_largest(plain_sizes(grid)),
        reports=(Measure,),
        inputs=_ANY_MAPS,
        large=large_maps(1, 500),
        one_number=False,
    ),
    Exercise(
        "baekjoon-1012",
        in_lines(_take_field, _write_field, sides(1, _FIELD_SIDES[-1]), cases=ANY_COUNT),
        lambda field: sides(1, 50)(field) and field.count(LAND) > 0,
        sample="2\n6 4 9\n0 0\n1 0\n4 0\n1 1\n3 1\n4 1\n5 2\n0 3\n5 3\n4 3 4\n1 0\n2 0\n2 1\n0 2",
        level="flood-fill",
        rank=4,
        inputs=_ANY_MAPS,
        large=large_maps(1, 50),
    ),
    Exercise(
        "baekjoon-4963",
        sized_grid("w h", _SYMBOLS, " ", cases=ANY_COUNT, until="0 0").of(Islands, lambda grid: grid.rows),
        sides(1, 50),
        sample="6 4\n1 0 0 1 1 0\n0 1 0 0 0 1\n1 0 0 0 0 0\n0 0 1 1 0 1\n3 2\n1 0 1\n1 0 0\n0 0",
        level="flood-fill",
        rank=5,
        rules={"moves": "8"},
        inputs=_ANY_MAPS,
        large=large_maps(1, 50),
    ),
)
