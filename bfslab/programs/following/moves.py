"""Events, once they are read, as the moves of a search: each push has its parent, and each pop its push."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from bfslab.programs.following.ground import Ground
from bfslab.programs.following.place_formats import PlaceFormat
from bfslab.programs.following.queues import Stream, is_of_calls
from bfslab.programs.heard.events import POPS, PUSHES, Event

START, NONE = "s", -1
_Source = tuple[int, int]  # see `Event.source`


class Move(NamedTuple):
    sign: str  # START, or that of a push or a pop
    place: Any
    line: int
    link: int = NONE  # the row of the start or push that queued a push's parent, or the popped place itself
    at: int = 0  # its line in what was heard


class Unclear(Exception):
    """The events make no search under this format."""


def moves_of(
    streams: Sequence[tuple[Stream, PlaceFormat]], grounds: Sequence[Ground], run: int, inner: set[int]
) -> list[Move]:
    """The moves of one run. The others tell what each line of the program is for. Raises Unclear.

    `inner` are the lines inside the loop that pops.
    """
    moves: list[Move] = []
    readers = [
        _Calls(form, grounds[run], moves)
        if is_of_calls(stream)
        else _Reader(stream, form, grounds, run, moves, inner)
        for stream, form in streams
    ]
    events = [
        (event, reader) for (stream, _), reader in zip(streams, readers, strict=True) for event in stream[run]
    ]
    for event, reader in sorted(events, key=lambda pair: pair[0].time):
        reader.take(event)
    return moves


class _Calls:
    def __init__(self, form: PlaceFormat, ground: Ground, moves: list[Move]) -> None:
        self.form, self.ground, self.moves = form, ground, moves
        self.rows: dict[int, int] = {}  # of each call, by when it was heard

    def take(self, event: Event) -> None:
        if (place := self.form.place(event.numbers, self.ground)) is None:
            raise Unclear
        if event.sign in POPS:
            sign, link = event.sign, self.rows[event.at]
        else:
            self.rows[event.at] = len(self.moves)
            sign, link = ("+", self.rows[event.parent.at]) if event.parent else (START, NONE)
        self.moves.append(Move(sign, place, event.line, link, event.at))


class _Reader:
    popped: list[Move]  # in this search
    start: Move | None = None  # the latest, linked to its own row

    def __init__(
        self,
        stream: Stream,
        form: PlaceFormat,
        grounds: Sequence[Ground],
        run: int,
        moves: list[Move],
        inner: set[int],
    ) -> None:
        self.form, self.ground = form, grounds[run]
        self.moves = moves
        self.starting_sources, self.opening_sources, self.layered = _habits(stream, form, grounds)
        if not self.ground.has_rounds:
            later = self.starting_sources - self.opening_sources
            self.starting_sources -= {source for source in later if source[0] in inner}
        self.waiting: dict[Any, list[tuple[int, Event]]] = defaultdict(list)  # by place
        self.popped = []
        self.emptied = -1  # the time of the last emptying
        self.queue: int | None = None  # that the last pop was from, unless it was emptied since

    def take(self, event: Event) -> None:
        place = self.form.place(event.numbers, self.ground)
        if event.sign == "x":
            self.emptied = event.time
            self.queue = None if event.queue == self.queue else self.queue
        elif place is None:
            return  # such as the None that ends a layer
        elif event.sign in POPS:
            self._pop(event, place)
        elif not (event.sign == "=" and self._is_waiting(event, place)):
            self._push(event, place)

    def _is_waiting(self, event: Event, place: Any) -> bool:
        """Then it has only been copied, as when a queue is sorted."""
        waiting = [] if event.source in self.starting_sources else self.waiting[place]
        for index, (row, pushed) in enumerate(waiting):
            if pushed.numbers == event.numbers and (
                pushed.queue != event.queue or pushed.time < self.emptied
            ):
                waiting[index] = row, event
                return True
        return False

    def _pop(self, event: Event, place: Any) -> None:
        if not (waiting := self.waiting[place]):
            raise Unclear
        order = range(len(waiting))[:: -1 if event.sign == ">" else 1]
        same = (index for index in order if waiting[index][1].numbers == event.numbers)
        row, _ = waiting.pop(next(same, order[0]))
        self.moves.append(Move(event.sign, place, event.line, row, event.at))
        self.popped.append(self.moves[-1])
        self.queue = event.queue

    def _push(self, event: Event, place: Any) -> None:
        parent = None if event.source in self.starting_sources else self._parent_of(place, event.source)
        if parent is None:
            self._begin()
            self.start = Move(START, place, event.line, len(self.moves), event.at)
            self.moves.append(self.start._replace(link=NONE))
        else:
            if self.ground.has_rounds and self.popped and not self.layered and event.queue != self.queue:
                parent = self._begin_again(parent, event)
            self.moves.append(
                Move("^" if event.sign == "^" else "+", place, event.line, parent.link, event.at)
            )
        self.waiting[place].append((len(self.moves) - 1, event))

    def _parent_of(self, place: Any, source: _Source) -> Move | None:
        """The last pop, unless several were taken at once. One line may push starts and neighbors alike."""
        if not self.popped:  # a shark may go on from its meal before that has left the queue
            goes_on = (
                self.start
                and source not in self.opening_sources
                and self.ground.is_near(self.start.place, place)
            )
            return self.start if goes_on else None
        current: Move = self.popped[-1]
        may_start = (
            source in self.opening_sources and place in self.ground.starts and not any(self.waiting.values())
        )
        if may_start and self.ground.cost(current.place, place) is None:
            return None
        if self.ground.is_near(current.place, place) or current.place == place:
            return current
        recent: list[Move] = self.popped[-40:] if self.layered else []
        return next((pop for pop in recent[::-1] if self.ground.is_near(pop.place, place)), current)

    def _begin(self) -> None:
        if self.popped and self.ground.has_rounds:
            self.waiting.clear()
            self.popped.clear()

    def _begin_again(self, meal: Move, event: Event) -> Move:
        """Some sharks empty the queue as they eat, and go straight on to the meal's neighbors."""
        self._begin()
        self.moves += [meal._replace(sign=START, link=NONE), meal._replace(link=len(self.moves))]
        self.popped.append(self.moves[-1])
        self.queue = event.queue
        return self.moves[-1]


