"""Cues for the steps that every search with a queue takes."""

from typing import Literal

import numpy as np

from bfslab.scene.cues import NONE, Cue, Effect, Stop, let, push, put, take
from bfslab.scene.script import Script
from solvers.searches import beginnings
from solvers.steps import Arrive, NoRoute, Pop, Push, ReadOff, Reason, Skip, Start
from solvers.trace import Column, Trace

UNFOCUS = let("focus", NONE)
REACH = (put("distance", "value"), put("parent", "focus"))


def cue_queue(script: Script, restart: tuple[Effect, ...] = ()) -> None:
    """`restart` is what happens before each search begins."""
    trace = script.trace
    _cue_starts(script, restart)
    script.on(Push, Cue("push", (*REACH, push("frontier")), probe="focus"))
    if script.mistaken:
        script.on(Push, Cue("push_again", (*REACH, push("frontier")), probe="focus"), _repeats(script))
    for reason in Reason:
        script.on(Skip, Cue(reason.name.lower(), probe="focus"), trace.value == reason)
    end = _end_taken(trace) if script.mistaken else "front"
    leave = (take("frontier", end), let("focus", "cell"))
    script.on(Pop, Cue(f"pop_{end}", leave, Stop.CELL))
    if end == "front":
        script.on(Pop, Cue("pop_layer", leave, Stop.LAYER), _layer_starts(script))
    script.on(Arrive, Cue(script.claim("arrive"), (put("distance", "value"),), Stop.ROUND))
    cue_endings(script)


def cue_endings(script: Script, no_route: str = "no_route") -> None:
    script.on(NoRoute, Cue(no_route, (UNFOCUS,), Stop.ROUND))
    script.on(ReadOff, Cue("read_off", (let("focus", "cell"),), Stop.ROUND))


def farthest(trace: Trace, *kinds: type) -> int:
    """The greatest value among steps of these kinds."""
    return int(trace.value.max(where=trace.mask(*kinds), initial=0))


def _cue_starts(script: Script, restart: tuple[Effect, ...]) -> None:
    trace, join = script.trace, (put("distance", 0), push("frontier"))
    first, followed = script.mask_of(beginnings(trace)), np.append(trace.mask(Start)[1:], False)
    script.on(Start, Cue("start", (*restart, *join), Stop.LAYER), first & ~followed)
    script.on(Start, Cue("start_among", (*restart, *join), Stop.CELL), first & followed)
    script.on(Start, Cue("start_among", join, Stop.CELL), ~first & followed)
    script.on(Start, Cue("start_among", join, Stop.LAYER), ~first & ~followed)


def _layer_starts(script: Script) -> Column:
    pops = script.trace.where(Pop)
    return script.mask_of(pops[np.diff(script.trace.value[pops], prepend=0) > 0])


def _repeats(script: Script) -> Column:
    """True where a place joins the queue for the second time in one search."""
    trace = script.trace
    rows = trace.where(Start, Push)
    searches = np.searchsorted(beginnings(trace), rows, side="right").astype(np.int64)
    firsts = np.unique((searches << 32) + trace.cell[rows], return_index=True)[1]
    return ~script.mask_of(rows[firsts])


def _end_taken(trace: Trace) -> Literal["front", "back"]:
    """Steps don't say which end a place left by, but a lone search's order of leaving does."""
    left, joined = trace.cell[trace.where(Pop)], trace.cell[trace.where(Start, Push)]
    in_order = len(beginnings(trace)) > 1 or np.array_equal(left, joined[: len(left)])
    return "front" if in_order else "back"
