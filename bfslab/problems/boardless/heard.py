"""The tree of a search that was heard from a program, whose rules and moves are unknown."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from bfslab.problems.boardless.entries import Entries
from bfslab.problems.boardless.run import MoveNames, Run
from bfslab.problems.boardless.tree import tree_sheet
from bfslab.scene.sketch import NARROW, WIDE, Art, Mark, Sheet
from solvers.space import NOWHERE
from solvers.steps import Pop, Push, Start
from solvers.tracing.trace import Trace


class _Unnamed(Run):
    def move(self, before: int, after: int) -> int:
        return 0


def heard_sheets(trace: Trace, links: Sequence[int], art: Art, first: int, is_calls: bool) -> list[Sheet]:
    """Wide and narrow, for a search that begins after so many steps. A push's link is its parent's row."""
    entries, joins = Entries(trace), trace.where(Start, Push)
    parents = np.array(links)[joins]
    entries.parent = np.where(parents == NOWHERE, NOWHERE, np.searchsorted(joins, parents))
    if is_calls:  # a call is on the stack until it returns, and the player marks the current one
        entries.done = entries.left
    in_layers = not is_calls and bool((np.diff(trace.value[trace.where(Pop)]) >= 0).all())
    puzzle: Any = None
    run = _Unnamed(puzzle, trace, entries, MoveNames(), art, in_layers=in_layers)

    def later(mark: Any) -> Mark:
        """What lasts to the search's end stays until the next one takes the sheet."""
        moved: Mark = mark | {name: mark[name] + first for name in ("since", "until") if name in mark}
        if mark.get("until", 0) > len(trace):
            moved["until"] = first + len(trace)
            if mark.get("color") != "current":
                del moved["until"]
        return moved

    def is_shown(mark: Mark) -> bool:
        return mark.get("say") != "repeats" and mark.get("since", 0) <= len(trace)

    sheets = (tree_sheet(run, size, size[0]) for size in (WIDE, NARROW))
    return [replace(sheet, scrolled=[*map(later, filter(is_shown, sheet.scrolled))]) for sheet in sheets]
