"""What a graph's trace holds besides its answer."""

from dataclasses import dataclass
from itertools import pairwise, takewhile
from typing import Any

import numpy as np

from solvers.analysis.routes import back_from
from solvers.graph.lists import adjacency_lists
from solvers.graph.puzzle import BackTo, Clash, Enter, Graph, Release, Root, Tally
from solvers.space import NOWHERE
from solvers.steps import AlsoStart, Arrive, Dearer, Meet, Pop, PopLeast, Push, Skip, Start
from solvers.tracing.trace import Column, Trace, number_at

TRIES = (Push, Skip, Enter, Meet, Dearer, Clash, Release)  # the steps that try an edge


@dataclass(frozen=True)
class Forest:
    """What a run has found when it ends. Vertices go by their numbers."""

    order: list[int]  # in which they became the current one
    distance: dict[int, int]
    parent: dict[int, int]
    turns: list[tuple[int, int]]  # the distance and the parent that each in the order had at its turn


def tried_from(trace: Trace) -> Column:
    """For each step, the vertex that was the current one before it."""
    return np.insert(trace.latest(trace.cell, Pop, Root, Enter, BackTo)[:-1], 0, NOWHERE)


def forest_of(trace: Trace) -> Forest:
    freed = trace.mask(Tally, Release) & (trace.value == 0)
    finds, is_turn = trace.mask(Start, Root, Push, Enter) | freed, trace.mask(Pop, Root, Enter)
    rows = np.flatnonzero(finds | is_turn)
    distance: dict[int, int] = {}
    parent: dict[int, int] = {}
    turns = []
    columns = (rows, *(each[rows] for each in (trace.cell, tried_from(trace), finds, trace.mask(*TRIES))))
    for row, vertex, source, is_found, by_edge in zip(*(each.tolist() for each in columns), strict=True):
        if is_found and not by_edge:
            distance[vertex] = 0
        elif is_found and (vertex in parent or vertex not in distance):  # a root stays one, if queued again
            parent[vertex] = source
            distance[vertex] = distance[source] + 1 if freed[row] else number_at(trace.value, row)
        if is_turn[row]:
            turns.append((distance[vertex], parent.get(vertex, NOWHERE)))
    return Forest(trace.cell[is_turn].tolist(), distance, parent, turns)


def backward(trace: Trace, forest: Forest) -> set[int]:
    """The vertices that were reached from the exit."""
    found = set(trace.cell[trace.where(AlsoStart)].tolist())
    for vertex, parent in forest.parent.items():
        if parent in found:
            found.add(vertex)
    return found


def route(graph: Graph, trace: Trace, forest: Forest) -> list[int]:
    """From the start to the exit, if the run found a way."""
    last, kind = int(trace.cell[-1]), trace.kind_at(-1)
    if kind is Arrive:
        return back_from(last, forest.parent)[::-1]
    if kind is not Meet:
        return []
    joined = [*back_from(int(tried_from(trace)[-1]), forest.parent)[::-1], *back_from(last, forest.parent)]
    return joined if graph.vertices[joined[0]] == graph.start else joined[::-1]


def cost_of(graph: Graph, trace: Trace, way: list[int]) -> int:
    """Unless the solver has added it up, the cheapest edge between two vertices counts."""
    if way and PopLeast in trace.kinds:
        return trace.answer or 0
    adjacent, names = adjacency_lists(graph), [graph.vertices[vertex] for vertex in way]
    return sum(min(weight for to, weight in adjacent[one] if to == other) for one, other in pairwise(names))


def measures(graph: Graph, trace: Trace) -> dict[str, int]:
    """With weights, some solvers answer in edges and others in cost."""
    has_arrived = graph.weighted and trace.kind_at(-1) in (Arrive, Meet)
    way = route(graph, trace, forest_of(trace)) if has_arrived else []
    return {"route_edges": len(way) - 1, "route_cost": cost_of(graph, trace, way)} if way else {}


def cycle(graph: Graph, trace: Trace, forest: Forest) -> list[int]:
    """The cycle that makes two colors or an order impossible, with its first vertex at both ends."""
    if trace.kind_at(-1) is Clash:
        one, other = (back_from(int(ends[-1]), forest.parent) for ends in (tried_from(trace), trace.cell))
        shared = set(one) & set(other)
        down, up = (list(takewhile(lambda vertex: vertex not in shared, way)) for way in (one, other))
        return [one[len(down)], *down[::-1], *up, one[len(down)]]
    if graph.question != "topological" or trace.answer in (None, len(graph.vertices)):
        return []
    # An edge from another such vertex leads into each that is left, so walking back along them goes round.
    pairs = [(graph.space.number(edge.source), graph.space.number(edge.target)) for edge in graph.edges]
    before = {target: source for source, target in reversed(pairs) if source not in forest.distance}
    passed: dict[int, int] = {}
    vertex = min(before)
    while vertex not in passed:
        passed[vertex], vertex = len(passed), before[vertex]
    return [vertex, *reversed([*passed][passed[vertex] :])]


def details(graph: Graph, trace: Trace, view: str) -> dict[str, Any]:
    forest, names = forest_of(trace), graph.vertices
    way, round_trip = route(graph, trace, forest), cycle(graph, trace, forest)
    return {
        "route": [names[vertex] for vertex in way],
        "order": [names[vertex] for vertex in forest.order],
        "distance": {name: forest.distance.get(vertex) for vertex, name in enumerate(names)},
        "parent": {
            name: names[forest.parent[at]] if at in forest.parent else None for at, name in enumerate(names)
        },
        **({"cycle": [names[vertex] for vertex in round_trip]} if round_trip else {}),
    }
