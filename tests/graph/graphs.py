"""Graphs to test with, and the same as networkx has them."""

import networkx as nx
from hypothesis import strategies as st

from solvers.graph.puzzle import Edge, Graph

NAMES = ("1", "2", "10", "a", "b", "서울", "v2", "v10", "x y")


@st.composite
def graphs(draw, question="distance"):
    """With loops, repeated edges, weights of 0, one vertex, no edge, and estimates that may be too high."""
    random = draw(st.randoms(use_true_random=True))
    names = tuple(random.sample(NAMES, draw(st.integers(1, len(NAMES)))))
    weights = draw(st.sampled_from([[1], [0, 1, 2, 9]]))
    count = draw(st.integers(0, 2 * len(names)))
    edges = tuple(Edge(*random.choices(names, k=2), random.choice(weights)) for _ in range(count))
    goal = draw(st.sampled_from([None, *names]))
    estimates = tuple(random.choices([0, 1, 3, 12], k=len(names) * draw(st.booleans())))
    start, directed = random.choice(names), draw(st.booleans())
    return Graph(names, edges, start, goal, directed, question=question, estimates=estimates)


def in_networkx(graph):
    copy = nx.MultiDiGraph() if graph.one_way else nx.MultiGraph()
    copy.add_nodes_from(graph.vertices)
    copy.add_weighted_edges_from(graph.edges)
    return copy
