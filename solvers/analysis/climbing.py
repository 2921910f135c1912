"""The search for a worst input, by simulated annealing: change a slot or two, run, and keep or undo."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from math import exp, prod
from random import Random
from typing import NamedTuple

from solvers.analysis.measuring import CellKind, Result
from solvers.candidates import Values

BUDGET = 12_000_000  # steps for one search
_MOST_TRIES, _TRIES_FOR_EACH = 40_000, 30  # in all, and for each input that there is
_RANDOM_TRIES = 20  # before the climb begins
_PLAIN_VALUES = 3  # those that are tried in all slots at once
_FEW = 8  # a slot with more values holds a number or a position
_HEAT, _HEAT_SHARE = 0.8, 0.01  # at first it puts up with a loss of about this, plus this share of the best


class Record(NamedTuple):
    tries: int  # this one included
    figure: int


@dataclass(frozen=True)
class Climb:
    """All that a search needs to go on, so that it can be run in parts."""

    slots: tuple[int, ...]
    seed: int
    tries: int = 0
    steps: int = 0
    cut: int = 0  # runs that met the step limit, and so gave no figure
    current: Values = ()
    figure: int = 0  # of the current one
    best: Values = ()
    records: tuple[Record, ...] = ()  # each time that the best got better

    @property
    def most_tries(self) -> int:
        return min(_MOST_TRIES, _TRIES_FOR_EACH * prod(self.slots))

    @property
    def share(self) -> float:
        """Of the whole search that has been done."""
        return min(1, max(self.steps / BUDGET, self.tries / self.most_tries))


def climbed(climb: Climb, measure: Callable[[Values], tuple[Result, int]], quota: int) -> Climb:
    """After about a quota of steps more. `measure` gives an input's result, and the steps that it took."""
    end = climb.steps + quota
    while climb.share < 1 and climb.steps < end:
        random = Random(climb.seed * _MOST_TRIES + climb.tries)  # so the parts' lengths change nothing
        values = _next_try(climb, random)
        result, steps = measure(values)
        cut = climb.cut + (result.kind == CellKind.CUT)
        climb = replace(climb, tries=climb.tries + 1, steps=climb.steps + steps, cut=cut)
        if result.kind == CellKind.VALUE and result.value is not None:
            climb = _judged(climb, values, result.value, random)
    return climb


def _next_try(climb: Climb, random: Random) -> Values:
    """Random inputs come first, then the plainest ones, which are often the worst, and then changes."""
    plain = climb.tries - _RANDOM_TRIES
    if 0 <= plain < _PLAIN_VALUES:
        return tuple(
            min(plain, count - 1) if count <= _FEW else random.randrange(count) for count in climb.slots
        )
    if plain < 0 or not climb.records:
        filled = random.random()
        return tuple(
            random.randrange(count) if count > _FEW or random.random() < filled else 0
            for count in climb.slots
        )
    return _changed(climb.current, climb.slots, random)


def _changed(before: Values, slots: tuple[int, ...], random: Random) -> Values:
    """Changes that help often lie side by side, as when a wall moves. A grid's next row is `row` slots on."""
    values, at, row = [*before], random.randrange(len(slots)), int(len(slots) ** 0.5)
    while True:
        count = slots[at]
        if count > _FEW and random.random() < 0.5:
            stride = round(count ** random.random()) * random.choice((-1, 1))
            values[at] = max(0, min(values[at] + stride, count - 1))
        else:
            values[at] = (values[at] + random.randrange(1, count)) % count
        if random.random() < 0.5:
            return tuple(values)
        at = (at + random.randint(-1, 1) * row + random.randint(-1, 1)) % len(slots)


def _judged(climb: Climb, values: Values, figure: int, random: Random) -> Climb:
    if not climb.records or figure > climb.records[-1].figure:
        records = (*climb.records, Record(climb.tries, figure))
        return replace(climb, current=values, figure=figure, best=values, records=records)
    heat = (_HEAT + _HEAT_SHARE * climb.records[-1].figure) * (1 - climb.share)
    loss = climb.figure - figure
    if loss <= 0 or (heat > 0 and random.random() < exp(-loss / heat)):
        return replace(climb, current=values, figure=figure)
    return climb
