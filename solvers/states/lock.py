"""A lock: turn one wheel at a time, and never show a dead code."""

from dataclasses import dataclass
from functools import cached_property
from itertools import chain

from solvers.messages import InputError, Message, message
from solvers.states.puzzle import Puzzle
from solvers.text.spans import shown

MOST_WHEELS, MOST_CODES = 5, 10_000


@dataclass(frozen=True)
class Lock(Puzzle):
    goal: str
    listed: tuple[str, ...] = ()  # the dead codes
    kind = "lock"

    def __post_init__(self) -> None:
        if len(self.listed) > MOST_CODES:
            raise InputError("error.states.many_codes", most=MOST_CODES)
        for code in (self.goal, *self.listed):
            if not (code.isascii() and code.isdigit() and len(code) <= MOST_WHEELS):
                raise InputError("error.states.no_code", text=shown(code), most=MOST_WHEELS)
            if len(code) != len(self.goal):
                raise InputError("error.states.code_length", text=code, goal=self.goal)

    @property
    def start(self) -> str:
        return "0" * len(self.goal)

    @cached_property
    def dead(self) -> frozenset[str]:
        return frozenset(self.listed)

    @property
    def least_turns(self) -> int:
        """With no dead code in the way."""
        return sum(min(digit, 10 - digit) for digit in map(int, self.goal))

    @property
    def expected(self) -> int:
        return int(min(10, 2 + self.least_turns) ** len(self.goal) // 2)

    def neighbors(self, state: str) -> list[str]:
        return [] if state in self.dead else [code for code in turns(state) if code not in self.dead]

    def move_name(self, before: str, after: str) -> str:
        return "+1" if sum(map(ord, after)) - sum(map(ord, before)) in (1, -9) else "−1"

    def obstacle(self) -> Message | None:
        dead = [code for code in (self.start, self.goal) if code in self.dead and self.start != self.goal]
        return message("dead_start" if dead[0] == self.start else "dead_goal", code=dead[0]) if dead else None

    def written(self) -> str:
        return f"{self.goal}\n{' '.join(self.listed)}"


def turns(code: str) -> list[str]:
    """The codes that one turn of one wheel leads to."""
    codes = []
    for wheel, digit in enumerate(code):
        head, tail = code[:wheel], code[wheel + 1 :]
        for turned in (int(digit) + 1, int(digit) - 1):
            codes.append(head + str(turned % 10) + tail)
    return codes


def lock_in(lines: list[list[str]]) -> Lock:
    if len(lines[0]) != 1:
        raise InputError("error.states.one_code", count=len(lines[0]))
    goal, *dead = chain.from_iterable(lines)
    return Lock(goal, tuple(dead))
