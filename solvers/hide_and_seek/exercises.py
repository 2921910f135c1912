"""The three Baekjoon tasks on the line. They differ in their rules alone."""

from solvers.exercise import Exercise, lines
from solvers.hide_and_seek.moves import MAX_POSITION
from solvers.hide_and_seek.puzzle import ArriveCounted, Chase, fits_judge
from solvers.hide_and_seek.reading import write
from solvers.text.strict import Lines, in_lines

_POSITIONS = range(MAX_POSITION + 1)


def _take(given: Lines) -> Chase:
    n, k = given.numbers(N=_POSITIONS, K=_POSITIONS)
    return Chase(n, k)


_FORM = in_lines(_take, write)

EXERCISES = (
    Exercise("baekjoon-1697", _FORM, fits_judge, sample="6 23", level="line", rank=1, classic=True),
    Exercise(
        "baekjoon-13549", _FORM, fits_judge, sample="3 22", level="state", rank=2, rules={"jump-cost": "0"}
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
        one_number=False,
    ),
)
