"""What the layouts of all the graph's searches share: the pictures, the headline and the table."""

from dataclasses import replace
from itertools import pairwise
from math import ceil
from typing import Any

from bfslab.problems.graph.editing import board_of
from bfslab.problems.graph.pictures import pictures_of
from bfslab.problems.graph.results import Forest, backward, cost_of, cycle, forest_of, route
from bfslab.problems.graph.walking import walk_of
from bfslab.scene.board import Board
from bfslab.scene.layout import Layout, Panel, Table
from bfslab.scene.step_looks import StepLooks
from solvers.graph.estimates import too_high
from solvers.graph.puzzle import Deepen, Enter, Graph, Root
from solvers.messages import Message, message
from solvers.steps import Pop, PopLeast, Push
from solvers.tracing.trace import Trace

_SPELLED = 14  # vertices of a route, a cycle or an order


def shared_layout(
    graph: Graph, steps: StepLooks, legend: tuple[str, ...], panel: Panel | None = None, **own: Any
) -> tuple[Board, Layout]:
    """`own` has the fields of the layout in which a search differs."""
    panel = panel or panel_of(steps)
    trace, board, forest = steps.trace, board_of(graph), forest_of(steps.trace)
    walk, steps.columns["entry"] = walk_of(graph, trace, backward(trace, forest))
    way, round_trip = route(graph, trace, forest), cycle(graph, trace, forest)
    steps.end_with(way or round_trip)
    shown = {"distance": ("route",) * (graph.exit is not None), "components": ()}.get(
        graph.question, ("cycle",)
    )
    high = too_high(graph) if graph.question == "distance" else []
    worst = {f"high_{name}": value for each in high[:1] for name, value in each._asdict().items()}
    layout = Layout(
        pictures=pictures_of(graph, board, walk, panel, (*legend, *shown), [each.vertex for each in high]),
        headline=_headline(graph, trace, way),
        summary=None if Deepen in trace.kinds and not way else _summary(graph, way, round_trip, forest),
        status="too_high" if high else "size",
        facts={"size": len(graph.vertices), "edge_count": len(graph.edges), **worst, **own.pop("facts", {})},
        units=("edge", "cell", "layer"),
        table=_table(graph, trace, forest, panel.layer if panel.layer != "turn" else "layer"),
        walk=walk,
        live=(panel.layer, "parent"),
        unused=() if graph.question == "distance" else ("start", "exit", "directed", "estimates"),
    )
    return board, replace(layout, **own)


def _headline(graph: Graph, trace: Trace, way: list[int]) -> Message:
    size, answer = len(graph.vertices), trace.answer
    key = {
        "distance": "reached" if graph.exit is None else "no_route" if answer == -1 else "edges",
        "components": "components",
        "two-colors": "colorable" if answer else "not_colorable",
        "topological": "ordered" if answer == size else "stuck",
    }[graph.question]
    if key == "edges" and PopLeast in trace.kinds:
        return message("cost", answer=answer)
    if key == "edges" and graph.weighted:
        return message("edges_cost", answer=answer, cost=cost_of(graph, trace, way))
    return message(key, answer=answer, size=size)


def _summary(graph: Graph, way: list[int], round_trip: list[int], forest: Forest) -> Message | None:
    key = "cycle" if round_trip else "order" if not way else "route"
    text = _spelled(graph, round_trip or way or forest.order, ", " if key == "order" else " → ")
    return message(key, names=text) if text else None


def _spelled(graph: Graph, vertices: list[int], between: str) -> str:
    names = [graph.vertices[vertex] for vertex in vertices]
    if len(names) > _SPELLED:
        names[_SPELLED - 2 : -1] = ["…"]
    return between.join(names)


def _table(graph: Graph, trace: Trace, forest: Forest, measure: str) -> Table:
    if Deepen in trace.kinds:
        return _rounds(graph, trace, forest)
    name, rows = graph.space.name, trace.where(Pop, Root, Enter)
    lines: list[list[Any]] = [
        [turn, name(vertex), distance, name(parent)]
        for turn, (vertex, (distance, parent)) in enumerate(zip(forest.order, forest.turns, strict=True), 1)
    ]
    return Table("order", ["turn", "vertex", measure, "parent"], lines, (rows + 1).tolist())


def _rounds(graph: Graph, trace: Trace, forest: Forest) -> Table:
    """Iterative deepening enters vertices too often for a row each."""
    rows = trace.where(Deepen)
    firsts = [*trace.where(Root, Enter).searchsorted(rows).tolist(), len(forest.order)]
    lines: list[list[int | str]] = [
        [limit, end - first, _spelled(graph, forest.order[first:end], ", ")]
        for limit, (first, end) in enumerate(pairwise(firsts))
    ]
    return Table("order", ["limit", "cells", "in_turn"], lines, (rows + 1).tolist())


def panel_of(steps: StepLooks, layer: str = "distance") -> Panel:
    """Each picture gives it its own rows and columns."""
    high = ceil(steps.trace.value.max(where=steps.trace.mask(Push, Enter), initial=0))
    return Panel(0, 0, high, layer=layer, digits=layer)
