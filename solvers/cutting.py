"""Ways to take a part out of a board, boldest first."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import TypeVar

from solvers.grid import Rows, folded

T = TypeVar("T")
_EVERY_PAIR_UP_TO = 8  # with more bands than this, trying every pair of them costs too many runs


def halvings(number: int) -> Iterator[int]:
    """For 11: 11, 5, 2, 1."""
    while number > 0:
        yield number
        number //= 2


def chunks(items: Sequence[T]) -> Iterator[Sequence[T]]:
    """All of the items, then each half, each quarter, and so on down to each one."""
    for length in halvings(len(items)):
        for start in range(0, len(items), length):
            yield items[start : start + length]


def smaller_squares(rows: Sequence[Sequence[T]], least_side: int) -> Iterator[list[list[T]]]:
    """The board without a band of rows and an equally wide band of columns."""
    side = len(rows)
    # Corridors repeat every two cells, so a band of 2 often keeps a maze's shape where others break it.
    for band in sorted({*halvings(side - least_side), min(2, side - least_side)} - {0}, reverse=True):
        starts = sorted({*range(0, side - band, band), side - band}, reverse=True)
        pairs = [*zip(starts, starts, strict=True), *zip(starts, reversed(starts), strict=True)]
        if len(starts) <= _EVERY_PAIR_UP_TO:
            pairs += product(starts, starts)
        for top, left in dict.fromkeys(pairs):
            yield [[*row[:left], *row[left + band :]] for row in (*rows[:top], *rows[top + band :])]


def cleared(rows: Rows, plain: str) -> Iterator[Rows]:
    """The grid with `plain` in place of some of its other symbols."""
    symbols = "".join(rows)
    for places in map(set, chunks([at for at, symbol in enumerate(symbols) if symbol != plain])):
        yield folded(
            "".join(plain if at in places else symbol for at, symbol in enumerate(symbols)), len(rows[0])
        )


def simpler_grids(rows: Rows, plain: str) -> Iterator[Rows]:
    """Smaller ones of any shape, and then cleared ones."""
    height, width = len(rows), len(rows[0])
    if height == width:
        yield from (tuple(map("".join, square)) for square in smaller_squares(rows, least_side=1))
    for band in list(chunks(range(height)))[1:]:
        yield rows[: band[0]] + rows[band[-1] + 1 :]
    for band in list(chunks(range(width)))[1:]:
        yield tuple(row[: band[0]] + row[band[-1] + 1 :] for row in rows)
    yield from cleared(rows, plain)
