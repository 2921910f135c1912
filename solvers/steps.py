"""What a solver yields: one small record for each thing that happened.

A kind of step may have a `cell`, a `source` (both places) and up to two numbers.
Those are whole, except for the costs on a graph with decimal weights.
A fact that is the same for all steps of a kind belongs to the class, and a subclass states another.
Kinds that belong to one problem live in that problem's package.
"""

from collections.abc import Generator
from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from typing import ClassVar, Literal, TypeVar

Cell = tuple[int, int]
Place = tuple[int, ...] | int | str  # a cell, perhaps with a state; a position; a vertex
End = Literal["front", "back", "least"]  # of the frontier; a priority queue gives up its least


class Frontier(Enum):
    """What a step does to the frontier. That of a recursion is its stack of calls."""

    STAYS = auto()
    JOINS = auto()
    JOINS_AT_ZERO = auto()  # if the step's number is 0
    LEAVES = auto()
    BEGINS = auto()  # anew, with one entry
    EMPTIES = auto()


class Step:
    """The base of all kinds. `counts` names the work counters that one such step adds to."""

    __slots__ = ()
    counts: ClassVar[tuple[str, ...]] = ()
    frontier: ClassVar[Frontier] = Frontier.STAYS


Run = Generator[Step, None, int]
T = TypeVar("T")


def finished(run: Generator[Step, None, T]) -> tuple[list[Step], T]:
    """All the steps of a short run, and what it returns."""
    steps = []
    try:
        while True:
            steps.append(next(run))
    except StopIteration as stop:
        return steps, stop.value


class Reason(IntEnum):
    """Why a place was not entered."""

    SEEN = 0
    WALL = 1
    OUTSIDE = 2


SEEN, WALL, OUTSIDE = Reason


@dataclass(slots=True)
class Start(Step):
    """A search begins: a place joins the empty frontier at distance 0."""

    cell: Place
    counts = ("pushes",)
    frontier = Frontier.BEGINS


class AlsoStart(Start):
    """One more place joins, at distance 0, the search that has just begun."""

    __slots__ = ()
    frontier = Frontier.JOINS


@dataclass(slots=True)
class Push(Step):
    """A place gets its distance and joins the back of the frontier."""

    cell: Place
    distance: int
    counts = ("pushes", "edges")
    end: ClassVar[End] = "back"
    frontier = Frontier.JOINS


class PushFront(Push):
    __slots__ = ()
    end = "front"


@dataclass(slots=True)
class Aim(Push):
    """A place joins a priority queue, with an estimate of the cost that is left."""

    left: int


@dataclass(slots=True)
class Pop(Step):
    """A place leaves the front of the frontier and becomes the current one."""

    cell: Place
    distance: int
    counts = ("pops", "vertices")
    end: ClassVar[End] = "front"
    frontier = Frontier.LEAVES


class PopBack(Pop):
    __slots__ = ()
    end = "back"


class PopLeast(Pop):
    __slots__ = ()
    end = "least"


@dataclass(slots=True)
class Skip(Step):
    """A neighbor of the current place is left alone."""

    cell: Place
    reason: Reason
    counts = ("edges",)


@dataclass(slots=True)
class Dearer(Step):
    """A neighbor is offered a cost that is no better than the one that it has."""

    cell: Place
    cost: int
    counts = ("edges",)


@dataclass(slots=True)
class Outdated(Step):
    """An entry of the frontier is dropped, since a later one for the same place has come first."""

    cell: Place
    cost: int
    frontier = Frontier.LEAVES


@dataclass(slots=True)
class Meet(Step):
    """A neighbor belongs to the search from the other end."""

    cell: Place
    distance: int
    counts = ("edges",)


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

    frontier = Frontier.EMPTIES


@dataclass(slots=True)
class Answer(Step):
    """Added by the recorder to a list of events: the program ended with this answer."""

    answer: int


@dataclass(slots=True)
class Crash(Step):
    """Added by the recorder: the solver raised an exception."""


@dataclass(slots=True)
class Cut(Step):
    """Added by the recorder: the run reached its step limit."""
