"""A spread on screen."""

from functools import partial
from typing import Any

from bfslab.problems.queue_looks import UNFOCUS, farthest, show_queue
from bfslab.problems.spread.questions import questions
from bfslab.problems.terrain import board_of, edited
from bfslab.problems.view import View
from bfslab.scene.board import Board, Brush, Look
from bfslab.scene.effects import StepLook, Unit, put
from bfslab.scene.layout import Layout, Panel, Picture
from bfslab.scene.palette import Palette
from bfslab.scene.step_looks import StepLooks
from solvers.messages import message
from solvers.spread.puzzle import GAP, SOURCE, WAITING, LastDay, Missed, Spread
from solvers.steps import NoRoute, Push
from solvers.terrain.puzzle import MAX_SIDE
from solvers.tracing.trace import Trace

_SYMBOLS = WAITING + GAP + SOURCE
_MISSED = len(_SYMBOLS)  # the piece that shows a cell that was never reached


def details(grid: Spread, trace: Trace, view: str) -> dict[str, Any]:
    return {"unreached": list(map(grid.space.place, trace.cell[trace.where(Missed)].tolist()))}


def _days(grid: Spread, steps: StepLooks) -> tuple[Board, Layout]:
    trace, missed = steps.trace, len(steps.trace.where(Missed))
    show_queue(steps)
    steps.on(Missed, StepLook("missed", (put("piece", _MISSED), UNFOCUS), Unit.CELL))
    steps.on(LastDay, StepLook(steps.claim("last_day"), (UNFOCUS,), Unit.ROUND))
    steps.on(LastDay, StepLook("day_too_few", (UNFOCUS,), Unit.ROUND), trace.value < 0)
    if not steps.mistaken:
        steps.on(LastDay, StepLook("nothing_waits", (UNFOCUS,), Unit.ROUND), trace.value == 0)
    panel = Panel(*grid.shape, high=farthest(trace, Push))
    legend = ("source", "waiting", "gap", "distance", "queued", "current", "missed")
    return board_of(grid, _SYMBOLS), Layout(
        pictures=(Picture("distance", (panel,), legend),),
        headline=message("never" if NoRoute in trace.kinds else "days", answer=trace.answer),
        summary=message("missed", cells=missed) if missed else None,
    )


VIEW = View(
    layouts={"queue": _days},
    details=details,
    edited=partial(edited, symbols=_SYMBOLS),
    questions=questions,
    looks=(
        (
            Look(),
            Look("gap", fill="wall"),
            Look("source", disc="source", ring="digit", radius=0.36),
            Look("missed", disc="white", ring="digit", text="×", ink="faint"),
        ),
    ),
    brushes=(Brush("source", 2), Brush("gap", 1), Brush("waiting")),
    palette=Palette(
        colors={"source": ("#9be08a", "#9be08a")},
        keys={
            "source": {"disc": "source", "ring": "digit"},
            "waiting": {"fill": "open"},
            "gap": {"fill": "wall"},
            "missed": {"disc": "white", "ring": "digit"},
        },
    ),
    max_side=MAX_SIDE,
)
