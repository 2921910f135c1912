"""Baekjoon 1697, hide and seek: the fewest seconds from N to K by X-1, X+1 and 2X."""

from collections.abc import Callable

from solvers.hide_and_seek import solvers
from solvers.hide_and_seek.editions import under_rules
from solvers.hide_and_seek.exercises import EXERCISES
from solvers.hide_and_seek.families import CANDIDATES, FAMILIES
from solvers.hide_and_seek.inputs import INPUTS
from solvers.hide_and_seek.mistakes import MISTAKES
from solvers.hide_and_seek.moves import MOVES_RULE, TOP_RULE
from solvers.hide_and_seek.puzzle import ORDERS, Chase, further_answers
from solvers.hide_and_seek.reading import OPTIONS, parse, write
from solvers.hide_and_seek.search import ChaseSearch
from solvers.hide_and_seek.solvers import dp
from solvers.hide_and_seek.variants import count_by_heap, count_routes, zero_one
from solvers.messages import Message, message
from solvers.problem import Problem, Solver
from solvers.rules import choice_rule, order_rule

__all__ = ["Chase", "bfs", "dp"]

bfs = under_rules(solvers.bfs)


def _needing(
    question: str, jump_cost: str = "", short_line: bool = False
) -> Callable[[Chase], Message | None]:
    def unfit(chase: Chase) -> Message | None:
        if chase.question != question:
            return message(f"unfit.chase.question.{question}")
        if jump_cost and chase.jump_cost != jump_cost:
            return message(f"unfit.chase.jump_cost.{jump_cost}")
        return message("unfit.chase.table") if short_line and not chase.has_short_line else None

    return unfit


PROBLEM = Problem(
    name="hide-and-seek",
    rank=2,
    parse=parse,
    write=write,
    search=ChaseSearch,
    options=OPTIONS,
    solvers={
        "bfs": Solver(bfs, unfit=_needing("seconds", "1")),
        "dp": Solver(
            dp,
            ("writes",),
            view="table",
            follows_order=False,
            unfit=_needing("seconds", "1", short_line=True),
            has_frontier=False,
        ),
        "zero-one": Solver(under_rules(zero_one), view="deque", unfit=_needing("seconds", "0")),
        "count": Solver(under_rules(count_routes), view="counts", unfit=_needing("routes", "1")),
        "count-by-heap": Solver(under_rules(count_by_heap), view="counts by heap", unfit=_needing("routes")),
    },
    mistakes=MISTAKES,
    rules={
        "question": choice_rule("question", ("seconds", "routes")),
        "jump-cost": choice_rule("jump-cost", ("1", "0")),
        "moves": MOVES_RULE,
        "top": TOP_RULE,
        "order": order_rule(ORDERS),
    },
    further_answers=further_answers,
    exercises=EXERCISES,
    inputs=INPUTS,
    families=FAMILIES,
    candidates=CANDIDATES,
    sized=lambda k: Chase(0, k),
    sizes=(10, 30, 100, 300, 1000, 3000, 10_000),
)
