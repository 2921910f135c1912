"""What a judge gives to a program, and what it wants back."""

import json
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from random import Random
from typing import Any

from solvers.analysis.counterexamples import example_of
from solvers.analysis.running import Outcome, generator_of, outcome_of, puzzle_for
from solvers.exercise import Exercise, Inputs, Solved, lines
from solvers.messages import Message, message
from solvers.mistake import made_in
from solvers.problem import Problem
from solvers.several import puzzles_in
from solvers.steps import Step
from solvers.tracing.limits import Progress

Output = int | str  # a number, if the output is just that
NO_ANSWER = message("route.form")  # the flaw of an output that has another form than ours


@dataclass(frozen=True)
class Printed:
    """How a run ended, and what a program that ran so would print."""

    outcome: Outcome
    output: Output | None


@dataclass(frozen=True)
class Wanted:
    """Our output for each case of an input. It judges any other."""

    exercise: Exercise[Any] | None
    puzzles: tuple[Any, ...]
    outputs: tuple[Output, ...]

    @cached_property
    def output(self) -> Output:
        return _joined(self.outputs)

    def accepts(self, output: Output | None) -> bool:
        if output in (None, self.output) or not (self.exercise and self.exercise.flaw):
            return output == self.output
        return self.flaw_in(output) is None

    def flaw_in(self, output: Output | None) -> Message | None:
        """The first, where any valid answer passes."""
        assert self.exercise and self.exercise.flaw
        left = iter(str(output).split("\n"))
        for puzzle, ours in zip(self.puzzles, map(str, self.outputs), strict=True):
            count = ours.count("\n") + 1
            if len(theirs := [*islice(left, count)]) < count:
                return NO_ANSWER
            try:
                if lines(*theirs) != ours and (flaw := self.exercise.flaw(puzzle, ours, lines(*theirs))):
                    return flaw
            except (ValueError, LookupError):
                return NO_ANSWER
        return None if next(left, None) is None else NO_ANSWER


def output_in(text: str, exercise: Exercise[Any] | None = None) -> Output:
    """A judge minds line breaks, but not the spaces in a line or the blank lines at the ends.

    Of a function's JSON, it minds only the value.
    """
    if exercise and exercise.gives_json:
        with suppress(ValueError, RecursionError):
            return json.dumps(json.loads(text, parse_float=_number))
    plain = "\n".join(" ".join(line.split()) for line in text.strip().splitlines())
    is_number = plain.removeprefix("-").isdecimal() and len(plain) < 19 and str(int(plain)) == plain
    return int(plain) if is_number else plain


def _number(text: str) -> float:
    return int(number) if (number := float(text)).is_integer() else number


def _joined(outputs: Sequence[Output]) -> Output:
    return outputs[0] if len(outputs) == 1 else output_in(lines(*outputs))


def printed_by(
    problem: Problem[Any],
    exercise: Exercise[Any] | None,
    given: Any,
    solver: str,
    limit: int | None = None,
    progress: Progress | None = None,
) -> Printed:
    """Run a solver or a mistake on each case, until one fails. With no exercise, it prints its answers."""
    outputs, steps = [], 0
    for puzzle in puzzles_in(given):
        outcome = outcome_of(problem, puzzle, solver, limit, progress)
        outcome = replace(outcome, steps=(steps := steps + outcome.steps))
        if outcome.answer is None:
            return Printed(outcome, None)
        outputs.append(
            output_of(problem, exercise, puzzle, solver, outcome.answer)
            if exercise
            else output_in(lines(*outcome.answers))
        )
    return Printed(outcome, _joined(outputs))


def wanted_for(
    problem: Problem[Any], exercise: Exercise[Any] | None, given: Any, progress: Progress | None = None
) -> Wanted:
    """The size limits bound a default solver's work, so it may always run to its answer."""

    def right(puzzle: Any) -> Output:
        printed = printed_by(problem, exercise, puzzle, problem.default_for(puzzle), sys.maxsize, progress)
        assert printed.output is not None
        return printed.output

    return Wanted(exercise, puzzles_in(given), tuple(map(right, puzzles_in(given))))


def plainly_wanted(problem: Problem[Any], exercise: Exercise[Any], given: Any) -> Wanted | None:
    """The same by a plain solution, if that gives all that the output is made from."""
    outputs = []
    for puzzle in puzzles_in(given):
        if exercise.plain:
            outputs.append(output_in(str(exercise.plain(puzzle))))
        elif exercise.reports or (answer := problem.plain(puzzle)) is None:
            return None
        else:
            outputs.append(output_of(problem, exercise, puzzle, "", answer))
    return Wanted(exercise, puzzles_in(given), tuple(outputs))


def output_of(
    problem: Problem[Any], exercise: Exercise[Any], puzzle: Any, solver: str, answer: int
) -> Output:
    """For a run that is known to end with this answer."""
    steps = [*_reported(problem, exercise, puzzle, solver)] if exercise.reports else []
    value = exercise.output(Solved(puzzle, answer, steps))
    return json.dumps(value) if exercise.gives_json else output_in(str(value))


def _reported(problem: Problem[Any], exercise: Exercise[Any], puzzle: Any, solver: str) -> Iterator[Step]:
    is_own_route = exercise.flaw and not problem.solver(solver).finds_best  # as long as its answer says
    runs = [] if is_own_route else [problem.solvers[name].run for name in exercise.runs]
    if solver in problem.mistakes:
        runs = [made_in(problem.mistakes[solver], run) for run in runs]
    for run in runs or [generator_of(problem, solver)]:
        yield from (s for s in run(puzzle_for(problem, puzzle, solver)) if isinstance(s, exercise.reports))


def could_give(problem: Problem[Any], exercise: Exercise[Any], given: Any) -> bool:
    """Whether the input is within the judge's limits. A board alone stands for any input that holds it."""
    puzzles = puzzles_in(given)
    return len(puzzles) < exercise.form.cases.stop and all(
        problem.is_legal(exercise, each) for each in puzzles
    )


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
