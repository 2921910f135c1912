"""What another order, other moves and another end of the line change in the searches."""

from functools import cache, partial

from solvers.edition import Change, Edition, Ruled
from solvers.hide_and_seek.moves import USUAL_MOVES
from solvers.hide_and_seek.puzzle import Chase
from solvers.hide_and_seek.solvers import bfs, neighbors
from solvers.hide_and_seek.variants import count_by_heap, count_routes, timed_moves, zero_one

_LEADS_TO = {"L": "x - 1", "R": "x + 1", "J": "2 * x"}
_FIXED_END = tuple(
    Change(search, "max(start, target + 1)  # no need to go farther", "LINE_END")
    for search in (bfs, zero_one, count_routes, count_by_heap)
)


@cache
def _moves(usual: bool, order: str, jump_seconds: int) -> tuple[Change, ...]:
    """Moves that a visitor typed stay data, in MOVES."""
    if usual:
        plain = ", ".join(_LEADS_TO[move] for move in order)
        timed = ", ".join(f"({_LEADS_TO[move]}, {jump_seconds if move == 'J' else 1})" for move in order)
    else:
        plain = "x * times + plus for times, plus in MOVES"
        seconds = "1" if jump_seconds else "1 if times == 1 else 0"
        timed = f"\n        (x * times + plus, {seconds})\n        for times, plus in MOVES\n    "
    return (
        Change(neighbors, "x - 1, x + 1, 2 * x", plain),
        Change(timed_moves, "(x - 1, 1), (x + 1, 1), (2 * x, 0)", timed),
    )


def _edition(chase: Chase) -> Edition:
    changes = _moves(chase.moves == USUAL_MOVES, chase.order, chase.jump_seconds)
    if chase.has_short_line and chase.line_end is None:
        return Edition(changes)
    return Edition(changes + _FIXED_END, (("MOVES", chase.formulas), ("LINE_END", chase.limit)))


under_rules = partial(Ruled, edition=_edition)
