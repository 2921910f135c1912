"""Water jugs: fill, empty and pour, until one holds the amount."""

from dataclasses import dataclass
from itertools import permutations
from math import gcd, prod

from solvers.messages import InputError, Message, message
from solvers.states.puzzle import Puzzle, numbers_in

LABELS = "ABC"
LARGEST = {2: 1000, 3: 200}  # a jug, by the number of jugs
Levels = tuple[int, ...]


@dataclass(frozen=True)
class Jugs(Puzzle):
    sizes: Levels
    amount: int
    start: Levels
    kind = "jugs"

    def __post_init__(self) -> None:
        if len(self.sizes) not in LARGEST:
            raise InputError("error.states.jug_count", count=len(self.sizes))
        if min(self.sizes) < 1 or max(self.sizes) > LARGEST[len(self.sizes)]:
            raise InputError("error.states.jug_size", two=LARGEST[2], three=LARGEST[3])
        if len(self.start) != len(self.sizes) or any(map(int.__gt__, self.start, self.sizes)):
            raise InputError("error.states.jug_levels")

    def is_goal(self, place: Levels) -> bool:
        return self.amount in place

    @property
    def expected(self) -> int:
        """After any move, some jug is full or empty."""
        return prod(size + 1 for size in self.sizes) - prod(size - 1 for size in self.sizes)

    def neighbors(self, state: Levels) -> list[Levels]:
        return pours(self, state)

    def move_name(self, before: Levels, after: Levels) -> str:
        gains = [new - old for old, new in zip(before, after, strict=True)]
        giver, taker = LABELS[gains.index(min(gains))], LABELS[gains.index(max(gains))]
        return f"fill {taker}" if sum(gains) > 0 else f"empty {giver}" if sum(gains) else f"{giver}→{taker}"

    def obstacle(self) -> Message | None:
        if self.amount > max(self.sizes):
            return message("too_much", amount=self.amount)
        unit = gcd(*self.sizes, *self.start)
        return message("no_multiple", unit=unit, amount=self.amount) if self.amount % unit else None

    def written(self) -> str:
        lines = [self.sizes, [self.amount], *[self.start] * any(self.start)]
        return "\n".join(" ".join(map(str, line)) for line in lines)


def empty_jugs(*sizes: int, amount: int) -> Jugs:
    return Jugs(sizes, amount, (0,) * len(sizes))


def pours(puzzle: Jugs, state: Levels) -> list[Levels]:
    """Fill a jug, empty one, or pour one into another."""
    states = []
    for jug, size in enumerate(puzzle.sizes):
        for level in (size, 0):
            levels = list(state)
            levels[jug] = level
            states.append(tuple(levels))
    for giver, taker in permutations(range(len(state)), 2):
        room = puzzle.sizes[taker] - state[taker]
        levels = list(state)
        levels[giver] -= min(state[giver], room)
        levels[taker] += min(state[giver], room)
        states.append(tuple(levels))
    return [other for other in states if other != state]


def jugs_in(lines: list[list[str]]) -> Jugs:
    """A third line gives the water that the jugs hold at first."""
    if len(lines) not in (2, 3) or len(lines[1]) != 1:
        raise InputError("error.states.jug_lines")
    sizes, (amount,), *levels = map(numbers_in, lines)
    return Jugs(sizes, amount, levels[0] if levels else (0,) * len(sizes))
