"""The graph on screen."""

from dataclasses import replace
from itertools import pairwise
from math import ceil
from typing import Any

from bfslab.problems.graph import looks
from bfslab.problems.graph.editing import board_of, edited
from bfslab.problems.graph.pictures import pictures_of
from bfslab.problems.graph.questions import questions
from bfslab.problems.graph.results import (
    Forest,
    backward,
    cost_of,
    cycle,
    details,
    forest_of,
    measures,
    route,
)
from bfslab.problems.graph.walking import walk_of
from bfslab.problems.view import View
from bfslab.scene.board import Board, Brush, Look, Marker
from bfslab.scene.effects import StepLook, Unit
from bfslab.scene.layout import Layout, Panel, StepList, Table
from bfslab.scene.palette import SCALES, Palette
from bfslab.scene.step_looks import StepLooks
from solvers.analysis.recording import trace_of
from solvers.graph import PROBLEM
from solvers.graph.estimates import costs_to_exit, too_high
from solvers.graph.puzzle import MAX_NAME, MAX_VERTICES, MAX_WEIGHT, Deepen, Enter, Graph, Root
from solvers.messages import Message, message
from solvers.steps import Arrive, Pop, Push
from solvers.tracing.trace import Trace

_SEARCH_LEGEND = ("queued", "current")
_SPELLED = 14  # vertices of a route, a cycle or an order


def _layout(
    graph: Graph, steps: StepLooks, panel: Panel, legend: tuple[str, ...], rows: tuple[str, ...]
) -> tuple[Board, Layout]:
    """What all solvers share. `rows` names the layers of the live table."""
    trace, board, forest = steps.trace, board_of(graph), forest_of(steps.trace)
    walk, steps.columns["entry"] = walk_of(graph, trace, backward(trace, forest))
    way, round_trip = route(graph, trace, forest), cycle(graph, trace, forest)
    steps.end_with(way or round_trip)
    shown = {"distance": ("route",) * (graph.exit is not None), "components": ()}.get(
        graph.question, ("cycle",)
    )
    high = too_high(graph) if graph.question == "distance" else []
    worst = {f"high_{name}": value for each in high[:1] for name, value in each._asdict().items()}
    return board, Layout(
        pictures=pictures_of(graph, board, walk, panel, (*legend, *shown), [each.vertex for each in high]),
        headline=_headline(graph, trace, way),
        summary=_summary(graph, way, round_trip, forest),
        status="too_high" if high else "size",
        facts={"size": len(graph.vertices), "edge_count": len(graph.edges), **worst},
        units=("edge", "cell", "layer"),
        table=_table(graph, trace, forest, panel.layer if panel.layer != "turn" else "layer"),
        walk=walk,
        live=rows,
        unused=() if graph.question == "distance" else ("start", "exit", "directed", "estimates"),
    )


def _headline(graph: Graph, trace: Trace, way: list[int]) -> Message:
    size, answer = len(graph.vertices), trace.answer
    key = {
        "distance": "reached" if graph.exit is None else "no_route" if answer == -1 else "edges",
        "components": "components",
        "two-colors": "colorable" if answer else "not_colorable",
        "topological": "ordered" if answer == size else "stuck",
    }[graph.question]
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


def _distances(steps: StepLooks, layer: str = "distance") -> Panel:
    """Each picture gives it its own rows and columns."""
    return Panel(
        0,
        0,
        high=ceil(steps.trace.value.max(where=steps.trace.mask(Push, Enter), initial=0)),
        layer=layer,
        digits=layer,
    )


def _queue(graph: Graph, steps: StepLooks) -> tuple[Board, Layout]:
    looks.show_search(steps)
    return _layout(graph, steps, _distances(steps), ("distance", *_SEARCH_LEGEND), ("distance", "parent"))


def _both_ends(graph: Graph, steps: StepLooks) -> tuple[Board, Layout]:
    looks.show_both_ends(steps, backward(steps.trace, forest_of(steps.trace)))
    return _layout(
        graph, steps, _distances(steps), ("distance", "from_exit", *_SEARCH_LEGEND), ("distance", "parent")
    )


def _cheapest(graph: Graph, steps: StepLooks) -> tuple[Board, Layout]:
    looks.show_cheapest(steps, graph.vertices)
    return _with_heap(graph, steps, "heap", "value")


def _aimed(graph: Graph, steps: StepLooks) -> tuple[Board, Layout]:
    looks.show_aims(steps, graph, "aimed")
    board, layout = _with_heap(graph, steps, "aimed", "sum")
    ending, facts = ("arrive_mistaken", {}) if steps.mistaken else _verdict(graph, steps.trace.answer)
    steps.on(Arrive, StepLook(ending, unit=Unit.ROUND))
    return board, replace(layout, facts={**layout.facts, **facts})


def _verdict(graph: Graph, answer: int | None) -> tuple[str, dict[str, Any]]:
    """What A*'s answer is worth. Only an estimate that is too high on a best route can make it miss that."""
    if not (high := too_high(graph)):
        return "arrive_aimed", {}
    best = trace_of(PROBLEM, graph, "dijkstra")
    on_route = {graph.vertices[vertex] for vertex in route(graph, best, forest_of(best))[1:]}
    if answer in (None, best.answer):
        return "arrive_lucky", {}
    culprit = next(each for each in high if each.vertex in on_route)
    return "arrive_misled", {"least": best.answer, "culprit": culprit.vertex}


