"""How many entries a run's frontier holds: its queue, its stack, or the open calls of a recursion."""

import numpy as np

from solvers.steps import Frontier, Outdated, Pop
from solvers.tracing.trace import Column, Trace

_ADDED = {Frontier.JOINS: 1, Frontier.BEGINS: 1, Frontier.LEAVES: -1}


def frontier_sizes(trace: Trace) -> Column:
    """After each step."""
    changes = [kind.frontier for kind in trace.kinds]

    def rows_with(*wanted: Frontier) -> Column:
        return np.flatnonzero(np.array([change in wanted for change in changes])[trace.kind])

    added = np.array([_ADDED.get(change, 0) for change in changes], np.int32)[trace.kind]
    if Frontier.JOINS_AT_ZERO in changes:
        rows = rows_with(Frontier.JOINS_AT_ZERO)
        added[rows] = trace.value[rows] == 0
    if Outdated in trace.kinds:
        added[_taken_already(trace)] = 0
    # A step that empties the frontier takes away all that has been added since the last one did.
    fresh = rows_with(Frontier.BEGINS, Frontier.EMPTIES)
    before = np.cumsum(added, dtype=np.int32)[fresh] - added[fresh]
    added[fresh] -= np.diff(before, prepend=0)
    return np.cumsum(added, out=added)


def peak_of(trace: Trace) -> int:
    """The most entries at once."""
    return int(frontier_sizes(trace).max())


def _taken_already(trace: Trace) -> Column:
    """Some solvers show an entry leaving, and only then find that it is outdated."""
    rows = trace.where(Outdated)
    same = (trace.cell[rows] == trace.cell[rows - 1]) & (trace.value[rows] == trace.value[rows - 1])
    taken: Column = rows[same & trace.mask(Pop)[rows - 1]]
    return taken
