"""Random grids, and ways to cut one down."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import cycle
from math import prod
from random import Random
from typing import TypeVar

from solvers.cutting import simpler_grids
from solvers.exercise import Inputs
from solvers.grid import Rows, folded
from solvers.terrain.puzzle import MAX_SIDE, Terrain

T = TypeVar("T", bound=Terrain)
OfShape = Callable[[tuple[int, int], Random], T]  # makes a random grid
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


def inputs_of(
    boundaries: Mapping[str, T],
    extremes: tuple[T, ...],
    sides: Sequence[tuple[int, int]],
    of_shape: OfShape[T],
    plain: str,
    is_cut: Callable[[T, T], bool],
    square: bool = False,
) -> Inputs[T]:
    """Random grids take their least and greatest side from `sides` in turn. A simple grid is mostly `plain`.

    `is_cut` is given a grid and a smaller one, and says whether that may take its place.
    """

    def random_grids(random: Random) -> Iterator[T]:
        for least, most in cycle(sides):
            height = random.randint(least, most)
            yield of_shape((height, height if square else random.randint(least, most)), random)

    return Inputs(
        boundaries,
        extremes,
        random_grids,
        lambda grid: (cut for cut in _smaller(grid, plain, of_shape) if is_cut(grid, cut)),
        lambda grid: (sum(grid.shape), prod(grid.shape) - grid.count(plain)),
    )


def _smaller(grid: T, plain: str, of_shape: OfShape[T]) -> Iterator[T]:
    yield from (replace(grid, rows=rows) for rows in simpler_grids(grid.rows, plain))
    # No cut may keep the fault, while a quite different small grid has it too.
    random, (height, width) = Random("".join(grid.rows)), grid.shape
    for _ in range(_FRESH_TRIES if min(height, width) > 1 else 0):
        less = random.randint(1, min(height, width) // 2)
        yield of_shape((height - less, width - less), random)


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

    extremes = (*inputs.extremes, *extremes)
    return replace(
        inputs, extremes=extremes, random=random_grids, smaller=lambda g: _smaller(g, plain, fresh)
    )
