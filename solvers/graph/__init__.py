"""Vertices and edges: distances, components, two colors, and a topological order."""

from collections.abc import Callable
from dataclasses import replace

from solvers.edition import Change
from solvers.graph.deepening import deepening
from solvers.graph.distances import bfs, bidirectional, dfs, dijkstra
from solvers.graph.estimates import with_true_estimates
from solvers.graph.exercises import EXERCISES
from solvers.graph.families import CANDIDATES, FAMILIES
from solvers.graph.informed import a_star, greedy
from solvers.graph.inputs import INPUTS, strip
from solvers.graph.large import plain
from solvers.graph.mistakes import MISTAKES
from solvers.graph.puzzle import MAX_EDGES, MAX_VERTICES, QUESTIONS, Graph
from solvers.graph.reading import OPTIONS, looks_like_graph, parse, write
from solvers.graph.search import GraphSearch
from solvers.graph.structure import components, kahn, two_colors
from solvers.messages import Message, message
from solvers.problem import Problem, Solver
from solvers.rules import choice_rule
from solvers.steps import Run

_MOST_DEEPENING = 1_000_000  # steps; among cycles its work grows exponentially


def _solver(run: Callable[[Graph], Run], question: str, view: str, *needs: str) -> Solver[Graph]:
    """`needs` names the fields of a graph that it can't do without."""

    def unfit(graph: Graph) -> Message | None:
        if graph.question != question:
            return message("unfit.question", question=message(f"rule.question.{question}"))
        return next((message(f"unfit.no_{need}") for need in needs if not getattr(graph, need)), None)

    return Solver(run, ("edges", "vertices"), follows_order=False, view=view, unfit=unfit)


def _too_large(graph: Graph) -> Message | None:
    fits = len(graph.vertices) <= MAX_VERTICES and len(graph.edges) <= MAX_EDGES
    return None if fits else message("cases.large_graph", vertices=MAX_VERTICES, edges=MAX_EDGES)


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
        "bidirectional": _solver(bidirectional, "distance", "both ends", "exit"),
        "dijkstra": replace(
            _solver(dijkstra, "distance", "cheapest"), preferred=lambda graph: graph.weighted
        ),
        "a-star": _solver(a_star, "distance", "aimed", "exit", "estimates"),
        "greedy": _solver(greedy, "distance", "greedy", "exit", "estimates"),
        "deepening": replace(_solver(deepening, "distance", "deepening", "exit"), step_limit=_MOST_DEEPENING),
        "components": _solver(components, "components", "components"),
        "two-colors": _solver(two_colors, "two-colors", "two colors"),
        "kahn": _solver(kahn, "topological", "kahn"),
    },
    mistakes=MISTAKES,
    rules={"question": choice_rule("question", QUESTIONS)},
    exercises=EXERCISES,
    inputs=INPUTS,
    plain=plain,
    too_large=_too_large,
    keeping=Change(two_colors, "color: dict[str, int] = {}", "color = graph.kept"),
    families=FAMILIES,
    candidates=CANDIDATES,
    sized=lambda size: with_true_estimates(strip(size)),
    sizes=(4, 10, 30, 100, 300, 1000),
)
