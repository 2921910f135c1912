"""What a judge gives to a program, and what it wants back."""

import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from random import Random
from typing import Any

from solvers.analysis.counterexamples import example_of
from solvers.analysis.mutation import made_in
from solvers.analysis.running import Outcome, generator_of, outcome_of, puzzle_for
from solvers.exercise import Exercise, Inputs, Solved, lines
from solvers.problem import Problem
from solvers.steps import Step
from solvers.tracing.limits import Progress

Output = int | str  # a number, if the output is just that


@dataclass(frozen=True)
class Printed:
    """How a run ended, and what a program that ran so would print."""

    outcome: Outcome
    output: Output | None


def output_in(text: str) -> Output:
    """A judge minds line breaks, but not the spaces in a line or the blank lines at the ends."""
    plain = "\n".join(" ".join(line.split()) for line in text.strip().splitlines())
    is_number = plain.removeprefix("-").isdecimal() and len(plain) < 19 and str(int(plain)) == plain
    return int(plain) if is_number else plain


def printed_by(
    problem: Problem[Any],
    exercise: Exercise[Any] | None,
    puzzle: Any,
    solver: str,
    limit: int | None = None,
    progress: Progress | None = None,
) -> Printed:
    """Run a solver or a mistake. With no exercise, it prints its answers, a line each."""
    outcome = outcome_of(problem, puzzle, solver, limit, progress)
    if outcome.answer is None:
        return Printed(outcome, None)
    if exercise is None:
        return Printed(outcome, output_in(lines(*outcome.answers)))
    return Printed(outcome, output_of(problem, exercise, puzzle, solver, outcome.answer))


def right_output(
    problem: Problem[Any], exercise: Exercise[Any] | None, puzzle: Any, progress: Progress | None = None
) -> Output:
    """The size limits bound a default solver's work, so it may always run to its answer."""
    output = printed_by(problem, exercise, puzzle, problem.default_for(puzzle), sys.maxsize, progress).output
    assert output is not None
    return output


def output_of(
    problem: Problem[Any], exercise: Exercise[Any], puzzle: Any, solver: str, answer: int
) -> Output:
    """For a run that is known to end with this answer."""
    steps = [*_reported(problem, exercise, puzzle, solver)] if exercise.reports else []
    return output_in(str(exercise.output(Solved(puzzle, answer, steps))))


def _reported(problem: Problem[Any], exercise: Exercise[Any], puzzle: Any, solver: str) -> Iterator[Step]:
    runs = [problem.solvers[name].run for name in exercise.runs]
    if solver in problem.mistakes:
        runs = [made_in(problem.mistakes[solver], run) for run in runs]
    for run in runs or [generator_of(problem, solver)]:
        yield from (s for s in run(puzzle_for(problem, puzzle, solver)) if isinstance(s, exercise.reports))


def legal_inputs(problem: Problem[Any], exercise: Exercise[Any]) -> Inputs[Any]:
    """Puzzles under the exercise's rules that its judge could give."""
    inputs = exercise.inputs or problem.inputs

    def random(source: Random) -> Iterator[Any]:
        return _legal(problem, exercise, inputs.random(source))

    def smaller(puzzle: Any) -> Iterator[Any]:
        simpler = (
            other for other in inputs.smaller(puzzle) if inputs.complexity(other) < inputs.complexity(puzzle)
        )
        return _legal(problem, exercise, simpler)

    boundaries = {
        name: legal for name, each in inputs.boundaries.items() for legal in _legal(problem, exercise, [each])
    }
    extremes = tuple(_legal(problem, exercise, inputs.extremes))
    return Inputs(boundaries, extremes, random, smaller, inputs.complexity)


def legal_examples(problem: Problem[Any], exercise: Exercise[Any]) -> list[Any]:
    """The inputs that break the classic mistakes."""
    return [*_legal(problem, exercise, (example_of(problem, name) for name in problem.mistakes))]


def _legal(problem: Problem[Any], exercise: Exercise[Any], puzzles: Iterable[Any]) -> Iterator[Any]:
    ruled = (problem.with_rules(puzzle, exercise.rules) for puzzle in puzzles)
    return (puzzle for puzzle in ruled if problem.is_legal(exercise, puzzle))
