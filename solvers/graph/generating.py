"""Seeded random graphs."""

from itertools import combinations
from math import dist
from random import Random
from string import ascii_lowercase

from solvers.graph.puzzle import Edge, Graph, numbered_names

STYLES = ("undirected", "directed", "weighted")
DEGREE, MOST_DEGREE = 3, 10  # edges at a vertex, on average
_NEAR_UP_TO = 100  # vertices; past this, comparing all pairs takes too long


def random_graph(size: int, style: str, seed: int, degree: int = DEGREE) -> Graph:
    """About `degree` edges meet at a vertex. Those of a small graph join near points, so that few cross."""
    random = Random(seed)
    names = tuple(ascii_lowercase[:size]) if size <= len(ascii_lowercase) else numbered_names(size)
    pairs = (_near_pairs if size <= _NEAR_UP_TO else _any_pairs)(size, max(degree - 2, 0), random)
    if degree < 2:  # which a tree has
        pairs = random.sample(sorted(pairs), size * degree // 2)
    if style == "directed":
        pairs = [pair[::-1] if random.random() < 0.25 else pair for pair in pairs]
    heaviest = 9 if style == "weighted" else 1
    edges = tuple(Edge(names[one], names[other], random.randint(1, heaviest)) for one, other in sorted(pairs))
    return Graph(names, edges, names[0], names[-1] if style == "weighted" else None, style == "directed")


def _near_pairs(size: int, extra: int, random: Random) -> list[tuple[int, ...]]:
    """Each point is joined to the nearest one before it, and then the nearest pairs left are."""
    points = sorted((1.5 * random.random(), random.random()) for _ in range(size))

    def length(pair: tuple[int, ...]) -> float:
        return dist(points[pair[0]], points[pair[1]])

    tree = {min(((other, one) for other in range(one)), key=length) for one in range(1, size)}
    others = sorted(set(combinations(range(size), 2)) - tree, key=length)[: size * extra * 3 // 4]
    return [*tree, *random.sample(others, min(len(others), size * extra // 2))]


def _any_pairs(size: int, extra: int, random: Random) -> list[tuple[int, ...]]:
    tree = {(random.randrange(one), one) for one in range(1, size)}
    others = {tuple(sorted(random.sample(range(size), 2))) for _ in range(size * extra // 2)}
    return [*(tree | others)]
