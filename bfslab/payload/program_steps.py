"""The steps of a program's scene: a search on the board, a recursion, or a queue with no board."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from bfslab.problems import view_of
from bfslab.problems.queue_looks import BEGIN, FOCUS, UNFOCUS, opens_layer
from bfslab.programs.following.moves import NONE, START, Move
from bfslab.programs.following.program_run import ProgramRun
from bfslab.programs.following.search_tree import Entry
from bfslab.scene.effects import Effect, StepLook, Unit, let, push, put, take, take_row
from bfslab.scene.layout import QUEUE, StepList
from bfslab.scene.scene import Scene
from bfslab.scene.step_looks import StepLooks
from solvers.space import NOWHERE, CellsWithState
from solvers.steps import Place, Pop, PopBack, PopLeast, Push, PushFront, Start, Step
from solvers.tracing.recorder import record_events
from solvers.tracing.trace import Column

PUSH_STEPS = {"+": Push, "^": PushFront}
POP_STEPS = {"<": Pop, ">": PopBack, "*": PopLeast}


def place_in_space(run: ProgramRun, place: Place, walls: int = 0) -> Place:
    space = run.puzzle.space
    if isinstance(space, CellsWithState) and isinstance(place, tuple) and len(place) == 2:
        return *place, min(walls, space.states - 1)
    return place


def with_returns(calls: Sequence[Move]) -> tuple[list[Move], dict[int, int]]:
    """A recursion's moves, with a pop where each call has returned, and the new row of each old one."""
    moves: list[Move] = []
    rows: dict[int, int] = {}
    stack: list[int] = []
    for row, move in enumerate(calls):
        if move.sign in POP_STEPS:
            rows[row] = rows[move.link]
            continue
        caller = rows.get(move.link, NONE)
        while stack and stack[-1] != caller:
            moves.append(moves[stack[-1]]._replace(sign=">", link=stack.pop()))
        stack.append(rows.setdefault(row, len(moves)))
        moves.append(move._replace(link=caller))
    return moves, rows


def step_of(run: ProgramRun, row: int) -> int:
    """The step that shows a move. The row past the last move is the ending."""
    if run.recursion and run.moves:
        moves, rows = with_returns(run.moves)
        return rows.get(row, len(moves)) + 1
    return row + 1 + len(run.raw)


def placed_steps(run: ProgramRun, right: Scene) -> tuple[StepLooks, list[StepList], int]:
    """With their lists, and the greatest distance on the board."""
    shown = replace(run, moves=tuple(with_returns(run.moves)[0])) if run.recursion else run
    moves, tree = shown.moves, shown.tree if shown.moves else None
    entries = [tree.by_row[m.link if m.sign in POP_STEPS else row] for row, m in enumerate(moves) if tree]
    events = [(_step(run, move, entry), move.line) for move, entry in zip(moves, entries, strict=True)]
    steps = _recorded(run, right, events, [move.link for move in moves])
    view = view_of(run.task.problem.name)
    side, between = None if run.recursion else view.side_search, view.between_searches
    aside = np.array([*(bool(side and side.begins_at(run.puzzle, e.origin)) for e in entries), False])
    is_better, is_new_search = _firsts(steps, tree.entries if tree else [], aside, apart=bool(between))
    notes = (put("parent", "source"), *[put("via", "entry")] * bool(right.layout.walk))
    restart = between(steps, right.trace) if between else ()
    if run.recursion:
        lists = [StepList(QUEUE.name, "calls", back_first=True)]
        _show_calls(steps, is_better, notes, restart, is_new_search)
    else:
        lists = [StepList(QUEUE.name, "own", divided=True)]
        _show_search(steps, ~aside, is_better, "distance", QUEUE.name, FOCUS, notes)
        if between:
            steps.on(Start, StepLook("own.start", (*restart, *BEGIN), Unit.ROUND), is_new_search)
    if side:
        _show_search(steps, aside, is_better, side.layer, side.queue.name, UNFOCUS)
        lists.append(side.queue)
    return steps, lists, int(steps.trace.value.max(where=is_better, initial=0))


