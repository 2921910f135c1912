"""Islands on screen."""

from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from bfslab.problems.islands.questions import questions
from bfslab.problems.islands.tints import tints_of
from bfslab.problems.queue_looks import FOCUS, REACH, UNFOCUS, farthest, show_queue
from bfslab.problems.terrain import board_of, edited
from bfslab.problems.view import View
from bfslab.scene.board import Board, Brush, Look
from bfslab.scene.effects import StepLook, Unit, push, put
from bfslab.scene.layout import QUEUE, Layout, Panel, Picture, StepList, Table
from bfslab.scene.palette import Palette
from bfslab.scene.step_looks import StepLooks
from solvers.islands.puzzle import LAND, WATER, EndScan, Islands, Known, Measure
from solvers.messages import Message, message
from solvers.steps import Push, Start
from solvers.terrain.puzzle import MAX_SIDE
from solvers.tracing.trace import Column, Trace

_SYMBOLS = WATER + LAND
_MOST_TOLD = 12  # sizes beside the answer
_MOST_ROWS = 5000  # a longer table would stall the page


def sizes(trace: Trace) -> Column:
    """In the order in which the scan finds the islands."""
    found: Column = trace.value[trace.where(Measure)]
    return found


def details(grid: Islands, trace: Trace, view: str) -> dict[str, Any]:
    return {"sizes": np.sort(sizes(trace)).tolist()}


def _scan(grid: Islands, steps: StepLooks) -> tuple[Board, Layout]:
    trace, found = steps.trace, sizes(steps.trace)
    _show_scan(grid, steps)
    labels = Panel(*grid.shape, farthest(trace, Push), scale="relief", tint="tint", title=message("labels"))
    labels = replace(labels, digits="island", corner="counted")
    by_size = Panel(*grid.shape, int(found.max(initial=1)), 1, "size", "count", title=message("sizes"))
    by_size = replace(by_size, digits="size", corner="island", search=False)
    return board_of(grid, _SYMBOLS), Layout(
        pictures=(
            Picture("islands", (labels,), ("water", "land", "queued", "current")),
            Picture("size", (by_size,), ("water", "land", "size")),
        ),
        headline=message("islands", answer=trace.answer),
        now="islands",
        summary=_summary(sorted(found.tolist())),
        lists=(QUEUE, StepList("islands", "islands", back_first=True)),
        units=("neighbor", "cell", "layer", "island"),
        table=_table(grid, trace),
    )


def _show_scan(grid: Islands, steps: StepLooks) -> None:
    trace, joins = steps.trace, steps.trace.where(Start, Push)
    label = np.cumsum(trace.mask(Start), dtype=np.int32)
    joined = np.cumsum(trace.mask(Start, Push), dtype=np.int32)
    steps.columns |= {
        "label": label,
        "hue": tints_of(grid.shape, trace.cell[joins], label[joins])[label],
        # Cells leave the queue, and are counted, in the order in which they join it.
        "turn": joined - trace.latest(joined, Start) + 1,
        "whole": np.bincount(label[joins], minlength=1).astype(np.int32)[label],
    }
    mark = (put("island", "label"), put("counted", "turn"), put("size", "whole"), put("tint", "hue"))
    show_queue(steps, restart=(*mark, FOCUS), reach=(*REACH, *mark))
    steps.on(Known, StepLook("known", (FOCUS,), Unit.CELL))
    steps.on(Measure, StepLook(steps.claim("measure"), (push("islands"), UNFOCUS), Unit.ROUND, item="island"))
    steps.on(EndScan, StepLook("end", (UNFOCUS,), Unit.ROUND))
    steps.on(EndScan, StepLook("no_land", unit=Unit.ROUND), trace.value == 0)


def _summary(ascending: list[int]) -> Message | None:
    if len(ascending) > _MOST_TOLD:
        return message("span", least=ascending[0], most=ascending[-1])
    return message("sizes", sizes=", ".join(map(str, ascending))) if ascending else None


def _table(grid: Islands, trace: Trace) -> Table:
    """A row for each island, or of very many a row for each size."""
    ends = trace.where(Measure)
    if len(ends) > _MOST_ROWS:
        found, firsts, counts = np.unique(trace.value[ends], return_index=True, return_counts=True)
        rows = np.column_stack((found, counts)).tolist()
        return Table("islands", ["size", "count"], rows, (ends[firsts] + 1).tolist())
    columns = np.arange(1, len(ends) + 1), *np.divmod(trace.cell[ends], grid.shape[1]), trace.value[ends]
    rows = np.column_stack(columns).tolist()
    return Table("islands", ["island", "row", "column", "size"], rows, (ends + 1).tolist())


VIEW = View(
    layouts={"queue": _scan},
    details=details,
    edited=partial(edited, symbols=_SYMBOLS),
    questions=questions,
    looks=((Look("water", fill="water"), Look("land")),),
    brushes=(Brush("land", 1), Brush("water")),
    palette=Palette(
        colors={"water": ("#22406b", "#4c6a99")},
        keys={"water": {"fill": "water"}, "land": {"fill": "open"}, "size": {"scale": "count"}},
    ),
    max_side=MAX_SIDE,
    suits_java=lambda grid: grid.shape[0] == grid.shape[1],
)
