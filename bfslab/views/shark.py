"""The baby shark on screen."""

from dataclasses import replace
from itertools import chain

import numpy as np
import pandas as pd

from bfslab.palette import Palette
from bfslab.predict.shark import questions
from bfslab.scene.cues import NONE, Cue, Stop, clear, empty, let, push, put
from bfslab.scene.script import Script
from bfslab.scene.staging import PLACES, QUEUE, Chart, Listing, Panel, Picture, Staging, Table
from bfslab.views.queue_cues import UNFOCUS, cue_queue, farthest
from bfslab.views.view import Board, Brush, Look, Marker, View
from solvers.messages import message
from solvers.shark.puzzle import (
    BIGGEST_FISH,
    FIRST_SIZE,
    MAX_SIDE,
    SHARK,
    WATER,
    CallMother,
    Eat,
    Grow,
    Pass,
    Pick,
    Prefer,
    Sea,
    Spot,
)
from solvers.shark.results import Meal, meals, sizes
from solvers.steps import WALL, Push, Skip, Start

_EATEN = 7  # the piece that shows where a fish was
_FISH = range(1, BIGGEST_FISH + 1)


def edited(sea: Sea, board: Board) -> Sea:
    numbers = list(board.cells)
    numbers[board.marks["shark"]] = SHARK
    return Sea(tuple(zip(*[iter(numbers)] * board.width, strict=True)), sea.order)


def stage(sea: Sea, script: Script) -> tuple[Board, Staging]:
    trace, numbers = script.trace, bytes(chain.from_iterable(sea.rows))
    board = Board(
        *sea.shape, numbers.replace(bytes([SHARK]), bytes([WATER])), {"shark": numbers.index(SHARK)}
    )
    eaten = meals(sea, trace)
    _cue_searches(script, board)
    _cue_meals(script, board, eaten)
    table = meal_table(eaten)
    after = [FIRST_SIZE, *(meal.size_after for meal in eaten)]
    distance = Panel(*sea.shape, high=farthest(trace, Push), digits="", corner="distance")
    growth = Panel(*sea.shape, max(after), FIRST_SIZE, "growth", "count", digits="order", corner="growth")
    return board, Staging(
        pictures=(
            Picture(
                "distance", (distance,), ("edible", "passable", "blocking", "distance", "queued", "route")
            ),
            Picture("growth", (replace(growth, search=False),), ("growth", "order", "edible", "blocking")),
        ),
        headline=message("seconds", answer=trace.answer),
        status="hunt",
        lists=(QUEUE, Listing("prey", "prey", sort=("value", "cell"), lit=("cell", "best"))),
        registers={"size": FIRST_SIZE, "eaten": 0, "time": 0},
        places=(*PLACES, "best"),
        units=("neighbor", "cell", "layer", "meal"),
        chart=Chart("growth", [0, *(meal.total for meal in eaten)], after, "meals"),
        table=Table("meals", list(table.columns), table.to_numpy().tolist(), [meal.step for meal in eaten]),
    )


def meal_table(meals: list[Meal]) -> pd.DataFrame:
    fields = ["row", "column", "fish", "seconds", "total", "size_after"]
    rows = [[number, *(getattr(meal, name) for name in fields)] for number, meal in enumerate(meals, 1)]
    return pd.DataFrame(rows, columns=["meal", *fields])


def _cue_searches(script: Script, board: Board) -> None:
    trace = script.trace
    forget = (
        clear("distance"),
        clear("parent"),
        empty("frontier"),
        empty("prey"),
        let("best", NONE),
        UNFOCUS,
    )
    cue_queue(script, restart=forget)
    script.on(Spot, Cue(script.claim("spot"), (push("prey"),), item="fish"))
    script.on(Prefer, Cue(script.claim("prefer"), (push("prey"), let("best", "cell")), item="fish"))
    script.on(Pass, Cue(script.claim("pass"), (push("prey"),), item="fish"))
    if script.mistaken:
        blocked = trace.value == WALL
        fish = np.frombuffer(board.cells, np.uint8)[trace.cell]
        script.on(Skip, Cue("wall_own_size", probe="focus"), blocked & (fish <= sizes(trace)))
        nine = blocked & ((fish == WATER) | (fish < sizes(trace)))
        script.on(Skip, Cue("wall_nine", probe="focus"), nine)
        script.on(Spot, Cue("spot_itself", (push("prey"),), item="fish"), trace.value == 0)


