"""What a judge would say of each classic mistake on one input."""

from dataclasses import dataclass, field, replace
from enum import IntEnum
from functools import cached_property
from typing import Any

from solvers.analysis.floods import floods_for_good
from solvers.analysis.judging import Output, Printed, Wanted, printed_by, wanted_for
from solvers.analysis.keeping import KEEPS_VISITED, runs_keeping_visited
from solvers.exercise import Exercise
from solvers.problem import Problem
from solvers.several import puzzles_in
from solvers.tracing.limits import STEP_LIMIT, Progress


class Ending(IntEnum):
    """From the mildest to the ones that a judge would reject."""

    UNFIT = 0  # the mistake can't be made under these rules
    PASS = 1
    WASTE = 2  # it passes, in more steps than the right solver
    STOPPED = 3  # at the limit for any run, so we can't tell
    WRONG = 4
    CRASH = 5
    TIME_OUT = 6


@dataclass(frozen=True)
class Verdict:
    ending: Ending
    case: int = 0  # the one that it is about, where an input has several
    output: Output | None = None
    steps: int = 0  # none for a flood, which is counted and not run
    right_steps: int = 0

    @property
    def is_caught(self) -> bool:
        return self.ending >= Ending.WRONG


@dataclass
class Catcher:
    """One input, to try mistakes on. `progress` hears the steps of all its runs together."""

    problem: Problem[Any]
    exercise: Exercise[Any] | None
    given: Any
    progress: Progress | None = None
    _steps: int = 0
    _runs: dict[tuple[Any, str], Printed] = field(default_factory=dict)

    @cached_property
    def wanted(self) -> Wanted:
        return wanted_for(self.problem, self.exercise, self.given, self._report)

    def verdict(self, mistake: str, order: str = "") -> Verdict:
        """Of the first case that catches it, or else of the one that comes nearest."""
        if mistake == KEEPS_VISITED:
            return self._keeping_visited()
        verdicts = []
        for case, puzzle in enumerate(puzzles_in(self.given)):
            verdicts.append(self._on_case(case, met_by(self.problem, mistake, puzzle, order), mistake))
            if verdicts[-1].is_caught:
                break
        return max(verdicts, key=lambda verdict: verdict.ending)

    def _keeping_visited(self) -> Verdict:
        assert self.exercise
        for case, kept in enumerate(
            runs_keeping_visited(self.problem, self.exercise, self.given, self._report)
        ):
            self._count(kept)
            if not self._wanted_of(case).accepts(kept.output):
                return Verdict(Ending.WRONG, case, kept.output)
        return Verdict(Ending.PASS)

    def _wanted_of(self, case: int) -> Wanted:
        return Wanted(self.exercise, (self.wanted.puzzles[case],), (self.wanted.outputs[case],))

    def _on_case(self, case: int, puzzle: Any, name: str) -> Verdict:
        problem, mistake = self.problem, self.problem.mistakes[name]
        if problem.unfit(name, puzzle):
            return Verdict(Ending.UNFIT)
        wanted = self._wanted_of(case)
        right = self._run(puzzle, mistake.solver)
        if right.outcome.cut:
            return Verdict(Ending.STOPPED, case, steps=right.outcome.steps)
        if not wanted.accepts(right.output):  # as BFS in mud, where the mistake is not what goes wrong
            return Verdict(Ending.UNFIT)
        if mistake.symptom == "flood" and floods_for_good(problem, puzzle, mistake.solver):
            return Verdict(Ending.TIME_OUT, case)
        wrong = self._run(puzzle, name)
        steps, right_steps = wrong.outcome.steps, right.outcome.steps
        if wrong.outcome.crashed:
            ending = Ending.CRASH
        elif wrong.outcome.cut:
            ending = Ending.STOPPED if steps >= STEP_LIMIT else Ending.TIME_OUT
        elif not wanted.accepts(wrong.output):
            ending = Ending.WRONG
        else:
            is_wasteful = mistake.symptom in ("waste", "flood") and steps > right_steps
            ending = Ending.WASTE if is_wasteful else Ending.PASS
        return Verdict(ending, case, wrong.output, steps, right_steps)

    def _run(self, puzzle: Any, solver: str) -> Printed:
        if (puzzle, solver) not in self._runs:
            printed = printed_by(self.problem, self.exercise, puzzle, solver, progress=self._report)
            self._runs[puzzle, solver] = printed
            self._count(printed)
        return self._runs[puzzle, solver]

    def _count(self, printed: Printed) -> None:
        self._steps += printed.outcome.steps
        self._report(0)

    def _report(self, steps: int) -> None:
        if self.progress:
            self.progress(self._steps + steps)


def met_by(problem: Problem[Any], mistake: str, puzzle: Any, order: str = "") -> Any:
    """The order of neighbors is a program's and no input's, so a mistake that needs one brings it."""
    order = order or problem.mistakes[mistake].rules.get("order", "")
    return replace(puzzle, order=order) if order else puzzle
