"""The look of each step of the graph's solvers."""

from dataclasses import replace

import numpy as np

from bfslab.problems.graph.results import tried_from
from bfslab.problems.queue_looks import BEGIN, FOCUS, UNFOCUS, queued_again, show_endings, show_queue
from bfslab.scene.effects import StepLook, Unit, clear, empty, push, put, take
from bfslab.scene.step_looks import StepLooks
from solvers.graph.puzzle import BackTo, Clash, Deepen, Enter, Finish, Graph, Release, Root, Tally, weight_of
from solvers.steps import (
    Aim,
    AlsoStart,
    Arrive,
    Cut,
    Dearer,
    Meet,
    NoRoute,
    Outdated,
    Pop,
    PopLeast,
    Push,
    Skip,
    Start,
)

FIRST_COLOR, SECOND_COLOR, FROM_EXIT = 1, 2, 3  # pieces
_ADOPT = (put("parent", "focus"), put("via", "entry"))
_BY_EDGE = (put("distance", "value"), *_ADOPT)
_JOIN = (*_BY_EDGE, push("frontier"))
_START_COST, _OFFER = (put("cost", 0), push("frontier")), (put("cost", "value"), *_ADOPT, push("frontier"))
_GO_ON, _LEAVE = (push("frontier"), FOCUS), (take("frontier", "back"), FOCUS)
_ENTER = (put("depth", "value"), *_ADOPT, *_GO_ON)


def show_search(steps: StepLooks) -> None:
    show_queue(steps, reach=_BY_EDGE)
    steps.on(Finish, StepLook(steps.claim("reached"), (UNFOCUS,), Unit.ROUND))


def show_both_ends(steps: StepLooks, backward: set[int]) -> None:
    show_search(steps)
    from_exit, mark = np.isin(steps.trace.cell, [*backward]), put("piece", FROM_EXIT)
    steps.on(Start, StepLook("start_side", BEGIN, Unit.CELL))
    steps.on(AlsoStart, StepLook("exit_side", (*BEGIN, mark), Unit.LAYER))
    steps.on(Push, StepLook("push_backward", (*_JOIN, mark), probe="focus"), from_exit)
    steps.on(Meet, StepLook("meet", unit=Unit.ROUND, probe="focus"))


def show_cheapest(steps: StepLooks, names: tuple[str, ...]) -> None:
    trace = steps.trace
    # The heap compares names where costs tie, and the chips stand in the same order.
    steps.columns["rank"] = np.argsort(np.argsort(names)).astype(np.int32)[trace.cell]
    steps.on(Start, StepLook("start_cost", _START_COST, Unit.CELL))
    steps.on(Push, StepLook("offer_first", _OFFER, probe="focus"))
    steps.on(Push, StepLook("offer_better", _OFFER, probe="focus"), queued_again(trace))
    steps.on(Dearer, StepLook("offer_dearer", probe="focus"))
    steps.on(PopLeast, StepLook("pop_least", (take("frontier", "least"), FOCUS), Unit.CELL))
    steps.on(Outdated, StepLook("outdated", (take("frontier", "least"), UNFOCUS), Unit.CELL))
    steps.on(Arrive, StepLook("arrive_cheapest", unit=Unit.ROUND))
    steps.on(Finish, StepLook("reached", (UNFOCUS,), Unit.ROUND))
    show_endings(steps)


def show_aims(steps: StepLooks, graph: Graph, name: str) -> None:
    """For A* and greedy search, whose sentences and chips end in `name`."""
    trace, estimates = steps.trace, np.array(graph.estimates)
    show_cheapest(steps, graph.vertices)
    aims, left = trace.where(Aim), estimates.astype(np.result_type(estimates, trace.detail))
    left[trace.cell[aims]] = trace.detail[aims]  # a mistake has its own
    steps.columns["left"] = left = left[trace.cell]
    total = left + trace.value
    steps.columns["sum"] = np.vectorize(weight_of, [float])(total) if total.dtype.kind == "f" else total
    join = StepLook(f"push_{name}", _OFFER, probe="focus", item=name)
    steps.on(Start, StepLook(f"start_{name}", _START_COST, Unit.CELL, item=name))
    steps.on(Aim, join)
    steps.on(
        Aim,
        replace(join, say="aim_exit"),
        (trace.cell == graph.space.number(graph.exit or "")) & (name == "aimed"),
    )
    steps.on(Aim, replace(join, say="aim_better"), queued_again(trace))
    steps.on(Skip, StepLook("seen_greedy", probe="focus"))
    steps.on(PopLeast, StepLook(f"pop_{name}", (take("frontier", "least"), FOCUS), Unit.CELL))


