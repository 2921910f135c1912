"""A graph by hand."""

from dataclasses import replace
from random import Random

import numpy as np

from bfslab.problems.drill import Drill, Level, Method, shuffled
from bfslab.problems.graph import dijkstra_by_hand
from bfslab.problems.graph.curving import diagram_of, least_gap
from bfslab.problems.graph.editing import pairs_of, texts_of
from bfslab.problems.graph.placing import laid_out
from bfslab.problems.sheet import GraphFigure, Sheet, place_table, queue_table
from bfslab.problems.worked import Worked
from solvers.graph.distances import dijkstra
from solvers.graph.puzzle import Clash, Edge, Graph
from solvers.messages import Message, message
from solvers.steps import Outdated, PopLeast

_NAMES, _EDGES = "abcdefghk", 12  # i and j are too alike in handwriting
# Three rows of three. With at most one diagonal in each square, no edges cross.
_POINTS = [(170 + 330 * column, 90 + 260 * row) for row in range(3) for column in range(3)]
_SIDES = [(at, at + 1) for at in range(9) if at % 3 < 2] + [(at, at + 3) for at in range(6)]
_SQUARES = (0, 1, 3, 4)
_RADIUS = 52  # of a vertex on paper


def _make(random: Random) -> Graph:
    names = shuffled(_NAMES, random)
    diagonals = [random.choice([(at, at + 4), (at + 1, at + 3)]) for at in _SQUARES]
    pairs = (sorted((names[one], names[other])) for one, other in random.sample(_SIDES + diagonals, _EDGES))
    edges = tuple(Edge(one, other) for one, other in sorted(pairs))
    positions = tuple(_POINTS[names.index(name)] for name in _NAMES)
    return Graph(tuple(_NAMES), edges, _NAMES[0], random.choice(_NAMES[1:]), positions=positions)


def _suits(graph: Graph, run: Worked) -> bool:
    return run.pops == len(_NAMES) and run.answer in (3, 4) and run.searches[0].longest_queue in (3, 4)


def _make_weighted(random: Random) -> Graph:
    graph = _make(random)
    return replace(graph, edges=tuple(edge._replace(weight=random.randint(1, 9)) for edge in graph.edges))


def _suits_dijkstra(graph: Graph, run: Worked) -> bool:
    """Some cost is bettered, and no two vertices tie."""
    steps = [*dijkstra(graph)]
    costs = [step.distance for step in steps if isinstance(step, PopLeast)]
    return len(set(costs)) == len(costs) >= 7 and any(isinstance(step, Outdated) for step in steps)


def _sheet(graph: Graph, run: Worked) -> Sheet:
    places = place_table(graph.vertices, run.searches[0], "vertex", "distance")
    points = graph.positions or laid_out(pairs_of(graph), texts_of(graph))
    radius = min(_RADIUS, 0.45 * least_gap(np.array(points, float)))
    figure = GraphFigure(graph, diagram_of(points, pairs_of(graph), (), max(radius, _RADIUS / 2)))
    ways = message(f"worksheet.graph.{'one_way' if graph.one_way else 'both_ways'}")
    facts = {"start": graph.start, "exit": graph.exit, "ways": ways}
    tables = [places, queue_table(run.searches, 10)]
    if graph.exit is None:
        return Sheet([figure], tables, {"reached": run.answer}, facts, "all_")
    return Sheet([figure], tables, {"answer": run.answer}, facts)


def _order(graph: Graph) -> Message:
    if any(graph.listed):
        return message("practice.order.listed")
    return message(f"practice.order.{'alphabetical' if ''.join(graph.vertices).isalpha() else 'ascending'}")


DRILL = Drill(
    Level(_make, _suits),
    _sheet,
    _order,
    solvers=("bfs", "components", "two-colors"),
    methods={"dijkstra": Method(Level(_make_weighted, _suits_dijkstra), dijkstra_by_hand.turns)},
    scans=True,
    endings={Clash: "clash"},
)