def _greedy(graph: Graph, steps: StepLooks) -> tuple[Board, Layout]:
    looks.show_aims(steps, graph, "greedy")
    least = costs_to_exit(graph).get(graph.start, -1)
    steps.on(Arrive, StepLook(f"arrive_greedy{'_lucky' * (steps.trace.answer == least)}", unit=Unit.ROUND))
    board, layout = _with_heap(graph, steps, "greedy", "left")
    return board, replace(layout, facts={**layout.facts, "least": least})


def _with_heap(graph: Graph, steps: StepLooks, title: str, by: str) -> tuple[Board, Layout]:
    panel = replace(_distances(steps, "cost"), scale="amount")  # costs come in no layers
    board, layout = _layout(graph, steps, panel, ("cost", *_SEARCH_LEGEND), ("cost", "parent"))
    headline = (
        replace(layout.headline, key="cost") if layout.headline.key.startswith("edges") else layout.headline
    )
    heap = StepList("frontier", title, sort=(by, "rank"), best="cost")
    return board, replace(layout, headline=headline, lists=(heap,), units=("edge", "cell"), now="settled")


def _depth_first(graph: Graph, steps: StepLooks) -> tuple[Board, Layout]:
    looks.show_depth_first(steps)
    board, layout = _layout(
        graph, steps, _distances(steps, "depth"), ("depth", "stacked", "current"), ("depth", "parent")
    )
    stack = StepList("frontier", "stack", back_first=True)
    return board, replace(layout, lists=(stack,), units=("edge", "cell"), now="stack")


def _deepening(graph: Graph, steps: StepLooks) -> tuple[Board, Layout]:
    looks.show_deepening(steps)
    board, layout = _layout(
        graph, steps, _distances(steps, "depth"), ("depth", "on_path", "current"), ("depth", "parent")
    )
    summary = layout.summary if Arrive in steps.trace.kinds else None
    path, units = StepList("frontier", "path"), ("edge", "cell", "limit")
    return board, replace(layout, lists=(path,), units=units, now="limit", summary=summary)


def _components(graph: Graph, steps: StepLooks) -> tuple[Board, Layout]:
    looks.show_components(steps)
    panel, rows = replace(_distances(steps), digits="component"), ("component", "distance", "parent")
    board, layout = _layout(graph, steps, panel, ("distance", "component", *_SEARCH_LEGEND), rows)
    return board, replace(layout, units=(*layout.units, "component"), now="component")


def _two_colors(graph: Graph, steps: StepLooks) -> tuple[Board, Layout]:
    looks.show_two_colors(steps)
    return _layout(
        graph, steps, _distances(steps), ("light", "dark", "waiting", "current"), ("distance", "parent")
    )


def _kahn(graph: Graph, steps: StepLooks) -> tuple[Board, Layout]:
    looks.show_kahn(steps, len(graph.vertices))
    panel = Panel(0, 0, high=len(graph.vertices), low=1, layer="turn", scale="count", digits="incoming")
    board, layout = _layout(graph, steps, panel, ("turn", "incoming", *_SEARCH_LEGEND), ("incoming", "turn"))
    return board, replace(
        layout, lists=(StepList("frontier", "queue"),), units=("edge", "cell"), now="ordered"
    )


_PALETTE = Palette(
    colors={
        "light": ("#f4f9d9", "#f4f9d9"),
        "dark": ("#2f6b3c", "#2f6b3c"),
        "estimate": ("#15703a", "#7fdc9f"),
        "too_high": ("#b91c1c", "#dc2626"),
        "tree": (SCALES["entries"][-1],) * 2,
        "entry": (SCALES["entries"][0],) * 2,
        "entry_tried": (SCALES["entries"][1],) * 2,
    },
    keys={
        "cost": {"scale": "amount"},
        "depth": {"scale": "distance"},
        **{name: {"disc": "white", "ring": "digit"} for name in ("component", "incoming")},
        "turn": {"scale": "count"},
        **{name: {"fill": "queued"} for name in ("stacked", "on_path")},
        **{name: {"disc": name} for name in ("estimate", "too_high")},
        "waiting": {"ring": "queued"},
        "light": {"disc": "light", "ring": "faint"},
        "dark": {"disc": "dark"},
        "from_exit": {"ring": "ink"},
        "cycle": {"line": "route"},
        "tree_edge": {"line": "tree"},
        "other_edge": {"line": "faint"},
        "entry": {"fill": "entry"},
        "entry_tried": {"fill": "entry_tried"},
        "entry_tree": {"fill": "tree"},
    },
)

VIEW = View(
    layouts={
        "queue": _queue,
        "both ends": _both_ends,
        "cheapest": _cheapest,
        "aimed": _aimed,
        "greedy": _greedy,
        "depth first": _depth_first,
        "deepening": _deepening,
        "components": _components,
        "two colors": _two_colors,
        "kahn": _kahn,
    },
    details=details,
    measures=measures,
    edited=edited,
    questions=questions,
    looks=(
        (
            Look(),
            Look("light", fill="light", ink="digit"),
            Look("dark", fill="dark", ink="white"),
            Look("from_exit", ring="ink"),
        ),
    ),
    markers=(Marker("start", letter="S"), Marker("exit", letter="E")),
    brushes=(
        *(Brush(name) for name in ("draw", "move", "rename", "delete")),
        Brush("start", mark="start"),
        Brush("exit", mark="exit", for_programs=False),
    ),
    palette=_PALETTE,
    max_side=MAX_VERTICES,
    limits={"name": MAX_NAME, "weight": MAX_WEIGHT},
)
