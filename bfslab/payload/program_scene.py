"""A student's program as a scene: its moves, on the board and in the pictures of the right run."""

from dataclasses import replace

import numpy as np

from bfslab.problems import view_of
from bfslab.problems.queue_looks import BEGIN, FOCUS, UNFOCUS, opens_layer
from bfslab.programs.following.moves import START
from bfslab.programs.following.program_run import ProgramRun, brief
from bfslab.programs.following.search_tree import Entry
from bfslab.scene.effects import Effect, StepLook, Unit, push, put, take_row
from bfslab.scene.layout import QUEUE, Layout, Panel, Picture, StepList
from bfslab.scene.network import Walk
from bfslab.scene.scene import Scene
from bfslab.scene.step_looks import StepLooks
from solvers.messages import Message, message
from solvers.space import NOWHERE, CellsWithState
from solvers.steps import Answer, Place, Pop, PopBack, PopLeast, Push, PushFront, Start, Step
from solvers.tracing.recorder import record_events
from solvers.tracing.trace import Column, Trace

_PUSHES = {"+": Push, "^": PushFront}
_POPS = {"<": Pop, ">": PopBack, "*": PopLeast}


def program_scene(run: ProgramRun, right: Scene, is_current: bool = True) -> Scene:
    """Its last step is its ending. A run that is not current stands for one that is still to be made."""
    ending = _ending(run) if is_current else "not_run"
    trace = record_events(_events(run), run.puzzle.space, run.source, 0, last_line=run.last_line)
    steps = StepLooks(trace, mistaken=True)
    steps.columns |= _columns(run, trace)
    view, lists = view_of(run.task.problem.name), [StepList(QUEUE.name, "own", divided=True)]
    side, between = view.side_search, view.between_searches
    aside = np.array([*(bool(side and side.begins_at(run.puzzle, e.origin)) for e in _entries(run)), False])
    is_better, is_new_search = _firsts(steps, run, aside, apart=bool(between))
    notes = (put("parent", "source"), *[put("via", "entry")] * bool(right.layout.walk))
    _show_search(steps, ~aside, is_better, "distance", QUEUE.name, FOCUS, notes)
    if between:
        again = StepLook("own.start", (*between(steps, right.trace), *BEGIN), Unit.ROUND)
        steps.on(Start, again, is_new_search)
    if side:
        _show_search(steps, aside, is_better, side.layer, side.queue.name, UNFOCUS)
        lists.append(side.queue)
    steps.on(Answer, StepLook(f"own.{ending}", (UNFOCUS,), Unit.ROUND))
    steps.check()
    layout = Layout(
        pictures=_pictures(right.layout, int(trace.value.max(where=is_better, initial=0))),
        headline=_headline(run) if is_current else message("own.not_run"),
        now="distance",
        lists=tuple(lists),
        facts={"got": brief(run.output), "problem": run.error},
        registers=right.layout.registers,
        units=right.layout.units,
        unused=right.layout.unused,
    )
    if right.layout.walk:
        layout = replace(layout, walk=_edges_taken(steps, right.layout.walk), live=("distance", "parent"))
    return Scene(right.board, steps, layout)


def place_in_space(run: ProgramRun, place: Place, walls: int = 0) -> Place:
    space = run.puzzle.space
    if isinstance(space, CellsWithState) and isinstance(place, tuple) and len(place) == 2:
        return *place, min(walls, space.states - 1)
    return place


def _entries(run: ProgramRun) -> list[Entry]:
    """What each move puts in the queue or takes from it."""
    return [run.tree.by_row[move.link if move.sign in _POPS else row] for row, move in enumerate(run.moves)]


def _events(run: ProgramRun) -> list[tuple[Step, int]]:
    events: list[tuple[Step, int]] = []
    for move, entry in zip(run.moves, _entries(run), strict=True):
        place = place_in_space(run, entry.place, entry.walls)
        step = Start(place) if move.sign == START else (_PUSHES | _POPS)[move.sign](place, entry.distance)
        events.append((step, move.line))
    return events


