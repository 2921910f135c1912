"""Baekjoon 4179: the minutes that a runner needs to get off a burning grid."""

from solvers.edition import Change
from solvers.fire import solvers
from solvers.fire.exercises import EXERCISES
from solvers.fire.inputs import CANDIDATES, FAMILIES, INPUTS
from solvers.fire.large import plain
from solvers.fire.mistakes import MISTAKES
from solvers.fire.puzzle import FIRE, OPEN, RUNNER, Fire
from solvers.fire.reading import parse, write
from solvers.fire.search import EscapeSearch
from solvers.grid import ORDERS, folded, in_order
from solvers.problem import Problem, Solver
from solvers.rules import order_rule
from solvers.terrain.reading import OPTIONS

__all__ = ["Fire", "bfs"]

bfs = in_order(solvers.bfs)

PROBLEM = Problem(
    name="fire",
    rank=7,
    parse=parse,
    write=write,
    search=EscapeSearch,
    recognizes=lambda text: RUNNER in text,
    options=OPTIONS,
    solvers={"bfs": Solver(bfs)},
    mistakes=MISTAKES,
    rules={"order": order_rule(ORDERS)},
    exercises=EXERCISES,
    inputs=INPUTS,
    plain=plain,
    keeping=Change(
        solvers.escape,
        "visited = {grid.runner}",
        'visited = grid.kept.setdefault("visited", set())\n    visited.add(grid.runner)',
    ),
    families=FAMILIES,
    candidates=CANDIDATES,
    sized=lambda n: Fire(folded(FIRE + RUNNER.center(n * n, OPEN)[1:], n)),
    sizes=(3, 5, 7, 11, 15, 21),
)
