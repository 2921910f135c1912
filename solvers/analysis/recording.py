"""The trace of a solver or a mistake, by name. It stands apart from running, which needs no NumPy."""

from typing import Any

from solvers.analysis.running import run_of, step_limit
from solvers.problem import Problem
from solvers.space import Discovered
from solvers.tracing.frontier import peak_of
from solvers.tracing.limits import Progress
from solvers.tracing.recorder import record
from solvers.tracing.trace import Trace


def trace_of(
    problem: Problem[Any],
    puzzle: Any,
    solver: str,
    limit: int | None = None,
    progress: Progress | None = None,
) -> Trace:
    limit = limit or step_limit(problem, puzzle, solver, progress)
    space = puzzle.space
    if isinstance(space, Discovered) and solver in problem.mistakes:  # its places are compared by number
        space = trace_of(problem, puzzle, problem.mistakes[solver].solver, progress=progress).space
    return record(run_of(problem, puzzle, solver), space, limit, progress)


def peak_for(problem: Problem[Any], solver: str, trace: Trace) -> int | None:
    """The most entries that the frontier held at once, or None if the solver has no frontier."""
    return peak_of(trace) if problem.solver(solver).has_frontier else None
