"""The entries of a search's frontier as a tree. A state that is queued twice is two entries."""

import numpy as np

from solvers.space import NOWHERE
from solvers.steps import Arrive, Meet, Outdated, Pop, Push, Start
from solvers.tracing.trace import Column, Trace


class Entries:
    """Numbered in the order of joining. `joined`, `left` and `done` are numbers of steps taken."""

    def __init__(self, trace: Trace) -> None:
        self.trace, never = trace, len(trace) + 1
        joins, leaves = trace.where(Start, Push), trace.where(Pop, Outdated)
        self.place, self.layer, self.joined = trace.cell[joins], trace.value[joins], joins + 1
        self._leaving = _entries_that_leave(trace, joins, leaves)
        self.left, self.done = np.full((2, len(joins)), never)
        self.left[self._leaving] = leaves + 1
        last = never if trace.answer != -1 else len(trace)
        self.done[self._leaving] = np.hstack([leaves[1:] + 1, last])[: len(leaves)]
        self.parent = np.hstack([NOWHERE, self._leaving])[np.searchsorted(leaves, joins)]
        self.parent[trace.mask(Start)[joins]] = NOWHERE

    def __len__(self) -> int:
        return len(self.place)

    def roots(self) -> Column:
        roots = np.where(self.parent == NOWHERE, np.arange(len(self)), self.parent)
        while (roots != roots[roots]).any():
            roots = roots[roots]
        return roots

    def route(self) -> list[int]:
        """From the start to the goal. It is empty unless the run ends there."""
        ending = self.trace.kind_at(-1)
        if not issubclass(ending, Arrive | Meet):
            return []
        route = self._back_from(int(self._leaving[-1]) if len(self._leaving) else 0)[::-1]
        if ending is Meet:
            route += self._back_from(int(np.argmax(self.place == self.trace.cell[-1])))
        return route[::-1] if ending is Meet and route[0] else route

    def _back_from(self, entry: int) -> list[int]:
        way = [entry]
        while (parent := self.parent.item(way[-1])) != NOWHERE:
            way.append(parent)
        return way


def _entries_that_leave(trace: Trace, joins: Column, leaves: Column) -> Column:
    """Of entries with the same state and distance, the first to join is the first to leave."""
    keys = (trace.cell.astype(np.int64) << 32) + trace.value
    joining, leaving = (np.argsort(keys[rows], kind="stable") for rows in (joins, leaves))
    wanted = keys[leaves][leaving]
    among_equals = np.arange(len(leaves)) - np.searchsorted(wanted, wanted)
    entries = np.empty(len(leaves), int)
    entries[leaving] = joining[np.searchsorted(keys[joins][joining], wanted) + among_equals]
    return entries
