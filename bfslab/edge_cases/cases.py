"""Our input for each mistake and boundary: for a problem, or as one exercise's judge could give it."""

import tomllib
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, Literal

from bfslab.model.exercises import text_of
from bfslab.model.setup import Setup
from bfslab.model.words import catalogue, say
from bfslab.paths import PROBLEM_ASSETS
from solvers import read
from solvers.analysis.counterexamples import example_of
from solvers.exercise import Exercise
from solvers.problem import Problem
from solvers.registry import task_named


@dataclass(frozen=True)
class Case:
    kind: Literal["mistake", "boundary"]
    name: str
    setup: Setup

    @property
    def words(self) -> str:
        return f"{self.kind}.{self.setup.problem_name}.{self.name}"

    def key(self, part: str) -> str:
        """Of its `name` or its `why`. An exercise may have words of its own."""
        own = f"{self.kind}.{self.setup.task}.{self.name}.{part}"
        return own if own in catalogue("en") else f"{self.words}.{part}"

    def say(self, language: str, part: str) -> str:
        return say(language, self.key(part))

    @property
    def text(self) -> str:
        """The input, for students to give to their own program."""
        return text_of(self.setup.problem, self.setup.exercise, self.setup.puzzle).strip()

    @property
    def choices(self) -> dict[str, Any]:
        """How it is shown."""
        shared = _choices(self.setup.problem_name).get(self.name, {})
        return shared | _choices(self.setup.task).get(self.name, {})


@cache
def cases_of(task: str) -> tuple[Case, ...]:
    """`task` is an exercise, or a problem. A problem's cases are each of the likeliest exercise, if any."""
    problem, exercise = task_named(task)
    if exercise:
        return _cases_under(exercise)
    return tuple(_of_likeliest_exercise(case) for case in _plain_cases(problem.name))


@cache
def _plain_cases(problem_name: str) -> tuple[Case, ...]:
    problem, own = task_named(problem_name)[0], _choices(problem_name)
    mistakes, boundaries = [], []
    for name, mistake in problem.mistakes.items():
        text = own.get(name, {}).get("input")
        puzzle = read(problem_name, text, **mistake.rules).puzzle if text else example_of(problem, name)
        mistakes.append(Case("mistake", name, Setup(problem_name, puzzle, mistake.solver, name)))
    for name, puzzle in problem.inputs.boundaries.items():
        boundaries.append(Case("boundary", name, Setup(problem_name, puzzle, problem.default_for(puzzle))))
    return *mistakes, *boundaries


def _cases_under(exercise: Exercise[Any]) -> tuple[Case, ...]:
    problem = task_named(exercise.name)[0]
    plain = _plain_cases(problem.name)
    names = {case.name for case in plain}
    added = [Case("boundary", name, plain[-1].setup) for name in _choices(exercise.name) if name not in names]
    return tuple(filter(None, (_under(exercise, case) for case in (*plain, *added))))


def _under(exercise: Exercise[Any], case: Case) -> Case | None:
    """None if the judge could not give it, or if it would not show there what its words say."""
    problem, puzzle = case.setup.problem, case.setup.puzzle
    own = _choices(exercise.name).get(case.name, {})
    if own.get("left_out"):
        return None
    given = problem.rules_of(puzzle)
    if "input" in own:
        puzzle = exercise.form.read(own["input"])
    elif given.keys() - {"order"} and not problem.has_rules_of(exercise, puzzle):
        return None  # it is about other rules
    puzzle = problem.with_rules(puzzle, problem.rules_for(exercise, given))
    mistake = case.name if case.kind == "mistake" else ""
    if not problem.is_legal(exercise, puzzle) or (mistake and problem.unfit(mistake, puzzle)):
        return None
    setup = Setup(problem.name, puzzle, problem.default_for(puzzle), exercise_name=exercise.name)
    return replace(case, setup=setup.comparing(mistake))


def likeliest_exercise(problem: Problem[Any], puzzle: Any) -> Exercise[Any] | None:
    """The first whose judge could give it. If that one calls a function, the plain text is easier to use."""
    exercise = next((each for each in problem.exercises if problem.is_legal(each, puzzle)), None)
    return None if exercise and exercise.function else exercise


def _of_likeliest_exercise(case: Case) -> Case:
    exercise = likeliest_exercise(case.setup.problem, case.setup.puzzle)
    return (exercise and _under(exercise, case)) or case


@cache
def _choices(task: str) -> dict[str, dict[str, Any]]:
    """What differs from a case's defaults, in the edge_cases.toml of a problem, for it or an exercise.

    kind, value  A boundary opens at the first step of this kind, with this value, and not at the end.
    input        The case's own. Under an exercise it is the judge's text, and a new name adds a boundary.
    left_out     The exercise's judge could give this input, but the case's words would not hold there.
    """
    files = (tomllib.loads(file.read_text("utf-8")) for file in PROBLEM_ASSETS.glob("*/edge_cases.toml"))
    return next((tables[task] for tables in files if task in tables), {})
