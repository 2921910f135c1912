"""A search as a tree: how each queued place was reached. A program's and a solver's are alike in this."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from bfslab.programs.following.ground import Ground
from bfslab.programs.following.moves import START, Move
from bfslab.programs.heard.events import POPS
from solvers.analysis.running import generator_of
from solvers.problem import Problem
from solvers.steps import Pop, Push, Start, Step

_MOST_RIGHT_STEPS = 3_000_000


@dataclass(eq=False)
class Entry:
    """One stay of a place in the queue."""

    place: Any
    row: int  # of the move that queued it
    search: int  # counted from 0
    parent: "Entry | None" = field(default=None, repr=False)
    distance: int = 0
    walls: int = 0  # that its route has entered
    popped: int | None = None  # the row of that move
    children: "list[Entry]" = field(default_factory=list, repr=False)
    has_looked_around: bool = False  # whether it was seen to work out neighbors; asked only of barred places
    origin: Any = None  # the place at which its route starts

    def route(self) -> "list[Entry]":
        entries = [self]
        while parent := entries[-1].parent:
            entries.append(parent)
        return entries[::-1]


class SearchTree:
    def __init__(self, moves: Sequence[Move], ground: Ground) -> None:
        self.moves, self.ground = moves, ground
        self.by_row: dict[int, Entry] = {}
        self.pops: list[Entry] = []
        search, pops_before = 0, 0
        for row, move in enumerate(moves):
            if move.sign in POPS:
                self.by_row[move.link].popped = row
                self.pops.append(self.by_row[move.link])
            elif move.sign == START:
                search, pops_before = search + (len(self.pops) > pops_before), len(self.pops)
                self.by_row[row] = Entry(move.place, row, search, origin=move.place)
            else:
                self.by_row[row] = self._child(self.by_row[move.link], move.place, row)
        self.entries = [*self.by_row.values()]

    def _child(self, parent: Entry, place: Any, row: int) -> Entry:
        cost = self.ground.cost(parent.place, place)
        distance = parent.distance + (1 if cost is None else cost)
        walls = parent.walls + self.ground.is_wall(place)
        child = Entry(place, row, parent.search, parent, distance, walls, origin=parent.origin)
        parent.children.append(child)
        return child

    def searches(self) -> list[list[Entry]]:
        found: list[list[Entry]] = []
        for entry in self.entries:
            found += [[] for _ in range(entry.search + 1 - len(found))]
            found[entry.search].append(entry)
        return found

    def name(self, entry: Entry) -> Any:
        return self.ground.name(entry.place, entry.walls)

    def stays(self) -> list[list[Entry]]:
        """The entries of each place that one search queues more than once."""
        places: dict[Any, list[Entry]] = {}
        for entry in self.entries:
            side = bool(self.ground.search.rival) and entry.origin in self.ground.search.starts
            places.setdefault((entry.search, side, self.name(entry)), []).append(entry)
        return [entries for entries in places.values() if len(entries) > 1]

    def queued_again(self) -> Entry | None:
        """The first place that one search queues for a second time."""
        return min((entries[1] for entries in self.stays()), key=lambda entry: entry.row, default=None)

    @property
    def is_in_turn(self) -> bool:
        """Whether each search pops places in the order of their distances."""
        pairs = zip(self.pops, self.pops[1:], strict=False)
        return all(
            one.distance <= other.distance
            for one, other in pairs
            if one.origin == other.origin and other.parent
        )


def right_tree(problem: Problem[Any], puzzle: Any, ground: Ground) -> SearchTree:
    steps = generator_of(problem, problem.default_for(puzzle))(puzzle)
    return SearchTree([*moves_in(steps, _MOST_RIGHT_STEPS)], ground)


def moves_in(steps: Iterable[Step], most: int) -> Iterator[Move]:
    """A solver's moves. In place of a line, each has its step's number, from 1."""
    waiting: dict[Any, list[int]] = {}
    row, current = 0, 0
    try:
        for number, step in enumerate(islice(steps, most), 1):
            if not isinstance(step, Start | Push | Pop):
                continue
            place = step.cell[:2] if isinstance(step.cell, tuple) else step.cell
            key = step.cell, getattr(step, "distance", 0)
            if isinstance(step, Pop):
                if not waiting.get(key):
                    return
                current = waiting[key].pop()
                yield Move("<", place, number, current)
            else:
                waiting.setdefault(key, []).append(row)
                is_start = isinstance(step, Start)
                yield Move(START, place, number) if is_start else Move("+", place, number, current)
            row += 1
    except (ArithmeticError, LookupError):  # a mistake's crash
        return
