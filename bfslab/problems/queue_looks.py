"""The looks of the steps that every search with a frontier takes."""

import numpy as np

from bfslab.scene.effects import NONE, Effect, StepLook, Unit, let, push, put, take
from bfslab.scene.step_looks import StepLooks
from solvers.steps import (
    AlsoStart,
    Arrive,
    NoRoute,
    Pop,
    PopBack,
    Push,
    PushFront,
    ReadOff,
    Reason,
    Skip,
    Start,
)
from solvers.tracing.trace import Column, Trace

FOCUS, UNFOCUS = let("focus", "cell"), let("focus", NONE)
BEGIN = (put("distance", 0), push("frontier"))
REACH = (put("distance", "value"), put("parent", "focus"))
JOIN = (*REACH, push("frontier"))


def show_queue(steps: StepLooks, restart: tuple[Effect, ...] = (), reach: tuple[Effect, ...] = REACH) -> None:
    """`restart` is what happens before each search begins, and `reach` to each place that is queued."""
    trace = steps.trace
    _show_starts(steps, restart)
    for kind, say in ((Push, "push"), (PushFront, "push_front")):
        steps.on(kind, StepLook(say, (*reach, push("frontier", kind.end)), probe="focus"))
    if steps.mistaken:
        steps.on(Push, StepLook("push_again", (*reach, push("frontier")), probe="focus"), queued_again(trace))
    for reason in Reason:
        steps.on(Skip, StepLook(reason.name.lower(), probe="focus"), trace.value == reason)
    for pop in (Pop, PopBack):
        steps.on(pop, StepLook(f"pop_{pop.end}", _leaving(pop), Unit.CELL))
    steps.on(Pop, StepLook("pop_layer", _leaving(Pop), Unit.LAYER), opens_layer(steps))
    steps.on(Arrive, StepLook(steps.claim("arrive"), (put("distance", "value"),), Unit.ROUND))
    show_endings(steps)


def show_endings(steps: StepLooks, no_route: str = "no_route") -> None:
    steps.on(NoRoute, StepLook(no_route, (UNFOCUS,), Unit.ROUND))
    steps.on(ReadOff, StepLook("read_off", (FOCUS,), Unit.ROUND))


def farthest(trace: Trace, *kinds: type) -> int:
    """The greatest value among steps of these kinds."""
    return int(trace.value.max(where=trace.mask(*kinds), initial=0))


def _show_starts(steps: StepLooks, restart: tuple[Effect, ...]) -> None:
    followed = np.hstack([steps.trace.mask(AlsoStart)[1:], False])
    steps.on(Start, StepLook("start", (*restart, *BEGIN), Unit.LAYER), ~followed)
    steps.on(Start, StepLook("start_among", (*restart, *BEGIN), Unit.CELL), followed)
    steps.on(AlsoStart, StepLook("start_among", BEGIN, Unit.CELL), followed)
    steps.on(AlsoStart, StepLook("start_among", BEGIN, Unit.LAYER), ~followed)


def _leaving(pop: type[Pop]) -> tuple[Effect, ...]:
    return take("frontier", pop.end), FOCUS


def opens_layer(steps: StepLooks) -> Column:
    """True where a place leaves the frontier that is farther than the one before it."""
    pops = steps.trace.where(Pop)
    return steps.mask_of(pops[np.diff(steps.trace.value[pops], prepend=0) > 0])


def queued_again(trace: Trace) -> Column:
    """True where a place joins the frontier once more in one search."""
    again, rows = trace.mask(Push), trace.where(Start, Push)
    searches = np.searchsorted(trace.beginnings, rows, side="right").astype(np.int64)
    again[rows[np.unique((searches << 32) + trace.cell[rows], return_index=True)[1]]] = False
    return again
