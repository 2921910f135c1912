"""The view that needs no board: a row of states for each layer, in the order in which they were found."""

from typing import Any

import numpy as np

from bfslab.problems.queue_looks import show_queue
from bfslab.problems.view import View
from bfslab.scene.board import Board
from bfslab.scene.layout import Layout, Panel, Picture
from bfslab.scene.step_looks import StepLooks
from solvers.analysis.routes import current_cells, route_to_goal
from solvers.messages import message
from solvers.steps import NoRoute, Push, Start
from solvers.tracing.trace import Trace


def _route(trace: Trace) -> list[int]:
    return route_to_goal(trace, current_cells(trace))


def _details(puzzle: Any, trace: Trace, view: str) -> dict[str, Any]:
    return {"route": [*map(trace.space.name, _route(trace))]}


def _layers(puzzle: Any, steps: StepLooks) -> tuple[Board, Layout]:
    trace = steps.trace
    show_queue(steps)
    steps.end_with(_route(trace))
    count, rows = max(1, int(trace.cell.max()) + 1), trace.where(Start, Push)
    places, layers = trace.cell[rows], trace.value[rows]
    firsts = np.full(layers.max(initial=0) + 1, count)
    np.minimum.at(firsts, layers, places)
    panel = Panel(
        rows=len(firsts),
        columns=int((places - firsts[layers]).max(initial=0)) + 1,
        high=len(firsts) - 1,
        kind="layers",
        firsts=firsts.tolist(),
        digits="name",
        letters=max((len(str(trace.space.name(place))) for place in places.tolist()), default=0),
    )
    return Board(1, count, bytes(count), {}), Layout(
        pictures=(Picture("distance", (panel,), ("distance", "queued", "current", "tried", "route")),),
        headline=message("no_route" if NoRoute in trace.kinds else "moves", answer=trace.answer),
        summary=message("found", count=len(np.unique(places))),
    )


BOARDLESS: View[Any] = View({"queue": _layers}, _details)
