"""The trace of a solver or a mistake, by name. It stands apart from running, which needs no NumPy."""

from typing import Any

from solvers.analysis.running import run_of, step_limit
from solvers.problem import Problem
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
    return record(run_of(problem, puzzle, solver), puzzle.space, limit, progress)
