"""The steps of a program's searches, one after the other. Two programs begin each search at the same step."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from bfslab.payload.program_steps import POP_STEPS, PUSH_STEPS, with_returns
from bfslab.problems.queue_looks import FOCUS, UNFOCUS
from bfslab.programs.any_task.run import AnyRun, Search
from bfslab.programs.following.moves import NONE, START, Move
from bfslab.scene.effects import StepLook, Unit, clear, empty, let, push, put, take, take_row
from bfslab.scene.palette import TINTS
from bfslab.scene.step_looks import StepLooks
from solvers.space import NOWHERE, Cells, CellsWithState, Discovered, Space
from solvers.steps import Answer, Start, Step
from solvers.tracing.recorder import record_events

_QUEUE = "frontier"
_WIPE = (clear("distance"), clear("parent"), clear("tint"))
_BEGIN = (empty(_QUEUE), UNFOCUS, let("sheet", "place_in_run"))


@dataclass(slots=True)
class Rest(Step):
    """Between two searches."""


def shown_moves(search: Search) -> Sequence[Move]:
    return with_returns(search.moves)[0] if search.function else search.moves


def lengths_of(runs: Sequence[AnyRun]) -> list[int]:
    """The steps of each search, with one to tell of its end."""
    lengths = [0] * max(len(run.searches) for run in runs)
    for run in runs:
        for at, search in enumerate(run.searches):
            lengths[at] = max(lengths[at], len(shown_moves(search)) + 1)
    return lengths


def space_of(run: AnyRun) -> Space:
    if not (grid := run.grid):
        return Discovered([] if run.searches else [""])  # the player needs one place
    shape = grid.height, grid.width
    return Cells(*shape) if grid.floors == 1 else CellsWithState(*shape, grid.floors)


def events_of(moves: Sequence[Move], space: Space) -> list[tuple[Step, int]]:
    """A distance is counted from the pushes, along their parents."""
    events: list[tuple[Step, int]] = []
    distances: list[int] = []
    for move in moves:
        place = move.place[:2] if isinstance(space, Cells) else move.place
        distances.append(0 if move.link == NONE else distances[move.link] + (move.sign in PUSH_STEPS))
        kind = (PUSH_STEPS | POP_STEPS).get(move.sign)
        events.append((kind(place, distances[-1]) if kind else Start(place), move.line))
    return events


@dataclass
class Steps:
    """Searches share the grid, each in its tint, until one enters a cell of another."""

    run: AnyRun
    lengths: list[int]
    shares_boards: bool = False
    _events: list[tuple[Step, int]] = field(default_factory=list)
    _looks: list[StepLook] = field(default_factory=list)
    _links: list[int] = field(default_factory=list)
    _on_board: set[object] = field(default_factory=set)

    def __post_init__(self) -> None:
        self.space, searches = space_of(self.run), self.run.searches
        for at, length in enumerate(self.lengths):
            end = len(self._events) + length
            if at < len(searches):
                self._search(searches[at])
                is_cut = at == len(searches) - 1 and (self.run.failure or not self.run.is_whole)
                self._rest("cut" if is_cut else "done", end, bool(searches[at].function and not is_cut))
            else:
                self._rest("absent" if self.run.is_whole else "unheard", end, not self.run.failure)

    def _search(self, search: Search) -> None:
        moves, first = shown_moves(search), len(self._events)
        places = {move.place for move in moves}
        is_apart = not self.run.grid or bool(places & self._on_board)
        self.shares_boards |= bool(self._on_board) and not is_apart
        self._on_board = places if is_apart else self._on_board | places
        events, met, layer = events_of(moves, self.space), set(), 0
        for row, (move, (step, _)) in enumerate(zip(moves, events, strict=True)):
            distance = getattr(step, "distance", 0)
            if move.sign in POP_STEPS:
                look, layer = _pop_look(move.sign, bool(search.function), distance > layer), distance
            else:
                look = _push_look(move.sign, bool(search.function), move.place in met, not row, is_apart)
                met.add(move.place)
            self._looks.append(look)
            self._links.append(NOWHERE if move.link == NONE else first + move.link)
        self._events += events

    def _rest(self, say: str, end: int, unwinds: bool) -> None:
        """It waits here for the other program's search."""
        count, line = end - len(self._events), self._events[-1][1] if self._events else 1
        has_none = say in ("absent", "unheard")
        # A program that has failed stays as it was then.
        wiping = _WIPE + _BEGIN if has_none and not self.run.failure else ()
        effects = (UNFOCUS, *[empty(_QUEUE)] * unwinds, *wiping)
        now = "no_search" if has_none else ""
        waiting = StepLook(f"any.{say}", unit=Unit.CELL, now=now)
        looks = [StepLook(waiting.say, effects, Unit.CELL, now=now), *[waiting] * (count - 1)]
        looks[-1] = StepLook(waiting.say, looks[-1].effects, Unit.ROUND, now=now)
        self._events += [(Rest(), line)] * count
        self._looks += looks
        self._links += [NOWHERE] * count

    def looks(self, ending: str) -> StepLooks:
        run, looks = self.run, [*self._looks, StepLook(f"own.{ending}", (UNFOCUS,), Unit.ROUND)]
        trace = record_events(self._events, self.space, run.source, 0, last_line=run.line)
        steps, numbers = StepLooks(trace, mistaken=True), {look: at for at, look in enumerate({*looks})}
        kinds = dict(zip(looks, (*(type(step) for step, _ in self._events), Answer), strict=True))
        chosen = np.array([numbers[look] for look in looks])
        for look in dict.fromkeys(looks):
            steps.on(kinds[look], look, chosen == numbers[look])
        links = np.array([*self._links, NOWHERE], np.int32)
        searches = np.repeat(range(len(self.lengths)), self.lengths).astype(np.int32)
        search = np.hstack([searches, max(len(self.lengths) - 1, 0)]).astype(np.int32)
        sizes = np.zeros(len(self.lengths) + 1, np.int32)
        sizes[: len(run.searches)] = [len(each.pushes) for each in run.searches]
        source = np.where(links < 0, NOWHERE, trace.cell[links]).astype(np.int32)
        steps.columns |= {
            "link": links,
            "source": source,
            "caller": source[links],
            "line": np.array([*(line for _, line in self._events), run.line], np.int32),
            "place_in_run": search,
            "search": search + 1,
            "hue": search % len(TINTS),
            "size": sizes[search],
        }
        steps.check()
        return steps


