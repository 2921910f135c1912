"""One queue's events, cut into searches. With no rules to go by, the program's own loops tell a start."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from bfslab.programs.following.arrays import FIRST_ARRAY
from bfslab.programs.following.moves import NONE, START, Move
from bfslab.programs.following.outline import Outline
from bfslab.programs.following.record import Record
from bfslab.programs.heard.events import POPS, PUSHES, Event
from bfslab.programs.heard.sites import Site

Moves = list[Move]  # of one search. A place is still the event of its push, and a link a row of this list.


@dataclass
class Queue:
    """A queue as the student thinks of it, or a recursion."""

    events: list[Event]
    record: Record

    @property
    def function(self) -> str:
        first = self.events[0]
        return self.record.function_at(first.at) if first.queue < 0 else ""

    @property
    def line(self) -> int:
        return next(event.line for event in self.events if event.sign in POPS)

    @cached_property
    def _turn(self) -> tuple[set[int], set[int]]:
        pops = [event for event in self.events if event.sign in POPS]
        sites = self.record.sites
        own = _lines_of_a_turn(sites, {pop.line for pop in pops})
        return own or _lines_of_a_turn(sites, {pop.caller for pop in pops}) or (set(), set())

    @cached_property
    def searches(self) -> list[Moves]:
        return _of_calls(self.events) if self.function else _Cutter(self.events, *self._turn).searches

    @cached_property
    def has_spread(self) -> bool:
        return any(move.sign in "+^" for search in self.searches for move in search)

    def is_fed_by(self, events: list[Event]) -> bool:
        """Whether these may gather its next layer. A list of visited cells holds a later search's too."""
        lines = self._turn[0] | self._turn[1]
        return any(event.sign == "+" and event.line in lines for event in events) and not self.has_spread

    @property
    def _is_a_table(self) -> bool:
        """A grid that is filled and then scanned row by row sounds like an array with a head and a tail."""
        sites = self.record.sites
        reads = (site for site in sites if (site.kind, site.line) == ("read", self.line) and site.parts)
        by_two = [any(sites[part].reads for part in read.parts[1:]) for read in reads]
        return self.events[0].queue >= FIRST_ARRAY and any(by_two)

    @property
    def can_spread(self) -> bool:
        """Not so a list that is only filled and then emptied."""
        sites, lines = self.record.sites, self._turn[0] | self._turn[1]
        if self.function or not sites:
            return self.has_spread or bool(self.function)
        if not lines or self._is_a_table:
            return False
        outline = Outline(sites, {self.line})
        own = {name for pop in outline.pops if sites[pop].line in lines for name in sites[pop].reads}
        own |= {sites[pop].name for pop in outline.pops if sites[pop].line in lines}
        pushes = (sites[push] for push in outline.pushes if sites[push].kind == "change")
        return self.has_spread or any(s.line in lines and s.name in own for s in pushes)


def _lines_of_a_turn(sites: Sequence[Site], pop_lines: set[int]) -> tuple[set[int], set[int]] | None:
    """Those in the innermost loops that pop, and those of the functions that are called from there."""
    loops = set()
    for line in pop_lines:
        on_line = [(at, site) for at, site in enumerate(sites) if site.line == line]
        around = [each for at, site in on_line for each in (*site.within, at) if sites[each].kind == "loop"]
        # On one line with its pop may stand the loop over the neighbors too.
        loops |= {min(around, key=lambda loop: (-sites[loop].line, loop))} if around else set()
    inner = [site for site in sites if loops.intersection(site.within)]
    called, latest = set[str](), inner
    while new := {site.name.rpartition(".")[2] for site in latest if site.kind == "call"} - called:
        called |= new
        latest = [site for site in sites if site.function in new]
    helpers = {site.line for site in sites if site.function in called}
    return ({site.line for site in inner}, helpers) if inner else None


@dataclass
class _Cutter:
    events: list[Event]
    inner: set[int]
    helpers: set[int]
    searches: list[Moves] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.opening: set[tuple[int, int]] = set()  # the sources that push before the first pop
        self.sizes: Counter[int] = Counter()
        self.waiting: dict[tuple[object, ...], list[int]] = defaultdict(list)  # rows, by item
        self.pop: Event | None = None
        self.current = NONE  # the row that pushed the latest pop of this search
        for event in self.events:
            if event.sign in PUSHES:
                self._push(event, (event.numbers, event.text))
            elif event.sign in POPS:
                self._pop(event, (event.numbers, event.text))
            else:
                self.sizes[event.queue] = 0

    def _is_start(self, event: Event) -> bool:
        if self.current == NONE or (event.sign == "=" and self.pop and event.line == self.pop.line):
            return True
        if event.line in self.inner or event.caller in self.inner:
            return False
        if self.inner and event.line not in self.helpers:
            return True
        return event.source in self.opening and not self.sizes[event.queue]

    def _push(self, event: Event, item: tuple[object, ...]) -> None:
        self.opening |= set() if self.pop else {event.source}
        is_copy = event.sign == "=" and event.source not in self.opening and self.waiting[item]
        if is_copy and self.current != NONE:  # as when a queue is sorted
            self.sizes[event.queue] += 1
            return
        is_start = self._is_start(event)
        # What an earlier search has left in this very queue is part of this one.
        if not self.searches or (is_start and self.current != NONE and not self.sizes[event.queue]):
            self.searches.append([])
            self.waiting.clear()
            self.current = NONE
        moves, sign = self.searches[-1], START if is_start else "^" if event.sign == "^" else "+"
        self.waiting[item].append(len(moves))
        self.sizes[event.queue] += 1
        moves.append(Move(sign, event, event.line, NONE if is_start else self.current, event.at))

    def _pop(self, event: Event, item: tuple[object, ...]) -> None:
        self.pop, self.sizes[event.queue] = event, max(self.sizes[event.queue] - 1, 0)
        if rows := self.waiting[item]:
            moves, self.current = self.searches[-1], rows.pop(-1 if event.sign == ">" else 0)
            moves.append(Move(event.sign, moves[self.current].place, event.line, self.current, event.at))


def _of_calls(events: list[Event]) -> list[Moves]:
    searches: list[Moves] = []
    rows: dict[int, int] = {}  # of each call, by when it was heard
    for event in events:
        if event.sign in POPS:
            sign, link = event.sign, rows[event.at]
        else:
            searches += [] if event.parent else [[]]
            rows[event.at] = len(searches[-1])
            sign, link = ("+", rows[event.parent.at]) if event.parent else (START, NONE)
        searches[-1].append(Move(sign, event, event.line, link, event.at))
    return searches
