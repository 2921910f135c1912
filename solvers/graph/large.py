"""Graphs at a judge's full size."""

from itertools import combinations, islice
from random import Random

from solvers.exercise import Large
from solvers.graph.puzzle import Edge, Graph, numbered_names


def _dense(size: int, most_edges: int) -> Graph:
    """As many edges as there may be, in no order."""
    names, random = numbered_names(size), Random(size)
    pairs = [*islice(combinations(names, 2), most_edges + 1)]
    if len(pairs) > most_edges:
        chosen: set[tuple[int, ...]] = set()
        while len(chosen) < most_edges:
            chosen.add(tuple(sorted(random.sample(range(size), 2))))
        pairs = [(names[one], names[other]) for one, other in sorted(chosen)]
    random.shuffle(pairs)
    return Graph(names, tuple(Edge(*random.sample(pair, 2)) for pair in pairs), names[0])


def _chain(size: int) -> Graph:
    """It forks at its end, since judges with 1000 vertices pass a recursion under Python's limit of 1000."""
    names, fork = numbered_names(size), size * 9 // 10
    return Graph(names, tuple(Edge(names[at], names[min(at - 1, fork)]) for at in range(1, size)), names[0])


def large_graphs(vertices: int, edges: int) -> tuple[Large[Graph], ...]:
    """For a judge with at most so many of each."""
    return (
        Large("chain", _chain, vertices),
        Large("dense", lambda size: _dense(size, edges * size // vertices), vertices),
    )
