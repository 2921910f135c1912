"""Reads the records of several runs together, since one alone can't tell which numbers are the place."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace

from bfslab.programs.following.arrays import with_arrays
from bfslab.programs.following.calls import call_events, sites_of_calls
from bfslab.programs.following.ground import Ground
from bfslab.programs.following.hearing import Hearing
from bfslab.programs.following.moves import START, Move, Unclear, moves_of
from bfslab.programs.following.outline import Outline
from bfslab.programs.following.place_formats import PlaceFormat, best_format, likely_format
from bfslab.programs.following.queues import Stream, is_of_calls, streams_in
from bfslab.programs.following.record import Record
from bfslab.programs.heard.events import POPS, PUSHES, Event

_MOST_RAW = 2000
_Search = tuple[Stream, PlaceFormat]


class Reading:
    """`hearings` are the same runs, with their moves if those can be made out."""

    def __init__(self, heard: Sequence[Hearing], known: Collection[PlaceFormat] = ()) -> None:
        records = [each.record for each in heard]
        self.sites = records[0].sites
        runs, self.kept = events_in(records)
        self.streams = streams_in(runs)
        self.searches = self._searches(heard, known) if heard[0].task.problem.has_board else []
        events = (event for stream, _ in self.searches for run in stream for event in run)
        pops = {event.line for event in events if event.sign in POPS}
        inner = Outline(self.sites, pops).inner_lines
        self.hearings = [self._with_moves(heard, index, inner) for index in range(len(heard))]
        moves = [move for each in self.hearings for move in each.moves]
        pushes, starts = ({move.line for move in moves if move.sign in signs} for signs in ("+^", START))
        self.outline = Outline(self.sites, pops, pushes, starts)

    def _searches(self, heard: Sequence[Hearing], known: Collection[PlaceFormat]) -> list[_Search]:
        grounds, records = [each.ground for each in heard], [each.record for each in heard]
        formats = (best_format(stream, grounds, records, known) for stream in self.streams)
        if searches := [*filter(None, formats)]:
            return [
                each
                for at, each in enumerate(searches)
                if not any(_echoes(each, busier, grounds) for busier in searches[:at])
            ]
        likely = (
            likely_format(stream, grounds, records) for stream in self.streams if self._is_a_queue(stream)
        )
        return [*filter(None, likely)][:1]

    def _is_a_queue(self, stream: Stream) -> bool:
        """Not so a list of the input's words, which is popped and never added to."""
        lines = {event.line for run in stream for event in run[:200] if event.sign in POPS}
        is_array = any(self.sites[site].line in lines for site in self.kept)
        return is_of_calls(stream) or is_array or Outline(self.sites, lines).has_heard_pop

    def _with_moves(self, heard: Sequence[Hearing], index: int, inner: set[int]) -> Hearing:
        hearing, lines = heard[index], range(1, heard[index].source.text.count("\n") + 2)
        if not self.searches:  # a puzzle with no board has no ground either
            return replace(hearing, moves=[], form=None, calls={})
        try:
            moves = moves_of(self.searches, [each.ground for each in heard], index, inner)
        except Unclear:
            moves = []
        if not all(hearing.ground.can_show(move.place) and move.line in lines for move in moves):
            moves = []
        calls = [event for stream, _ in self.searches if is_of_calls(stream) for event in stream[index]]
        entered = {event.at: hearing.record.function_at(event.at) for event in calls}
        return replace(hearing, moves=moves, form=self.searches[0][1] if moves else None, calls=entered)

    def raw(self, index: int) -> tuple[Move, ...]:
        """The busiest queue of that run. In place of a place, each move has its item as text."""
        streams = [stream for stream, _ in self.searches] or [*filter(self._is_a_queue, self.streams)]
        moves: list[Move] = []
        waiting: dict[str, list[int]] = {}
        for event in max((stream[index] for stream in streams), key=len, default=[])[:_MOST_RAW]:
            rows = waiting.setdefault(item := item_of(event), [])
            if event.sign in PUSHES:
                rows.append(len(moves))
                moves.append(Move(event.sign.replace("=", "+"), item, event.line))
            elif event.sign in POPS and rows:
                moves.append(Move(event.sign, item, event.line, rows.pop(-1 if event.sign == ">" else 0)))
        return tuple(moves)

    def begins_with_leftovers(self, index: int) -> bool:
        """Whether a search of that run pops an item before it has pushed any such."""
        for stream, _ in self.searches:
            pushed = set()
            for event in stream[index][:_MOST_RAW]:
                if event.sign in PUSHES:
                    pushed.add(event.numbers)
                elif event.sign in POPS and event.numbers not in pushed:
                    return True
        return False


def _echoes(own: _Search, other: _Search, grounds: Sequence[Ground]) -> bool:
    """Whether it only collects places that the other has just met, as a list of edible fish does."""
    pushes = echoes = 0
    for run, others, ground in zip(own[0], other[0], grounds, strict=True):
        met = {event.time: other[1].place(event.numbers, ground) for event in others[:_MOST_RAW]}
        for event in (each for each in run[:200] if each.sign in PUSHES):
            pushes += 1
            near = (met.get(event.time + shift) for shift in (-2, -1, 1))
            echoes += own[1].place(event.numbers, ground) in near
    return echoes > 0.8 * pushes


def events_in(records: Sequence[Record]) -> tuple[list[list[Event]], tuple[int, ...]]:
    """Each run's, of queues, arrays and calls, and the sites that stand for them in a `Window`."""
    runs, kept = with_arrays(records)
    for record, run, calls in zip(records, runs, call_events(records), strict=True):
        judged = sorted((each for each in run + calls if each.at >= record.begin), key=lambda each: each.at)
        run[:] = [event._replace(time=time) for time, event in enumerate(judged)]
    return runs, tuple(sorted({*kept, *sites_of_calls(records[0].sites)}))


def item_of(event: Event) -> str:
    """A text's own digits are among its numbers, and aren't shown twice."""
    parts = [*map(str, event.numbers)]
    for digits in re.findall(r"-?[0-9]+", event.text):
        if str(int(digits)) in parts:
            parts.remove(str(int(digits)))
    parts = [event.text, *parts] if event.text else parts
    return parts[0] if len(parts) == 1 else f"({', '.join(parts) or '…'})"
