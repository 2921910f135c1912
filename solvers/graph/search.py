"""A graph as a search along its edges."""

from collections.abc import Sequence

from solvers.graph.lists import adjacency_lists
from solvers.graph.puzzle import Graph
from solvers.search import BoardSearch, Moves, Needs


class GraphSearch(BoardSearch):
    def __init__(self, graph: Graph) -> None:
        self.graph, self.adjacent = graph, adjacency_lists(graph)
        self.may_stop_early = graph.question == "two-colors"  # at the first clash that it meets
        self.is_told_by_pushes = graph.question != "topological"  # an order may be built from either end
        if graph.question in ("components", "two-colors"):
            self.needs = Needs.AREAS
        elif graph.question == "topological" or graph.exit is None:
            self.needs = Needs.REACH

    @property
    def starts(self) -> Sequence[str]:
        graph = self.graph
        if graph.question == "topological":
            led_to = {edge.target for edge in graph.edges}
            return [vertex for vertex in graph.vertices if vertex not in led_to]
        return graph.vertices if self.needs is Needs.AREAS else [graph.start]

    def tries(self, place: str) -> Moves:
        return self.adjacent.get(place, ())

    def is_inside(self, place: str) -> bool:
        return place in self.adjacent

    def is_goal(self, place: str) -> bool:
        return self.needs is Needs.GOAL and place == self.graph.exit
