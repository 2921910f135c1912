"""The problems: every package in `solvers` that defines PROBLEM."""

import pkgutil
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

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
