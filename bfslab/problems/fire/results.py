"""What a fire's trace holds besides its answer."""

from typing import Any

import numpy as np

from solvers.analysis.routes import current_cells, route_back
from solvers.fire.puzzle import Burned, Fire
from solvers.steps import Arrive, Push, Start
from solvers.tracing.trace import Column, Trace


def running(trace: Trace) -> Column:
    """True for each step after the fire's search."""
    return np.asarray(trace.latest(trace.value, Burned) >= 0)


def route(trace: Trace) -> list[int]:
    if Arrive not in trace.kinds:
        return []
    rows = np.flatnonzero(trace.mask(Start, Push) & running(trace))
    return route_back(trace, rows, current_cells(trace), int(trace.cell[-1]))


def details(grid: Fire, trace: Trace, view: str) -> dict[str, Any]:
    return {"route": list(map(grid.space.place, route(trace)))}


def burning_minutes(grid: Fire, trace: Trace) -> Column:
    """For each step, the minute in which its cell catches fire, or -1."""
    rows = np.flatnonzero(trace.mask(Start, Push) & ~running(trace))
    minutes = np.full(grid.shape, -1, np.int32).ravel()
    minutes[trace.cell[rows]] = trace.value[rows]
    return np.asarray(minutes[trace.cell])
