"""Seas to explore: the visitor's with the shark elsewhere, and random ones."""

from dataclasses import replace
from random import Random

from solvers.candidates import grids
from solvers.family import Family, random_boards
from solvers.shark.generating import stocked, with_fish
from solvers.shark.puzzle import BIGGEST_FISH, FIRST_SIZE, JUDGE_SIDES, SHARK, WATER, Grow, Sea


def _started_at(sea: Sea, row: int, column: int) -> list[Sea]:
    """The shark leaves water behind, and takes the place of a fish that is there."""
    rows = [[WATER if number == SHARK else number for number in line] for line in sea.rows]
    rows[row][column] = SHARK
    return [replace(sea, rows=tuple(map(tuple, rows)))]


def _random(sea: Sea, side: int, fish: float, random: Random) -> Sea:
    return replace(sea, rows=stocked(side, with_fish(100 * fish), random).rows)


FAMILIES = {
    "starts": Family[Sea](
        axes=("row", "column"),
        extent=lambda sea: (range(len(sea.rows)), range(len(sea.rows))),
        members=_started_at,
        colors=("answer", "peak", "mistake"),
        windows=((20, 20), (10, 10), (64, 64)),
        on_board=True,
        home=lambda sea: sea.shark,
        piece=lambda sea, row, column: {WATER: "", SHARK: "shark"}.get(sea.rows[row][column], "fish"),
        figures=lambda sea: {"size": lambda further, steps: FIRST_SIZE + steps[Grow]},
    ),
    "hiding": random_boards(range(2, 11), range(10, 91, 20), 20, _random),
}
CANDIDATES = grids(JUDGE_SIDES, 5, range(BIGGEST_FISH + 1), SHARK, tuple)
