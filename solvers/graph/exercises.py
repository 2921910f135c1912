"""The judges' graphs: undirected, with vertices numbered from 1."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from solvers.exercise import Exercise, Solved, lines
from solvers.graph.inputs import INPUTS, strip
from solvers.graph.large import large_graphs
from solvers.graph.puzzle import MAX_EDGES, MAX_VERTICES, Edge, Enter, Graph, Root, numbered_names
from solvers.messages import InputError
from solvers.steps import Pop
from solvers.text.strict import Lines, in_lines

_VERTICES, _EDGES = range(1, MAX_VERTICES + 1), range(MAX_EDGES + 1)


def _graph(given: Lines, vertices: int, edges: int, start: int) -> Graph:
    known = range(1, vertices + 1)
    if start not in known:
        raise InputError("strict.range", line=given.number, name="V", value=start, least=1, most=vertices)
    pairs = [given.numbers(A=known, B=known) for _ in range(edges)]
    return Graph(
        numbered_names(vertices), tuple(Edge(str(one), str(other)) for one, other in pairs), str(start)
    )


def _read_1260(given: Lines) -> Graph:
    return _graph(given, *given.numbers(N=_VERTICES, M=_EDGES, V=_VERTICES))


def _read_2606(given: Lines) -> Graph:
    return _graph(given, given.numbers(N=_VERTICES)[0], given.numbers(M=_EDGES)[0], start=1)


def _written(graph: Graph, header: str) -> str:
    sizes = header.format(N=len(graph.vertices), M=len(graph.edges), V=graph.start)
    return lines(sizes, *(f"{edge.source} {edge.target}" for edge in graph.edges), "")


def _is_plain(graph: Graph) -> bool:
    numbered = set(graph.vertices) == set(numbered_names(len(graph.vertices)))
    extras = (graph.directed, graph.weighted, graph.exit, graph.estimates, *graph.listed)
    return numbered and not any(extras)


def _both_orders(solved: Solved[Graph]) -> str:
    depth_first = (str(step.cell) for step in solved.steps if isinstance(step, Root | Enter))
    breadth_first = (str(step.cell) for step in solved.steps if isinstance(step, Pop))
    return lines(" ".join(depth_first), " ".join(breadth_first))


def _from_any_start(random: Random) -> Iterator[Graph]:
    for graph in INPUTS.random(random):
        repeated = random.sample(graph.edges, min(len(graph.edges), random.choice((0, 0, 2))))
        yield replace(graph, edges=(*graph.edges, *repeated), start=random.choice(graph.vertices))


def _star(size: int) -> Graph:
    """Its edges come in falling order, and 10 is a neighbor that sorts before 2 as text."""
    names = numbered_names(size)
    return Graph(names, tuple(Edge(name, "1") for name in names[:0:-1]), "1")


_EXTREMES = (_star(11), _star(100), replace(strip(100), exit=None))

EXERCISES = (
    Exercise(
        "baekjoon-1260",
        in_lines(_read_1260, lambda graph: _written(graph, "{N} {M} {V}"), _is_plain),
        lambda graph: len(graph.vertices) <= 1000 and 1 <= len(graph.edges) <= 10_000,
        sample="7 8 1\n1 3\n1 2\n2 5\n2 4\n3 6\n4 5\n5 7\n6 7",
        level="graphs",
        rank=2,
        output=_both_orders,
        reports=(Root, Enter, Pop),
        runs=("dfs", "bfs"),
        inputs=replace(INPUTS, extremes=(*_EXTREMES, _star(1000)), random=_from_any_start),
        large=large_graphs(1000, 10_000),
        one_number=False,
    ),
    Exercise(
        "baekjoon-2606",
        in_lines(
            _read_2606,
            lambda graph: _written(graph, "{N}\n{M}"),
            lambda graph: _is_plain(graph) and graph.start == "1",
        ),
        lambda graph: len(graph.vertices) <= 100,
        sample="8\n7\n1 2\n3 1\n2 3\n3 5\n6 5\n4 7\n7 8",
        level="graphs",
        rank=1,
        output=lambda solved: solved.answer - 1,
        inputs=replace(INPUTS, extremes=_EXTREMES),
        large=large_graphs(100, 4950),
    ),
)
