"""Random graphs to explore, by the share of pairs that are joined."""

from itertools import combinations
from random import Random

from solvers.candidates import Candidates, Values
from solvers.family import random_boards
from solvers.graph.puzzle import Edge, Graph, numbered_names


def _random(graph: Graph, size: int, joined: float, random: Random) -> Graph:
    names = numbered_names(size)
    pairs = (pair for pair in combinations(names, 2) if random.random() < joined)
    edges = tuple(Edge(*pair) if random.random() < 0.5 else Edge(pair[1], pair[0]) for pair in pairs)
    return Graph(names, edges, names[0], question=graph.question)


FAMILIES = {"hiding": random_boards(range(2, 15), range(10, 71, 10), 40, _random)}


def _slots(graph: Graph, size: int) -> list[int]:
    """One for each pair: no edge, an edge, or where the question needs arrows, one that points back."""
    return [3 if graph.question == "topological" else 2] * (size * (size - 1) // 2)


def _candidate(graph: Graph, size: int, values: Values) -> Graph:
    """A route leads from the first vertex to the last."""
    names = numbered_names(size)
    pairs = zip(combinations(names, 2), values, strict=True)
    edges = tuple(Edge(one, other) if way == 1 else Edge(other, one) for (one, other), way in pairs if way)
    exit_, directed = names[-1] if graph.question == "distance" else None, graph.question == "topological"
    return Graph(names, edges, names[0], exit_, directed, question=graph.question)


CANDIDATES = Candidates(range(2, 16), 8, _slots, _candidate)
