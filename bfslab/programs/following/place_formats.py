"""Which of an item's numbers are its place. Of all formats, the one that makes a search is kept."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice, permutations, product
from math import dist
from typing import Any

from bfslab.programs.following.ground import Ground
from bfslab.programs.following.queues import Stream, in_chunks, is_of_calls
from bfslab.programs.following.record import Record
from bfslab.programs.heard.events import POPS, PUSHES, Event

_SAMPLE = 400  # events of each run
ROUND_WIDTHS = (10, 100, 101, 128, 256, 300, 301, 1000, 1001, 1024, 10_000, 65_536, 100_000, 1_000_000)
_LEAST_STEPS = 3
_BEGUN = 4  # the worth of a right start, where an open place is worth 2
_REPEAT = 4  # the cost of making one step twice in a row, as it looks if a distance is taken for a row
_CONVINCING = 13.5  # of 15: no flat index need be tried
# Of pushes that lie beside the last pop. One wrong move spoils a quarter on a grid, and more on a line.
_LEAST_SHARE = {True: 0.75, False: 0.55}


@dataclass(frozen=True)
class PlaceFormat:
    parts: tuple[int, ...]  # which numbers: the row and the column, or a single one
    origin: int = 0  # what the program counts from, as on a padded board
    # For one flat index, a row's length: which side of the board it is (or -1), and how much more.
    flat: tuple[int, int] | None = None

    def place(self, numbers: Sequence[int], ground: Ground) -> Any:
        """None if the item has too few numbers."""
        if len(numbers) <= max(self.parts):
            return None
        first = numbers[self.parts[0]]
        if not ground.is_grid:
            return str(first + self.origin) if ground.is_graph else first
        if self.flat is None:
            return first - self.origin, numbers[self.parts[1]] - self.origin
        side, more = self.flat
        row, column = divmod(first, more + (ground.shape[side] if side >= 0 else 0))
        return (row - self.origin, column - self.origin)[:: -1 if side == 0 else 1]


def best_format(
    stream: Stream, grounds: Sequence[Ground], records: Sequence[Record], known: Collection[PlaceFormat] = ()
) -> tuple[Stream, PlaceFormat] | None:
    """None if no format makes a search of this stream. Of equally good ones, the commonest is taken."""
    best, found, counts_from = (False, 0.0), None, _counts_from(records)
    for items, form in _readings(stream, grounds[0]):
        if form.flat and best[1] > _CONVINCING:
            break
        if known and form not in known:
            continue
        fit = _Fit(items, form, grounds)
        is_count = found and form.flat and not fit.begun  # a distance too grows by one from pop to push
        # A program that ignores walls fits every origin alike, so its starts and its tables decide.
        is_anchored = fit.ground.is_grid and fit.begun == fit.runs and form.origin == counts_from
        worth = is_anchored and not form.flat, fit.score
        if not fit.is_search or worth <= best or is_count:
            continue
        # A program may keep its board turned. But one that only starts from the mirrored cell does not.
        if _is_mirrored(items, form, records):
            upright = _Fit(items, replace(form, parts=form.parts[::-1]), grounds)
            if upright.footing >= fit.footing:
                continue
        best, found = worth, (items, form)
    return found


def likely_format(
    stream: Stream, grounds: Sequence[Ground], records: Sequence[Record]
) -> tuple[Stream, PlaceFormat] | None:
    """For a search that is stuck or jumps about. Its items are read as the program indexes its tables."""
    counts_from = _counts_from(records)
    origin = 1 - counts_from if grounds[0].is_graph else counts_from
    # With no steps to go by, one number is taken for a cell only if the program divides, or has no 2D table.
    sites = records[0].sites
    may_be_flat = any(re.search("/|divmod", site.text) for site in sites) or not any(
        site.kind == "read" and len(site.parts) > 1 for site in sites
    )
    fits = {
        form: _Fit(stream, form, grounds)
        for items, form in _readings(stream, grounds[0])
        if (grounds[0].is_line or form.origin == origin)
        and items is stream
        and (may_be_flat or not form.flat)
    }

    def worth(form: PlaceFormat) -> tuple[bool, int]:
        return not _is_mirrored(stream, form, records), fits[form].begun * _BEGUN + fits[form].open

    best = max(fits, key=worth, default=None)
    return (stream, best) if best and fits[best].is_of_places(best) else None


def _is_mirrored(stream: Stream, form: PlaceFormat, records: Sequence[Record]) -> bool:
    """Whether the program, after a pop, indexes its tables with this format's column first."""
    votes = 0
    for run, record in zip(stream, records, strict=True) if len(form.parts) == 2 else ():
        pops = (each for each in run[:_SAMPLE] if each.sign in POPS and len(each.numbers) > max(form.parts))
        for pop in pops:
            row, column = (pop.numbers[part] for part in form.parts)
            reads = (each.indices for each in record.between(pop.at, pop.at + 40) if len(each.indices) > 1)
            for first, second, *_ in islice(reads, 6):
                votes += dist((first, second), (column, row)) < dist((first, second), (row, column))
                votes -= dist((first, second), (column, row)) > dist((first, second), (row, column))
    return votes > 0


