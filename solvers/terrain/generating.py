"""Random grids, and ways to cut one down."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from random import Random
from typing import TypeVar

from solvers.cutting import simpler_grids
from solvers.exercise import Inputs
from solvers.grid import Rows, folded
from solvers.terrain.puzzle import MAX_SIDE, Terrain

T = TypeVar("T", bound=Terrain)
_FRESH_TRIES = 60


def scattered(
    shape: tuple[int, int], weights: Mapping[str, float], random: Random, planted: str = ""
) -> Rows:
    """Symbols by chance. Each of `planted` then gets a cell of its own, as far as there are cells."""
    height, width = shape
    if not (1 <= height <= MAX_SIDE and 1 <= width <= MAX_SIDE):
        raise ValueError(f"sides must be 1 to {MAX_SIDE}, not {height} and {width}")
    symbols = random.choices(list(weights), list(weights.values()), k=height * width)
    places = random.sample(range(len(symbols)), min(len(planted), len(symbols)))
    for place, symbol in zip(places, planted, strict=False):
        symbols[place] = symbol
    return folded("".join(symbols), width)


def complexity(grid: Terrain, plain: str) -> tuple[int, ...]:
    """`plain` is the symbol that a simple grid is mostly made of."""
    height, width = grid.shape
    return height + width, height * width - grid.count(plain)


def smaller(
    grid: T, plain: str, legal: Callable[[T], bool], fresh: Callable[[tuple[int, int], Random], T]
) -> Iterator[T]:
    """The legal grids of less complexity, boldest cuts first. `fresh` makes a random one of a shape."""
    yield from filter(legal, (replace(grid, rows=rows) for rows in simpler_grids(grid.rows, plain)))
    # No cut may keep the fault, while a quite different small grid has it too.
    random, (height, width) = Random("".join(grid.rows)), grid.shape
    for _ in range(_FRESH_TRIES if min(height, width) > 1 else 0):
        less = random.randint(1, min(height, width) // 2)
        if legal(other := fresh((height - less, width - less), random)):
            yield other


def any_shape(inputs: Inputs[T], plain: str, *extremes: T) -> Inputs[T]:
    """For a judge that takes any shape: the same inputs and their corners, which shrink to one cell."""

    def corner(grid: T, height: int, width: int) -> T:
        return replace(grid, rows=tuple(row[:width] for row in grid.rows[:height]))

    def random_grids(random: Random) -> Iterator[T]:
        for grid in inputs.random(random):
            yield grid
            yield corner(grid, *(random.randint(1, side) for side in grid.shape))

    def fresh(shape: tuple[int, int], random: Random) -> T:
        return corner(next(inputs.random(random)), *shape)

    return replace(
        inputs,
        extremes=(*inputs.extremes, *extremes),
        random=random_grids,
        smaller=lambda grid: smaller(grid, plain, lambda _: True, fresh),
    )
