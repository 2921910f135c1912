"""A family of inputs: a puzzle for each row and column, so that all can be seen as one map."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Generic, TypeVar

from solvers.steps import Cell, Place, Step

P = TypeVar("P")
# A number that a run gives besides its answer: from its further answers, and its steps of each kind.
Figure = Callable[[Mapping[str, int], Counter[type[Step]]], int]


@dataclass(frozen=True)
class Sweep(Generic[P]):
    """One search with no goal, which answers many cells: each is its place's distance as that leaves."""

    puzzle: P
    rows: range  # those that it answers
    cell_of: Callable[[Place], Cell]


@dataclass(frozen=True)
class Family(Generic[P]):
    """Its words are under `explore.<problem>.<name>`, or under `explore.<name>` where problems share them.

    Each function is first given the visitor's puzzle, whose rules all members keep.
    """

    axes: tuple[str, str]  # the names of its rows and its columns, which are also parameters of a link
    extent: Callable[[P], tuple[range, range]]
    members: Callable[[P, int, int], list[P]]  # a cell's puzzle, none, or many random ones
    colors: tuple[str, ...]  # `answer`, `change`, `work`, `peak`, `mistake`, `hiding`; the default first
    windows: tuple[tuple[int, int], ...] = ()  # how many rows and columns may be in view; by default all
    on_board: bool = False  # whether its cells are those of the visitor's board
    home: Callable[[P], Cell] = lambda puzzle: (0, 0)  # the cell to have in view at first
    piece: Callable[[P, int, int], str] = lambda puzzle, row, column: ""  # the name of what is on a cell
    sweeps: Callable[[P, range, range], list[Sweep[P]]] | None = None  # a quicker way to the same answers
    figures: Callable[[P], Mapping[str, Figure]] = field(default=lambda puzzle: {})  # more colors
    charted: bool = False  # one row is in view, with a chart of its values


def random_boards(
    sides: range, percents: range, samples: int, board: Callable[[P, int, float, Random], P]
) -> Family[P]:
    """Size against density. `board` makes a puzzle of a side and a density, under the given one's rules."""

    def members(puzzle: P, side: int, percent: int) -> list[P]:
        random = Random(f"{side} {percent}")
        return [board(puzzle, side, percent / 100, random) for _ in range(samples)]

    return Family(("side", "density"), lambda puzzle: (sides, percents), members, ("hiding",))
