"""A puzzle's search, as a program may go about it. Its distances come from the right solver."""

from collections.abc import Iterator
from functools import cached_property
from heapq import heappop, heappush
from typing import Any

from solvers.problem import Problem
from solvers.search import BoardSearch, Needs
from solvers.space import Cells, CellsWithState, Positions, Vertices

_MOST_FREE_MOVES = 20  # in a row
_FARTHEST, _FARTHEST_CELL = 10**9, 4000  # the player holds numbers of 32 bits


class Ground:
    """A place here is a cell, a position or a vertex, with no state."""

    def __init__(self, problem: Problem[Any], puzzle: Any) -> None:
        assert problem.search
        self.search: BoardSearch = problem.search(puzzle)
        self.shape, space = puzzle.shape, puzzle.space
        self.is_grid = isinstance(space, Cells | CellsWithState)
        self.is_line, self.is_graph = isinstance(space, Positions), isinstance(space, Vertices)
        self.breaks = space.states - 1 if isinstance(space, CellsWithState) else 0  # of walls
        self.has_rounds = self.search.needs is Needs.ROUNDS
        self.is_goal = self.search.is_goal
        self._costs: dict[Any, dict[Any, int]] = {}

    def costs_from(self, here: Any) -> dict[Any, int]:
        """Walls and places outside are among them."""
        if here not in self._costs:
            self._costs[here] = dict(sorted(self.search.tries(here), key=lambda move: -move[1]))
        return self._costs[here]

    def _for_free(self, here: Any) -> Iterator[Any]:
        """The place, and where moves that cost nothing lead from it."""
        places = [here]
        for place in places:
            yield place
            if len(places) < _MOST_FREE_MOVES:
                places += [to for to, cost in self.search.tries(place) if not cost and to not in places]

    def cost(self, here: Any, there: Any) -> int | None:
        """None if there is no such move. A program may make many free moves at once, and one after them."""
        costs = self.costs_from(here)
        if there in costs or all(costs.values()):
            return costs.get(there)
        ways = (move for place in self._for_free(here) for move in ((place, 0), *self.search.tries(place)))
        return min((cost for place, cost in ways if place == there), default=None)

    def is_near(self, here: Any, there: Any) -> bool:
        """Whether a program, right or wrong, may have taken it for a move."""
        if self.is_grid:
            return bool(0 < max(abs(there[0] - here[0]), abs(there[1] - here[1])) <= self._longest_leg)
        return here != there and self.cost(here, there) is not None

    @cached_property
    def _longest_leg(self) -> int:
        return int(max(abs(part) for cell in self.costs_from((0, 0)) for part in cell))

    def is_inside(self, place: Any) -> bool:
        """A program may search as long a line as it likes."""
        return self.is_line or self.search.is_inside(place)

    def is_wall(self, place: Any) -> bool:
        return self.search.is_inside(place) and self.search.is_wall(place)

    def is_open(self, place: Any, at_first: bool = False) -> bool:
        """`at_first` minds what else bars the first round, too."""
        if not self.is_inside(place) or self.is_wall(place):
            return False
        return not (at_first and self.has_rounds and self.search.obstacle(place, 0))

    @cached_property
    def starts(self) -> set[Any]:
        """Where a search may begin."""
        if self.is_grid:
            return {place[:2] for place in (*self.search.starts, *self.search.other_starts)}
        return {
            free for at in (*self.search.starts, *self.search.other_starts) for free in self._for_free(at)
        }

    def may_open(self, place: Any) -> bool:
        """Whether the first search of all may begin there."""
        return place in (self.search.starts if self.has_rounds else self.starts)

    def name(self, place: Any, walls: int) -> Any:
        """As people are told of it, and as the puzzle's search knows it."""
        return (*place, min(walls, self.breaks)) if self.breaks else place

    def can_form(self, place: Any) -> bool:
        """A program may think of a vertex that isn't there."""
        return self.is_graph or self.can_show(place)

    def can_show(self, place: Any) -> bool:
        if self.is_graph:
            return isinstance(place, str) and self.is_inside(place)
        if self.is_grid:
            is_cell = isinstance(place, tuple) and len(place) == 2
            return is_cell and all(type(at) is int and abs(at) < _FARTHEST_CELL for at in place)
        return type(place) is int and abs(place) < _FARTHEST


def distances_in(search: BoardSearch, last: int = 0) -> dict[Any, int]:
    """Of all places, since a solver stops at its goal and a program need not. A line goes on to `last`."""
    found: dict[Any, int] = {}
    waiting = sorted((0, start) for start in search.starts)
    while waiting:
        distance, place = heappop(waiting)
        if place not in found:
            found[place] = distance
            for there, cost in search.tries(place) if last else search.moves(place):
                if last and not 0 <= there <= last:
                    continue
                if there not in found and not search.obstacle(there, distance + cost):
                    heappush(waiting, (distance + cost, there))
    return found
