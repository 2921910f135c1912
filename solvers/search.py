"""What a search is: where it starts, where it may go, when it is done, and what the answer needs of it.

The solvers on screen are written by hand, and tests/solvers/test_search.py holds each to its puzzle's search.
"""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterable, Sequence
from enum import Enum, auto
from typing import Any

from solvers.space import Discovered
from solvers.steps import SEEN, AlsoStart, Arrive, NoRoute, Pop, Push, Run, Skip, Start

Moves = Iterable[tuple[Any, int]]  # places, each with the cost of going there


class Needs(Enum):
    GOAL = auto()  # the cheapest way to a goal
    REACH = auto()  # every place that can be reached
    DISTANCES = auto()  # the same, each at its distance
    AREAS = auto()  # a search of its own for each group of starts that are joined
    ROUNDS = auto()  # the nearest goal, then the nearest of the search `after` it, and so on


class Search(ABC):
    needs = Needs.GOAL

    @property
    @abstractmethod
    def starts(self) -> Sequence[Any]: ...

    @abstractmethod
    def moves(self, place: Any) -> Moves: ...

    def is_goal(self, place: Any) -> bool:
        return False


class BoardSearch(Search):
    """A search on a board. It also says why a place is no move, which explains a program that goes there."""

    other_starts: Sequence[Any] = ()  # where else a right program may begin a search
    rival: "BoardSearch | None" = None  # a search that runs beside this one, and that it must be ahead of
    may_leave = False  # whether a program may queue a place outside, as its way out
    may_stop_early = False  # whether a right program may end, with its answer, before it has met its needs
    is_told_by_pushes = True  # whether a program's pushes can show that it searches right or wrong

    @abstractmethod
    def tries(self, place: Any) -> Moves:
        """The moves that there would be with nothing in the way. The place may itself be outside."""

    @abstractmethod
    def is_inside(self, place: Any) -> bool: ...

    def is_wall(self, place: Any) -> bool:
        """Of a place inside."""
        return False

    def obstacle(self, place: Any, distance: int) -> str:
        """What else bars a place inside to a search that gets there so late: words under `finding.`."""
        return ""

    def moves(self, place: Any) -> Moves:
        inside = [(there, cost) for there, cost in self.tries(place) if self.is_inside(there)]
        return [move for move in inside if not (self.is_wall(move[0]) or self.obstacle(move[0], 0))]

    def after(self, goal: Any) -> "BoardSearch":
        """The next round's search."""
        raise NotImplementedError


class Boardless(Search):
    """A puzzle that is nothing but its search. Its places are any hashable values."""

    @property
    def shape(self) -> tuple[int, int]:
        """Its size is not known before it is searched."""
        return 1, 1

    @property
    def space(self) -> Discovered:
        return Discovered()

    def move_name(self, before: Any, after: Any) -> str:
        """What to write on the edge between two places, if anything."""
        return ""


def bfs(puzzle: Search) -> Run:
    """The fewest moves from a start to a goal."""
    distance = dict.fromkeys(puzzle.starts, 0)
    frontier = deque(distance)
    for start in frontier:
        yield Start(start) if start == frontier[0] else AlsoStart(start)
    while frontier:
        current = frontier.popleft()
        yield Pop(current, distance[current])
        if puzzle.is_goal(current):
            yield Arrive(current, distance[current])
            return distance[current]
        for neighbor, _ in puzzle.moves(current):
            if neighbor in distance:
                yield Skip(neighbor, SEEN)
            else:
                distance[neighbor] = distance[current] + 1
                frontier.append(neighbor)
                yield Push(neighbor, distance[neighbor])
    yield NoRoute()
    return -1