def _habits(
    stream: Stream, form: PlaceFormat, grounds: Iterable[Ground]
) -> tuple[set[_Source], set[_Source], bool]:
    """The sources that push only starts, those that push any, and whether each layer has its own queue."""
    pushes, fresh, near, opening = (Counter[_Source]() for _ in range(4))
    elsewhere, copying = 0, set[_Source]()
    for run, ground in zip(stream, grounds, strict=True):
        sizes: Counter[int] = Counter()
        pop, last_fresh = None, None
        for event in run[:2000]:
            if event.sign in PUSHES:
                is_fresh = sizes[event.queue] <= 0 or last_fresh == event.source or pop is None
                here, there = (at and form.place(at.numbers, ground) for at in (pop, event))
                is_near = here is not None and there is not None and ground.is_near(here, there)
                pushes[event.source] += 1
                fresh[event.source] += is_fresh
                near[event.source] += is_near
                opening[event.source] += not pop
                elsewhere += is_near and pop is not None and pop.queue != event.queue
                copying |= (
                    {event.source} if event.sign == "=" and pop and last_fresh == event.source else set()
                )
                sizes[event.queue] += 1
                last_fresh = event.source if is_fresh else None
            else:
                sizes[event.queue] = 0 if event.sign == "x" else sizes[event.queue] - 1
                pop, last_fresh = event if event.sign in POPS else pop, None
    starting = {
        source
        for source, count in pushes.items()
        if fresh[source] >= 0.9 * count and (opening[source] or near[source] < 0.7 * count)
    }
    return starting - copying, set(+opening), elsewhere > near.total() / 2
