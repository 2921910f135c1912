"""The view that needs no board: the search as a growing tree, and its route as a strip of pictures."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from bfslab.problems.boardless.close_up import BESIDE, with_close_up
from bfslab.problems.boardless.entries import Entries
from bfslab.problems.boardless.looks import show_states
from bfslab.problems.boardless.run import MoveNames, Run, card, fitted, label
from bfslab.problems.boardless.strip import route_sheet
from bfslab.problems.boardless.tree import tree_sheet
from bfslab.problems.view import View
from bfslab.scene.board import Board
from bfslab.scene.layout import Layout, Panel, Picture
from bfslab.scene.palette import Palette
from bfslab.scene.sketch import NARROW, WIDE, Sheet
from bfslab.scene.step_looks import StepLooks
from solvers.messages import Message, message
from solvers.steps import NoRoute
from solvers.tracing.trace import Trace

PALETTE = Palette(
    colors={
        "explored": ("#cfe6f7", "#cfe6f7"),
        "refused": ("#e1e4ea", "#aab2c2"),
        "struck": ("#6b7690", "#39435a"),
    },
    keys={"explored": {"fill": "explored"}, "repeats": {"cross": "muted"}},
)


def sketched(
    name: str, run: Run, sheets: Sequence[Sheet], legend: tuple[str, ...] = (), **more: Any
) -> Picture:
    """`sheets` are the wide one and the narrow one."""
    fields = {"high": int(run.entries.layer.max(initial=0)), **more}
    return Picture(name, (Panel(WIDE[1], WIDE[0], kind="sketch", sheets=tuple(sheets), **fields),), legend)


def layout_of(run: Run, openings: Sequence[Sheet] = (), why: Message | None = None) -> Layout:
    """`openings` show before the first step, wide and narrow. `why` says why there is no route."""
    trees = [with_close_up(run, tree_sheet(run, WIDE, BESIDE)), tree_sheet(run, NARROW, NARROW[0])]
    trees = [*map(_opened, trees, openings or [_start(run, size) for size in (WIDE, NARROW)])]
    routes = [route_sheet(run, size, why) for size in (WIDE, NARROW)]
    return Layout(
        pictures=(
            sketched("tree", run, trees, ("explored", "queued", "current", "repeats", "route")),
            sketched("route", run, routes),
        ),
        headline=message("no_route" if NoRoute in run.trace.kinds else "moves", answer=run.trace.answer),
        summary=why or message("found", count=len(np.unique(run.entries.place))),
        finale="route" if trees[0].tops or why else "",
        art=run.art,
    )


def with_names(layout: Layout, run: Run, worded: Callable[[str], str | Message] = str) -> Layout:
    """Last of all, since a picture may meet a move that no step makes."""
    return replace(layout, names={"move": [*map(worded, run.moves)]})


def _start(run: Run, size: tuple[int, int]) -> Sheet:
    box = fitted(run.art, size[0] / 2, size[1] / 2, size[0] / 2, size[1] / 3)
    title = label(box[0], box[1] - box[3] / 2 - 30, size[0], 30, color="muted", say="start")
    return Sheet(
        *size, [title, *card(run.art, box, "explored", text=run.name(0))] if len(run.entries) else []
    )


def _opened(tree: Sheet, opening: Sheet) -> Sheet:
    marks = [*tree.marks, *({**each, "until": 1} for each in opening.marks)]
    return replace(tree, marks=marks, handles=opening.handles, handles_until=1, hint=opening.hint)  # type: ignore[arg-type]


def _details(puzzle: Any, trace: Trace, view: str) -> dict[str, Any]:
    run = Run(puzzle, trace, Entries(trace), MoveNames())
    moves = run.route_moves()
    return {"route": [*map(run.name, run.route)], **({"moves": moves} if any(moves) else {})}


def _queue(puzzle: Any, steps: StepLooks) -> tuple[Board, Layout]:
    run = Run(puzzle, steps.trace, Entries(steps.trace), MoveNames())
    show_states(run, steps)
    steps.end_with(run.entries.place[run.route].tolist())
    return Board(1, 1, bytes(1), {}), with_names(layout_of(run), run)


BOARDLESS: View[Any] = View({"queue": _queue}, _details, palette=PALETTE)
