"""A game of hide and seek, and the steps that only its own methods take."""

from dataclasses import dataclass, replace
from enum import IntEnum
from itertools import permutations

from solvers.hide_and_seek.moves import AUTO, MAX_POSITION, USUAL_MOVES, formulas_of
from solvers.space import Positions
from solvers.steps import Arrive, Push, Step

JUDGE_MAX = 100_000
MANY = 10**9  # the count of routes at which a step stops telling it; the answer is always exact
ORDERS = tuple("".join(order) for order in permutations("LRJ"))  # left, right, jump


@dataclass(frozen=True)
class Chase:
    """The seeker starts at n, and the hider stays at k."""

    n: int
    k: int
    order: str = "LRJ"
    line_end: int | None = None
    moves: str = USUAL_MOVES
    top: str = AUTO
    jump_cost: str = "1"
    question: str = "seconds"

    @property
    def formulas(self) -> tuple[tuple[int, int], ...]:
        return formulas_of(self.moves, self.order)

    @property
    def jump_seconds(self) -> int:
        return int(self.jump_cost)

    @property
    def has_short_line(self) -> bool:
        return self.moves == USUAL_MOVES and self.top == AUTO

    @property
    def limit(self) -> int:
        """The last position that is searched.

        Past K + 1 a jump needs two steps back, and one step back before the jump does the same sooner.
        From an N past K, only walking back helps. So under the usual moves this bound loses none of the
        fastest routes, whatever a jump costs. Other moves have no such bound.
        """
        if self.line_end is not None:
            return self.line_end
        if self.top != AUTO:
            return max(self.n, int(self.top))
        return max(self.n, self.k + 1) if self.moves == USUAL_MOVES else max(self.n, self.k, JUDGE_MAX)

    @property
    def shape(self) -> tuple[int, int]:
        return 1, self.limit + 1

    @property
    def space(self) -> Positions:
        return Positions()


def fits_judge(chase: Chase) -> bool:
    return max(chase.n, chase.k) <= JUDGE_MAX


def on_judges_line(chase: Chase) -> Chase:
    """The same chase on a line of fixed length, as most submissions have it."""
    if not chase.has_short_line:
        return chase
    return replace(chase, line_end=JUDGE_MAX if fits_judge(chase) else MAX_POSITION)


class Term(IntEnum):
    """The ways to reach an entry of the table from an earlier one."""

    WALK = 0
    JUMP = 1
    JUMP_BACK = 2
    JUMP_BACK_TWICE = 3


WALK, JUMP, JUMP_BACK, JUMP_BACK_TWICE = Term


@dataclass(slots=True)
class WalkBack(Step):
    """N is at or past K, so no table is needed."""

    cell: int
    seconds: int


@dataclass(slots=True)
class Seed(Step):
    """An entry at or below N is the walk back to it."""

    cell: int
    seconds: int
    counts = ("writes",)


@dataclass(slots=True)
class Offer(Step):
    """One candidate for an entry."""

    cell: int
    seconds: int
    term: Term
    source: int


@dataclass(slots=True)
class Choose(Step):
    """The smallest candidate becomes the entry."""

    cell: int
    seconds: int
    term: Term
    source: int
    counts = ("writes",)


@dataclass(slots=True)
class Inherit(Push):
    """A position is reached sooner than before, by the routes of the current one."""

    routes: int


@dataclass(slots=True)
class Merge(Step):
    """A position is reached again just as soon, so the current one's routes are added to its own."""

    cell: int
    routes: int
    added: int
    counts = ("edges",)


@dataclass(slots=True)
class ArriveCounted(Arrive):
    """K is reached, and all its fastest routes are counted."""

    routes: int


def further_answers(chase: Chase, last: Step) -> dict[str, int]:
    if chase.question != "routes":
        return {}
    return {"routes": last.routes if isinstance(last, ArriveCounted) else 0}