def raw_steps(run: ProgramRun, right: Scene) -> tuple[StepLooks, list[StepList], int]:
    """They have no place. The column `item` is each one's row, under which the scene has its text."""
    anywhere = right.trace.space.place(0)
    events: list[tuple[Step, int]]
    events = [((PUSH_STEPS | POP_STEPS)[move.sign](anywhere, 0), move.line) for move in run.raw]
    steps = _recorded(run, right, events, [move.link for move in run.raw])
    steps.columns["item"] = np.arange(len(steps.trace), dtype=np.int32)
    steps.columns["cell"] = np.full(len(steps.trace), NOWHERE, np.int32)
    for kind in PUSH_STEPS.values():
        steps.on(kind, StepLook(f"raw.push_{kind.end}", (push("raw", kind.end),), item="raw"))
    for pop in POP_STEPS.values():
        steps.on(pop, StepLook(f"raw.pop_{pop.end}", (take_row("raw", "link"),), Unit.CELL))
    return steps, [StepList("raw", "own")], 0


def _step(run: ProgramRun, move: Move, entry: Entry) -> Step:
    place = place_in_space(run, entry.place, entry.walls)
    return Start(place) if move.sign == START else (PUSH_STEPS | POP_STEPS)[move.sign](place, entry.distance)


def _recorded(run: ProgramRun, right: Scene, events: list[tuple[Step, int]], links: list[int]) -> StepLooks:
    trace = record_events(events, right.trace.space, run.source, 0, last_line=run.last_line)
    steps = StepLooks(trace, mistaken=True)
    rows = steps.columns["link"] = np.array([*links, NOWHERE], np.int32)
    steps.columns["source"] = np.where(rows < 0, NOWHERE, trace.cell[rows]).astype(np.int32)
    steps.columns["line"] = np.array([*(line for _, line in events), run.last_line], np.int32)
    return steps


def _show_search(
    steps: StepLooks,
    chosen: Column,
    is_better: Column,
    layer: str,
    queue: str,
    focus: Effect,
    notes: tuple[Effect, ...] = (),
) -> None:
    """`notes` is what a place gets besides its distance, and `focus` what a pop does."""
    steps.on(Start, StepLook("own.start", (put(layer, 0), push(queue)), Unit.LAYER), chosen)
    reach = (put(layer, "value"), *notes)
    for kind in PUSH_STEPS.values():
        join = push(queue, kind.end)
        steps.on(kind, StepLook("own.push_again", (join,), probe="source"), chosen)
        steps.on(kind, StepLook(f"own.push_{kind.end}", (*reach, join), probe="source"), chosen & is_better)
    leave, is_farther = (take_row(queue, "link"), focus), opens_layer(steps)
    for pop in POP_STEPS.values():
        steps.on(pop, StepLook(f"own.pop_{pop.end}", leave, Unit.CELL), chosen)
        steps.on(pop, StepLook(f"own.pop_{pop.end}", leave, Unit.LAYER), chosen & is_farther)


def _show_calls(
    steps: StepLooks,
    is_better: Column,
    notes: tuple[Effect, ...],
    restart: tuple[Effect, ...],
    is_new: Column,
) -> None:
    def call(say: str, *effects: Effect, unit: Unit = Unit.CELL, probe: str = "") -> StepLook:
        joining = (*effects, push(QUEUE.name), FOCUS)
        return StepLook(f"call.{say}", joining, unit, probe, item="call", counts=("calls",))

    steps.on(Start, call("start", put("distance", 0), unit=Unit.LAYER))
    if restart:
        steps.on(Start, call("start", *restart, put("distance", 0), unit=Unit.ROUND), is_new)
    for kind in PUSH_STEPS.values():
        steps.on(kind, call("again", probe="source"))
        steps.on(kind, call("deeper", put("distance", "value"), *notes, probe="source"), is_better)
    steps.columns["caller"] = steps.columns["source"][steps.columns["link"]]
    steps.on(PopBack, StepLook("call.back", (take(QUEUE.name, "back"), let("focus", "caller"))))


def _firsts(steps: StepLooks, entries: list[Entry], aside: Column, apart: bool) -> tuple[Column, Column]:
    """The steps that reach a place sooner than any before, and those that begin a search after the first.

    A side search is compared only with itself, and so is every search if they are `apart`.
    """
    best: dict[object, int] = {}
    better, beginnings, search = [], [], 0
    for entry in entries:
        key = int(steps.trace.cell[entry.row]), bool(aside[entry.row]), apart and entry.search
        if entry.distance < best.get(key, entry.distance + 1):
            best[key] = entry.distance
            better.append(entry.row)
        beginnings += [entry.row] if entry.search > search else []
        search = max(search, entry.search)
    return steps.mask_of(np.array(better, int)), steps.mask_of(np.array(beginnings, int))
