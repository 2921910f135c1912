"""Random graphs to explore, by the share of pairs that are joined."""

from itertools import combinations
from random import Random

from solvers.family import random_boards
from solvers.graph.puzzle import Edge, Graph, numbered_names


def _random(graph: Graph, size: int, joined: float, random: Random) -> Graph:
    names = numbered_names(size)
    pairs = (pair for pair in combinations(names, 2) if random.random() < joined)
    edges = tuple(Edge(*pair) if random.random() < 0.5 else Edge(pair[1], pair[0]) for pair in pairs)
    return Graph(names, edges, names[0], question=graph.question)


FAMILIES = {"hiding": random_boards(range(2, 15), range(10, 71, 10), 40, _random)}
