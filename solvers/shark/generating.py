"""Random seas."""

from collections.abc import Sequence
from random import Random

from solvers.shark.puzzle import FIRST_SIZE, MAX_SIDE, SHARK, Sea

MIXED = (45, 17, 14, 10, 6, 4, 4)  # how often a cell holds water, then each size of fish
FISH_PERCENT = sum(MIXED[1:])


def random_sea(side: int, seed: int, percent: int = FISH_PERCENT) -> Sea:
    """A sea in which the shark has its first meals close by, so that it grows and the hunt goes on."""
    if not 1 <= side <= MAX_SIDE:
        raise ValueError(f"the side must be 1 to {MAX_SIDE}, not {side}")
    random = Random(seed)
    sea = stocked(side, with_fish(percent), random)
    numbers, (row, column) = sea.numbers(), sea.shark
    near = [(r, c) for r, c in numbers if 0 < abs(r - row) + abs(c - column) <= 2]
    numbers |= {cell: min(numbers[cell], FIRST_SIZE) for cell in near}
    numbers |= dict.fromkeys(random.sample(near, min(FIRST_SIZE, len(near))), 1)
    return sea_of(list(numbers.values()), side)


def with_fish(percent: float) -> list[float]:
    """The weights for a sea of so many fish, in the usual mix of sizes."""
    return [100 - percent, *(percent * weight / FISH_PERCENT for weight in MIXED[1:])]


def stocked(side: int, weights: Sequence[float], random: Random) -> Sea:
    numbers = random.choices(range(len(weights)), weights, k=side * side)
    numbers[random.randrange(side * side)] = SHARK
    return sea_of(numbers, side)


def sea_of(numbers: Sequence[int], side: int) -> Sea:
    """The sea with these numbers, in reading order."""
    return Sea(tuple(tuple(numbers[start : start + side]) for start in range(0, side * side, side)))
