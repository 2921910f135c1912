"""Questions that fit any search with a frontier."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

import numpy as np

from bfslab.problems.question import BUTTONS, Option, Question, place_option, spread_out
from bfslab.scene.replay import Replay
from bfslab.scene.scene import Scene
from solvers.analysis.routes import current_cells
from solvers.messages import message
from solvers.steps import Pop, PopBack, PopLeast, Push, Start
from solvers.tracing.trace import Column, Trace, number_at


def queue_questions(scene: Scene, count: int = 3) -> Iterator[Question]:
    yield from next_out(scene, count)
    yield from distance_given(scene.trace, count)


def next_out(scene: Scene, count: int) -> Iterator[Question]:
    """Which place leaves the frontier next?"""
    trace, named, replay = scene.trace, scene.trace.space.name, Replay(scene)
    for row in spread_out(_pops_with_a_choice(trace), count, 0.2):
        replay.seek(row)
        end = "back" if trace.kind_at(row) is PopBack else "front"
        waiting = trace.cell[list(replay.lists["frontier"])].tolist()[:: 1 if end == "front" else -1]
        leaving, farthest = waiting[0], waiting[-1]
        words = "predict.out" if end == "front" else "predict.out_back"
        listed, cells = {*waiting[:3], farthest}, sorted({*waiting[:60], farthest})
        options = []
        for cell in Random(row).sample(cells, len(cells)):
            standing = "right" if cell == leaving else "other_end" if cell == farthest else "later"
            why = message(f"{words}.{standing}", cell=named(cell), leaving=named(leaving))
            option = place_option(trace.space, cell, why, cell == leaving, cell in listed)
            options.append(replace(option, mistake="pops-from-back" * ((cell, end) == (farthest, "front"))))
        elsewhere = message(f"{words}.elsewhere", leaving=named(leaving))
        yield Question(row, row + 1, message(f"{words}.ask"), tuple(options), elsewhere=elsewhere)


def _pops_with_a_choice(trace: Trace) -> Column:
    """The rows at which a place leaves an end of a frontier that holds others too."""
    joins, pops, starts = trace.where(Start, Push), trace.where(Pop), trace.beginnings
    if not len(starts):
        return starts
    began = starts[np.searchsorted(starts, pops) - 1]
    joined = np.searchsorted(joins, pops) - np.searchsorted(joins, began)
    left = np.arange(len(pops)) - np.searchsorted(pops, began)
    rows: Column = pops[(joined - left > 1) & ~trace.mask(PopLeast)[pops]]
    return rows


def least_out(scene: Scene, count: int, close_race: bool = False) -> Iterator[Question]:
    """Which place leaves the priority queue? Those that tie with it are not offered.

    A `close_race` offers the next in rank, not the oldest, and leaves out a pop with a tie.
    Stored rounds count on these very steps and options.
    """
    trace, heap, replay = scene.trace, scene.layout.lists[0], Replay(scene)
    named, ranks = trace.space.name, scene.steps.columns[heap.sort[0]]
    words = f"predict.least.{heap.title if heap.title in ('aimed', 'greedy') else 'cheapest'}"
    for row in spread_out(trace.where(PopLeast), count):
        replay.seek(row)
        waiting = replay.waiting()["queued"].tolist()
        later = [each for each in waiting if ranks[each] > ranks[row]]
        if close_race:
            later = sorted(later, key=ranks.item) if len(later) == len(waiting) - 1 else []
        facts, options = {"leaving": named(trace.cell[row]), "least": number_at(ranks, row)}, []
        for each in sorted([row, *later[: BUTTONS - 1]], key=trace.cell.item):
            cell, verdict = int(trace.cell[each]), "right" if each == row else "later"
            why = message(f"{words}.{verdict}", cell=named(cell), rank=number_at(ranks, each), **facts)
            options.append(place_option(trace.space, cell, why, each == row))
        if later:
            yield Question(row, row + 1, message("predict.least.ask"), tuple(options))


def distance_given(trace: Trace, count: int) -> Iterator[Question]:
    """What distance does a new cell get?"""
    currents, named, pushes = current_cells(trace), trace.space.name, trace.where(Push)
    # The reasons count one more than the current place, which is true only of moves that cost 1.
    pushes = pushes[trace.value[pushes] == trace.latest(trace.value, Pop)[pushes] + 1]
    for row in spread_out(pushes, count, 0.7):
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
