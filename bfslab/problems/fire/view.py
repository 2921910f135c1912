"""A fire on screen: the fire's minutes on one board, and the runner's on another."""

from dataclasses import replace
from functools import partial

import numpy as np

from bfslab.problems.fire.questions import questions
from bfslab.problems.fire.results import burning_minutes, details, route, running
from bfslab.problems.queue_looks import JOIN, UNFOCUS, farthest, show_queue
from bfslab.problems.terrain import board_of, edited
from bfslab.problems.view import SideSearch, View
from bfslab.scene.board import Board, Brush, Look, Marker
from bfslab.scene.effects import StepLook, Unit, clear, let, put
from bfslab.scene.layout import Layout, Panel, Picture, StepList
from bfslab.scene.palette import Palette
from bfslab.scene.step_looks import StepLooks
from solvers.fire.puzzle import FIRE, OPEN, RUNNER, Burned, Fire, TooLate
from solvers.messages import message
from solvers.steps import Arrive, Pop, Push, Skip, Start
from solvers.terrain.puzzle import BLOCKED, MAX_SIDE

_SYMBOLS, _MARKS = OPEN + BLOCKED + FIRE, {"runner": RUNNER}
_LATE = len(_SYMBOLS)  # the piece that shows a cell that the runner was too late for


def _two_searches(grid: Fire, steps: StepLooks) -> tuple[Board, Layout]:
    trace, board = steps.trace, board_of(grid, _SYMBOLS, _MARKS)
    show_queue(steps)
    _give_to_the_fire(steps)
    _show_runner(grid, steps)
    steps.end_with(route(trace))
    runner = Panel(*grid.shape, farthest(trace, Push), title=message("runner"), search_while=("running", 1))
    fire = replace(
        runner, layer="fire", digits="fire", scale="fire", title=message("fire"), search_while=("running", 0)
    )
    legend = ("flame", "fire", "distance", "queued", "late", "route")
    return board, Layout(
        pictures=(Picture("distance", (fire, runner), legend),),
        headline=message("trapped" if trace.answer == -1 else "minutes", answer=trace.answer),
        registers={"running": 0},
        units=("neighbor", "cell", "layer", "search"),
    )


def _give_to_the_fire(steps: StepLooks) -> None:
    """The first search looks like any other, but it has words and a layer of its own."""
    burning = ~running(steps.trace) & steps.trace.mask(Start, Push, Pop, Skip)
    for index in np.unique(steps.look[burning]).tolist():
        look, rows = steps.looks[index], burning & (steps.look == index)
        effects = tuple((does, "fire" if to == "distance" else to, what) for does, to, what in look.effects)
        own = replace(look, say=f"fire_{look.say}", effects=effects, counts=(), now="fire")
        steps.on(steps.trace.kind_at(int(rows.argmax())), own, rows)


def _show_runner(grid: Fire, steps: StepLooks) -> None:
    trace = steps.trace
    turn = (let("running", 1), clear("parent"), UNFOCUS)
    steps.on(Burned, StepLook(steps.claim("burned"), turn, Unit.ROUND, now="burned"))
    steps.on(Burned, StepLook("no_fire", (*turn, clear("fire")), Unit.ROUND, now="burned"), trace.value == 0)
    burns, late = burning_minutes(grid, trace), (put("piece", _LATE),)
    steps.columns["minute"] = trace.detail
    steps.on(TooLate, StepLook("late", late, probe="focus"))
    steps.on(TooLate, StepLook("late_tie", late, probe="focus"), burns == trace.detail)
    steps.on(TooLate, StepLook("late_from_start", probe="focus"), burns == 0)
    steps.on(TooLate, StepLook("late_unburnt", late, probe="focus"), burns < 0)
    steps.on(Push, StepLook("push_unburnt", JOIN, probe="focus"), running(trace) & (burns < 0))
    steps.on(Push, StepLook("push_tie", JOIN, probe="focus"), running(trace) & (burns == trace.value))
    steps.on(Arrive, StepLook(steps.claim("arrive"), unit=Unit.ROUND))


VIEW = View(
    layouts={"queue": _two_searches},
    details=details,
    edited=partial(edited, symbols=_SYMBOLS, marks=_MARKS),
    questions=questions,
    looks=(
        (
            Look(),
            Look("wall", fill="wall"),
            Look("flame", disc="flame", ring="digit", radius=0.36),
            Look("late", disc="white", ring="digit", text="×", ink="faint"),
        ),
    ),
    markers=(Marker("runner", letter="J"),),
    brushes=(Brush("wall", 1), Brush("fire", 2), Brush("erase"), Brush("runner", mark="runner")),
    palette=Palette(
        colors={"flame": ("#ff7a45", "#ff7a45")},
        keys={
            "flame": {"disc": "flame", "ring": "digit"},
            "fire": {"scale": "fire"},
            "late": {"disc": "white", "ring": "digit"},
        },
    ),
    max_side=MAX_SIDE,
    side_search=SideSearch(
        "fire", StepList("flames", "flames", divided=True), lambda grid, cell: cell != grid.runner
    ),
)
