"""What a maze trace holds besides its answer."""

from collections.abc import Callable
from typing import Any

import numpy as np

from solvers.analysis.routes import back_from, current_cells, route_to_goal
from solvers.maze.puzzle import Bounce, Maze, Origin, Relax, Return, Write
from solvers.space import NOWHERE
from solvers.steps import Meet, Push
from solvers.tracing.trace import Column, Trace


def callers(trace: Trace) -> Column:
    """A call's caller is the last write before it with one step fewer."""
    writes, calls = trace.where(Write), trace.where(Write, Bounce, Return)
    calls = calls[trace.value[calls] > 0]
    by_depth = np.sort(trace.value[writes].astype(np.int64) * len(trace) + writes)
    wanted = (trace.value[calls].astype(np.int64) - 1) * len(trace) + calls
    callers = np.full(len(trace), NOWHERE, np.int32)
    callers[calls] = trace.cell[by_depth[np.searchsorted(by_depth, wanted) - 1] % len(trace)]
    return callers


# For each view, the cell that each step was taken from.
_SOURCES: dict[str, Callable[[Trace], Column]] = {
    "queue": current_cells,
    "boards": current_cells,
    "edges": lambda trace: trace.source,
    "recursion": callers,
}


def route(trace: Trace, view: str) -> list[int]:
    if view in _SOURCES:
        return route_to_goal(trace, _SOURCES[view](trace), Origin, Relax, Write)
    if trace.answer is None or trace.answer < 0:
        return []
    # In the other searches a later push takes the place of an earlier one.
    pushes, currents = trace.where(Push), current_cells(trace)
    parents = dict(zip(trace.cell[pushes].tolist(), currents[pushes].tolist(), strict=True))
    cells = back_from(int(trace.cell[-1]), parents)[::-1]
    if trace.kind_at(-1) is Meet:
        cells += back_from(int(currents[-1]), parents)
    return cells if cells[0] == trace.cell[0] else cells[::-1]


def details(maze: Maze, trace: Trace, view: str) -> dict[str, Any]:
    cells = list(map(maze.space.place, route(trace, view)))
    return {"route": cells, "cells": len(cells)} if cells else {"route": cells}
