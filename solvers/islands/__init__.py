"""Baekjoon 2667 and LeetCode 200: how many islands, and how large."""

from solvers.edition import Change, Edition, Ruled
from solvers.grid import ORDERS, ordered
from solvers.islands import solvers
from solvers.islands.exercises import EXERCISES
from solvers.islands.inputs import CANDIDATES, FAMILIES, INPUTS
from solvers.islands.large import plain
from solvers.islands.mistakes import MISTAKES
from solvers.islands.puzzle import LAND, Islands
from solvers.islands.reading import parse, write
from solvers.problem import Problem, Solver
from solvers.rules import choice_rule, order_rule
from solvers.search import Needs
from solvers.terrain.reading import OPTIONS
from solvers.terrain.search import TerrainSearch

__all__ = ["Islands", "bfs"]


def _edition(grid: Islands) -> Edition:
    return Edition((solvers.BY_CORNERS_TOO,) if grid.moves == "8" else (), ordered(grid.order).names)


bfs = Ruled(solvers.bfs, _edition)

PROBLEM = Problem(
    name="islands",
    rank=5,
    parse=parse,
    write=write,
    search=lambda grid: TerrainSearch(grid, LAND, Needs.AREAS, grid.offsets),
    recognizes=lambda text: False,  # any map of 0 and 1 may as well be a maze
    options=OPTIONS,
    solvers={"bfs": Solver(bfs)},
    mistakes=MISTAKES,
    rules={"moves": choice_rule("moves", ("4", "8")), "order": order_rule(ORDERS)},
    exercises=EXERCISES,
    inputs=INPUTS,
    plain=plain,
    keeping=Change(solvers.bfs, "reached: dict[Cell, int] = {}", "reached = grid.kept"),
    families=FAMILIES,
    candidates=CANDIDATES,
    sized=lambda n: Islands((LAND * n,) * n),
    sizes=(2, 3, 5, 7, 10, 14, 20),
)
