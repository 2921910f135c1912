"""Questions on a graph."""

from collections.abc import Iterator

import numpy as np

from bfslab.problems.graph.results import tried_from
from bfslab.problems.question import Option, Question, spread_out, yes_or_no
from bfslab.problems.queue_looks import queued_again
from bfslab.problems.queue_questions import distance_given, next_out
from bfslab.scene.effects import NONE
from bfslab.scene.replay import Replay
from bfslab.scene.scene import Scene
from solvers.graph.lists import adjacency_lists
from solvers.graph.puzzle import BackTo, Clash, Deepen, Enter, Graph, Release, Root, ascending
from solvers.messages import message
from solvers.steps import Dearer, PopLeast, Push
from solvers.tracing.trace import Trace, number_at

_BUTTONS = 4


def questions(graph: Graph, scene: Scene) -> Iterator[Question]:
    trace = scene.trace
    yield from next_out(scene, 3)
    if not trace.mask(PopLeast).any():
        yield from distance_given(trace, 3)
    yield from _cheapest(scene)
    yield from _limited(graph, trace) if Deepen in trace.kinds else _entered(graph, scene)
    for row in spread_out(trace.where(Dearer), 2) + spread_out(np.flatnonzero(queued_again(trace)), 2):
        yield _edge_tried(trace, row, "offer", issubclass(trace.kind_at(row), Push))
    for row in spread_out(trace.where(Release), 4):
        yield _edge_tried(trace, row, "release", trace.value[row] == 0)
    for row in trace.where(Clash).tolist():
        yield _edge_tried(trace, row, "clash", True)


def _edge_tried(trace: Trace, row: int, name: str, yes: bool) -> Question:
    named, cell = trace.space.name, int(trace.cell[row])
    facts = {
        "cell": named(cell),
        "current": named(tried_from(trace)[row]),
        "value": number_at(trace.value, row),
    }
    why = message(f"predict.graph.{name}.{'yes' if yes else 'no'}", **facts)
    options = yes_or_no("predict.graph", why, bool(yes))
    return Question(row, row + 1, message(f"predict.graph.{name}.ask", **facts), options, cell)


def _cheapest(scene: Scene) -> Iterator[Question]:
    """Which vertex leaves the priority queue? It is not asked where the least tie."""
    trace, named, replay = scene.trace, scene.trace.space.name, Replay(scene)
    for row in spread_out(trace.where(PopLeast), 5):
        replay.seek(row)
        heap = scene.layout.lists[0]
        ranks, words = scene.steps.columns[heap.sort[0]], f"predict.graph.{heap.title}"
        waiting, leaving = sorted(replay.waiting()["queued"].tolist(), key=ranks.item), int(trace.cell[row])
        costs = {int(trace.cell[each]): number_at(ranks, each) for each in waiting[:_BUTTONS]}
        if len(costs) > 1 and [*costs.values()].count(costs.get(leaving, NONE)) == 1:
            facts = {"leaving": named(leaving), "least": costs[leaving]}
            options = tuple(
                Option(
                    message("predict.place", cell=named(cell)),
                    message(
                        f"{words}.{'right' if cell == leaving else 'dearer'}",
                        cell=named(cell),
                        cost=cost,
                        **facts,
                    ),
                    cell == leaving,
                    cell,
                )
                for cell, cost in sorted(costs.items())
            )
            yield Question(row, row + 1, message("predict.graph.heap.ask"), options)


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
        options = tuple(
            Option(
                message("predict.place", cell=name),
                message(f"predict.graph.enter.{verdict}", cell=name, entered=entered, current=current),
                name == entered,
                graph.space.number(name),
            )
            for name in ascending([entered, *others[: _BUTTONS - 1]])
            for verdict in ["right" if name == entered else "seen" if name in seen else "later"]
        )
        if others:
            asked = int(turns[turns < row][-1]) + 1
            yield Question(asked, row + 1, message("predict.graph.enter.ask", current=current), options)
