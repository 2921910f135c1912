"""What a solver yields: one small record for each thing that happened.

A kind of step may have a `cell`, a `source` (both places) and up to two whole numbers.
Kinds that belong to one problem live in that problem's package.
"""

from collections.abc import Generator
from dataclasses import dataclass
from enum import IntEnum
from typing import ClassVar

Cell = tuple[int, int]
Place = Cell | int  # (row, column), or a position on a line or in a flattened grid


class Step:
    """The base of all kinds. `counts` names the work counters that one such step adds to."""

    __slots__ = ()
    counts: ClassVar[tuple[str, ...]] = ()


Run = Generator[Step, None, int]


class Reason(IntEnum):
    """Why a place was not entered."""

    SEEN = 0
    WALL = 1
    OUTSIDE = 2


SEEN, WALL, OUTSIDE = Reason


@dataclass(slots=True)
class Start(Step):
    """A place joins the queue at distance 0. Several of these in a row begin one search together."""

    cell: Place
    counts = ("pushes",)


@dataclass(slots=True)
class Push(Step):
    """A place gets its distance and joins the back of the queue."""

    cell: Place
    distance: int
    counts = ("pushes",)


@dataclass(slots=True)
class Pop(Step):
    """A place leaves the queue and becomes the current one."""

    cell: Place
    distance: int
    counts = ("pops",)


@dataclass(slots=True)
class Skip(Step):
    """A neighbor of the current place is left alone."""

    cell: Place
    reason: Reason


@dataclass(slots=True)
class Arrive(Step):
    """The search has reached its goal."""

    cell: Place
    distance: int


@dataclass(slots=True)
class ReadOff(Step):
    """A method that never stops early has finished, and reads the goal's entry."""

    cell: Place
    distance: int


@dataclass(slots=True)
class NoRoute(Step):
    """Nothing is left to try, and the goal was not reached."""


@dataclass(slots=True)
class Crash(Step):
    """Added by the recorder: the solver raised an exception."""


@dataclass(slots=True)
class Cut(Step):
    """Added by the recorder: the run reached its step limit."""
