"""The program's own table of distances: the array that it stores numbers in, at the places that it queues."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import Any, NamedTuple

from bfslab.programs.following.hearing import Hearing
from bfslab.programs.following.neighbors import numbers_of
from bfslab.programs.following.record import Detail
from bfslab.programs.following.search_tree import Entry
from bfslab.programs.heard.events import POPS
from solvers.search import Needs

_COUNTS = re.compile(r"=.*(?:[-+]\s*\d|\d\s*\+)")


class Table(NamedTuple):
    """The program's own distances, as the search that is looked at left them."""

    name: str  # of its variable
    line: int  # that stores them
    base: int  # what it counts from: a right value is the true distance plus this
    values: tuple[tuple[Any, int], ...]  # each place that it stored to, with the value


class Stored(NamedTuple):
    entry: Entry
    store: Detail

    @property
    def offset(self) -> int:
        return self.store.numbers[0] - self.entry.distance


def table_name(hearings: Sequence[Hearing]) -> str:
    """Of the arrays that are stored to as places are queued, the one whose values follow their distances."""
    if hearings[0].ground.search.needs in (Needs.REACH, Needs.AREAS):
        return ""
    sites, best, found = hearings[0].record.sites, 0.0, ""
    for name in dict.fromkeys(
        site.name for site in sites if site.kind == "store" and site.parts and site.reads
    ):
        runs = [[each for each in stored_in(hearing, name) if each.entry.parent] for hearing in hearings]
        stored = [each for run in runs for each in run]
        if not stored or 2 * len(stored) < sum(len(_own(each)[:300]) for each in hearings) - 20:
            continue
        share = sum(each.offset == run[0].offset for run in runs for each in run) / len(stored)
        varies = len({each.store.value for each in stored}) > 2
        copies = all(
            each.store.numbers[0] in numbers_of(hearings[0], each.entry.route()[-2].place)
            for each in stored[:50]
        )
        counts = any(_COUNTS.search(each.store.site.text) for each in stored[:9]) and not copies
        if (counts or (varies and share > 0.9)) and share + varies > best:
            best, found = share + varies, name
    return found


def _own(hearing: Hearing) -> list[Entry]:
    """A rival has a table of its own."""
    search = hearing.ground.search
    return [each for each in hearing.tree.entries if not search.rival or each.origin in search.starts]


def stored_in(hearing: Hearing, name: str) -> list[Stored]:
    record, own = hearing.record, set(_own(hearing))
    sites = (at for at, site in enumerate(record.sites) if (site.kind, site.name) == ("store", name))
    stores = [each for each in record.of_all(sites) if each.site.parts and len(each.numbers) == 1]
    times = [move.at for move in hearing.moves]
    found = []
    for store in stores:
        entries = (each for each in _around(hearing, bisect_left(times, store.at), store.at) if each in own)
        if entry := next((each for each in entries if _is_at(hearing, store, each)), None):
            found.append(Stored(entry, store))
    return found


def _around(hearing: Hearing, row: int, at: int) -> Iterator[Entry]:
    """Those of the next move, if that is a push, and of the last."""
    for near in (row, row - 1):
        if 0 <= near < len(hearing.moves) and abs((move := hearing.moves[near]).at - at) < 60:
            if move.sign not in POPS:
                yield hearing.tree.by_row[near]
            elif near < row:
                yield hearing.tree.by_row[move.link]


def _is_at(hearing: Hearing, store: Detail, entry: Entry) -> bool:
    numbers = numbers_of(hearing, entry.place)
    if hearing.form and hearing.form.flat and len(store.indices) == 1:
        return bool(hearing.form.place(store.indices * 8, hearing.ground) == entry.place)
    return numbers in permutations(store.indices[:3], len(numbers))


def table_of(hearing: Hearing, name: str, stored: Sequence[Stored]) -> Table | None:
    """Its base is what it gives a start, or else what it gives the first neighbor."""
    if not (steps := [each for each in stored if each.entry.parent] or stored):
        return None
    values = {hearing.tree.name(each.entry): each.store.numbers[0] for each in stored}
    shown = tuple((place, value) for place, value in values.items() if abs(value) < 10**9)
    base = stored[0].offset
    return Table(name, steps[0].store.site.line, base, shown) if abs(base) < 10**9 else None
