"""What a program prints if it keeps its visited set from one case of an input to the next."""

import sys
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from solvers.analysis.judging import Output, Printed, output_in, output_of
from solvers.analysis.running import outcome_of_run
from solvers.edition import ruled
from solvers.exercise import ONE_CASE, Exercise, lines
from solvers.problem import Problem
from solvers.several import puzzles_in
from solvers.tracing.limits import Progress

KEEPS_VISITED = "keeps-visited"  # beside the names of a problem's own mistakes


class _WithKept:
    """A puzzle, with what the searches before it have left."""

    def __init__(self, puzzle: Any, kept: dict[Any, Any]) -> None:
        self.puzzle, self.kept = puzzle, kept

    def __getattr__(self, name: str) -> Any:
        return getattr(self.puzzle, name)


def may_keep_visited(problem: Problem[Any], exercise: Exercise[Any] | None) -> bool:
    return bool(problem.keeping and exercise and exercise.form.cases != ONE_CASE)


def runs_keeping_visited(
    problem: Problem[Any], exercise: Exercise[Any], given: Any, progress: Progress | None = None
) -> Iterator[Printed]:
    """Case by case, by our solver with that one change. `progress` hears the steps of each case."""
    assert problem.keeping
    kept: dict[Any, Any] = {}
    for puzzle in puzzles_in(given):
        solver = problem.default_for(puzzle)
        run = replace(ruled(problem.solvers[solver].run), mistake=(problem.keeping,))
        outcome = outcome_of_run(problem, puzzle, run(_WithKept(puzzle, kept)), sys.maxsize, progress)
        assert outcome.answer is not None  # marks can only end a search early
        yield Printed(outcome, output_of(problem, exercise, puzzle, solver, outcome.answer))


def printed_keeping_visited(
    problem: Problem[Any], exercise: Exercise[Any], given: Any, progress: Progress | None = None
) -> Output:
    runs = runs_keeping_visited(problem, exercise, given, progress)
    return output_in(lines(*(each.output for each in runs)))
