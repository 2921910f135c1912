"""Questions on a graph."""

from collections.abc import Iterator

import numpy as np

from bfslab.problems.graph.results import tried_from
from bfslab.problems.question import BUTTONS, Question, place_option, spread_out, yes_or_no
from bfslab.problems.queue_looks import queued_again
from bfslab.problems.queue_questions import distance_given, least_out, next_out
from bfslab.scene.scene import Scene
from solvers.graph.lists import adjacency_lists
from solvers.graph.puzzle import BackTo, Clash, Deepen, Enter, Graph, Release, Root, ascending
from solvers.messages import message
from solvers.steps import Dearer, PopLeast, Push
from solvers.tracing.trace import Trace, number_at


def questions(graph: Graph, scene: Scene) -> Iterator[Question]:
    trace = scene.trace
    yield from next_out(scene, 3)
    yield from least_out(scene, 5, close_race=True) if PopLeast in trace.kinds else distance_given(trace, 3)
    yield from _limited(graph, trace) if Deepen in trace.kinds else _entered(graph, scene)
    for row in spread_out(trace.where(Dearer), 2) + spread_out(np.flatnonzero(queued_again(trace)), 2):
        yield _edge_tried(trace, row, "offer", issubclass(trace.kind_at(row), Push))
    for row in spread_out(trace.where(Release), 4):
        yield _edge_tried(trace, row, "release", trace.value[row] == 0)
    for row in trace.where(Clash).tolist():
        yield _edge_tried(trace, row, "clash", True)


def _edge_tried(trace: Trace, row: int, name: str, yes: bool) -> Question:
    named, cell = trace.space.name, int(trace.cell[row])
    current = named(tried_from(trace)[row])
    facts = {"cell": named(cell), "current": current, "value": number_at(trace.value, row)}
    why = message(f"predict.graph.{name}.{'yes' if yes else 'no'}", **facts)
    options = yes_or_no("predict.graph", why, bool(yes))
    return Question(row, row + 1, message(f"predict.graph.{name}.ask", **facts), options, cell)


def _limited(graph: Graph, trace: Trace) -> Iterator[Question]:
    """Does iterative deepening go on from the vertex that it has just entered?"""
    limits = trace.latest(trace.value, Deepen)
    entries = trace.mask(Enter) & (trace.cell != graph.space.number(graph.exit or ""))
    for goes_on in (True, False):
        for row in spread_out(np.flatnonzero(entries[:-1] & ((trace.value < limits) == goes_on)[:-1]), 3):
            cell = int(trace.cell[row])
            facts = {"cell": graph.vertices[cell], "depth": int(trace.value[row]), "limit": int(limits[row])}
            why = message(f"predict.graph.limit.{'yes' if goes_on else 'no'}", **facts)
            ask = message(
                "predict.graph.limit.ask", current=trace.space.name(tried_from(trace)[row]), **facts
            )
            yield Question(row, row + 1, ask, yes_or_no("predict.graph", why, goes_on), cell)


def _entered(graph: Graph, scene: Scene) -> Iterator[Question]:
    """Which vertex does a depth-first search enter next?"""
    trace, adjacent = scene.trace, adjacency_lists(graph)
    entries, turns = trace.where(Root, Enter), trace.where(Root, Enter, BackTo)
    for row in spread_out(trace.where(Enter), 5):
        current, entered = (graph.vertices[each[row]] for each in (tried_from(trace), trace.cell))
        seen = {graph.vertices[vertex] for vertex in trace.cell[entries[entries < row]]}
        others = [name for name in dict.fromkeys(name for name, _ in adjacent[current]) if name != entered]
        options = []
        for name in ascending([entered, *others[: BUTTONS - 1]]):
            verdict = "right" if name == entered else "seen" if name in seen else "later"
            why = message(f"predict.graph.enter.{verdict}", cell=name, entered=entered, current=current)
            options.append(place_option(graph.space, graph.space.number(name), why, name == entered))
        if others:
            asked = int(turns[turns < row][-1]) + 1
            yield Question(asked, row + 1, message("predict.graph.enter.ask", current=current), (*options,))
