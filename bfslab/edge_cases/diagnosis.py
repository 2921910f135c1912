"""Which classic mistakes end as a student's program did, under any order of neighbors."""

import sys
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from bfslab.programs.causes import Cause, fits, in_order
from solvers.analysis.breaking import breaks
from solvers.analysis.judging import Output, Printed, printed_by, wanted_for
from solvers.analysis.keeping import may_keep_visited, printed_keeping_visited
from solvers.analysis.running import step_limit
from solvers.mistake import Mistake
from solvers.registry import task_named
from solvers.several import puzzles_in
from solvers.tracing.limits import STEP_LIMIT, Progress

# Work is counted in steps, not seconds, so that a question gets the same reply on any machine.
_STEP_BUDGET = 4_000_000  # for the orders after the puzzle's own
_SLOW_STEPS = 1_000_000  # a program takes fewer well within any judge's time


@dataclass(frozen=True)
class Diagnosis:
    answer: Output
    suspects: tuple[Cause, ...] = ()  # each with the first order under which it ends as the program did
    orders: int = 0  # how many were tried in full; the rest were beyond the budget
    unfinished: tuple[str, ...] = ()  # mistakes that were stopped, and so are not ruled out
    cases: Mapping[str, int] = field(default_factory=dict)  # the first in which each suspect shows
    is_right: bool = False
    keeps_visited: bool = False  # whether our solver prints the same if it keeps its marks between cases


def diagnosis_of(task: str, given: Any, ending: Output, progress: Progress | None = None) -> Diagnosis:
    """`task` is a problem or an exercise. `ending` is what was printed, or "crash" or "time-out"."""
    problem, exercise = task_named(task)
    wanted = wanted_for(problem, exercise, given, progress)
    if wanted.accepts(ending):
        return Diagnosis(wanted.output, is_right=True)
    inquiry = _Inquiry(task, given, ending, progress)
    inquiry.try_order(given)
    orders, inquiry.budget = 1, _STEP_BUDGET
    # Students try neighbors in any order, and some mistakes' answers depend on it.
    for order in (order for order in problem.orders if order != order_of(given)):
        if not inquiry.try_order(in_order(given, Cause("", order))):
            break
        orders += 1
    suspects = tuple(Cause(name, inquiry.found[name]) for name in problem.mistakes if name in inquiry.found)
    unfinished = tuple(filter(inquiry.stopped.__contains__, inquiry.open))
    cases = {each.mistake: inquiry.case_of(each.mistake, in_order(given, each)) for each in suspects}
    return Diagnosis(wanted.output, suspects, orders, unfinished, cases, keeps_visited=inquiry.keeps_visited)


def order_of(given: Any) -> str:
    """Empty where the input gives the order of neighbors."""
    return str(getattr(puzzles_in(given)[0], "order", ""))


class _Inquiry:
    def __init__(self, task: str, given: Any, ending: Output, progress: Progress | None) -> None:
        problem, self.exercise = task_named(task)
        self.problem, self.ending, self.progress = problem, ending, progress
        self.mistakes = {name: each for name, each in problem.mistakes.items() if fits(problem, name, given)}
        # In what else is printed, or where neighbors can be of one layer, as with diagonals.
        self.waste_may_show = bool(
            (self.exercise and self.exercise.reports)
            or problem.rules_of(puzzles_in(given)[0]).keys() - {"order"}
        )
        self.budget = sys.maxsize
        self.found: dict[str, str] = {}  # each suspect's order
        self.stopped: set[str] = set()
        self.keeps_visited = False
        least = _SLOW_STEPS if ending == "time-out" else 0
        self.limits = {
            name: max(least, *(step_limit(problem, each, name, progress) for each in puzzles_in(given)))
            for name in self.open
        }

    @property
    def open(self) -> list[str]:
        """The mistakes that could end so, and have not been seen to."""
        return [
            name for name, each in self.mistakes.items() if name not in self.found and self._could_be(each)
        ]

    def try_order(self, given: Any) -> bool:
        """False if the budget ran out on the way."""
        for name in self.open:
            limit = self.limits[name]
            allowed = max(1, min(limit, self.budget))
            printed = printed_by(self.problem, self.exercise, given, name, allowed, self.progress)
            outcome = printed.outcome
            if outcome.cut and self.budget < limit:
                return False
            self.budget -= outcome.steps
            if self.progress:
                self.progress(outcome.steps)
            if outcome.cut and limit == STEP_LIMIT:  # where a right solver may be stopped too
                self.stopped.add(name)
            elif _ending_of(printed) == self.ending:
                self.found[name] = order_of(given)
        if self.exercise and may_keep_visited(self.problem, self.exercise) and not self.keeps_visited:
            kept = printed_keeping_visited(self.problem, self.exercise, given, self.progress)
            self.keeps_visited = kept == self.ending
        return True

    def case_of(self, mistake: str, given: Any) -> int:
        *earlier, _ = puzzles_in(given)
        shows = (at for at, each in enumerate(earlier) if breaks(self.problem, mistake, each, self.exercise))
        return next(shows, len(earlier))

    def _could_be(self, mistake: Mistake) -> bool:
        """Waste and floods cost time. Under the usual rules they never change the answer."""
        wasteful = mistake.symptom in ("waste", "flood")
        if self.ending == "time-out":
            return wasteful or mistake.symptom == "endless"
        return not wasteful or self.waste_may_show


def _ending_of(printed: Printed) -> Output:
    if printed.output is not None:
        return printed.output
    return "crash" if printed.outcome.crashed else "time-out"
