"""Vertices and edges: distances, components, two colors, and a topological order."""

from collections.abc import Callable
from dataclasses import replace

from solvers.graph.distances import bfs, bidirectional, dfs, dijkstra
from solvers.graph.exercises import EXERCISES
from solvers.graph.families import FAMILIES
from solvers.graph.inputs import INPUTS, strip
from solvers.graph.mistakes import MISTAKES
from solvers.graph.puzzle import QUESTIONS, Graph
from solvers.graph.reading import OPTIONS, looks_like_graph, parse, write
from solvers.graph.search import GraphSearch
from solvers.graph.structure import components, kahn, two_colors
from solvers.messages import Message, message
from solvers.problem import Problem, Solver
from solvers.rules import choice_rule
from solvers.steps import Run


def _solver(run: Callable[[Graph], Run], question: str, view: str, needs_exit: bool = False) -> Solver[Graph]:
    def unfit(graph: Graph) -> Message | None:
        if graph.question != question:
            return message("unfit.question", question=message(f"rule.question.{question}"))
        return message("unfit.no_exit") if needs_exit and graph.exit is None else None

    return Solver(run, ("edges", "vertices"), follows_order=False, view=view, unfit=unfit)


PROBLEM = Problem(
    name="graph",
    rank=4,
    parse=parse,
    write=write,
    search=GraphSearch,
    recognizes=looks_like_graph,
    options=OPTIONS,
    solvers={
        "bfs": _solver(bfs, "distance", "queue"),
        "dfs": _solver(dfs, "distance", "depth first"),
        "bidirectional": _solver(bidirectional, "distance", "both ends", needs_exit=True),
        "dijkstra": replace(
            _solver(dijkstra, "distance", "cheapest"), preferred=lambda graph: graph.weighted
        ),
        "components": _solver(components, "components", "components"),
        "two-colors": _solver(two_colors, "two-colors", "two colors"),
        "kahn": _solver(kahn, "topological", "kahn"),
    },
    mistakes=MISTAKES,
    rules={"question": choice_rule("question", QUESTIONS)},
    exercises=EXERCISES,
    inputs=INPUTS,
    families=FAMILIES,
    sized=strip,
    sizes=(4, 10, 30, 100, 300, 1000),
)
