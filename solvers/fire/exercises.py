"""The judges' burning buildings."""

from typing import Any

from solvers.exercise import ONE_CASE, Exercise, Solved, sides
from solvers.fire.large import large_fires
from solvers.fire.puzzle import FIRE, RUNNER, Fire
from solvers.text.strict import sized_grid, with_just_one


def _minutes(solved: Solved[Fire]) -> int | str:
    return solved.answer if solved.answer >= 0 else "IMPOSSIBLE"


def _burning(name: str, header: str, runner: str, fire: str, cases: range, **own: Any) -> Exercise[Fire]:
    """The two judges differ only in how they write a building."""
    rows = sized_grid(header, {"#": "#", ".": ".", runner: RUNNER, fire: FIRE}, cases=cases)
    form = rows.of(lambda rows: Fire(with_just_one(RUNNER, rows, runner)), lambda grid: grid.rows)
    own |= {"output": _minutes, "large": large_fires(1000), "one_number": False, "says": ("IMPOSSIBLE",)}
    return Exercise(name, form, sides(1, 1000), level="sources", **own)


_ONE = "6 7\n#######\n#F..#.#\n#.#...#\n#..J#..\n#.#...#\n#.#####"
_TWO = "2\n7 5\n#######\n#*.#..#\n#..@...\n#.#..##\n#######\n5 4\n##.##\n#*..#\n#..@#\n#####"
EXERCISES = (
    _burning("baekjoon-4179", "R C", "J", "F", ONE_CASE, sample=_ONE, rank=4, classic=True),
    _burning("baekjoon-5427", "w h", "@", "*", range(1, 101), sample=_TWO, rank=5),
)
