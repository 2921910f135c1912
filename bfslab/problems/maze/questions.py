"""Questions on a maze."""

from collections.abc import Iterator

import numpy as np

from bfslab.problems.question import Question, numbers, spread_out, yes_or_no
from bfslab.problems.queue_questions import distance_given, least_out, next_out
from bfslab.scene.scene import Scene
from solvers.analysis.routes import current_cells
from solvers.maze.puzzle import MUD_PRICE, Bounce, Break, Keep, Maze, Origin, Relax, Write
from solvers.messages import message
from solvers.steps import SEEN, WALL, Cell, Pop, Push, Skip
from solvers.tracing.trace import Column, Trace


def questions(maze: Maze, scene: Scene) -> Iterator[Question]:
    trace = scene.trace
    yield from least_out(scene, 6) if scene.layout.lists[0].sort else next_out(scene, 3)
    yield from (
        _cost_given(trace, 2) if "cost" in scene.layout.pictures[0].legend else distance_given(trace, 3)
    )
    if maze.boards > 1:
        yield from _wall_met(trace, 2)
    writes = trace.mask(Origin, Relax, Write)
    refusals = trace.mask(Keep) | (trace.mask(Bounce) & (trace.detail == SEEN))
    written = np.flatnonzero(writes)
    for row in spread_out(written[1:], 3) + spread_out(np.flatnonzero(refusals), 3):
        yield _offer(trace, row, divmod(int(trace.cell[row]), maze.shape[1]), written, bool(writes[row]))


def _offer(trace: Trace, row: int, cell: Cell, written: Column, taken: bool) -> Question:
    """Is a distance that is offered to a cell written there?"""
    earlier = written[(written < row) & (trace.cell[written] == trace.cell[row])]
    facts = {"cell": cell, "offered": int(trace.value[row])}
    if len(earlier):
        why = message(
            f"predict.offer.{'better' if taken else 'no_better'}", held=int(trace.value[earlier[-1]]), **facts
        )
    else:
        why = message("predict.offer.first", **facts)
    options = yes_or_no("predict.offer", why, taken)
    return Question(row, row + 1, message("predict.offer.ask", **facts), options, int(trace.cell[row]))


def _cost_given(trace: Trace, count: int) -> Iterator[Question]:
    """What does a neighbor cost? Steps into mud are asked about as often as the others."""
    named, currents, before = trace.space.name, current_cells(trace), trace.latest(trace.value, Pop)
    pushes, mud = trace.where(Push), MUD_PRICE
    for price, ground in ((1, "dry"), (mud, "mud")):
        for row in spread_out(pushes[trace.value[pushes] - before[pushes] == price], count, 0.7):
            cell, cost, had = int(trace.cell[row]), int(trace.value[row]), int(before[row])
            facts = {"cell": named(cell), "current": named(currents[row]), "before": had}
            why = message(f"predict.maze.cost.{ground}", cost=cost, price=price, **facts)
            options = numbers((had + more for more in (0, 1, mud, mud + 1)), cost, why)
            yield Question(row, row + 1, message("predict.maze.cost.ask", **facts), options, cell)


def _wall_met(trace: Trace, count: int) -> Iterator[Question]:
    """Can this wall be entered?"""
    named, currents = trace.space.name, current_cells(trace)
    stopped = trace.where(Skip)[trace.value[trace.where(Skip)] == WALL]
    for row in spread_out(trace.where(Break), count) + spread_out(stopped, count):
        enters, place = trace.kind_at(row) is Break, named(trace.cell[row])
        assert isinstance(place, tuple)
        facts = {"cell": place[:2], "current": named(currents[row]), "place": place}
        why = message(f"predict.maze.wall.{'yes' if enters else 'no'}", **facts)
        options = yes_or_no("predict.offer", why, enters)
        yield Question(row, row + 1, message("predict.maze.wall.ask", **facts), options)
