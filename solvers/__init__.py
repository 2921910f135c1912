"""Breadth-first search and its rivals, as generators of steps. Nothing here needs a user interface."""

from solvers.messages import InputError
from solvers.reading import read
from solvers.recorder import record

__all__ = ["InputError", "read", "record"]
