"""Routes, read back from a trace."""

from collections.abc import Mapping

import numpy as np

from solvers.space import NOWHERE
from solvers.steps import Arrive, Pop, Push, Start, Step
from solvers.tracing.trace import Column, Trace


def current_cells(trace: Trace) -> Column:
    """For each step of a search with a queue, the place whose neighbors are being tried."""
    return trace.latest(trace.cell, Pop, Start)


def back_from(place: int, parents: Mapping[int, int]) -> list[int]:
    """The place, its parent, and so on to a root."""
    way = [place]
    while way[-1] in parents:
        way.append(parents[way[-1]])
    return way


def best_rows(trace: Trace, rows: Column) -> Column:
    """Of these steps, the one for each place that gave it its lowest value first."""
    ordered = rows[np.argsort(trace.value[rows], kind="stable")]
    return ordered[np.unique(trace.cell[ordered], return_index=True)[1]]


def route_back(trace: Trace, rows: Column, sources: Column, goal: int) -> list[int]:
    """The places from the start to the goal, by the sources of the steps that gave out distances."""
    best = best_rows(trace, rows)
    cells, came_from = trace.cell[best], sources[best]
    parents = np.full(max(goal, int(cells.max(initial=0))) + 1, NOWHERE, np.int32)
    parents[cells] = np.where(came_from == cells, NOWHERE, came_from)
    route = [goal]
    while (parent := int(parents[route[-1]])) != NOWHERE:
        route.append(parent)
    return route[::-1]


def route_to_goal(trace: Trace, sources: Column, *writers: type[Step]) -> list[int]:
    """The route to the last step's place. It is empty unless the run ends with an answer there."""
    if trace.answer is None or trace.answer < 0 or trace.cell[-1] < 0:
        return []
    return route_back(trace, trace.where(Start, Push, Arrive, *writers), sources, int(trace.cell[-1]))
