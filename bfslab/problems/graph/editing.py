"""A graph as the editor's board, and back."""

from dataclasses import replace
from typing import Any

from bfslab.problems.graph.curving import MOST_EDGES_DRAWN, Pairs
from bfslab.problems.graph.lettering import Texts, width_of
from bfslab.problems.graph.placing import MOST_DRAWN, laid_out
from bfslab.scene.board import Board
from bfslab.scene.effects import NONE
from bfslab.scene.network import Network
from solvers.graph.lists import adjacency_lists
from solvers.graph.puzzle import (
    MAX_EDGES,
    MAX_VERTICES,
    MAX_WEIGHT,
    QUESTIONS,
    SHEET,
    Edge,
    Graph,
    is_name,
    weight_of,
)
from solvers.text.decoding import plain_text


def pairs_of(graph: Graph) -> Pairs:
    return tuple((graph.space.number(edge.source), graph.space.number(edge.target)) for edge in graph.edges)


def texts_of(graph: Graph) -> Texts:
    """Before a run is known, so its numbers are taken to be as wide as the widest weight."""
    weights = tuple(width_of(f"{edge.weight:,}") for edge in graph.edges) if graph.weighted else ()
    estimates = tuple(width_of(f"h={estimate:,}") for estimate in graph.estimates)
    return Texts(tuple(map(width_of, graph.vertices)), weights, max(weights, default=1), estimates=estimates)


def board_of(graph: Graph) -> Board:
    number, size, pairs = graph.space.number, len(graph.vertices), pairs_of(graph)
    drawn = size <= MOST_DRAWN and len(pairs) <= MOST_EDGES_DRAWN
    network = Network(
        names=graph.vertices,
        edges=tuple((*pair, edge.weight) for pair, edge in zip(pairs, graph.edges, strict=True)),
        directed=graph.directed,
        listed=tuple(tuple(map(number, neighbors)) for neighbors in graph.listed),
        points=graph.positions or (laid_out(pairs, texts_of(graph)) if drawn else ()),
        estimates=graph.estimates,
    )
    marks = {"start": number(graph.start), "exit": NONE if graph.exit is None else number(graph.exit)}
    return Board(1, size, bytes(size), marks, network)


def edited(graph: Graph, board: Board) -> Graph:
    """Raises ValueError, TypeError or LookupError if what the browser sent is no graph."""
    network, marks = board.network, board.marks
    assert network
    names = tuple(plain_text(str(name)) for name in network.names[: MAX_VERTICES + 1])
    if not (0 < len(set(names)) == len(names) <= MAX_VERTICES and all(map(is_name, names))):
        raise ValueError("the vertices need names of their own")
    name = dict(enumerate(names))
    edges = tuple(
        Edge(name[source], name[target], weight_of(_within(weight, MAX_WEIGHT, float)))
        for source, target, weight in network.edges[: MAX_EDGES + 1]
    )
    points = tuple((_within(x, SHEET[0]), _within(y, SHEET[1])) for x, y in network.points)
    estimates = tuple(weight_of(_within(each, MAX_WEIGHT, float)) for each in network.estimates)
    if len(edges) > MAX_EDGES or not {len(points), len(network.listed), len(estimates)} <= {0, len(names)}:
        raise ValueError("the editor can't make such a graph")
    goal = None if marks["exit"] == NONE else name[marks["exit"]]
    made = Graph(names, edges, name[marks["start"]], goal, network.directed is True, positions=points)
    made = replace(made, question=graph.question, estimates=estimates)
    return with_order(made, tuple(tuple(name[each] for each in listed) for listed in network.listed))


def with_order(graph: Graph, wished: tuple[tuple[str, ...], ...]) -> Graph:
    """Lists with an order of their own keep it, with new neighbors last and none that has gone."""

    def lists(listed: tuple[tuple[str, ...], ...]) -> tuple[tuple[str, ...], ...]:
        adjacent = adjacency_lists(replace(graph, listed=listed, question=QUESTIONS[0]))
        return tuple(tuple(neighbor for neighbor, _ in pairs) for pairs in adjacent.values())

    return replace(graph, listed=lists(wished)) if wished and lists(wished) != lists(()) else graph


def _within(number: Any, most: int, kind: type = int) -> Any:
    if type(number) not in (int, kind) or not 0 <= number <= most:
        raise ValueError("a number is out of range")
    return number
