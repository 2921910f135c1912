"""Seas to test with, all of the judge's sizes."""

from collections.abc import Iterator
from itertools import chain, cycle
from random import Random

from solvers.cutting import chunks, smaller_squares
from solvers.exercise import Inputs
from solvers.shark.generating import MIXED, sea_of, stocked
from solvers.shark.puzzle import BIGGEST_FISH, JUDGE_SIDES, SHARK, WATER, Sea

_LEAST, _MOST = JUDGE_SIDES[0], JUDGE_SIDES[-1]
_STOCKS = (
    MIXED,
    (12, 3, 1, 1),  # sparse, for long swims and ties
    (1, 6, 4, 3, 2, 1, 1),  # crowded, for many meals
    (8, 4, 1, 0, 0, 0, 5),  # reefs of big fish, for detours
    (2, 2, 2, 2, 1, 1, 1),
)


def _drawn(picture: str) -> Sea:
    return Sea(tuple(tuple(map(int, row)) for row in picture.split()))


BOUNDARIES = {
    "no-food": _drawn("020 293 000"),
    "walled-in": _drawn("9301 3000 0010 1000"),
    "ties": _drawn("00100 00000 10901 00000 00100"),
    "blocker-becomes-food": _drawn("9131 1230 2233 0000"),
    "past-nine": _drawn("9111111 1122222 2333333 3444444 4555555 5666666 6666666"),
}
EXTREMES = (
    _drawn("00 19"),
    sea_of([SHARK] + [WATER] * (_MOST**2 - 2) + [1], _MOST),
    sea_of([1] * (_MOST**2 - 1) + [SHARK], _MOST),
    # One fish at the end of a winding channel, further off than any guess of 2N or 100 for "infinity".
    _drawn(
        " ".join(["9" + "0" * 19, *["6" * 19 + "0", "0" * 20, "0" + "6" * 19, "0" * 20] * 4])
        + " ".join(["", "6" * 19 + "0", "0" * 20, "1" + "6" * 19])
    ),
)


def _random(random: Random) -> Iterator[Sea]:
    for least, most in cycle(((4, 6), (_LEAST, 4), (5, 8), (3, 5), (7, 11), (12, _MOST))):
        yield stocked(random.randint(least, most), random.choice(_STOCKS), random)


def _smaller(sea: Sea) -> Iterator[Sea]:
    side, numbers = len(sea.rows), list(chain(*sea.rows))
    for rows in smaller_squares(sea.rows, _LEAST):
        if SHARK in chain(*rows):
            yield Sea(tuple(map(tuple, rows)))
    fish = [place for place, number in enumerate(numbers) if WATER < number <= BIGGEST_FISH]
    for removed in chunks(fish):
        yield sea_of([WATER if place in removed else number for place, number in enumerate(numbers)], side)
    for shrunk in chunks([place for place in fish if numbers[place] > 1]):
        yield sea_of([1 if place in shrunk else number for place, number in enumerate(numbers)], side)
        yield sea_of([number - (place in shrunk) for place, number in enumerate(numbers)], side)
    # No cut may keep the fault, while a quite different small sea has it too.
    random = Random(bytes(numbers))
    for _ in range(60 if side > _LEAST else 0):
        yield stocked(random.randint(max(_LEAST, side // 2), side - 1), random.choice(_STOCKS), random)


def _complexity(sea: Sea) -> tuple[int, ...]:
    numbers = list(chain(*sea.rows))
    return len(sea.rows), len(numbers) - numbers.count(WATER), sum(numbers)


INPUTS = Inputs(BOUNDARIES, EXTREMES, _random, _smaller, _complexity)