def show_deepening(steps: StepLooks) -> None:
    trace = steps.trace
    show_depth_first(steps)
    steps.columns["limit"] = limit = trace.latest(trace.value, Deepen, before_any=0)
    anew = (*map(clear, ("depth", "parent", "via")), empty("frontier"), put("depth", 0), *_GO_ON)
    steps.on(Deepen, StepLook("deepen", anew, Unit.LAYER, item="name"))
    steps.on(Deepen, StepLook("deepen_first", anew, Unit.LAYER, item="name"), limit == 0)
    at_limit = trace.mask(Enter) & (trace.value == limit)
    steps.on(Enter, StepLook("enter_below", _ENTER, Unit.CELL, probe="source", item="name"))
    steps.on(Enter, StepLook("enter_limit", _ENTER, Unit.CELL, probe="source", item="name"), at_limit)
    steps.on(BackTo, StepLook("back_limit", _LEAVE, Unit.CELL), np.roll(at_limit, 1))
    steps.on(Skip, StepLook("on_path", probe="focus"))
    steps.on(Arrive, StepLook("arrive_deepening", unit=Unit.ROUND))
    steps.on(NoRoute, StepLook("no_route_deepening", (empty("frontier"), UNFOCUS), Unit.ROUND))
    steps.on(Cut, StepLook("cut_deepening", unit=Unit.ROUND))


def show_depth_first(steps: StepLooks) -> None:
    steps.columns["source"] = tried_from(steps.trace)
    steps.on(Root, StepLook("root", (put("depth", 0), *_GO_ON), Unit.CELL))
    steps.on(Enter, StepLook("enter", _ENTER, Unit.CELL, probe="source"))
    steps.on(Skip, StepLook("seen_deep", probe="focus"))
    steps.on(BackTo, StepLook("back_to", _LEAVE, Unit.CELL))
    steps.on(Arrive, StepLook("arrive_deep", unit=Unit.ROUND))
    steps.on(Finish, StepLook("reached_deep", (empty("frontier"), UNFOCUS), Unit.ROUND))
    steps.on(NoRoute, StepLook("no_route_deep", (empty("frontier"), UNFOCUS), Unit.ROUND))


def show_components(steps: StepLooks) -> None:
    steps.columns["search"] = np.cumsum(steps.trace.mask(Start), dtype=np.int32)
    label = put("component", "search")
    show_queue(steps, reach=(*_BY_EDGE, label))
    steps.on(Start, StepLook("component", (UNFOCUS, put("distance", 0), label, push("frontier")), Unit.ROUND))
    steps.on(Finish, StepLook("components", (UNFOCUS,), Unit.ROUND))


def show_two_colors(steps: StepLooks) -> None:
    show_queue(steps)
    first, second = put("piece", FIRST_COLOR), put("piece", SECOND_COLOR)
    steps.on(
        Start, StepLook("color_start", (UNFOCUS, put("distance", 0), first, push("frontier")), Unit.LAYER)
    )
    steps.on(Push, StepLook("color_light", (*_JOIN, first), probe="focus"))
    steps.on(Push, StepLook("color_dark", (*_JOIN, second), probe="focus"), steps.trace.value % 2 == 1)
    steps.on(Skip, StepLook("color_fits", probe="focus"))
    steps.on(Clash, StepLook("clash", unit=Unit.ROUND, probe="focus"))
    steps.on(Finish, StepLook(steps.claim("colored"), (UNFOCUS,), Unit.ROUND))


def show_kahn(steps: StepLooks, size: int) -> None:
    trace, count = steps.trace, put("incoming", "value")
    steps.on(Tally, StepLook("tally", (count,)))
    steps.on(
        Tally, StepLook("tally_free", (count, push("frontier")), Unit.CELL, item="name"), trace.value == 0
    )
    steps.on(Release, StepLook("release", (count,), probe="focus"))
    freed = (count, *_ADOPT, push("frontier"))
    steps.on(Release, StepLook("release_free", freed, probe="focus", item="name"), trace.value == 0)
    place = (take("frontier", "front"), put("turn", "value"), FOCUS)
    steps.on(Pop, StepLook("placed", place, Unit.CELL))
    steps.on(Finish, StepLook("ordered" if trace.answer == size else "stuck", (UNFOCUS,), Unit.ROUND))
