"""Running a solver or a mistake, by name and within a step limit."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from solvers.mistake import made_in
from solvers.problem import P, Problem
from solvers.steps import NoRoute, Run, Step
from solvers.tracing.limits import STEP_LIMIT, Progress

_REPORT_EVERY = 16_384  # steps


@dataclass(frozen=True)
class Outcome:
    """How a run ended. With no answer, it crashed or was cut."""

    answer: int | None
    steps: int
    crashed: bool = False
    further: Mapping[str, int] = field(default_factory=dict)  # such as `routes`

    @property
    def answers(self) -> tuple[int, ...]:
        """What a judge wants printed, a line each."""
        return () if self.answer is None else (self.answer, *self.further.values())

    @property
    def cut(self) -> bool:
        return self.answer is None and not self.crashed


def outcome_of(
    problem: Problem[Any],
    puzzle: Any,
    solver: str,
    limit: int | None = None,
    progress: Progress | None = None,
) -> Outcome:
    """Run without recording."""
    limit = limit or step_limit(problem, puzzle, solver, progress)
    return outcome_of_run(problem, puzzle, run_of(problem, puzzle, solver), limit, progress)


def outcome_of_run(
    problem: Problem[Any], puzzle: Any, run: Run, limit: int, progress: Progress | None = None
) -> Outcome:
    last, steps = Step(), 0
    try:
        while steps <= limit:
            last = next(run)
            steps += 1
            if progress and steps % _REPORT_EVERY == 0:
                progress(steps)
    except StopIteration as stop:
        return Outcome(stop.value, steps, further=problem.further_answers(puzzle, last))
    except (ArithmeticError, LookupError):
        return Outcome(None, steps, crashed=True)
    return Outcome(None, limit)


def right_answer(problem: Problem[Any], puzzle: Any) -> int | None:
    return outcome_of(problem, puzzle, problem.default_for(puzzle)).answer


def run_of(problem: Problem[Any], puzzle: Any, solver: str) -> Run:
    if problem.hopeless(puzzle):
        return _no_search()
    return generator_of(problem, solver)(puzzle_for(problem, puzzle, solver))


def _no_search() -> Run:
    yield NoRoute()
    return -1


def generator_of(problem: Problem[P], name: str) -> Callable[[P], Run]:
    """The generator function of a solver or a mistake."""
    right = problem.solver(name).run
    return made_in(problem.mistakes[name], right) if name in problem.mistakes else right


def puzzle_for(problem: Problem[Any], puzzle: Any, solver: str) -> Any:
    """The puzzle as this solver meets it."""
    return problem.mistakes[solver].setting(puzzle) if solver in problem.mistakes else puzzle


def step_limit(problem: Problem[Any], puzzle: Any, solver: str, progress: Progress | None = None) -> int:
    """A runaway mistake is stopped once it has run far longer than the right solver, as on a judge."""
    mistake = problem.mistakes.get(solver)
    # The others always end, even where the right solver ends much sooner, and their answer is the point.
    if mistake is None or mistake.symptom in ("answer", "crash"):
        return problem.solver(solver).step_limit or STEP_LIMIT
    # A flood is plain long before the right solver would have searched the judge's whole line.
    searched = puzzle if mistake.symptom == "flood" else mistake.setting(puzzle)
    right = outcome_of(problem, searched, mistake.solver, progress=progress)
    return min(STEP_LIMIT, 20_000 + 10 * right.steps)
