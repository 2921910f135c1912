"""Finds the optional parts of a problem."""

from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any


@cache
def part_of(problem_name: str, part: str) -> Any:
    """For `view`, the VIEW of view.py in the problem's package here. None if there is no such file."""
    package = problem_name.replace("-", "_")
    if not (Path(__file__).parent / package / f"{part}.py").exists():
        return None
    return getattr(import_module(f"{__package__}.{package}.{part}"), part.upper())
