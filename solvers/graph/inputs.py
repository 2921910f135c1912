"""Graphs to test with."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle
from random import Random
from typing import Any

from solvers.cutting import chunks
from solvers.exercise import Inputs
from solvers.graph.puzzle import Edge, Graph, numbered_names


def numbered(size: int, pairs: str, **settings: Any) -> Graph:
    """Each pair is two digits, and perhaps a third for its weight."""
    edges = tuple(Edge(pair[0], pair[1], int(pair[2:] or 1)) for pair in pairs.split())
    return Graph(numbered_names(size), edges, "1", **settings)


BOUNDARIES = {
    "one-vertex": numbered(1, ""),
    "lonely-start": numbered(4, "23 34 24"),
    "loops-and-repeats": numbered(3, "11 12 12 23"),
    "wrong-way": numbered(4, "12 23 43", exit="4", directed=True),
    "cheap-detour": numbered(4, "149 122 232 342", exit="4"),
    "odd-cycle": numbered(5, "12 23 34 45 15", question="two-colors"),
    "no-order": numbered(5, "12 23 34 42 45", directed=True, question="topological"),
}


def strip(size: int) -> Graph:
    """Each vertex is joined to the next two. The search goes from the first to the last."""
    names = numbered_names(size)
    edges = (Edge(names[one], names[one + gap]) for gap in (1, 2) for one in range(size - gap))
    return Graph(names, tuple(edges), names[0], names[-1])


def _random(random: Random) -> Iterator[Graph]:
    for least, most in cycle(((3, 6), (1, 4), (5, 9), (4, 7), (10, 30))):
        names = numbered_names(random.randint(least, most))
        count = random.randint(len(names) // 2, len(names) * 3 // 2)
        pairs = [random.sample(names, 2) for _ in range(count if len(names) > 1 else 0)]
        edges = {frozenset((one, other)): Edge(one, other) for one, other in pairs}
        yield Graph(names, tuple(edges.values()), names[0])


def _smaller(graph: Graph) -> Iterator[Graph]:
    ends = (graph.start, graph.exit)
    for removed in chunks([vertex for vertex in graph.vertices if vertex not in ends]):
        yield _without(graph, set(removed))
    for dropped in chunks(range(len(graph.edges))):
        yield replace(graph, edges=tuple(edge for at, edge in enumerate(graph.edges) if at not in dropped))


def _without(graph: Graph, removed: set[str]) -> Graph:
    """The vertices that are left are numbered afresh."""
    kept = [vertex for vertex in graph.vertices if vertex not in removed]
    name = dict(zip(kept, numbered_names(len(kept)), strict=True))
    edges = (
        Edge(name[one], name[other], weight)
        for one, other, weight in graph.edges
        if {one, other} <= name.keys()
    )
    estimates = tuple(graph.estimate[vertex] for vertex in kept) if graph.estimates else ()
    cut = Graph(tuple(name.values()), tuple(edges), name[graph.start], name.get(graph.exit or ""))
    return replace(cut, directed=graph.directed, question=graph.question, estimates=estimates)


INPUTS = Inputs(BOUNDARIES, (strip(100),), _random, _smaller, lambda g: (len(g.vertices), len(g.edges)))
