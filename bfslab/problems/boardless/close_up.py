"""Beside the tree or the map: the current state, large, and each move that it has tried so far."""

from dataclasses import replace

import numpy as np

from bfslab.problems.boardless.run import Run, card, card_size, fitted, label, outline
from bfslab.scene.sketch import WIDE, Mark, Sheet, mark
from solvers.steps import Pop, Push, Skip

_WIDTH, _MOVES_TOP = 296, 184
BESIDE = WIDE[0] - _WIDTH - 14  # the width that it leaves
_LEFT = WIDE[0] - _WIDTH
# By how the step's sentence begins: the color of its card, and whether it is turned away.
_VERDICTS = {
    "push": ("next", False),
    "again": ("next", False),
    "meet": ("explored", False),
    "seen": ("refused", True),
    "wall": ("refused", True),
}


def with_close_up(run: Run, sheet: Sheet) -> Sheet:
    middle, height = _LEFT + _WIDTH / 2, sheet.height - _MOVES_TOP - 6
    current = fitted(run.art, middle, 108, _WIDTH - 50, min(128, 2 * card_size(run.art)[1]))
    marks = [
        mark("box", middle, sheet.height / 2, _WIDTH, sheet.height, fill="panel", since=1),
        label(middle, 22, _WIDTH - 20, 23, color="muted", say="current", since=1),
        *card(run.art, current, "explored", entry=0),
        outline(current, "current", entry=0),
    ]
    count = max(1, min(_most_moves(run), int(height / (0.72 * card_size(run.art)[1] + 6)), 10))
    pitch = min(height / count, 1.25 * card_size(run.art)[1] + 14)
    for index in range(count):
        marks += _move(run, index + 1, _MOVES_TOP + (index + 0.5) * pitch, pitch - 8)
    return replace(sheet, marks=[*sheet.marks, *marks], entries=count)


def _most_moves(run: Run) -> int:
    turns = np.searchsorted(run.trace.where(Pop), run.trace.where(Push, Skip))
    return int(np.bincount(turns).max(initial=0)) + (run.far_side is not None)


def _move(run: Run, entry: int, y: float, height: float) -> list[Mark]:
    lead = 92 if len(run.moves) > 1 else 6
    room = _WIDTH - lead - 72
    x, _, width, height = box = fitted(run.art, _LEFT + lead + room / 2, y, room, height)
    marks = [label(_LEFT + lead / 2, y, 84, 25, say="move", entry=entry)]
    for verdict, (paper, is_refused) in _VERDICTS.items():
        marks += card(
            run.art, box, paper if run.in_layers or paper != "next" else "queued", entry=entry, only=verdict
        )
        color = "muted" if is_refused else "ink"
        marks.append(label(WIDE[0] - 36, y, 64, 23, color=color, say=verdict, entry=entry, only=verdict))
        if is_refused:
            stroke = x - width / 2, y + height / 2 - 3, x + width / 2, y - height / 2 + 3
            marks.append(mark("line", *stroke, color="struck", weight=3, entry=entry, only=verdict))
    return marks
