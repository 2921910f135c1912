"""What is being watched, and where the player opens it."""

import re
from dataclasses import dataclass, field, replace
from secrets import token_hex
from typing import Any

from solvers.exercise import Exercise
from solvers.problem import Problem
from solvers.registry import exercise_of, problem_named


@dataclass(frozen=True)
class Setup:
    """What is being watched. A mistake is always compared with the solver that it was made in."""

    problem_name: str
    puzzle: Any
    solver: str
    compare: str = ""
    exercise_name: str = ""

    @property
    def problem(self) -> Problem[Any]:
        return problem_named(self.problem_name)

    @property
    def exercise(self) -> Exercise[Any] | None:
        """The chosen one, as long as the rules are its own. So undoing a change of rules brings it back."""
        chosen = exercise_of(self.problem, self.exercise_name) if self.exercise_name else None
        return chosen if chosen and self.problem.has_rules_of(chosen, self.puzzle) else None

    @property
    def task(self) -> str:
        return self.exercise.name if self.exercise else self.problem_name

    @property
    def solvers(self) -> list[str]:
        return [self.solver, self.compare] if self.compare else [self.solver]

    def comparing(self, name: str) -> "Setup":
        mistake = self.problem.mistakes.get(name)
        return replace(self, compare=name, solver=mistake.solver if mistake else self.solver)

    def on(self, puzzle: Any) -> "Setup":
        """The same solvers on another puzzle, as far as they fit it. The default gives way to its default."""
        problem = self.problem
        follows = self.solver == problem.default_for(self.puzzle) and not self.compare
        solver = problem.default_for(puzzle) if follows or problem.unfit(self.solver, puzzle) else self.solver
        kept = (
            self.compare
            and (self.compare != solver or solver == self.solver)
            and not problem.unfit(self.compare, puzzle)
        )
        return replace(self, puzzle=puzzle, solver=solver).comparing(self.compare if kept else "")


def checked_setup(problem_name: str, puzzle: Any, solver: str = "", compare: str = "") -> Setup:
    """With the default solver if none is named. Raises InputError for one that is unknown or doesn't fit."""
    problem = problem_named(problem_name)
    for name in filter(None, (solver, compare)):
        problem.require_fit(name, puzzle)
    return Setup(problem_name, puzzle, solver or problem.default_for(puzzle)).comparing(compare)


@dataclass(frozen=True)
class Opening:
    """Where the player goes, once: a step, "end", "difference" or "restart"."""

    step: int | str
    asked: bool = False  # by a person, who is told if the run has no such step
    token: str = field(default_factory=lambda: token_hex(6))
    outlook: dict[str, Any] | None = field(default=None, compare=False)  # a picture and such, to open with


def is_step(value: object) -> bool:
    """Whether a link, a lesson or a command may ask for this step."""
    return value in ("end", "difference") or (type(value) is int and 0 <= value < 10**15)


def step_in(text: str) -> int | str | None:
    step = int(text) if re.fullmatch("[0-9]{1,15}", text) else text
    return step if is_step(step) else None
