"""Which of an item's numbers are its place. Of all formats, the one that makes a search is kept."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import permutations, product
from typing import Any

from bfslab.programs.following.events import POPS, PUSHES, Event
from bfslab.programs.following.ground import Ground
from bfslab.programs.following.queues import Stream, in_chunks

_SAMPLE = 400  # events of each run
_ROUND_WIDTHS = (10, 100, 101, 128, 256, 300, 301, 1000, 1001, 1024, 10_000, 65_536, 100_000, 1_000_000)
_LEAST_STEPS = 3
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


def best_format(stream: Stream, grounds: Sequence[Ground]) -> tuple[Stream, PlaceFormat] | None:
    """None if no format makes a search of this stream. Of equally good ones, the commonest is taken."""
    count = max((len(event.numbers) for run in stream for event in run[:_SAMPLE]), default=0)
    best, found = 0.0, None
    for size in (1, 2, 3, 4) if count == 1 else (1,):
        if items := stream if size == 1 else in_chunks(stream, size):
            for form in _formats(count * size, grounds[0]):
                if (fit := _fit(items, form, grounds)) > best:
                    best, found = fit, (items, form)
    return found


def _formats(count: int, ground: Ground) -> Iterator[PlaceFormat]:
    if not ground.is_grid:
        origins = (0, 1) if ground.is_graph else (0,)
        yield from (PlaceFormat((part,), origin) for origin, part in product(origins, range(count)))
        return
    yield from (
        PlaceFormat(parts, origin) for origin, parts in product((0, 1), permutations(range(count), 2))
    )
    widths = [*product((1, 0), (0, 1, 2)), *((-1, width) for width in _ROUND_WIDTHS)]
    yield from (
        PlaceFormat((part,), origin, flat) for flat, origin, part in product(widths, (0, 1), range(count))
    )


def _fit(stream: Stream, form: PlaceFormat, grounds: Sequence[Ground]) -> float:
    """How sound a push is on average. 0 unless most runs begin at a start, and go on from the last pop."""
    runs = [(run[:_SAMPLE], ground) for run, ground in zip(stream, grounds, strict=True) if run]
    firsts = [(next((e for e in run if e.sign in PUSHES), run[0]), ground) for run, ground in runs]
    begun = sum(ground.may_open(form.place(first.numbers, ground)) for first, ground in firsts)
    if 2 * begun < len(runs):
        return 0
    steps = strays = starts = sound = 0
    for current, place, ground in _pushes(runs, form):
        if current is not None and place is not None and ground.is_near(current, place):
            steps += 1
            sound += sum(ground.is_inside(at) and not ground.is_wall(at) for at in (current, place))
            sound += ground.cost(current, place) is not None
        elif place in ground.starts and (place != current or ground.has_rounds):
            starts += 1
        else:
            strays += 1
    if steps < max(_LEAST_STEPS, _LEAST_SHARE[grounds[0].is_grid] * (steps + strays)):
        return 0
    # A wrong program enters walls, so those only choose between formats that are otherwise alike.
    return (10 * (steps + starts + begun) + sound) / (steps + strays + starts)


def _pushes(
    runs: Sequence[tuple[list[Event], Ground]], form: PlaceFormat
) -> Iterator[tuple[Any, Any, Ground]]:
    """Each with the place that was popped last."""
    for run, ground in runs:
        current = None
        for event in run:
            if event.sign in POPS:
                current = form.place(event.numbers, ground)
            elif event.sign in PUSHES:
                yield current, form.place(event.numbers, ground), ground
