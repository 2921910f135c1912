"""Questions on a maze."""

from collections.abc import Iterator

import numpy as np

from bfslab.problems.maze.cost_questions import cost_given, least_out, wall_met
from bfslab.problems.question import Question, spread_out, yes_or_no
from bfslab.problems.queue_questions import distance_given, next_out
from bfslab.scene.scene import Scene
from solvers.maze.puzzle import Bounce, Keep, Maze, Origin, Relax, Write
from solvers.messages import message
from solvers.steps import SEEN, Cell
from solvers.tracing.trace import Column, Trace


def questions(maze: Maze, scene: Scene) -> Iterator[Question]:
    trace = scene.trace
    yield from least_out(scene, 6) if scene.layout.lists[0].sort else next_out(scene, 3)
    yield from cost_given(trace, 2) if "cost" in scene.layout.pictures[0].legend else distance_given(trace, 3)
    if maze.boards > 1:
        yield from wall_met(trace, 2)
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
