"""The baby shark on screen."""

from dataclasses import replace
from itertools import chain

import numpy as np

from bfslab.problems.queue_looks import FOCUS, UNFOCUS, farthest, show_queue
from bfslab.problems.shark.pictures import SIZE_COLORS, Growth, chart_of, growths_of, pictures_of, reach_of
from bfslab.problems.shark.questions import questions
from bfslab.problems.shark.results import Meal, details, meals, sizes
from bfslab.problems.view import View
from bfslab.scene.board import Board, Brush, Look, Marker
from bfslab.scene.effects import NONE, Effect, StepLook, Unit, clear, empty, let, push, put
from bfslab.scene.layout import PLACES, QUEUE, Layout, StepList, Table
from bfslab.scene.palette import Palette
from bfslab.scene.step_looks import StepLooks
from solvers.messages import message
from solvers.shark.generating import sea_of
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
from solvers.steps import WALL, Push, Skip, Start
from solvers.tracing.trace import Trace

_EATEN = 7  # the piece that shows where a fish was
_FORGET = (clear("distance"), clear("parent"), empty("frontier"))
_FISH = range(1, BIGGEST_FISH + 1)


def edited(sea: Sea, board: Board) -> Sea:
    numbers = list(board.cells)
    numbers[board.marks["shark"]] = SHARK
    return replace(sea, rows=sea_of(numbers, board.width).rows)


def _hunt(sea: Sea, steps: StepLooks) -> tuple[Board, Layout]:
    trace, numbers = steps.trace, bytes(chain.from_iterable(sea.rows))
    board = Board(
        *sea.shape, numbers.replace(bytes([SHARK]), bytes([WATER])), {"shark": numbers.index(SHARK)}
    )
    eaten = meals(sea, trace)
    _show_searches(steps, board)
    reach = reach_of(sea)
    growths = growths_of(sea, eaten, reach)
    _show_meals(steps, eaten)
    _show_growths(steps, growths)
    return board, Layout(
        pictures=pictures_of(sea, eaten, growths, farthest(trace, Push)),
        headline=message("seconds", answer=trace.answer),
        now="hunt",
        finale="journey" if trace.answer is not None and eaten else "",
        status="hunt",
        lists=(QUEUE, StepList("prey", "prey", sort=("value", "cell"), lit=("cell", "best"))),
        registers={"size": FIRST_SIZE, "eaten": 0, "time": 0},
        layers={"growth": reach},
        places=(*PLACES, "best"),
        units=("neighbor", "cell", "layer", "meal"),
        chart=chart_of(eaten),
        table=_meal_table(eaten),
    )


def _meal_table(eaten: list[Meal]) -> Table:
    fields = ["row", "column", "fish", "seconds", "total", "size_after"]
    rows = [[number, *(getattr(meal, name) for name in fields)] for number, meal in enumerate(eaten, 1)]
    return Table("meals", ["meal", *fields], rows, [meal.step for meal in eaten])


def _show_searches(steps: StepLooks, board: Board) -> None:
    trace = steps.trace
    show_queue(steps, restart=(*_FORGET, empty("prey"), let("best", NONE), UNFOCUS))
    steps.on(Spot, StepLook(steps.claim("spot"), (push("prey"),), item="fish"))
    steps.on(Prefer, StepLook(steps.claim("prefer"), (push("prey"), let("best", "cell")), item="fish"))
    steps.on(Pass, StepLook(steps.claim("pass"), (push("prey"),), item="fish"))
    if steps.mistaken:
        blocked = trace.value == WALL
        fish = np.frombuffer(board.cells, np.uint8)[trace.cell]
        steps.on(Skip, StepLook("wall_own_size", probe="focus"), blocked & (fish <= sizes(trace)))
        nine = blocked & ((fish == WATER) | (fish < sizes(trace)))
        steps.on(Skip, StepLook("wall_nine", probe="focus"), nine)
        steps.on(Spot, StepLook("spot_itself", (push("prey"),), item="fish"), trace.value == 0)


