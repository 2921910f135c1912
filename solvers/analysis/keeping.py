"""What a program prints if it keeps its visited set from one case of an input to the next."""

from dataclasses import replace
from typing import Any

from solvers.analysis.judging import Output, output_in, output_of
from solvers.edition import ruled
from solvers.exercise import Exercise, lines
from solvers.problem import Problem
from solvers.several import puzzles_in
from solvers.steps import Run


class _WithKept:
    """A puzzle, with what the searches before it have left."""

    def __init__(self, puzzle: Any, kept: dict[Any, Any]) -> None:
        self.puzzle, self.kept = puzzle, kept

    def __getattr__(self, name: str) -> Any:
        return getattr(self.puzzle, name)


def printed_keeping_visited(problem: Problem[Any], exercise: Exercise[Any], given: Any) -> Output:
    """By our solver with that one change. For an exercise of several cases, whose problem has `keeping`."""
    assert problem.keeping
    kept: dict[Any, Any] = {}
    outputs = []
    for puzzle in puzzles_in(given):
        solver = problem.default_for(puzzle)
        run = replace(ruled(problem.solvers[solver].run), mistake=(problem.keeping,))
        outputs.append(output_of(problem, exercise, puzzle, solver, _answer_of(run(_WithKept(puzzle, kept)))))
    return output_in(lines(*outputs))


def _answer_of(run: Run) -> int:
    try:
        while True:
            next(run)
    except StopIteration as stop:
        return int(stop.value)
