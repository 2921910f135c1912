"""Baekjoon 4179."""

from solvers.exercise import Exercise, sides
from solvers.fire.large import large_fires
from solvers.fire.puzzle import RUNNER, Fire
from solvers.text.strict import sized_grid, with_just_one

EXERCISES = (
    Exercise(
        "baekjoon-4179",
        sized_grid("R C", {symbol: symbol for symbol in "#.JF"}).of(
            lambda rows: Fire(with_just_one(RUNNER, rows)), lambda grid: grid.rows
        ),
        sides(1, 1000),
        sample="6 7\n#######\n#F..#.#\n#.#...#\n#..J#..\n#.#...#\n#.#####",
        level="sources",
        rank=3,
        output=lambda solved: solved.answer if solved.answer >= 0 else "IMPOSSIBLE",
        large=large_fires(1000),
        one_number=False,
        says=("IMPOSSIBLE",),
        classic=True,
    ),
)
