"""Questions on a search over states."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from bfslab.problems.question import Option, Question, spread_out, yes_or_no
from bfslab.problems.queue_questions import distance_given, next_out
from bfslab.scene.scene import Scene
from solvers.analysis.routes import current_cells
from solvers.messages import message
from solvers.steps import SEEN, Pop, Push, Skip
from solvers.tracing.trace import Column, Trace

_EARLY = 150  # steps; later, too much has folded away for anyone to tell a repeat


def questions(puzzle: Any, scene: Scene) -> Iterator[Question]:
    trace = scene.trace
    yield from next_out(scene, 2)
    yield from distance_given(trace, 1)
    yield from _how_many_new(trace, trace.where(Pop))
    repeats = np.flatnonzero(trace.mask(Skip) & (trace.value == SEEN))
    for rows, offset in ((repeats, 0.45), (trace.where(Push), 0.85)):
        yield from (_joins(trace, row) for row in spread_out(rows[rows < _EARLY], 1, offset))


def _how_many_new(trace: Trace, pops: Column) -> Iterator[Question]:
    """Of the start's moves, and of those of the next state, one of which usually leads back."""
    for pop, end in zip(pops[:2].tolist(), pops[1:3].tolist(), strict=False):
        tried, new = (int(trace.mask(*kinds)[pop:end].sum()) for kinds in ((Push, Skip), (Push,)))
        cell, lowest = int(trace.cell[pop]), max(0, new - 1 - pop % 2)
        why = message("predict.states.new_why", tried=tried, new=new)
        ask = message("predict.states.new_ask", cell=trace.space.name(cell))
        guesses = range(lowest, lowest + 4)
        options = (Option(message("predict.states.new", number=each), why, each == new) for each in guesses)
        if tried:
            yield Question(pop + 1, end, ask, tuple(options), cell)


def _joins(trace: Trace, row: int) -> Question:
    cell, current = (trace.space.name(int(column[row])) for column in (trace.cell, current_cells(trace)))
    is_new = trace.kind_at(row) is Push
    why = message(f"predict.states.{'fresh' if is_new else 'repeat'}", cell=cell)
    ask = message("predict.states.joins", cell=cell, current=current)
    return Question(row, row + 1, ask, yes_or_no("predict.states", why, is_new))
