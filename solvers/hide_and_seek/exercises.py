"""The three Baekjoon tasks on the line. They differ in their rules alone."""

from solvers.exercise import Exercise, Large, lines
from solvers.hide_and_seek.moves import MAX_POSITION
from solvers.hide_and_seek.puzzle import JUDGE_MAX, ArriveCounted, Chase, fits_judge
from solvers.hide_and_seek.reading import write
from solvers.text.strict import Lines, in_lines

_POSITIONS = range(MAX_POSITION + 1)


def _take(given: Lines) -> Chase:
    n, k = given.numbers(N=_POSITIONS, K=_POSITIONS)
    return Chase(n, k)


_FORM = in_lines(_take, write)
_LARGE = (
    Large("forward", lambda size: Chase(1, size), JUDGE_MAX),
    Large("back", lambda size: Chase(size, 1), JUDGE_MAX),
)

EXERCISES = (
    Exercise(
        "baekjoon-1697", _FORM, fits_judge, sample="6 23", level="line", rank=1, large=_LARGE, classic=True
    ),
    Exercise(
        "baekjoon-13549",
        _FORM,
        fits_judge,
        sample="3 22",
        level="state",
        rank=2,
        rules={"jump-cost": "0"},
        large=_LARGE,
    ),
    Exercise(
        "baekjoon-12851",
        _FORM,
        fits_judge,
        sample="1 10",
        level="line",
        rank=2,
        output=lambda solved: lines(solved.answer, sum(step.routes for step in solved.steps)),
        reports=(ArriveCounted,),
        rules={"question": "routes"},
        large=_LARGE,
        one_number=False,
    ),
)
