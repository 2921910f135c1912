"""The Baekjoon tasks on the line. They share one input."""

from functools import partial

from solvers.exercise import Exercise, Large, lines
from solvers.hide_and_seek.moves import MAX_POSITION
from solvers.hide_and_seek.puzzle import JUDGE_MAX, ArriveCounted, Chase, fits_judge, on_judges_line
from solvers.hide_and_seek.reading import write
from solvers.hide_and_seek.search import ChaseSearch
from solvers.messages import Message
from solvers.route import ROUTE_STEPS, flaw_in_route, route_in
from solvers.text.strict import in_lines

_POSITIONS = range(MAX_POSITION + 1)


def _flaw(chase: Chase, ours: str, theirs: str) -> Message | None:
    seconds, route = theirs.split("\n")
    search, least = ChaseSearch(on_judges_line(chase)), int(ours.partition("\n")[0])
    return flaw_in_route(search, [*map(int, route.split())], int(seconds), least)


_FORM = in_lines(lambda given: Chase(*next(given.pairs(1, N=_POSITIONS, K=_POSITIONS))), write)
_LARGE = (
    Large("forward", lambda size: Chase(1, size), JUDGE_MAX),
    Large("back", lambda size: Chase(size, 1), JUDGE_MAX),
)

_on_the_line = partial(Exercise, form=_FORM, within_limits=fits_judge, large=_LARGE)

EXERCISES = (
    _on_the_line("baekjoon-1697", sample="6 23", level="line", rank=1, classic=True),
    _on_the_line("baekjoon-13549", sample="3 22", level="state", rank=2, rules={"jump-cost": "0"}),
    _on_the_line(
        "baekjoon-12851",
        sample="1 10",
        level="line",
        rank=2,
        output=lambda solved: lines(solved.answer, sum(step.routes for step in solved.steps)),
        reports=(ArriveCounted,),
        rules={"question": "routes"},
        one_number=False,
    ),
    _on_the_line(
        "baekjoon-13913",
        sample="3 21",
        level="line",
        rank=3,
        output=lambda solved: lines(solved.answer, " ".join(map(str, route_in(solved.steps)))),
        flaw=_flaw,
        reports=ROUTE_STEPS,
        runs=("bfs",),
        one_number=False,
    ),
)
