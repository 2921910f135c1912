"""Baekjoon 7576 and LeetCode 994: the days until a spread from many sources has reached every cell."""

from solvers.grid import ORDERS, folded, in_order
from solvers.messages import message
from solvers.problem import Problem, Solver
from solvers.rules import order_rule
from solvers.search import Needs
from solvers.spread import solvers
from solvers.spread.exercises import EXERCISES
from solvers.spread.inputs import CANDIDATES, FAMILIES, INPUTS
from solvers.spread.large import plain
from solvers.spread.mistakes import MISTAKES
from solvers.spread.puzzle import SOURCE, WAITING, Spread
from solvers.spread.reading import parse, recognizes, write
from solvers.terrain.puzzle import MAX_SIDE
from solvers.terrain.reading import OPTIONS
from solvers.terrain.search import TerrainSearch

__all__ = ["Spread", "bfs"]

bfs = in_order(solvers.bfs)

PROBLEM = Problem(
    name="spread",
    rank=6,
    parse=parse,
    write=write,
    search=lambda grid: TerrainSearch(grid, SOURCE, Needs.DISTANCES),
    recognizes=recognizes,
    options=OPTIONS,
    solvers={"bfs": Solver(bfs)},
    mistakes=MISTAKES,
    rules={"order": order_rule(ORDERS)},
    exercises=EXERCISES,
    inputs=INPUTS,
    plain=plain,
    too_large=lambda grid: message("cases.long_side", most=MAX_SIDE) if max(grid.shape) > MAX_SIDE else None,
    families=FAMILIES,
    candidates=CANDIDATES,
    sized=lambda n: Spread(folded(SOURCE.ljust(n * n, WAITING), n)),
    sizes=(2, 3, 5, 7, 10, 14, 20),
)
