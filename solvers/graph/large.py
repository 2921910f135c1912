"""Graphs at a judge's full size, and the plain solution that answers the largest."""

from itertools import combinations, islice
from random import Random

from solvers.exercise import Large
from solvers.graph.courses import as_courses
from solvers.graph.inputs import strip
from solvers.graph.puzzle import Edge, Graph, numbered_names


def plain(graph: Graph) -> int | None:
    """Only these two questions have judges with more edges than the player takes."""
    if graph.question not in ("components", "two-colors"):
        return None
    near: dict[str, list[str]] = {vertex: [] for vertex in graph.vertices}
    for one, other, _ in graph.edges:
        near[one].append(other)
        near[other].append(one)
    color: dict[str, bool] = {}
    count = 0
    for first in (vertex for vertex in graph.vertices if vertex not in color):
        count, color[first], frontier = count + 1, False, [first]
        for vertex in frontier:
            for neighbor in near[vertex]:
                if neighbor not in color:
                    color[neighbor] = not color[vertex]
                    frontier.append(neighbor)
    if graph.question == "components":
        return count
    return int(all(color[one] != color[other] for one, other, _ in graph.edges))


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
    edges = (Edge(*pair) if random.getrandbits(1) else Edge(*pair[::-1]) for pair in pairs)
    return Graph(names, tuple(edges), names[0])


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


def _two_sided(size: int) -> Graph:
    """Ten edges for a vertex, each between an odd and an even one, so that no search may stop early."""
    names, random, half = numbered_names(size), Random(size), size // 2
    pairs = (
        divmod(number, half) for number in random.sample(range(half * half), min(10 * size, half * half))
    )
    return Graph(names, tuple(Edge(names[2 * one], names[2 * other + 1]) for one, other in pairs), names[0])


def _pairs(size: int) -> Graph:
    """The most groups, for work that is done anew for each."""
    names = numbered_names(size)
    return Graph(names, tuple(map(Edge, names[::2], names[1::2])), names[0])


LARGE_TWO_COLORS = (
    Large("chain", _chain, 20_000),
    Large("pairs", _pairs, 20_000),
    Large("dense", _two_sided, 20_000),
)
LARGE_COURSES = (
    Large("chain", lambda size: as_courses(_chain(size)), 2000),
    Large("dense", lambda size: as_courses(_dense(size, size * 5 // 2)), 2000),
    Large("many-ways", lambda size: as_courses(strip(size)), 2000),
)
