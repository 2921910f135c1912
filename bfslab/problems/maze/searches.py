"""The looks and the layout of each search that has a frontier of places."""

from dataclasses import replace

import numpy as np

from bfslab.problems.maze.results import route
from bfslab.problems.queue_looks import BEGIN, FOCUS, JOIN, UNFOCUS, farthest, queued_again, show_queue
from bfslab.scene.effects import StepLook, Unit, put, take, take_row
from bfslab.scene.layout import Layout, Panel, Picture, StepList
from bfslab.scene.step_looks import StepLooks
from solvers.maze.contrasts import estimate
from solvers.maze.editions import under_rules
from solvers.maze.puzzle import MUD_PRICE, Break, Maze, Relax, Write
from solvers.messages import Message, message
from solvers.steps import (
    SEEN,
    WALL,
    Aim,
    AlsoStart,
    Arrive,
    Dearer,
    Meet,
    NoRoute,
    Outdated,
    Pop,
    PopBack,
    PopLeast,
    Push,
    Skip,
    Start,
)
from solvers.tracing.trace import Column, Trace

_TAKE_JOINED = take_row("frontier", "joined")
_NO_LAYERS = ("neighbor", "cell")  # units of stepping


def shared_layout(
    maze: Maze, steps: StepLooks, view: str, numbers: str = "distance", waiting: str = "queued"
) -> Layout:
    """`numbers` and `waiting` are the legend's entries for the heatmap and for the frontier."""
    trace, muddy = steps.trace, maze.has_mud
    cells = route(trace, view)
    steps.end_with(cells)
    panels: tuple[Panel, ...] = (Panel(*maze.shape, high=farthest(trace, Push, Relax, Write)),)
    if maze.boards > 1:
        panels = tuple(replace(panels[0], title=message("broken", walls=n)) for n in range(maze.boards))
    grounds = ("wall", *["broken"] * (maze.boards > 1), *["mud"] * muddy)
    legend = (numbers, waiting, "current", "tried", *grounds, "route")
    return Layout(
        pictures=(Picture("distance", panels, legend),),
        headline=_headline(trace.answer, len(cells) - 1, muddy),
        summary=message("cells", cells=len(cells)) if cells else None,
        status="" if maze.moves == "4" else f"moves_{maze.moves}",
        remark="other_rules" if muddy or maze.boards > 1 or maze.moves != "4" else "",
        facts={"breaks": maze.boards - 1, "price": MUD_PRICE, "paid": trace.answer},
    )


def _headline(answer: int | None, moves: int, muddy: bool) -> Message:
    if answer == -1:
        return message("no_route", answer=answer)
    return message("cost", answer=answer, moves=moves) if muddy else message("moves", answer=answer)


def queue(maze: Maze, steps: StepLooks) -> Layout:
    show_queue(steps)
    if maze.has_mud:
        steps.on(Arrive, StepLook(steps.claim("arrive_muddy"), (put("distance", "value"),), Unit.ROUND))
    return shared_layout(maze, steps, "queue")


def stack(maze: Maze, steps: StepLooks) -> Layout:
    show_queue(steps)
    steps.on(Start, StepLook("start_stack", BEGIN, Unit.CELL))
    steps.on(Push, StepLook("push_stack", JOIN, probe="focus"))
    steps.on(PopBack, StepLook("pop_stack", (take("frontier", "back"), FOCUS), Unit.CELL))
    steps.on(Outdated, StepLook("outdated_stack", (take("frontier", "back"), UNFOCUS), Unit.CELL))
    steps.on(Arrive, StepLook("arrive_stack", unit=Unit.ROUND))
    steps.on(NoRoute, StepLook("no_route_stack", (UNFOCUS,), Unit.ROUND))
    layout = shared_layout(maze, steps, "stack", waiting="stacked")
    cells = StepList("frontier", "cell_stack", back_first=True)
    return _unsure(replace(layout, lists=(cells,), now="stack", units=_NO_LAYERS))


def both_ends(maze: Maze, steps: StepLooks) -> Layout:
    show_queue(steps)
    steps.on(Start, StepLook("start_side", BEGIN, Unit.CELL))
    steps.on(AlsoStart, StepLook("exit_side", BEGIN, Unit.LAYER))
    steps.on(Push, StepLook("push_side", JOIN, probe="focus"))
    steps.on(Meet, StepLook("meet", unit=Unit.ROUND, probe="focus"))
    return shared_layout(maze, steps, "both ends")


