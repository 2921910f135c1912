"""The boards of a problem's Examples menu."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from bfslab.paths import PROBLEM_ASSETS
from solvers import read
from solvers.registry import problem_named


@dataclass(frozen=True)
class Example:
    puzzle: Any
    step: int
    rules: Mapping[str, str]  # those that it is about; the others stay as the visitor has them


@cache
def examples_of(problem_name: str) -> dict[str, Example]:
    file = PROBLEM_ASSETS / problem_name / "examples.toml"
    entries = tomllib.loads(file.read_text("utf-8")) if file.exists() else {}
    return {name: _example(problem_name, **entry) for name, entry in entries.items()}


def first_example(problem_name: str) -> Example:
    """The one that opens the page."""
    first = next(iter(examples_of(problem_name).values()), None)
    return first or _example(problem_name, problem_named(problem_name).sample, 0)


def _example(problem_name: str, input: str, step: int, **rules: str) -> Example:
    return Example(read(problem_name, input, **rules).puzzle, step, rules)
