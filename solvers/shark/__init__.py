"""Baekjoon 16236, baby shark: the seconds until nothing edible is in reach."""

from solvers.grid import ORDERS, in_order
from solvers.problem import Problem, Solver
from solvers.rules import order_rule
from solvers.shark import solvers
from solvers.shark.exercises import EXERCISES
from solvers.shark.families import CANDIDATES, FAMILIES
from solvers.shark.inputs import INPUTS
from solvers.shark.mistakes import MISTAKES
from solvers.shark.puzzle import SHARK, CallMother, Eat, Sea
from solvers.shark.reading import OPTIONS, parse, write
from solvers.shark.search import first_search

__all__ = ["Sea", "bfs", "full_scan"]

bfs, full_scan = in_order(solvers.bfs), in_order(solvers.full_scan)

PROBLEM = Problem(
    name="shark",
    rank=3,
    parse=parse,
    write=write,
    search=first_search,
    options=OPTIONS,
    solvers={"bfs": Solver(bfs), "full-scan": Solver(full_scan)},
    mistakes=MISTAKES,
    rules={"order": order_rule(ORDERS)},
    exercises=EXERCISES,
    inputs=INPUTS,
    families=FAMILIES,
    candidates=CANDIDATES,
    sized=lambda n: Sea(((SHARK,) + (1,) * (n - 1),) + ((1,) * n,) * (n - 1)),
    sizes=(2, 3, 4, 6, 8, 11, 14),
    milestones=(Eat, CallMother),
)
