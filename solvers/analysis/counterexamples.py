"""Finding inputs that break a mistake, and shrinking inputs that break anything."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice
from math import prod
from random import Random
from typing import Any

from solvers.analysis.floods import floods_for_good
from solvers.analysis.running import outcome_of
from solvers.exercise import Inputs
from solvers.problem import P, Problem
from solvers.tracing.limits import Progress

# Work is counted in steps, not seconds, so that a seed gives the same input on any machine.
_STEP_BUDGET = 1_500_000
_STEPS_TO_SET_UP = 100  # about what making an input costs
_MOST_PLACES = 200  # every classic mistake shows on a board this small
_FINDS = 4  # shrinking can get stuck, so several finds are shrunk


def shrinking(
    inputs: Inputs[P], puzzle: P, fails: Callable[[P], bool], spent: Callable[[], bool]
) -> Iterator[P]:
    """Ever simpler legal puzzles that fail as this one does, until no cut is left or the budget is spent."""
    tried: set[P] = set()
    skipped = 0
    while True:
        for index, candidate in islice(enumerate(inputs.smaller(puzzle)), skipped, None):
            if spent():
                return
            if candidate not in tried and fails(candidate):
                # Bold cuts that have just failed on a board of this size are left for the next round.
                skipped = index if inputs.complexity(candidate)[0] == inputs.complexity(puzzle)[0] else 0
                puzzle = candidate
                yield puzzle
                break
            tried.add(candidate)
        else:
            if not skipped:
                return
            skipped = 0


@dataclass
class _Trials:
    """Runs a mistake beside its right solver, and counts the work."""

    problem: Problem[Any]
    name: str
    progress: Progress | None = None
    count: int = 0
    steps: int = 0

    def breaks(self, puzzle: Any) -> bool:
        mistake = self.problem.mistakes[self.name]
        right = outcome_of(self.problem, puzzle, mistake.solver)
        self.count += 1
        self.steps += _STEPS_TO_SET_UP + right.steps
        if self.progress and self.count % 16 == 1:
            self.progress(self.count)
        if mistake.symptom == "flood":  # our step limit stops it long before a real program would give up
            return floods_for_good(self.problem, puzzle, mistake.solver)
        wrong = outcome_of(self.problem, puzzle, self.name)
        self.steps += wrong.steps
        return wrong.steps > right.steps if mistake.symptom == "waste" else wrong.answers != right.answers

    def spent(self) -> bool:
        return self.steps > _STEP_BUDGET


def example_of(problem: Problem[P], mistake: str) -> P:
    """The smallest puzzle known to break the mistake."""
    made = problem.mistakes[mistake]
    return problem.with_rules(problem.parse(made.example, made.rules).puzzle, made.rules)


def breaks(problem: Problem[Any], mistake: str, puzzle: Any) -> bool:
    """Whether the mistake shows here: in a wrong answer or none, or for a wasteful one in extra steps."""
    return _Trials(problem, mistake).breaks(puzzle)


def breaking_input(
    problem: Problem[P], mistake: str, seed: int, progress: Progress | None = None
) -> P | None:
    """A small input that breaks the mistake. `progress` is told how many inputs have been tried."""
    trials, inputs, made = _Trials(problem, mistake, progress), problem.inputs, problem.mistakes[mistake]
    finds: list[P] = []
    puzzle: Any
    for plain in inputs.random(Random(seed)):
        puzzle = problem.with_rules(made.adapted(plain), made.rules)
        if prod(puzzle.shape) <= _MOST_PLACES and trials.breaks(puzzle):
            finds.append([puzzle, *shrinking(inputs, puzzle, trials.breaks, trials.spent)][-1])
        if trials.spent() or len(finds) == _FINDS:
            break
    return min(finds, key=inputs.complexity, default=None)
