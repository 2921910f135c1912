"""Codewars "Path Finder #2": the fewest moves through a maze."""

from solvers.grid import ORDERS
from solvers.maze.inputs import INPUTS
from solvers.maze.mistakes import MISTAKES
from solvers.maze.puzzle import Maze, corner_to_corner, fits_judge
from solvers.maze.reading import OPTIONS, parse, write
from solvers.maze.results import answer_note, details
from solvers.maze.solvers import bfs, recursive, relaxation
from solvers.problem import Problem, Solver

__all__ = ["Maze", "bfs", "recursive", "relaxation"]

PROBLEM = Problem(
    name="maze",
    rank=1,
    judge_url="https://www.codewars.com/kata/57658bfa28ed87ecfa00058a",
    parse=parse,
    write=write,
    options=OPTIONS,
    fits_judge=fits_judge,
    solvers={
        "bfs": Solver(bfs),
        "relaxation": Solver(relaxation, ("pushes", "pops", "writes"), follows_order=False),
        "recursive": Solver(recursive, ("calls", "writes"), follows_order=False),
    },
    mistakes=MISTAKES,
    orders=tuple(ORDERS),
    inputs=INPUTS,
    details=details,
    answer_note=answer_note,
    sized=lambda n: corner_to_corner(*["." * n] * n),
    sizes=(2, 3, 5, 7, 10, 14, 20),
)
