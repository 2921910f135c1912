"""Classic slips in a search of a graph."""

from dataclasses import replace
from random import Random

from solvers.graph.distances import bfs
from solvers.graph.estimates import with_true_estimates
from solvers.graph.informed import a_star
from solvers.graph.lists import adjacency_lists
from solvers.graph.puzzle import Graph
from solvers.graph.structure import two_colors
from solvers.mistake import Mistake, by_name
from solvers.steps import PopLeast


def _with_estimates(graph: Graph) -> Graph:
    """A graph with no weights gets some, the same each time."""
    random = Random(repr(graph.edges))
    edges = tuple(edge._replace(weight=random.randint(1, 9)) for edge in graph.edges)
    return with_true_estimates(graph if graph.weighted else replace(graph, edges=edges))


MISTAKES = by_name(
    Mistake(
        "one-way-edges",
        adjacency_lists,
        old="        if not graph.one_way and source != target:\n"
        "            adjacent[target].append((source, weight))\n",
        new="",
        example="2 -- 1\nstart = 1",
    ),
    Mistake(
        "start-unmarked",
        bfs,
        old="visited = {graph.start}",
        new="visited = set()",
        example="1 -- 2",
    ),
    Mistake(
        "first-component-only",
        two_colors,
        old="for first in graph.vertices:",
        new="for first in graph.vertices[:1]:",
        example="vertices = 1 2 3 4\n2 -- 3\n3 -- 4\n2 -- 4",
        solver="two-colors",
        rules={"question": "two-colors"},
    ),
    Mistake(
        "estimate-too-high",
        a_star,
        old="left = graph.estimate[neighbor]",
        new="left = 2 * graph.estimate[neighbor]",
        example="a -- b (1)\nb -- c (3)\na -- c (5)\nexit = c\nestimates = a 4; b 3; c 0",
        solver="a-star",
        watch=(PopLeast,),
        adapted=_with_estimates,
    ),
)
