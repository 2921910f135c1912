"""The boards of a problem's Examples menu."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from bfslab.paths import PROBLEM_ASSETS
from solvers import read


@dataclass(frozen=True)
class Example:
    puzzle: Any
    step: int
    rules: Mapping[str, str]  # those that it is about; the others stay as the visitor has them


@cache
def examples_of(problem_name: str) -> dict[str, Example]:
    entries = tomllib.loads((PROBLEM_ASSETS / problem_name / "examples.toml").read_text("utf-8"))
    return {name: _example(problem_name, **entry) for name, entry in entries.items()}


def _example(problem_name: str, input: str, step: int, **rules: str) -> Example:
    return Example(read(problem_name, input, **rules).puzzle, step, rules)