def _counts_from(records: Sequence[Record]) -> int:
    """0 if the program ever fills or reads row 0 of a table, or if nothing shows it."""
    sites = enumerate(records[0].sites)
    tables = [at for at, site in sites if site.kind in ("store", "change") and len(site.parts) > 1]
    rows = {detail.indices[0] for record in records for detail in record.of_all(tables) if detail.indices}
    return int(len(rows) > 2 and min(rows) == 1)


def _readings(stream: Stream, ground: Ground) -> Iterator[tuple[Stream, PlaceFormat]]:
    count = max((len(event.numbers) for run in stream for event in run[:_SAMPLE]), default=0)
    for size in (1, 2, 3, 4) if count == 1 and not is_of_calls(stream) else (1,):
        if items := stream if size == 1 else in_chunks(stream, size):
            yield from ((items, form) for form in _formats(count * size, ground))


def _formats(count: int, ground: Ground) -> Iterator[PlaceFormat]:
    if not ground.is_grid:
        origins = (0, 1) if ground.is_graph else (0,)
        yield from (PlaceFormat((part,), origin) for origin, part in product(origins, range(count)))
        return
    yield from (
        PlaceFormat(parts, origin) for origin, parts in product((0, 1), permutations(range(count), 2))
    )
    widths = [*product((1, 0), (0, 1, 2)), *((-1, width) for width in ROUND_WIDTHS)]
    yield from (
        PlaceFormat((part,), origin, flat) for flat, origin, part in product(widths, (0, 1), range(count))
    )


class _Fit:
    """How much of a search the pushes are. The start is one fact among all, since it too may be wrong."""

    def __init__(self, stream: Stream, form: PlaceFormat, grounds: Sequence[Ground]) -> None:
        self.ground, self.runs = grounds[0], sum(map(bool, stream))
        self.begun = self.starts = self.steps = self.strays = self.moves = self.open = self.repeats = 0
        onward: list[bool] = []  # of each step from a place that is no start: whether that is open
        for run, ground in zip(stream, grounds, strict=True):
            is_first_search, stepped, last = True, set(), None
            for index, (current, place) in enumerate(_pushes(run[:_SAMPLE], form, ground)):
                self.begun += index == 0 and ground.may_open(place)
                if current is not None and place is not None and ground.is_near(current, place):
                    self.steps += 1
                    self.moves += ground.cost(current, place) is not None
                    self.open += ground.is_open(current, is_first_search)
                    onward += [ground.is_open(current)] * (current in stepped)
                    stepped.add(place)
                    self.repeats, last = self.repeats + (last == (current, place)), (current, place)
                elif place in ground.starts and (place != current or ground.has_rounds):
                    self.starts += 1
                    is_first_search = current is None
                else:
                    self.strays += current is not None or not ground.has_rounds
                self.open += place is not None and ground.is_open(place, is_first_search)
        self.pushes = self.starts + self.steps + self.strays
        self.footing = sum(onward) / len(onward) if onward else 1

    @property
    def is_search(self) -> bool:
        if 2 * self.begun >= self.runs or self.ground.is_grid:
            share = _LEAST_SHARE[self.ground.is_grid] * (self.steps + self.strays)
            return self.steps >= max(_LEAST_STEPS, share) and 2 * self.open >= self.steps
        return self.moves >= max(3 * _LEAST_STEPS, 0.9 * (self.steps + self.strays - self.runs))

    def is_of_places(self, form: PlaceFormat) -> bool:
        is_plain_cell = self.ground.is_grid and not form.flat
        return 2 * self.begun >= self.runs or (is_plain_cell and self.open >= 0.6 * self.pushes > 0)

    @property
    def score(self) -> float:
        """A wrong program enters walls, so those only choose between formats that are otherwise alike."""
        total = 10 * (self.steps + self.starts) + _BEGUN * self.begun + self.moves + 2 * self.open
        total -= _REPEAT * self.repeats
        return total / max(self.pushes, 1)


def _pushes(run: list[Event], form: PlaceFormat, ground: Ground) -> Iterator[tuple[Any, Any]]:
    """Each with the place that it comes from: the last pop, or the call that made it."""
    current = None
    for event in run:
        if event.sign in POPS:
            current = form.place(event.numbers, ground)
        elif event.sign in PUSHES:
            if event.queue < 0:
                current = event.parent and form.place(event.parent.numbers, ground)
            yield current, form.place(event.numbers, ground)
