"""The graph on screen."""

from dataclasses import replace
from math import ceil

from bfslab.problems.graph import looks
from bfslab.problems.graph.editing import board_of, edited
from bfslab.problems.graph.pictures import pictures_of
from bfslab.problems.graph.questions import questions
from bfslab.problems.graph.results import Forest, backward, cost_of, cycle, details, forest_of, route
from bfslab.problems.graph.walking import walk_of
from bfslab.problems.view import View
from bfslab.scene.board import Board, Brush, Look, Marker
from bfslab.scene.layout import Layout, Panel, StepList, Table
from bfslab.scene.palette import SCALES, Palette
from bfslab.scene.step_looks import StepLooks
from solvers.graph.puzzle import MAX_NAME, MAX_VERTICES, MAX_WEIGHT, Enter, Graph, Root
from solvers.messages import Message, message
from solvers.steps import Pop, Push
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
    return board, Layout(
        pictures=pictures_of(graph, board, walk, panel, (*legend, *shown)),
        headline=_headline(graph, trace.answer, way),
        summary=_summary(graph, way, round_trip, forest),
        status="size",
        facts={"size": len(graph.vertices), "edge_count": len(graph.edges)},
        units=("edge", "cell", "layer"),
        table=_table(graph, trace, forest, panel.layer if panel.layer != "turn" else "layer"),
        walk=walk,
        live=rows,
        unused=() if graph.question == "distance" else ("start", "exit", "directed"),
    )


def _headline(graph: Graph, answer: int | None, way: list[int]) -> Message:
    size = len(graph.vertices)
    key = {
        "distance": "reached" if graph.exit is None else "no_route" if answer == -1 else "edges",
        "components": "components",
        "two-colors": "colorable" if answer else "not_colorable",
        "topological": "ordered" if answer == size else "stuck",
    }[graph.question]
    if key == "edges" and graph.weighted:
        return message("edges_cost", answer=answer, cost=cost_of(graph, way))
    return message(key, answer=answer, size=size)


def _summary(graph: Graph, way: list[int], round_trip: list[int], forest: Forest) -> Message | None:
    key = "cycle" if round_trip else "order" if not way else "route"
    names = [graph.vertices[vertex] for vertex in round_trip or way or forest.order]
    if len(names) > _SPELLED:
        names[_SPELLED - 2 : -1] = ["…"]
    text = (", " if key == "order" else " → ").join(names)
    return message(key, names=text) if names else None


def _table(graph: Graph, trace: Trace, forest: Forest, measure: str) -> Table:
    names, rows = graph.vertices, trace.where(Pop, Root, Enter)
    parents = {vertex: names[parent] for vertex, parent in forest.parent.items()}
    lines: list[list[int | str]] = [
        [turn, names[vertex], forest.distance[vertex], parents.get(vertex, "")]
        for turn, vertex in enumerate(forest.order, 1)
    ]
    return Table("order", ["turn", "vertex", measure, "parent"], lines, (rows + 1).tolist())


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
    panel = replace(_distances(steps, "cost"), scale="amount")  # costs come in no layers
    board, layout = _layout(graph, steps, panel, ("cost", *_SEARCH_LEGEND), ("cost", "parent"))
    headline = (
        replace(layout.headline, key="cost") if layout.headline.key.startswith("edges") else layout.headline
    )
    heap = StepList("frontier", "heap", sort=("value", "rank"))
    return board, replace(layout, headline=headline, lists=(heap,), units=("edge", "cell"), now="settled")


def _depth_first(graph: Graph, steps: StepLooks) -> tuple[Board, Layout]:
    looks.show_depth_first(steps)
    board, layout = _layout(
        graph, steps, _distances(steps, "depth"), ("depth", "stacked", "current"), ("depth", "parent")
    )
    stack = StepList("frontier", "stack", back_first=True)
    return board, replace(layout, lists=(stack,), units=("edge", "cell"), now="stack")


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
        "tree": (SCALES["entries"][-1],) * 2,
        "entry": (SCALES["entries"][0],) * 2,
        "entry_tried": (SCALES["entries"][1],) * 2,
    },
    keys={
        "cost": {"scale": "amount"},
        "depth": {"scale": "distance"},
        **{name: {"disc": "white", "ring": "digit"} for name in ("component", "incoming")},
        "turn": {"scale": "count"},
        "stacked": {"fill": "queued"},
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
        "depth first": _depth_first,
        "components": _components,
        "two colors": _two_colors,
        "kahn": _kahn,
    },
    details=details,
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
