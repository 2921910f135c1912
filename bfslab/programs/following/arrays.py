"""Arrays and lists that are read by a head index, as a queue's events.

Such an array is filled slot by slot, and each read is of the oldest item that is left, or of the newest.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from bfslab.programs.following.outline import Outline
from bfslab.programs.following.record import Detail, Record
from bfslab.programs.heard.events import POPS, PUSHES, Event
from bfslab.programs.heard.sites import Site

FIRST_ARRAY = 1 << 30  # past the numbers that a listener gives


class _NoQueue(Exception):
    pass


def with_arrays(records: Sequence[Record]) -> tuple[list[list[Event]], list[int]]:
    """The events of each run, and the sites that a long run must keep."""
    runs, kept, sites = [[*record.events] for record in records], list[int](), records[0].sites
    pop_lines = {event.line for run in runs for event in run[:500] if event.sign in POPS}
    if Outline(sites, pop_lines).has_heard_pop:
        return runs, kept  # it has a library's queue
    counters = {site.name for site in sites if site.kind == "store" and site.name in site.reads}
    names = dict.fromkeys(
        site.name for site in sites if site.kind == "read" and site.parts and sites[site.parts[0]].reads
    )
    for queue, name in enumerate(names, FIRST_ARRAY):
        stores, changes, reads = (
            [at for at, site in enumerate(sites) if (site.kind, site.name) == (kind, name)]
            for kind in ("store", "change", "read")
        )
        stores = [site for site in stores if sites[site].parts]
        if not all(_is_counted(sites[sites[site].parts[0]], counters) for site in stores):
            continue
        added = [_added(record, {sites[site].line for site in changes}) for record in records]
        if not (stores or any(added)):
            continue
        heads = [read for read in reads if _as_queue(records, added, [*stores, read], queue)]
        if heads and (events := _as_queue(records, added, [*stores, *heads], queue)):
            kept += [each for site in (*stores, *heads) for each in (site, *sites[site].parts)]
            for run, old, new in zip(runs, map(set, added), events, strict=True):
                run[:] = [*(event for event in run if event not in old), *new]
    return runs, kept


def _is_counted(index: Site, counters: set[str]) -> bool:
    return not index.reads or "++" in index.text or bool(counters.intersection(index.reads))


def _added(record: Record, lines: set[int]) -> list[Event]:
    """The pushes of lists that these lines add to, and that nothing pops."""
    queues = {event.queue for event in record.events if event.sign in PUSHES and event.line in lines}
    queues -= {event.queue for event in record.events if event.sign in POPS}
    return [event for event in record.events if event.queue in queues and event.sign in PUSHES]


def _as_queue(
    records: Sequence[Record], added: Sequence[list[Event]], sites: Sequence[int], queue: int
) -> list[list[Event]]:
    """Nothing unless it is used as one, with some push after a pop."""
    try:
        runs = [_Slots(queue).events(*each, sites) for each in zip(records, added, strict=True)]
    except _NoQueue:
        return []
    signs = ("".join("<" if event.sign in POPS else "+" for event in run) for run in runs)
    return runs if any("<+" in each for each in signs) or all(0 < len(run) < 5 for run in runs) else []


@dataclass
class _Slots:
    queue: int
    made: list[Event] = field(default_factory=list)
    waiting: dict[int, int] = field(default_factory=dict)  # from a slot to its push in `made`, oldest first
    tail: int = -1  # the slot that was filled last
    head: int | None = None  # and the one that was read last
    columns: set[tuple[int, ...]] = field(default_factory=set)  # those of the tail that have been stored to

    def events(self, record: Record, added: list[Event], sites: Sequence[int]) -> list[Event]:
        details = record.of_all(sites)
        sizes: dict[int, int] = defaultdict(int)
        heard: list[Event | Detail] = [*_in_time(added, details), *details]
        for each in sorted(heard, key=lambda each: each.at):
            if isinstance(each, Event):
                self._fill(sizes[each.queue], each._replace(sign="+", queue=self.queue))
                sizes[each.queue] += 1
            elif not each.indices:
                raise _NoQueue
            elif each.site.kind == "store":
                self._store(each)
            else:
                self._read(each)
        return self.made

    def _fill(self, slot: int, push: Event) -> None:
        if slot <= 1 and slot != self.tail + 1:  # for another search
            self.made += [push._replace(sign="x", numbers=())] * bool(self.waiting)
            self.waiting.clear()
        elif self.waiting and slot not in (self.tail + 1, self.head):
            raise _NoQueue
        self.head = None if slot == self.head or slot <= self.tail else self.head
        self.waiting[slot], self.tail = len(self.made), slot
        self.made.append(push)

    def _store(self, store: Detail) -> None:
        slot, column = store.indices[0], store.indices[1:]
        if slot == self.tail and slot in self.waiting and column not in self.columns:
            push = self.made[self.waiting[slot]]
            self.made[self.waiting[slot]] = push._replace(numbers=push.numbers + store.numbers)
        else:
            self._fill(slot, Event("+", self.queue, store.site.line, 0, store.numbers, store.at))
            self.columns.clear()
        self.columns.add(column)

    def _read(self, read: Detail) -> None:
        if (slot := read.indices[0]) == self.head:
            return
        ends = (next(iter(self.waiting), None), next(reversed(self.waiting), None))
        if slot not in ends:
            if self.waiting and slot <= self.tail:
                raise _NoQueue
            return  # past its end, which is a fault of its own
        push, self.head = self.made[self.waiting.pop(slot)], slot
        self.made.append(push._replace(sign="<" if slot == ends[0] else ">", line=read.site.line, at=read.at))


def _in_time(added: list[Event], details: list[Detail]) -> Iterator[Event]:
    """A list's first items are told only at its first push, which comes after the first read."""
    firsts = [each.at for each in details if each.site.kind == "read" and each.indices[:1] == (0,)]
    pushed, since = set[int](), -1
    for event in added:
        if event.sign == "=" and event.queue not in pushed:
            before = [at for at in firsts if since < at < event.at]
            yield event._replace(at=before[-1] - 1) if before else event
        else:
            pushed.add(event.queue)
            since = event.at
            yield event
