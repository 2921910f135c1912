"""What a graph's estimates are worth: the true cost from each vertex to the exit."""

from dataclasses import replace
from typing import NamedTuple

from solvers.graph.distances import dijkstra
from solvers.graph.puzzle import Edge, Graph, Weight
from solvers.steps import PopLeast


class Overestimate(NamedTuple):
    vertex: str
    estimate: Weight
    least: Weight  # the true cost to the exit


def costs_to_exit(graph: Graph) -> dict[str, Weight]:
    """Of the vertices that lead there."""
    if graph.exit is None:
        return {}
    turned = tuple(Edge(target, source, weight) for source, target, weight in graph.edges)
    steps = dijkstra(replace(graph, edges=turned, start=graph.exit, exit=None, listed=()))
    return {str(step.cell): step.distance for step in steps if isinstance(step, PopLeast)}


def too_high(graph: Graph) -> list[Overestimate]:
    """The worst first. No estimate is too high for a vertex that has no route to the exit."""
    costs = costs_to_exit(graph) if graph.estimates else {}
    found = (Overestimate(vertex, graph.estimate[vertex], least) for vertex, least in costs.items())
    return sorted((each for each in found if each.estimate > each.least), key=lambda e: e.least - e.estimate)


def with_true_estimates(graph: Graph) -> Graph:
    """The best estimates that there can be. A graph with no exit gets its last vertex as one."""
    graph = replace(graph, exit=graph.exit or graph.vertices[-1])
    costs = costs_to_exit(graph)
    return replace(graph, estimates=tuple(costs.get(vertex, 0) for vertex in graph.vertices))
