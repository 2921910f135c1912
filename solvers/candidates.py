"""All of a problem's inputs of one size, as rows of slots, so that one search can vary any of them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

P = TypeVar("P")
Values = tuple[int, ...]  # one for each slot, from 0 up


@dataclass(frozen=True)
class Candidates(Generic[P]):
    """Each function is first given a puzzle whose rules to keep, and then the size."""

    sizes: range
    usual: int  # the size to begin with
    slots: Callable[[P, int], list[int]]  # how many values each can have
    puzzle: Callable[[P, int, Values], P]


def grids(
    sizes: range,
    usual: int,
    symbols: Sequence[Any],
    marked: Any = None,
    row_of: Callable[[list[Any]], Any] = "".join,
) -> Candidates[Any]:
    """Squares with a slot for each cell. If a symbol is `marked`, the last slot says which cell has it."""

    def slots(_: Any, side: int) -> list[int]:
        return [len(symbols)] * side**2 + [side**2] * (marked is not None)

    def puzzle(ruled: Any, side: int, values: Values) -> Any:
        cells = [symbols[value] for value in values[: side**2]]
        if marked is not None:
            cells[values[-1]] = marked
        return replace(ruled, rows=tuple(row_of(cells[at : at + side]) for at in range(0, side**2, side)))

    return Candidates(sizes, usual, slots, puzzle)