def _push_look(sign: str, is_call: bool, is_again: bool, is_first: bool, is_apart: bool) -> StepLook:
    is_start, end = sign == START, PUSH_STEPS[sign].end if sign in PUSH_STEPS else "back"
    begin = (*(_WIPE if is_apart else ()), *_BEGIN) if is_first else ()
    reach = () if is_again else (put("distance", "value"), put("parent", "source"), put("tint", "hue"))
    effects = (*begin, *reach, push(_QUEUE, end), *[FOCUS] * is_call)
    probe = "" if is_start else "source"
    if is_call:
        say = "any.call_start" if is_start else "any.call"
        return StepLook(say, effects, Unit.CELL, probe, item="call")
    if is_start:
        return StepLook(
            "own.start" if is_first else "any.also_start", effects, Unit.LAYER if is_first else Unit.CELL
        )
    return StepLook("own.push_again" if is_again else f"own.push_{end}", effects, probe=probe)


def _pop_look(sign: str, is_return: bool, opens_layer: bool) -> StepLook:
    if is_return:
        return StepLook("call.back", (take(_QUEUE, "back"), let("focus", "caller")))
    unit = Unit.LAYER if opens_layer else Unit.CELL
    return StepLook(f"own.pop_{POP_STEPS[sign].end}", (take_row(_QUEUE, "link"), FOCUS), unit)
