"""The looks of the steps that the line's ends, a free jump and the counting of routes bring."""

import numpy as np

from bfslab.problems.queue_looks import FOCUS, JOIN, REACH, UNFOCUS, opens_layer, queued_again, show_queue
from bfslab.scene.effects import StepLook, Unit, push, put, take
from bfslab.scene.step_looks import StepLooks
from solvers.hide_and_seek.puzzle import MANY, ArriveCounted, Chase, Inherit, Merge
from solvers.steps import Outdated, Pop, PopLeast, Push, PushFront, Reason, Skip, Start


def show_deque(steps: StepLooks) -> None:
    trace = steps.trace
    _show_timed(steps)
    to_front = (*REACH, push("frontier", "front"))
    steps.on(PushFront, StepLook("push_front", to_front, probe="focus"))
    steps.on(PushFront, StepLook("push_front_sooner", to_front, probe="focus"), queued_again(trace))
    steps.on(Push, StepLook("push_back", JOIN, probe="focus"))
    free = trace.value == trace.latest(trace.value, Pop)
    steps.on(Push, StepLook("push_free_to_back", JOIN, probe="focus"), free)


def show_counts(steps: StepLooks) -> None:
    trace = steps.trace
    _show_timed(steps)
    merges, told = trace.mask(Merge), np.minimum(trace.detail, MANY).astype(np.int32)
    total, added = np.where(merges, trace.value, told), np.where(merges, told, 0)
    steps.columns |= {"total": total, "added": added, "before": total - added}
    begin = (put("distance", 0), put("routes", 1), push("frontier"))
    steps.on(Start, StepLook("start_counting", begin, Unit.LAYER))
    count = put("routes", "total")
    inherit = (*REACH, count, push("frontier"))
    steps.on(Inherit, StepLook("inherit", inherit, probe="focus"))
    steps.on(Inherit, StepLook("inherit_sooner", inherit, probe="focus"), queued_again(trace))
    steps.on(Inherit, StepLook("inherit_many", inherit, probe="focus"), total == MANY)
    steps.on(Merge, StepLook("merge", (count,), probe="focus"))
    steps.on(Merge, StepLook("merge_many", (count,), probe="focus"), total == MANY)
    steps.on(ArriveCounted, StepLook(steps.claim("tally"), unit=Unit.ROUND))
    steps.on(ArriveCounted, StepLook("tally_many", unit=Unit.ROUND), total == MANY)


def show_leaving(steps: StepLooks, chase: Chase) -> None:
    """A move that the task allows, but the search skips, needs its reason."""
    leaves = steps.trace.value == Reason.OUTSIDE
    if steps.mistaken or chase.line_end is not None:
        why = "past_program"
    elif chase.has_short_line:
        why = "past_n" if chase.n > chase.k else "past_k"
    else:
        why = "past_end"
    steps.on(Skip, StepLook(why, probe="focus"), leaves & (steps.trace.cell > chase.limit))
    steps.on(Skip, StepLook("before_0", probe="focus"), leaves & (steps.trace.cell < 0))


def _show_timed(steps: StepLooks) -> None:
    """What searches share that keep each position's best time."""
    show_queue(steps)
    steps.on(Outdated, StepLook("outdated", (UNFOCUS,)))
    leave = (take("frontier", "least"), FOCUS)
    steps.on(PopLeast, StepLook("pop_least", leave, Unit.CELL))
    steps.on(PopLeast, StepLook("pop_least", leave, Unit.LAYER), opens_layer(steps))
