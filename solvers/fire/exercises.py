"""The judges' burning buildings."""

from solvers.exercise import Exercise, Solved, sides
from solvers.fire.large import large_fires
from solvers.fire.puzzle import FIRE, RUNNER, Fire
from solvers.text.strict import sized_grid, with_just_one


def _minutes(solved: Solved[Fire]) -> int | str:
    return solved.answer if solved.answer >= 0 else "IMPOSSIBLE"


EXERCISES = (
    Exercise(
        "baekjoon-4179",
        sized_grid("R C", {symbol: symbol for symbol in "#.JF"}).of(
            lambda rows: Fire(with_just_one(RUNNER, rows)), lambda grid: grid.rows
        ),
        sides(1, 1000),
        sample="6 7\n#######\n#F..#.#\n#.#...#\n#..J#..\n#.#...#\n#.#####",
        level="sources",
        rank=4,
        output=_minutes,
        large=large_fires(1000),
        one_number=False,
        says=("IMPOSSIBLE",),
        classic=True,
    ),
    Exercise(
        "baekjoon-5427",
        sized_grid("w h", {"#": "#", ".": ".", "@": RUNNER, "*": FIRE}, cases=range(1, 101)).of(
            lambda rows: Fire(with_just_one(RUNNER, rows, "@")), lambda grid: grid.rows
        ),
        sides(1, 1000),
        sample="2\n7 5\n#######\n#*.#..#\n#..@...\n#.#..##\n#######\n5 4\n##.##\n#*..#\n#..@#\n#####",
        level="sources",
        rank=5,
        output=_minutes,
        large=large_fires(1000),
        one_number=False,
        says=("IMPOSSIBLE",),
    ),
)
