"""The looks and the layout of each of the graph's searches."""

from dataclasses import replace
from typing import Any

import numpy as np

from bfslab.problems.graph.layouts import panel_of, shared_layout
from bfslab.problems.graph.results import backward, forest_of, route, tried_from
from bfslab.problems.queue_looks import BEGIN, FOCUS, UNFOCUS, queued_again, show_endings, show_queue
from bfslab.scene.board import Board
from bfslab.scene.effects import StepLook, Unit, clear, empty, push, put, take
from bfslab.scene.layout import Layout, Panel, StepList
from bfslab.scene.step_looks import StepLooks
from solvers.analysis.recording import trace_of
from solvers.graph import PROBLEM
from solvers.graph.estimates import costs_to_exit, too_high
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

_LIGHT, _DARK, _FROM_EXIT = 1, 2, 3  # pieces
_QUEUED = ("queued", "current")  # in a legend
_NO_LAYERS = ("edge", "cell")  # units of stepping
_ADOPT = (put("parent", "focus"), put("via", "entry"))
_BY_EDGE = (put("distance", "value"), *_ADOPT)
_JOIN = (*_BY_EDGE, push("frontier"))
_START_COST, _OFFER = (put("cost", 0), push("frontier")), (put("cost", "value"), *_ADOPT, push("frontier"))
_GO_ON, _LEAVE = (push("frontier"), FOCUS), (take("frontier", "back"), FOCUS)
_ENTER = (put("depth", "value"), *_ADOPT, *_GO_ON)


def queue(graph: Graph, steps: StepLooks) -> tuple[Board, Layout]:
    _show_search(steps)
    return shared_layout(graph, steps, ("distance", *_QUEUED))


def _show_search(steps: StepLooks) -> None:
    show_queue(steps, reach=_BY_EDGE)
    steps.on(Finish, StepLook(steps.claim("reached"), (UNFOCUS,), Unit.ROUND))


def both_ends(graph: Graph, steps: StepLooks) -> tuple[Board, Layout]:
    trace, mark = steps.trace, put("piece", _FROM_EXIT)
    from_exit = np.isin(trace.cell, [*backward(trace, forest_of(trace))])
    _show_search(steps)
    steps.on(Start, StepLook("start_side", BEGIN, Unit.CELL))
    steps.on(AlsoStart, StepLook("exit_side", (*BEGIN, mark), Unit.LAYER))
    steps.on(Push, StepLook("push_backward", (*_JOIN, mark), probe="focus"), from_exit)
    steps.on(Meet, StepLook("meet", unit=Unit.ROUND, probe="focus"))
    return shared_layout(graph, steps, ("distance", "from_exit", *_QUEUED))


def cheapest(graph: Graph, steps: StepLooks) -> tuple[Board, Layout]:
    _show_offers(steps, graph.vertices)
    return _with_heap(graph, steps, "heap", "value")


def aimed(graph: Graph, steps: StepLooks) -> tuple[Board, Layout]:
    _show_aims(steps, graph, "aimed")
    ending, facts = ("arrive_mistaken", {}) if steps.mistaken else _verdict(graph, steps.trace.answer)
    steps.on(Arrive, StepLook(ending, unit=Unit.ROUND))
    return _with_heap(graph, steps, "aimed", "sum", **facts)


def _verdict(graph: Graph, answer: int | None) -> tuple[str, dict[str, Any]]:
    """What A*'s answer is worth. Only an estimate that is too high on a best route can make it miss that."""
    if not (high := too_high(graph)):
        return "arrive_aimed", {}
    best = trace_of(PROBLEM, graph, "dijkstra")
    on_route = {graph.vertices[vertex] for vertex in route(graph, best, forest_of(best))[1:]}
    if answer in (None, best.answer):
        return "arrive_lucky", {}
    culprit = next(each for each in high if each.vertex in on_route)
    return "arrive_misled", {"least": best.answer, "culprit": culprit.vertex}


def greedy(graph: Graph, steps: StepLooks) -> tuple[Board, Layout]:
    _show_aims(steps, graph, "greedy")
    least = costs_to_exit(graph).get(graph.start, -1)
    steps.on(Arrive, StepLook(f"arrive_greedy{'_lucky' * (steps.trace.answer == least)}", unit=Unit.ROUND))
    return _with_heap(graph, steps, "greedy", "left", least=least)


def _with_heap(graph: Graph, steps: StepLooks, title: str, by: str, **facts: Any) -> tuple[Board, Layout]:
    panel = replace(panel_of(steps, "cost"), scale="amount")  # costs come in no layers
    heap, legend = StepList("frontier", title, sort=(by, "rank"), best="cost"), ("cost", *_QUEUED)
    return shared_layout(
        graph, steps, legend, panel, lists=(heap,), units=_NO_LAYERS, now="settled", facts=facts
    )


def _show_offers(steps: StepLooks, names: tuple[str, ...]) -> None:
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


