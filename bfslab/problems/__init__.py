"""How each problem looks and what it asks, in a package that is named as its package in `solvers`."""

from typing import Any

from bfslab.problems.boardless import BOARDLESS
from bfslab.problems.parts import part_of
from bfslab.problems.view import View
from bfslab.scene.scene import Scene
from solvers.analysis.recording import trace_of
from solvers.analysis.running import puzzle_for
from solvers.problem import Problem
from solvers.registry import problem_named
from solvers.tracing.limits import Progress
from solvers.tracing.trace import Trace


def view_of(problem_name: str) -> View[Any]:
    view: View[Any] = part_of(problem_name, "view") or BOARDLESS
    return view


def scene_of(
    problem_name: str, puzzle: Any, solver: str, progress: Progress | None = None, limit: int | None = None
) -> Scene:
    """The run of a solver or a mistake."""
    problem = problem_named(problem_name)
    trace = trace_of(problem, puzzle, solver, limit, progress)
    puzzle, mistaken = puzzle_for(problem, puzzle, solver), solver in problem.mistakes
    return view_of(problem_name).scene(puzzle, trace, problem.solver(solver).view, mistaken)


def details_of(problem: Problem[Any], puzzle: Any, solver: str, trace: Trace) -> dict[str, Any]:
    """The route and the like, as plain data."""
    return view_of(problem.name).details(
        puzzle_for(problem, puzzle, solver), trace, problem.solver(solver).view
    )
