"""Which of an item's numbers are a cell of the input's grid, if any are."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, permutations, product, starmap
from operator import sub
from statistics import fmean

from bfslab.programs.any_task.grids import MAX_SIDE, Grid
from bfslab.programs.any_task.searches import Moves, Queue
from bfslab.programs.following.moves import NONE
from bfslab.programs.following.place_formats import ROUND_WIDTHS
from bfslab.programs.following.record import Record
from bfslab.programs.heard.events import POPS

Cell = tuple[int, int, int]  # row, column and floor
_SAMPLE, _MOST_PARTS = 400, 6  # moves, and numbers of an item
_LEAST_INSIDE, _LEAST_NEAR, _SURE = 0.75, 0.6, 0.9


@dataclass(frozen=True)
class CellFormat:
    parts: tuple[int, ...]  # which numbers: the row, the column and perhaps the floor, or one flat index
    origin: int = 0  # what the program counts from
    stride: int = 0  # a row's length, for a flat index

    def cell(self, numbers: Sequence[int]) -> Cell | None:
        if len(numbers) <= max(self.parts):
            return None
        own = divmod(numbers[self.parts[0]], self.stride) if self.stride else [numbers[p] for p in self.parts]
        row, column, *floor = (each - self.origin for each in own)
        return row, column, floor[0] if floor else 0


def can_draw(cell: Cell | None, grid: Grid) -> bool:
    """A search may step off the grid, but no floor can be drawn that isn't there."""
    return bool(cell and max(map(abs, cell)) <= 2 * MAX_SIDE and 0 <= cell[2] < grid.floors)


def best_format(queue: Queue, grid: Grid) -> tuple[float, CellFormat] | None:
    """With its worth. None if under no format the queue's pushes are steps on this grid."""
    sample, orders = _sample(queue.searches), _index_orders(queue, 2 + (grid.floors > 1))
    items = {move.place.numbers for search in queue.searches for move in search}
    origin, axes = _as_stored(queue.record, grid)
    fits = []
    for form in _formats(min(min(map(len, items), default=0), _MOST_PARTS), grid):
        if (worth := _worth(form, sample, grid, bool(queue.function))) is not None:
            # A shifted or mirrored search may fit as well. Then the program's own tables decide.
            own = tuple(part for _, part in sorted(zip(axes, form.parts, strict=False)))
            is_upright = all(orders[own] >= orders[other] for other in permutations(own))
            fits.append((worth + 0.2 * is_upright + 0.2 * (form.origin == origin), form))
    fits.sort(key=lambda fit: -fit[0])
    return next((fit for fit in fits if all(can_draw(fit[1].cell(each), grid) for each in items)), None)


def _sample(searches: list[Moves]) -> list[Moves]:
    """The first and the largest, which have the most steps to go by."""
    sample, room = list[Moves](), _SAMPLE
    for search in (*sorted(searches, key=len, reverse=True)[:2], *searches):
        most = next((row for row, move in enumerate(search) if move.link != NONE), 0) + _SAMPLE // 2
        if room > 0 or len(sample) < 3:
            sample.append(search[:most])
            room -= len(sample[-1])
    return sample


def _formats(count: int, grid: Grid) -> Iterator[CellFormat]:
    for origin, parts in product((0, 1), permutations(range(count), 2 if grid.floors == 1 else 3)):
        yield CellFormat(parts, origin)
    strides = [grid.width, grid.width + 1, grid.width + 2, *(n for n in ROUND_WIDTHS if n > grid.width + 2)]
    for stride, origin, part in product(strides, (0, 1), range(count)) if grid.floors == 1 else ():
        yield CellFormat((part,), origin, stride)


def _worth(form: CellFormat, sample: list[Moves], grid: Grid, is_calls: bool) -> float | None:
    inside, firm, near, distinct = (list[float]() for _ in range(4))
    gaps, branches = set[tuple[int, ...]](), False
    for search in sample:
        pushes = {row: move for row, move in enumerate(search) if move.sign not in POPS}
        cells = {row: form.cell(move.place.numbers) or (NONE, NONE, NONE) for row, move in pushes.items()}
        steps = [(move.link, row) for row, move in pushes.items() if move.link != NONE]
        parents = {row for row, _ in steps}
        # Some programs push any neighbor and test it later, so only those that lead on must be inside.
        firm += (grid.holds(cells[row]) for row in pushes if row in parents or pushes[row].link == NONE)
        inside += map(grid.holds, cells.values())
        near += (_nearness(cells[one], cells[other]) for one, other in steps)
        distinct += [len({*cells.values()}) / len(cells)] * len(cells)
        gaps |= {tuple(map(sub, cells[other], cells[one])) for one, other in steps}
        branches |= len(parents) < len(steps)
    is_doubtful, nearness = is_calls or form.stride, fmean(near or [1])
    if fmean(firm) < (_SURE if is_doubtful else _LEAST_INSIDE):
        return None
    if nearness < (1 if is_calls and form.stride else _SURE if is_doubtful else _LEAST_NEAR):
        return None
    # A number that grows by one with every step is a depth, and one that stays in a row may be a vertex.
    is_depth = is_calls and branches and any({*part} == {1} for part in zip(*gaps, strict=True))
    if is_depth or (form.stride and not any(gap[0] for gap in gaps)):
        return None
    return 10 * fmean(firm) + 4 * nearness + fmean(inside) + 2 * fmean(distinct)


def _as_stored(record: Record, grid: Grid) -> tuple[int, tuple[int, ...]]:
    """What the program counts from, and which indices of the grid's table are the row, column and floor."""
    count, tables = 2 + (grid.floors > 1), defaultdict[str, dict[tuple[int, ...], str]](dict)
    for detail in record.details:
        if detail.site.kind in ("read", "store") and len(detail.indices) == count:
            tables[detail.site.name].setdefault(detail.indices, detail.value.strip("'"))

    def agreement(reading: tuple[int, tuple[int, ...]]) -> int:
        def agrees(indices: tuple[int, ...], value: str) -> int:
            cell = (*(indices[axis] - reading[0] for axis in reading[1]), 0)
            return (1 if grid.symbol(cell) == value else -1) if grid.holds(cell) else 0

        held = (islice(table.items(), _SAMPLE) for table in tables.values())
        return max([0, *(sum(starmap(agrees, entries)) for entries in held)])

    as_read = (0, 1) if count == 2 else (1, 2, 0)  # if no table tells
    return max(product((0, 1), (as_read, *permutations(range(count)))), key=agreement)


def _nearness(one: Cell, other: Cell) -> float:
    """Most for a step to the side, and then for one across a corner, a knight's, and a slide."""
    gaps = sorted(abs(a - b) for a, b in zip(one, other, strict=True))
    if gaps[2] == 1:
        return 1 if gaps[1] == 0 else 0.9
    return 0.8 if gaps[1:] == [1, 2] else 0.7 if gaps[2] and not gaps[1] else 0


def _index_orders(queue: Queue, count: int) -> Counter[tuple[int, ...]]:
    """How often so many numbers of a popped item are next a table's last indices, give or take a step."""
    orders: Counter[tuple[int, ...]] = Counter()
    for pop in islice((event for event in queue.events if event.sign in POPS), _SAMPLE // 4):
        used = (each.indices[-count:] for each in queue.record.between(pop.at, pop.at + 40))
        for indices in islice((each for each in used if len(each) == count), 6):
            for parts in permutations(range(min(len(pop.numbers), _MOST_PARTS)), count):
                gaps = (abs(pop.numbers[part] - index) for part, index in zip(parts, indices, strict=True))
                orders[parts] += sum(gaps) <= 1
    return orders