def _columns(run: ProgramRun, trace: Trace) -> dict[str, Column]:
    links = np.array([*(move.link for move in run.moves), NOWHERE], np.int32)
    lines = np.array([*(move.line for move in run.moves), run.last_line], np.int32)
    return {
        "link": links,
        "line": lines,
        "source": np.where(links < 0, NOWHERE, trace.cell[links]).astype(np.int32),
    }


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
    for kind in _PUSHES.values():
        join = push(queue, kind.end)
        steps.on(kind, StepLook("own.push_again", (join,), probe="source"), chosen)
        steps.on(kind, StepLook(f"own.push_{kind.end}", (*reach, join), probe="source"), chosen & is_better)
    leave, is_farther = (take_row(queue, "link"), focus), opens_layer(steps)
    for pop in _POPS.values():
        steps.on(pop, StepLook(f"own.pop_{pop.end}", leave, Unit.CELL), chosen)
        steps.on(pop, StepLook(f"own.pop_{pop.end}", leave, Unit.LAYER), chosen & is_farther)


def _firsts(steps: StepLooks, run: ProgramRun, aside: Column, apart: bool) -> tuple[Column, Column]:
    """The steps that reach a place sooner than any before, and those that begin a search after the first.

    A side search is compared only with itself, and so is every search if they are `apart`.
    """
    best: dict[object, int] = {}
    better, beginnings, search = [], [], 0
    for entry in run.tree.entries:
        key = int(steps.trace.cell[entry.row]), bool(aside[entry.row]), apart and entry.search
        if entry.distance < best.get(key, entry.distance + 1):
            best[key] = entry.distance
            better.append(entry.row)
        beginnings += [entry.row] if entry.search > search else []
        search = max(search, entry.search)
    return steps.mask_of(np.array(better, int)), steps.mask_of(np.array(beginnings, int))


def _pictures(right: Layout, farthest: int) -> tuple[Picture, ...]:
    def own(panel: Panel) -> Panel:
        is_plain = panel.digits in ("", "cell", panel.layer)
        plain = panel if is_plain else replace(panel, digits=panel.layer, corner="", title=None)
        if panel.tint:  # the areas are the right solver's
            plain = replace(plain, tint="", scale="distance")
        high = max(panel.high, farthest)
        return replace(plain, high=high, search=panel.layer == "distance", search_while=None)

    def has_distances(picture: Picture) -> bool:
        return any(
            panel.layer == "distance" and panel.kind not in ("matrix", "lists") for panel in picture.panels
        )

    pictures = [*filter(has_distances, right.pictures)] or right.pictures[:1]
    return tuple(replace(picture, panels=tuple(map(own, picture.panels)), shapes=()) for picture in pictures)


def _edges_taken(steps: StepLooks, walk: Walk) -> Walk:
    """A program's skips are not heard, so an edge counts as tried only once a push has gone along it."""
    entries = {pair: entry for entry, pair in enumerate(zip(walk.owner, walk.neighbor, strict=True))}
    pairs = zip(steps.columns["source"].tolist(), steps.trace.cell.tolist(), strict=True)
    taken = steps.columns["entry"] = np.array([entries.get(pair, NOWHERE) for pair in pairs], np.int32)
    pushes = steps.trace.where(Push)
    first_step = {int(taken[row]): int(row) + 1 for row in pushes[::-1]}
    never = len(steps.trace) + 1
    return replace(walk, tried_at=[first_step.get(entry, never) for entry in range(len(walk.owner))])


def _ending(run: ProgramRun) -> str:
    if not run.has_answer:
        return "crash" if run.verdict == "crash" else "stopped"
    return "unfollowed" if run.unfollowed else "end" if run.is_whole else "end_unheard"


def _headline(run: ProgramRun) -> Message:
    if not run.has_answer:
        return message(f"own.{run.verdict}")
    return printing(run.output)


def printing(output: str) -> Message:
    got = brief(output)
    return (
        message("own.printed", got=got if len(got) < 16 else got[:14] + "…") if got else message("own.silent")
    )
