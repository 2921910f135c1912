"""The problems, which are the packages in `solvers` that define PROBLEM, and their exercises."""

import pkgutil
from functools import cache
from importlib import import_module
from itertools import groupby
from pathlib import Path
from typing import Any, get_args

from solvers.exercise import Exercise, Level
from solvers.messages import InputError
from solvers.problem import Problem


@cache
def problems() -> dict[str, Problem[Any]]:
    names = [module.name for module in pkgutil.iter_modules([str(Path(__file__).parent)]) if module.ispkg]
    packages = [import_module(f"solvers.{name}") for name in names]
    found = [package.PROBLEM for package in packages if hasattr(package, "PROBLEM")]
    return {problem.name: problem for problem in sorted(found, key=lambda problem: problem.rank)}


def problem_named(name: str) -> Problem[Any]:
    if name not in problems():
        raise InputError("error.unknown_problem", name=name[:40], known=list(problems()))
    return problems()[name]


@cache
def exercises() -> dict[str, tuple[Problem[Any], Exercise[Any]]]:
    """Each exercise with its problem, from first to hardest."""
    found = [(problem, each) for problem in problems().values() for each in problem.exercises]
    found.sort(key=lambda pair: (get_args(Level).index(pair[1].level), pair[1].rank))
    return {each.name: (problem, each) for problem, each in found}


def path() -> dict[str, list[str]]:
    """The names of the exercises in each level."""
    levels = groupby(exercises(), lambda name: exercises()[name][1].level)
    return {level: [*names] for level, names in levels}


def task_named(name: str) -> tuple[Problem[Any], Exercise[Any] | None]:
    """A task is an exercise, or a problem with no judge in particular."""
    if name in problems():
        return problems()[name], None
    if name not in exercises():
        raise InputError("error.unknown_task", name=name[:40], known=[*problems()], exercises=[*exercises()])
    return exercises()[name]


def exercise_of(problem: Problem[Any], name: str) -> Exercise[Any]:
    known = {exercise.name: exercise for exercise in problem.exercises}
    if name not in known:
        raise InputError("error.unknown_exercise", name=name[:40], known=[*known])
    return known[name]
