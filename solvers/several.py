"""Several cases in one input. What a judge gives is called `given`: a puzzle, or `Cases` of them."""

from collections.abc import Callable, Iterable
from typing import Any


class Cases(tuple[Any, ...]):
    """Two or more puzzles. One alone is never wrapped, so any board is an input of such a judge too."""

    __slots__ = ()


def puzzles_in(given: Any) -> tuple[Any, ...]:
    return tuple(given) if isinstance(given, Cases) else (given,)


def as_one(puzzles: Iterable[Any]) -> Any:
    cases = Cases(puzzles)
    return cases[0] if len(cases) == 1 else cases


def with_each(change: Callable[[Any], Any], given: Any) -> Any:
    return as_one(map(change, puzzles_in(given)))


def first_cases(given: Any, count: int) -> Any:
    return as_one(puzzles_in(given)[:count])
