"""A search for the worst input of a size, and the job that runs a part of it."""

from dataclasses import dataclass
from typing import Any

from solvers.analysis.climbing import Climb, climbed
from solvers.analysis.measuring import Meter, Result
from solvers.candidates import Candidates, Values
from solvers.problem import Problem
from solvers.registry import problem_named
from solvers.tracing.limits import Progress

MEASURES = ("answer", "work", "peak")
_STEPS_TO_TRY = 60  # about what making an input costs, besides a step for each slot


@dataclass(frozen=True)
class Worst:
    """All that decides what is found."""

    problem_name: str
    ruled: Any  # a puzzle that has the rules
    size: int
    measure: str
    solver: str
    seed: int

    @property
    def problem(self) -> Problem[Any]:
        return problem_named(self.problem_name)

    @property
    def candidates(self) -> Candidates[Any]:
        assert self.problem.candidates
        return self.problem.candidates

    @property
    def beginning(self) -> Climb:
        return Climb(tuple(self.candidates.slots(self.ruled, self.size)), self.seed)

    def puzzle(self, values: Values) -> Any:
        return self.candidates.puzzle(self.ruled, self.size, values)


def climbed_on(worst: Worst, climb: Climb, quota: int, progress: Progress | None = None) -> Climb:
    meter = Meter(worst.problem, progress)

    def measure(values: Values) -> tuple[Result, int]:
        before, puzzle = meter.spent, worst.puzzle(values)
        meter.spend(_STEPS_TO_TRY + len(values))
        of_solver = meter.work if worst.measure == "work" else meter.peak
        result = meter.answer(puzzle) if worst.measure == "answer" else of_solver(puzzle, worst.solver)
        return result, meter.spent - before

    return climbed(climb, measure, quota)