def cheapest(maze: Maze, steps: StepLooks) -> Layout:
    _show_offers(steps)
    steps.on(PopLeast, StepLook("pop_cheapest", (_TAKE_JOINED, FOCUS), Unit.CELL))
    steps.on(Arrive, StepLook("arrive_cheapest", unit=Unit.ROUND))
    _show_breaks(maze, steps)
    return _with_heap(maze, steps, "cheapest", "value")


def aimed(maze: Maze, steps: StepLooks) -> Layout:
    _show_aims(maze, steps, "aimed")
    steps.columns["rank"] = steps.columns["left"] + steps.trace.value
    steps.on(Aim, StepLook("aim_better", JOIN, probe="focus", item="aimed"), queued_again(steps.trace))
    return _with_heap(maze, steps, "aimed", "rank", "left")


def greedy(maze: Maze, steps: StepLooks) -> Layout:
    _show_aims(maze, steps, "greedy")
    steps.on(Skip, StepLook("seen_cost", probe="focus"), steps.trace.value == SEEN)
    return _unsure(_with_heap(maze, steps, "greedy", "left"))


def requeue(maze: Maze, steps: StepLooks) -> Layout:
    _show_offers(steps)
    steps.on(Pop, StepLook("pop_cost", (take("frontier", "front"), FOCUS), Unit.CELL))
    steps.on(Outdated, StepLook("outdated", (take("frontier", "front"), UNFOCUS), Unit.CELL))
    return _by_cost(maze, steps, "requeue", StepList("frontier", "queue", best="distance"))


def boards(maze: Maze, steps: StepLooks) -> Layout:
    show_queue(steps)
    steps.on(Skip, StepLook(steps.claim("seen_here"), probe="focus"), steps.trace.value == SEEN)
    _show_breaks(maze, steps)
    return shared_layout(maze, steps, "boards")


def _show_breaks(maze: Maze, steps: StepLooks) -> None:
    if maze.boards > 1:
        steps.on(Break, StepLook("break", JOIN, probe="focus"))
        steps.on(Skip, StepLook("no_break_left", probe="focus"), steps.trace.value == WALL)


def _show_offers(steps: StepLooks) -> None:
    show_queue(steps)
    steps.on(Start, StepLook("start_cost", BEGIN, Unit.CELL))
    steps.on(Push, StepLook("offer_first", JOIN, probe="focus"))
    steps.on(Push, StepLook("offer_better", JOIN, probe="focus"), queued_again(steps.trace))
    steps.on(Dearer, StepLook("offer_dearer", probe="focus"))
    steps.on(Outdated, StepLook("outdated", (_TAKE_JOINED, UNFOCUS), Unit.CELL))


def _show_aims(maze: Maze, steps: StepLooks, name: str) -> None:
    trace = steps.trace
    _show_offers(steps)
    left = trace.detail.copy()
    left[0] = under_rules(estimate)(maze, maze.start)
    steps.columns["left"] = left[_joining_rows(trace)]
    steps.on(Start, StepLook("start_cost", BEGIN, Unit.CELL, item=name))
    steps.on(Aim, StepLook(f"push_{name}", JOIN, probe="focus", item=name))
    steps.on(PopLeast, StepLook(f"pop_{name}", (_TAKE_JOINED, FOCUS), Unit.CELL))
    steps.on(Arrive, StepLook(f"arrive_{name}", unit=Unit.ROUND))


def _with_heap(maze: Maze, steps: StepLooks, view: str, *ranks: str) -> Layout:
    steps.columns["joined"] = _joining_rows(steps.trace)
    return _by_cost(maze, steps, view, StepList("frontier", view, sort=ranks, best="distance"))


def _by_cost(maze: Maze, steps: StepLooks, view: str, frontier: StepList) -> Layout:
    layout = shared_layout(maze, steps, view, numbers="cost")
    return replace(layout, lists=(frontier,), now="cost", units=_NO_LAYERS)


def _joining_rows(trace: Trace) -> Column:
    """For an entry that joins or leaves a priority queue, the row at which it joined. 0 for other steps."""
    joins, entries = trace.where(Start, Push), trace.where(Start, Push, PopLeast, Outdated)
    keys = (trace.cell.astype(np.int64) << 32) + trace.value
    joins = joins[np.argsort(keys[joins])]
    rows = np.zeros(len(trace), np.int32)
    rows[entries] = joins[np.searchsorted(keys[joins], keys[entries])]
    return rows


def _unsure(layout: Layout) -> Layout:
    return replace(layout, summary=layout.summary and message("unsure"))
