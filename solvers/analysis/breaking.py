"""Finding inputs that break a classic mistake."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import prod
from random import Random
from typing import Any

from solvers.analysis.counterexamples import shrinking
from solvers.analysis.floods import floods_for_good
from solvers.analysis.judging import Wanted, legal_inputs, output_of
from solvers.analysis.running import outcome_of
from solvers.exercise import Exercise, Inputs
from solvers.problem import P, Problem
from solvers.tracing.limits import Progress

# Work is counted in steps, not seconds, so that a seed gives the same input on any machine.
_STEP_BUDGET = 1_500_000
_STEPS_TO_SET_UP = 100  # about what making an input costs
_MOST_PLACES = 200  # every classic mistake shows on a board this small
_FINDS = 4  # shrinking can get stuck, so several finds are shrunk


@dataclass
class _Trials:
    """Runs a mistake beside its right solver, and counts the work."""

    problem: Problem[Any]
    name: str
    exercise: Exercise[Any] | None = None
    progress: Progress | None = None
    count: int = 0
    steps: int = 0

    def breaks(self, puzzle: Any) -> bool:
        problem, mistake = self.problem, self.problem.mistakes[self.name]
        self.count += 1
        self.steps += _STEPS_TO_SET_UP
        if self.progress and self.count % 16 == 1:
            self.progress(self.count)
        if self.exercise and problem.unfit(self.name, puzzle):
            return False
        right = outcome_of(problem, puzzle, mistake.solver)
        self.steps += right.steps
        if mistake.symptom == "flood":  # our step limit stops it long before a real program would give up
            return floods_for_good(problem, puzzle, mistake.solver)
        wrong = outcome_of(problem, puzzle, self.name)
        self.steps += wrong.steps
        if mistake.symptom == "waste":
            return wrong.steps > right.steps
        if not self.exercise or right.answer is None or wrong.answer is None:
            return wrong.answers != right.answers
        wanted = output_of(problem, self.exercise, puzzle, mistake.solver, right.answer)
        printed = output_of(problem, self.exercise, puzzle, self.name, wrong.answer)
        return not Wanted(self.exercise, (puzzle,), (wanted,)).accepts(printed)

    def spent(self) -> bool:
        return self.steps > _STEP_BUDGET


def breaks(problem: Problem[Any], mistake: str, puzzle: Any, exercise: Exercise[Any] | None = None) -> bool:
    """Whether the mistake shows here: in a wrong answer or none, or for a wasteful one in extra steps."""
    return _Trials(problem, mistake, exercise).breaks(puzzle)


def breaking_input(
    problem: Problem[P],
    mistake: str,
    seed: int,
    progress: Progress | None = None,
    exercise: Exercise[P] | None = None,
) -> P | None:
    """A small input that breaks the mistake, and that the exercise's judge could give.

    `progress` is told how many inputs have been tried.
    """
    trials, inputs = _Trials(problem, mistake, exercise, progress), _inputs_for(problem, mistake, exercise)
    finds: list[P] = []
    for puzzle in inputs.random(Random(seed)):
        if prod(puzzle.shape) <= _MOST_PLACES and trials.breaks(puzzle):
            finds.append([puzzle, *shrinking(inputs, puzzle, trials.breaks, trials.spent)][-1])
        if trials.spent() or len(finds) == _FINDS:
            break
    return min(finds, key=inputs.complexity, default=None)


def _inputs_for(problem: Problem[Any], mistake: str, exercise: Exercise[Any] | None) -> Inputs[Any]:
    """They have what the mistake needs. Under an exercise, that can only be an order of neighbors."""
    made = problem.mistakes[mistake]
    inputs = legal_inputs(problem, exercise) if exercise else problem.inputs
    rules = problem.rules_for(exercise, made.rules) if exercise else made.rules

    def random(source: Random) -> Iterator[Any]:
        for plain in inputs.random(source):
            yield problem.with_rules(plain if exercise else made.adapted(plain), rules)

    def smaller(puzzle: Any) -> Iterator[Any]:
        return (problem.with_rules(cut, rules) for cut in inputs.smaller(puzzle))

    return replace(inputs, random=random, smaller=smaller)
