"""Questions that fit any search with a queue."""

from collections.abc import Callable, Iterator
from random import Random

import numpy as np

from bfslab.predict.question import Option, Question, spread_out
from solvers.messages import message
from solvers.routes import current_cells
from solvers.searches import beginnings
from solvers.steps import Place, Pop, Push, Start
from solvers.trace import Trace

Namer = Callable[[int], Place]  # from a flattened cell to the place as people read it


def next_out(trace: Trace, named: Namer, count: int) -> Iterator[Question]:
    """Which cell leaves the queue next?"""
    joins, pops, starts = trace.where(Start, Push), trace.where(Pop), beginnings(trace)
    began = starts[np.searchsorted(starts, pops) - 1]
    fronts = np.searchsorted(joins, began) + np.arange(len(pops)) - np.searchsorted(pops, began)
    backs = np.searchsorted(joins, pops)
    for index in spread_out(np.flatnonzero(backs - fronts > 1), count, 0.2):
        row, waiting = int(pops[index]), trace.cell[joins[fronts[index] : backs[index]]].tolist()
        front, back = waiting[0], waiting[-1]
        listed, cells = {*waiting[:3], back}, sorted({*waiting[:60], back})
        options = tuple(
            Option(
                message("predict.place", cell=named(cell)) if cell in listed else None,
                message(f"predict.out.{_standing(cell, front, back)}", cell=named(cell), front=named(front)),
                right=cell == front,
                cell=cell,
                mistake="pops-from-back" if cell == back else "",
            )
            for cell in Random(row).sample(cells, len(cells))
        )
        elsewhere = message("predict.out.elsewhere", front=named(front))
        yield Question(row, row + 1, message("predict.out.ask"), options, elsewhere=elsewhere)


def _standing(cell: int, front: int, back: int) -> str:
    return "right" if cell == front else "newest" if cell == back else "later"


def distance_given(trace: Trace, named: Namer, count: int) -> Iterator[Question]:
    """What distance does a new cell get?"""
    currents = current_cells(trace)
    for row in spread_out(trace.where(Push), count, 0.7):
        cell, distance = int(trace.cell[row]), int(trace.value[row])
        facts = {"cell": named(cell), "current": named(int(currents[row])), "before": distance - 1}
        lowest = max(0, distance - 1 - row % 3)  # so that the right one is not always in the middle
        options = tuple(
            Option(
                message("predict.number", number=guess),
                message(f"predict.distance.{_error(guess, distance)}", distance=distance, **facts),
                right=guess == distance,
            )
            for guess in range(lowest, lowest + 4)
        )
        yield Question(row, row + 1, message("predict.distance.ask", **facts), options, cell)


def _error(guess: int, distance: int) -> str:
    return {0: "right", -1: "same"}.get(guess - distance, "other")


def queue_questions(trace: Trace, named: Namer, count: int = 3) -> Iterator[Question]:
    yield from next_out(trace, named, count)
    yield from distance_given(trace, named, count)