def _cue_meals(script: Script, board: Board, eaten: list[Meal]) -> None:
    trace = script.trace
    eats, picks = trace.where(Eat), trace.where(Pick)
    for meal in eaten:
        script.paths[meal.step - 2] = script.paths[meal.step - 1] = meal.swim
    finds = trace.where(Spot, Prefer, Pass)
    searches = np.searchsorted(finds, trace.where(Start)[: len(picks)]), np.searchsorted(finds, picks)
    tied = [
        int(np.count_nonzero(trace.value[finds[first:last]] == trace.value[pick]))
        for pick, first, last in zip(picks, *searches, strict=True)
    ]
    script.columns |= {
        "detail": trace.detail,
        "tied": script.column_of(picks, tied),
        "total": script.column_of(eats, [meal.total for meal in eaten]),
        "meal": script.column_of(eats, range(1, len(eaten) + 1)),
    }
    choose = (let("best", "cell"), let("focus", "cell"))
    script.on(Pick, Cue(script.claim("pick"), choose, Stop.LAYER))
    if not script.mistaken:
        script.on(Pick, Cue("pick_tied", choose, Stop.LAYER), script.columns["tied"] > 1)
    swallow = (put("piece", _EATEN), put("growth", "size"), put("order", "meal"), let("shark", "cell"))
    tally = (let("eaten", "detail"), let("time", "total"), empty("frontier"), UNFOCUS)
    script.on(Eat, Cue("eat", swallow + tally, Stop.ROUND, counts=("meals",)))
    script.on(Grow, Cue(script.claim("grow"), (let("size", "value"), let("eaten", "detail")), Stop.LAYER))
    script.on(CallMother, Cue(script.claim("mother"), (UNFOCUS,), Stop.ROUND))


def _look(fish: int, size: int) -> Look:
    look = Look(radius=0.2 + 0.025 * fish, text=str(fish))
    if fish < size:
        return replace(look, name="edible", disc="good", ink="white")
    if fish == size:
        return replace(look, name="passable", disc="white", ring="digit", ink="digit")
    return replace(look, name="blocking", fill="wall", disc="blocking", ink="white")


_SHARK = [
    ("shark", [4, 60, 14, 48, 36, 41, 52, 18, 56, 42, 78, 52, 96, 32, 90, 58, 96, 78, 78, 63, 54, 72]),
    ("shark", [4, 60, 54, 60, 54, 72, 56, 88, 38, 74, 16, 71]),
    ("white", [9, 62, 31, 62, 26, 69, 22, 65, 18, 69]),
    ("white", [20, 51, 26, 50, 27, 56, 21, 57]),
]
_PALETTE = Palette(
    colors={"blocking": ("#4b5670", "#39435a"), "shark": ("#3f5f8a", "#3f5f8a")},
    keys={
        "edible": {"disc": "good"},
        "passable": {"disc": "white", "ring": "digit"},
        "blocking": {"fill": "wall"},
        "growth": {"scale": "count"},
        "order": {"ring": "faint"},
    },
    glyphs={"shark": _SHARK},
)

VIEW = View(
    stage=stage,
    edited=edited,
    questions=questions,
    looks=tuple(
        (Look(), *(_look(fish, size) for fish in _FISH), Look("eaten", ring="faint"))
        for size in range(BIGGEST_FISH + 2)
    ),
    looks_by="size",
    markers=(Marker("shark", glyph="shark"),),
    brushes=(*(Brush(str(fish), fish) for fish in _FISH), Brush("water"), Brush("shark", mark="shark")),
    palette=_PALETTE,
    max_side=MAX_SIDE,
    square=True,
)
