"""The Baekjoon tasks on the line. They share one input."""

from solvers.exercise import Exercise, Large, lines
from solvers.hide_and_seek.moves import MAX_POSITION
from solvers.hide_and_seek.puzzle import JUDGE_MAX, ArriveCounted, Chase, fits_judge, on_judges_line
from solvers.hide_and_seek.reading import write
from solvers.hide_and_seek.search import ChaseSearch
from solvers.messages import Message
from solvers.route import ROUTE_STEPS, flaw_in_route, route_in
from solvers.text.strict import Lines, in_lines

_POSITIONS = range(MAX_POSITION + 1)


def _take(given: Lines) -> Chase:
    n, k = given.numbers(N=_POSITIONS, K=_POSITIONS)
    return Chase(n, k)


def _flaw(chase: Chase, ours: str, theirs: str) -> Message | None:
    seconds, route = theirs.split("\n")
    search, least = ChaseSearch(on_judges_line(chase)), int(ours.partition("\n")[0])
    return flaw_in_route(search, [*map(int, route.split())], int(seconds), least)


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
    Exercise(
        "baekjoon-13913",
        _FORM,
        fits_judge,
        sample="3 21",
        level="line",
        rank=3,
        output=lambda solved: lines(solved.answer, " ".join(map(str, route_in(solved.steps)))),
        flaw=_flaw,
        reports=ROUTE_STEPS,
        runs=("bfs",),
        large=_LARGE,
        one_number=False,
    ),
)
