"""Sorts the events of several runs into streams: one for each queue as the student thinks of it.

A program may make a new queue for each search or layer, keep one for each coordinate, or fill a second one
and pour it into the first.
"""

from collections import defaultdict, deque
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, permutations

from bfslab.programs.heard.events import POPS, PUSHES, Event

Stream = list[list[Event]]  # the events of each run
_Name = tuple[int, ...]  # of a queue in one run, or of a place in the source
_MayPour = Callable[[Stream, Stream], bool]
_MOST_STREAMS = 12


def streams_in(runs: Sequence[list[Event]], may_pour: _MayPour = lambda source, target: True) -> list[Stream]:
    by_source = _by_source([[event for event in run if event.queue >= 0] for run in runs])
    streams = sorted(by_source, key=lambda stream: -sum(map(len, stream)))[:_MOST_STREAMS]
    streams = _poured(_side_by_side([_popped_when_seen(stream) for stream in streams]), may_pour)
    for function in sorted({event.queue for run in runs for event in run if event.queue < 0}):
        streams.append([[event for event in run if event.queue == function] for run in runs])
    return [stream for stream in streams if any(event.sign in POPS for run in stream for event in run)]


def is_of_calls(stream: Stream) -> bool:
    return any(run[0].queue < 0 for run in stream if run)


def in_chunks(stream: Stream, size: int) -> Stream | None:
    """For a program that pushes the row, and then the column, as items of their own."""
    chunked: Stream = []
    for run in stream:
        parts = [run[first : first + size] for first in range(0, len(run) - size + 1, size)]
        if any(len({event.sign in POPS for event in part}) > 1 for part in parts):
            return None
        chunked.append([_joined(part) for part in parts])
    return chunked


def _joined(events: Sequence[Event]) -> Event:
    return events[0]._replace(numbers=tuple(number for event in events for number in event.numbers))


def _by_source(runs: Sequence[list[Event]]) -> list[Stream]:
    """Queues that one place in the source works on belong together."""
    leaders: dict[_Name, _Name] = {}

    def leader(name: _Name) -> _Name:
        while (next_ := leaders.setdefault(name, name)) != name:
            leaders[name] = name = leaders[next_]
        return name

    for index, run in enumerate(runs):
        for queue, site in dict.fromkeys(_sites(run)):
            leaders[leader((index, queue))] = leader(site)
    streams: dict[_Name, Stream] = defaultdict(lambda: [[] for _ in runs])
    for index, run in enumerate(runs):
        for event in run:
            streams[leader((index, event.queue))][index].append(event)
    return [*streams.values()]


def _sites(run: list[Event]) -> Iterator[tuple[int, _Name]]:
    """One line may work on several queues, one after the other."""
    on_line: list[int] = []
    for before, event in zip([None, *run], run, strict=False):
        if event.sign in "=x?":
            continue
        if not before or (before.line, before.sign) != (event.line, event.sign) or event.queue in on_line:
            on_line = []
        on_line.append(event.queue)
        yield event.queue, (event.line, ord(event.sign), len(on_line))


def _popped_when_seen(stream: Stream) -> Stream:
    """Some programs look at the front, push its neighbors, and only then pop it. More stop at a look."""
    openings = ("".join(sign for sign, _ in groupby(event.sign for event in run[:200])) for run in stream)
    if not any(opening.lstrip(PUSHES + "x").startswith("?+") for opening in openings):
        return [[*_without_looks(run)] for run in stream]
    return [[*_looks_as_pops(run)] for run in stream]


def _without_looks(run: list[Event]) -> Iterator[Event]:
    yield from (event for event in run if event.sign != "?")
    if run and run[-1].sign == "?":
        yield run[-1]._replace(sign="<")


def _looks_as_pops(run: list[Event]) -> Iterator[Event]:
    seen: set[int] = set()
    for event in run:
        if event.sign == "?":
            if event.queue not in seen:
                yield event._replace(sign="<")
            seen.add(event.queue)
        elif event.sign in POPS and event.queue in seen:
            seen.remove(event.queue)
        else:
            yield event


def _side_by_side(streams: list[Stream]) -> list[Stream]:
    """Queues that are always pushed and popped together hold the parts of one item."""
    groups: list[list[Stream]] = []
    for stream in streams:
        if group := next((group for group in groups if all(map(_in_step, group[0], stream))), None):
            group.append(stream)
        else:
            groups.append([stream])
    return [group[0] if len(group) == 1 else [*map(_zipped, zip(*group, strict=True))] for group in groups]


def _zipped(runs: Sequence[list[Event]]) -> list[Event]:
    return [_joined(sorted(events, key=lambda event: event.time)) for events in zip(*runs, strict=False)]


def _in_step(one: list[Event], other: list[Event]) -> bool:
    pairs = zip(one, other, strict=False)
    together = ((a.sign in POPS) == (b.sign in POPS) and abs(a.time - b.time) < 9 for a, b in pairs)
    return abs(len(one) - len(other)) <= 2 and all(together)


def _poured(streams: list[Stream], may_pour: _MayPour) -> list[Stream]:
    for first, second in permutations(streams, 2):
        if may_pour(first, second) and (merged := _merged(first, second)):
            return _poured(
                [merged, *(other for other in streams if other is not first and other is not second)],
                may_pour,
            )
    return streams


def _merged(source: Stream, target: Stream) -> Stream | None:
    """One stream for both, if what the source gathers during a search is mostly moved to the target."""
    merged: Stream = []
    gathered = moved = others = 0
    for ours, theirs in zip(source, target, strict=True):
        began = next((event.time for event in theirs if event.sign in POPS), None)
        pushes = [
            event for event in ours if event.sign in PUSHES and began is not None and event.time > began
        ]
        waiting: dict[tuple[int, ...], deque[int]] = defaultdict(deque)
        for event in pushes:
            waiting[event.numbers].append(event.time)
        kept = []
        for event in theirs:
            times = waiting[event.numbers] if event.sign in PUSHES else None
            if times and times[0] < event.time:
                moved += event.time - times.popleft() > 3  # a list of visited places is filled just before
            else:
                kept.append(event)
                others += event.sign in PUSHES
        gathered += len(pushes)
        merged.append(sorted(kept + pushes, key=lambda event: event.time))
    return merged if moved > max(gathered / 2, others) else None
