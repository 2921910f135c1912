"""Questions on a spread."""

from collections.abc import Iterator

import numpy as np

from bfslab.problems.question import Question, numbers, numbers_around, spread_out
from bfslab.problems.queue_questions import next_out
from bfslab.scene.scene import Scene
from solvers.messages import message
from solvers.spread.puzzle import LastDay, Missed, Spread
from solvers.steps import Pop, Push
from solvers.tracing.trace import Trace

_AHEAD = 2  # days before a cell is reached, when it is asked about


def questions(grid: Spread, scene: Scene) -> Iterator[Question]:
    trace = scene.trace
    yield from next_out(scene, 2)
    pushes = trace.where(Push)
    for row in spread_out(pushes[trace.value[pushes] >= _AHEAD], 3, 0.6):
        yield _day_of(trace, row)
    if len(ending := trace.where(Missed, LastDay)):
        yield _answer(trace, int(ending[0]))


def _day_of(trace: Trace, row: int) -> Question:
    """On which day is a cell reached?"""
    cell, day, pops = trace.space.name(int(trace.cell[row])), int(trace.value[row]), trace.where(Pop)
    asked = int(pops[np.searchsorted(trace.value[pops], day - _AHEAD + 1) - 1])
    options = numbers_around(day, row, message("predict.day.why", cell=cell, day=day))
    return Question(asked, row + 1, message("predict.day.ask", cell=cell), options, int(trace.cell[row]))


def _answer(trace: Trace, row: int) -> Question:
    """The queue is empty: what is the answer?"""
    last, missed = int(trace.value.max(where=trace.mask(Pop), initial=0)), trace.where(Missed)
    if len(missed):
        why = message("predict.days.missed", cell=trace.space.name(int(trace.cell[missed[0]])))
        mistakes = {last: "forgets-unreached"}
    else:
        why = message(f"predict.days.{'last' if last else 'nothing'}", day=last)
        mistakes = {} if last else {-1: "day-off-when-done"}
    options = numbers((-1, last, last + 1), trace.answer, why, mistakes)
    return Question(row, len(trace), message("predict.days.ask"), options)