def _show_meals(steps: StepLooks, eaten: list[Meal]) -> None:
    trace = steps.trace
    eats, picks = trace.where(Eat), trace.where(Pick)
    for meal in eaten:
        steps.paths[meal.step - 2] = steps.paths[meal.step - 1] = meal.swim
    finds = trace.where(Spot, Prefer, Pass)
    searches = np.searchsorted(finds, trace.where(Start)[: len(picks)]), np.searchsorted(finds, picks)
    tied = [
        int(np.count_nonzero(trace.value[finds[first:last]] == trace.value[pick]))
        for pick, first, last in zip(picks, *searches, strict=True)
    ]
    steps.columns |= {
        "detail": trace.detail,
        "tied": steps.column_of(picks, tied),
        "total": steps.column_of(eats, [meal.total for meal in eaten]),
        "meal": steps.column_of(eats, range(1, len(eaten) + 1)),
    }
    choose = (let("best", "cell"), FOCUS)
    steps.on(Pick, StepLook(steps.claim("pick"), choose, Unit.LAYER))
    if not steps.mistaken:
        steps.on(Pick, StepLook("pick_tied", choose, Unit.LAYER), steps.columns["tied"] > 1)
    swallow = (put("piece", _EATEN), put("eater", "size"), put("order", "meal"), let("shark", "cell"))
    tally = (let("eaten", "detail"), let("time", "total"), empty("frontier"), UNFOCUS)
    eat = StepLook("eat", swallow + tally, Unit.ROUND)
    steps.on(Eat, eat)
    # A meal that makes the shark grow is over only once it has grown.
    steps.on(Eat, replace(eat, unit=Unit.LAYER), steps.mask_of(trace.where(Grow) - 1))
    steps.on(CallMother, StepLook(steps.claim("mother"), (UNFOCUS,), Unit.ROUND))


def _show_growths(steps: StepLooks, growths: list[Growth]) -> None:
    """The search that is over makes way for what is new."""
    rows = np.array([growth.step - 1 for growth in growths], int)
    edible = steps.columns["edible"] = steps.column_of(rows, [len(growth.edible) for growth in growths])
    opened = steps.columns["opened"] = steps.column_of(rows, [len(growth.opened) for growth in growths])
    grow = StepLook(steps.claim("grow"), (let("size", "value"), let("eaten", "detail"), *_FORGET), Unit.ROUND)
    steps.on(Grow, grow)
    if not steps.mistaken:
        steps.on(Grow, replace(grow, say="grow_edible"), edible > 0)
        steps.on(Grow, replace(grow, say="grow_opened"), opened > 0)
        steps.on(Grow, replace(grow, say="grow_both"), (edible > 0) & (opened > 0))


def _after_a_meal(steps: StepLooks, right: Trace) -> tuple[Effect, ...]:
    """A program's own size isn't heard. The shark is drawn as large as the rules make it."""
    starts, by_rules = steps.trace.where(Start), sizes(right)[right.beginnings]
    cells = steps.trace.cell[starts]
    eaten = np.cumsum(np.diff(cells, prepend=cells[:1]) != 0)
    grown = by_rules.take(eaten, mode="clip")
    fed = np.minimum(eaten - np.searchsorted(by_rules, grown), grown)
    steps.columns |= {"grown": steps.column_of(starts, grown), "fed": steps.column_of(starts, fed)}
    wears = let("size", "grown"), let("eaten", "fed")
    return *_FORGET, UNFOCUS, put("piece", _EATEN), let("shark", "cell"), *wears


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
    colors={
        "blocking": ("#4b5670", "#39435a"),
        "shark": ("#3f5f8a", "#3f5f8a"),
        "new": ("#c8f560", "#c8f560"),
        **{f"size_{size}": (color, color) for size, color in SIZE_COLORS.items()},
    },
    keys={
        "edible": {"disc": "good"},
        "passable": {"disc": "white", "ring": "digit"},
        "blocking": {"fill": "wall"},
        "out_of_reach": {"fill": "open"},
        "order": {"ring": "ink"},
        **{f"size_{size}": {"fill": f"size_{size}"} for size in SIZE_COLORS},
    },
    glyphs={"shark": _SHARK},
)

VIEW = View(
    layouts={"queue": _hunt},
    details=details,
    edited=edited,
    questions=questions,
    looks=tuple(
        (Look(), *(_look(fish, size) for fish in _FISH), Look("eaten", ring="faint"))
        for size in range(BIGGEST_FISH + 2)
    ),
    looks_by="size",
    markers=(Marker("shark", glyph="shark", badge="size", filled="eaten"),),
    brushes=(*(Brush(str(fish), fish) for fish in _FISH), Brush("water"), Brush("shark", mark="shark")),
    palette=_PALETTE,
    max_side=MAX_SIDE,
    square=True,
    between_searches=_after_a_meal,
)
