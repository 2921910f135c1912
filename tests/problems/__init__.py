"""What the tests of every problem need to know of each, from a module that is named as its package."""

from importlib import import_module

import pytest

from bfslab.problems.drill import has_drill
from solvers.registry import problems

ENTRIES = {name: import_module(f"{__name__}.{name.replace('-', '_')}") for name in problems()}

PUZZLES = {name: entry.puzzles() for name, entry in ENTRIES.items()}
RANDOM_PUZZLES = {
    name: entry.random_puzzle for name, entry in ENTRIES.items() if hasattr(entry, "random_puzzle")
}
WITH_DRILL = [*filter(has_drill, problems())]
# For each mistake on its example: the right answer, and the mistake's.
RIGHT_AND_WRONG = {name: row for entry in ENTRIES.values() for name, row in entry.RIGHT_AND_WRONG.items()}
# And the marked cell, what the right solver does, and what the mistake does.
DIFFERENCES = {name: row for entry in ENTRIES.values() for name, row in entry.DIFFERENCES.items()}


def is_legal(name, text):
    """By the judges' statements, and not by our readers, which forgive a lot."""
    return ENTRIES[name].is_legal(text)


def slow_for(*names):
    """Every problem, as parameters of a test that is slow for the named ones."""
    return [pytest.param(name, marks=pytest.mark.slow if name in names else ()) for name in problems()]
