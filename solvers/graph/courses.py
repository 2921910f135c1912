"""Courses and what must come before them, as LeetCode 207 gives them: directed, and numbered from 0."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import Any

from solvers.exercise import Inputs
from solvers.graph.inputs import INPUTS, numbered
from solvers.graph.puzzle import MAX_EDGES, MAX_VERTICES, Edge, Graph, numbered_names
from solvers.messages import InputError
from solvers.text.strict import json_arguments


def as_courses(graph: Graph) -> Graph:
    """Each edge leads from the earlier course to the later."""
    name = dict(zip(graph.vertices, numbered_names(len(graph.vertices), 0), strict=True))
    edges = tuple(Edge(name[first], name[then]) for first, then, _ in graph.edges)
    return Graph(tuple(name.values()), edges, "0", directed=True)


def _graph_of(arguments: list[Any]) -> Graph:
    count, pairs = arguments
    if len(pairs) > MAX_EDGES:
        raise InputError("error.limit.edges", limit=MAX_EDGES)
    if (highest := max(map(max, pairs), default=0)) >= count:
        raise InputError("strict.no_course", course=highest, last=count - 1)
    return Graph(
        numbered_names(count, 0),
        tuple(Edge(str(first), str(then)) for then, first in pairs),
        "0",
        directed=True,
    )


_COURSE = range(MAX_VERTICES)
COURSE_FORM = json_arguments(numCourses=range(1, MAX_VERTICES + 1), prerequisites=[(_COURSE, _COURSE)]).of(
    _graph_of,
    lambda graph: [len(graph.vertices), [[int(then), int(first)] for first, then, _ in graph.edges]],
    lambda graph: {*graph.vertices} == {*numbered_names(len(graph.vertices), 0)} and not graph.weighted,
)


def _random(random: Random) -> Iterator[Graph]:
    """Every other one has an order for sure, and that is not the order of the numbers."""
    for graph in INPUTS.random(random):
        yield as_courses(graph)
        rank = {vertex: random.random() for vertex in graph.vertices}
        forward = (Edge(*sorted(edge[:2], key=rank.__getitem__)) for edge in graph.edges)
        yield as_courses(replace(graph, edges=tuple(forward)))


_EXTREMES = ((1, "11"), (2, ""), (2, "12 21"), (4, "12 13 24 34"), (3, "12 23 13"), (4, "12 34 43"))

COURSES = Inputs(
    {name: as_courses(INPUTS.boundaries[name]) for name in ("one-vertex", "no-order")},
    tuple(as_courses(numbered(size, pairs)) for size, pairs in _EXTREMES),
    _random,
    lambda graph: map(as_courses, INPUTS.smaller(graph)),
    INPUTS.complexity,
)