def _show_aims(steps: StepLooks, graph: Graph, name: str) -> None:
    """For A* and greedy search, whose sentences and chips end in `name`."""
    trace, estimates = steps.trace, np.array(graph.estimates)
    _show_offers(steps, graph.vertices)
    aims, left = trace.where(Aim), estimates.astype(np.result_type(estimates, trace.detail))
    left[trace.cell[aims]] = trace.detail[aims]  # a mistake has its own
    steps.columns["left"] = left = left[trace.cell]
    total = left + trace.value
    steps.columns["sum"] = np.vectorize(weight_of, [float])(total) if total.dtype.kind == "f" else total
    join = StepLook(f"push_{name}", _OFFER, probe="focus", item=name)
    steps.on(Start, StepLook(f"start_{name}", _START_COST, Unit.CELL, item=name))
    steps.on(Aim, join)
    if name == "aimed":
        steps.on(Aim, replace(join, say="aim_exit"), trace.cell == graph.space.number(graph.exit or ""))
    steps.on(Aim, replace(join, say="aim_better"), queued_again(trace))
    steps.on(Skip, StepLook("seen_greedy", probe="focus"))
    steps.on(PopLeast, StepLook(f"pop_{name}", (take("frontier", "least"), FOCUS), Unit.CELL))


def deepening(graph: Graph, steps: StepLooks) -> tuple[Board, Layout]:
    trace = steps.trace
    _show_calls(steps)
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
    path, legend = StepList("frontier", "path"), ("depth", "on_path", "current")
    panel, units = panel_of(steps, "depth"), (*_NO_LAYERS, "limit")
    return shared_layout(graph, steps, legend, panel, lists=(path,), units=units, now="limit")


def depth_first(graph: Graph, steps: StepLooks) -> tuple[Board, Layout]:
    _show_calls(steps)
    stack, legend = StepList("frontier", "stack", back_first=True), ("depth", "stacked", "current")
    panel = panel_of(steps, "depth")
    return shared_layout(graph, steps, legend, panel, lists=(stack,), units=_NO_LAYERS, now="stack")


def _show_calls(steps: StepLooks) -> None:
    steps.columns["source"] = tried_from(steps.trace)
    steps.on(Root, StepLook("root", (put("depth", 0), *_GO_ON), Unit.CELL))
    steps.on(Enter, StepLook("enter", _ENTER, Unit.CELL, probe="source"))
    steps.on(Skip, StepLook("seen_deep", probe="focus"))
    steps.on(BackTo, StepLook("back_to", _LEAVE, Unit.CELL))
    steps.on(Arrive, StepLook("arrive_deep", unit=Unit.ROUND))
    steps.on(Finish, StepLook("reached_deep", (empty("frontier"), UNFOCUS), Unit.ROUND))
    steps.on(NoRoute, StepLook("no_route_deep", (empty("frontier"), UNFOCUS), Unit.ROUND))


def components(graph: Graph, steps: StepLooks) -> tuple[Board, Layout]:
    steps.columns["search"] = np.cumsum(steps.trace.mask(Start), dtype=np.int32)
    label = put("component", "search")
    show_queue(steps, reach=(*_BY_EDGE, label))
    steps.on(Start, StepLook("component", (UNFOCUS, put("distance", 0), label, push("frontier")), Unit.ROUND))
    steps.on(Finish, StepLook("components", (UNFOCUS,), Unit.ROUND))
    panel, legend = replace(panel_of(steps), digits="component"), ("distance", "component", *_QUEUED)
    live, units = ("component", "distance", "parent"), (*_NO_LAYERS, "layer", "component")
    return shared_layout(graph, steps, legend, panel, live=live, units=units, now="component")


def two_colors(graph: Graph, steps: StepLooks) -> tuple[Board, Layout]:
    show_queue(steps)
    first, second = put("piece", _LIGHT), put("piece", _DARK)
    steps.on(
        Start, StepLook("color_start", (UNFOCUS, put("distance", 0), first, push("frontier")), Unit.LAYER)
    )
    steps.on(Push, StepLook("color_light", (*_JOIN, first), probe="focus"))
    steps.on(Push, StepLook("color_dark", (*_JOIN, second), probe="focus"), steps.trace.value % 2 == 1)
    steps.on(Skip, StepLook("color_fits", probe="focus"))
    steps.on(Clash, StepLook("clash", unit=Unit.ROUND, probe="focus"))
    steps.on(Finish, StepLook(steps.claim("colored"), (UNFOCUS,), Unit.ROUND))
    return shared_layout(graph, steps, ("light", "dark", "waiting", "current"))


def kahn(graph: Graph, steps: StepLooks) -> tuple[Board, Layout]:
    trace, size, count = steps.trace, len(graph.vertices), put("incoming", "value")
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
    panel = Panel(0, 0, high=size, low=1, layer="turn", scale="count", digits="incoming")
    legend = ("turn", "incoming", *_QUEUED)
    live = ("incoming", "turn")
    lists = (StepList("frontier", "queue"),)
    return shared_layout(graph, steps, legend, panel, live=live, lists=lists, units=_NO_LAYERS, now="ordered")
