"""Questions on islands."""

from collections.abc import Iterator

import numpy as np

from bfslab.problems.question import Question, numbers_around, spread_out, yes_or_no
from bfslab.problems.queue_questions import next_out
from bfslab.scene.scene import Scene
from solvers.islands.puzzle import LAND, Islands, Known, Measure
from solvers.islands.solvers import all_eight
from solvers.messages import message
from solvers.tracing.trace import Trace

_COUNTABLE = 30  # the most cells that a class can be asked to count


def questions(grid: Islands, scene: Scene) -> Iterator[Question]:
    trace = scene.trace
    starts, ends, known = trace.beginnings, trace.where(Measure), trace.where(Known)
    yield from next_out(scene, 1)
    for row in spread_out(starts[1:], 2) + spread_out(known, 2):
        yield _is_new(grid, trace, row)
    sizes = trace.value[ends]
    for island in spread_out(np.flatnonzero((sizes > 1) & (sizes <= _COUNTABLE)), 2):
        yield _size(trace, int(starts[island]), int(ends[island]))


def _is_new(grid: Islands, trace: Trace, row: int) -> Question:
    """Does the scan find a new island here?"""
    cell, is_new = grid.space.place(int(trace.cell[row])), trace.kind_at(row) is not Known
    # Land around a new island's first cell that the scan has passed can only touch it by a corner.
    by_corner = [(r, c) for r, c in all_eight(grid, cell) if (r, c) < cell and grid.rows[r][c] == LAND]
    why, mistake = message(f"predict.island.{'new' if is_new else 'known'}", cell=cell), ""
    if is_new and by_corner:
        why, mistake = message("predict.island.corner", cell=cell, other=by_corner[0]), "joins-corners"
    options = yes_or_no("predict.island", why, is_new, mistake)
    return Question(row, row + 1, message("predict.island.ask", cell=cell), options, int(trace.cell[row]))


def _size(trace: Trace, start: int, end: int) -> Question:
    cell, size = int(trace.cell[start]), int(trace.value[end])
    why = message("predict.size.why", size=size)
    ask = message("predict.size.ask", cell=trace.space.name(cell))
    return Question(start + 1, end + 1, ask, numbers_around(size, end, why), cell)
