"""The grid in an input whose format is unknown. It is told by the sizes that stand above it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, permutations, takewhile

from solvers.messages import InputError
from solvers.text.sizes import fits
from solvers.text.spans import Span
from solvers.text.table import Row, rows_of

MAX_SIDE, MAX_FLOORS = 1000, 100
_LATEST_BEGINNING, _HEADER_LINES, _MOST_SIZES = 8, 3, 8
_SIZE = re.compile(r"-?[0-9]{1,18}")


@dataclass(frozen=True)
class Grid:
    height: int
    width: int
    floors: int
    symbols: tuple[str, ...]  # floor by floor, and row by row

    def holds(self, cell: Sequence[int]) -> bool:
        return 0 <= cell[0] < self.height and 0 <= cell[1] < self.width and 0 <= cell[2] < self.floors

    def symbol(self, cell: Sequence[int]) -> str:
        return self.symbols[(cell[2] * self.height + cell[0]) * self.width + cell[1]]


def grids_in(text: str) -> tuple[list[Grid], bool]:
    """The ways to read its first grid, the likeliest first, and whether another case's grid follows."""
    try:
        rows = rows_of(Span(text, 0, text).pieces(), None, MAX_SIDE)
    except InputError:  # so long an input is a list, and no grid
        return [], False
    found = [*_under_sizes(rows)]
    if not found:
        bodies = (body for body in _bodies(rows) if len(body) == len(rows) > 1)
        return [_grid(body, 1) for body in bodies], False
    first_end = found[0][0] + found[0][1].height * found[0][1].floors
    found = sorted((each for each in found if each[0] < first_end), key=lambda each: each[1].floors)
    most = max(len(grid.symbols) for _, grid in found)
    largest = [(at, grid) for at, grid in found if len(grid.symbols) == most]
    at, grid = largest[0]
    rest = rows[at + grid.height * grid.floors :]
    # A short list of queries may look like a grid too, but it has no size line like the first.
    has_more = any(
        len(rest[later - 1].cells) == len(rows[at - 1].cells)
        and len(rest[later].cells) in (1, other.width)
        and (len(rest[later].cells) == 1) == (len(rows[at].cells) == 1)
        and {*other.symbols} & {*grid.symbols}
        for later, other in _under_sizes(rest)
    )
    return [*dict.fromkeys(grid for _, grid in largest)], has_more


def _under_sizes(rows: list[Row]) -> Iterator[tuple[int, Grid]]:
    """Each with the row at which it begins."""
    for at in range(1, min(len(rows), _LATEST_BEGINNING)):
        above = rows[max(at - _HEADER_LINES, 0) : at]
        words = [word for row in above if len(row.cells) <= _MOST_SIZES for word in row.cells]
        sizes = [int(word) for word in words if _SIZE.fullmatch(word) and 0 < int(word) <= MAX_SIDE]
        is_a_row = (
            at > 1 and len(rows[at - 2].cells) > 1 and len(rows[at - 1].cells) == len(rows[at].cells) > 1
        )
        for body in () if is_a_row else _bodies(rows[at:]):
            for height, floors in _shapes(sizes[-_MOST_SIZES:], body):
                yield at, _grid(body[: height * floors], floors)


def _shapes(sizes: list[int], body: list[Row]) -> Iterator[tuple[int, int]]:
    """Heights and numbers of floors. One size stands for both sides of a square."""
    width = len(body[0].cells)
    for size in chain(permutations(sizes, 3), permutations(sizes, 2), permutations(sizes, 1)):
        sides, floors = size[:2], size[2] if len(size) == 3 else 1
        height = sides[-1] if sides[0] == width else sides[0]
        if height * floors <= len(body) and floors <= MAX_FLOORS and width in sides:
            yield from [(height, floors)] * fits(sides, body[:height])


def _bodies(rows: list[Row]) -> Iterator[list[Row]]:
    """The first rows that are of one width: with spaces between their cells, or else packed."""
    if not rows:
        return
    first = rows[0].cells
    spaced = [*takewhile(lambda row: len(row.cells) == len(first), rows)]
    yield spaced
    if len(first) == 1 and 1 < len(first[0]) <= MAX_SIDE:
        packed = takewhile(lambda row: len(row.cells[0]) == len(first[0]), spaced)
        yield [Row(row.line, row.cells[0]) for row in packed]


def _grid(rows: list[Row], floors: int) -> Grid:
    symbols = tuple(cell for row in rows for cell in row.cells)
    return Grid(len(rows) // floors, len(rows[0].cells), floors, symbols)
