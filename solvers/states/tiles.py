"""Sliding tiles: put them in order, with the blank last."""

from dataclasses import dataclass
from functools import cached_property
from itertools import chain, combinations
from math import factorial

from solvers.grid import SIDES
from solvers.messages import InputError, Message, message
from solvers.states.puzzle import Puzzle, numbers_in

MOST_SIDE = 3
Board = tuple[int, ...]  # row after row, with 0 as the blank


@dataclass(frozen=True)
class Tiles(Puzzle):
    start: Board
    width: int
    kind = "tiles"

    def __post_init__(self) -> None:
        if max(self.width, self.height) > MOST_SIDE:
            raise InputError("error.states.many_tiles", rows=self.height, columns=self.width, most=MOST_SIDE)
        if missing := sorted({*range(len(self.start))} - {*self.start}):
            raise InputError("error.states.tile_missing", last=len(self.start) - 1, missing=missing)

    @property
    def height(self) -> int:
        return len(self.start) // self.width

    @cached_property
    def goal(self) -> Board:
        return *range(1, len(self.start)), 0

    @property
    def expected(self) -> int:
        half = (factorial(len(self.start)) + 1) // 2
        return half if self.obstacle() else min(half, int(3 * 1.7 ** estimate(self, self.start)))

    def neighbors(self, state: Board) -> list[Board]:
        return slides(self, state)

    def move_name(self, before: Board, after: Board) -> str:
        """The tile, and the way that it slides."""
        blank, at = before.index(0), after.index(0)
        arrow = self._arrows.get(blank - at)
        return f"{after[blank]}{arrow}" if arrow and before[at] == after[blank] else ""

    @cached_property
    def _arrows(self) -> dict[int, str]:
        return {1: "→", -1: "←", self.width: "↓", -self.width: "↑"}

    @cached_property
    def _pattern(self) -> str:
        return "/".join(["%d" * self.width] * self.height)

    def name(self, state: Board) -> str:
        return self._pattern % state

    def as_data(self, state: Board) -> list[Board]:
        return [state[first : first + self.width] for first in range(0, len(state), self.width)]

    def obstacle(self) -> Message | None:
        """A slide up or down takes a tile past `width - 1` others, and one sideways past none."""
        pairs = sum(one > other for one, other in combinations(filter(None, self.start), 2))
        if 1 in (self.width, self.height):
            return message("one_line") if pairs else None
        if self.width % 2:
            return message("odd_pairs", pairs=pairs) if pairs % 2 else None
        rows = self.height - 1 - self.start.index(0) // self.width
        return message("odd_sum", pairs=pairs, rows=rows) if (pairs + rows) % 2 else None

    def written(self) -> str:
        return "\n".join(" ".join(map(str, row)) for row in self.as_data(self.start))


def slides(puzzle: Tiles, state: Board) -> list[Board]:
    """The states that one slide into the blank leads to."""
    tiles, width = list(state), puzzle.width
    blank = tiles.index(0)
    states = []
    for down, across in SIDES:
        at = blank + down * width + across
        in_row = 0 <= blank % width + across < width
        if in_row and 0 <= at < len(tiles):
            board = tiles.copy()  # each move gets its own
            board[blank], board[at] = board[at], board[blank]
            states.append(board)
    return list(map(tuple, states))


def estimate(puzzle: Tiles, state: Board) -> int:
    """The rows and columns between each tile and its home."""
    total = 0
    for at, tile in enumerate(state):
        if tile != 0:
            row, column = divmod(at, puzzle.width)
            home = divmod(tile - 1, puzzle.width)
            total += abs(row - home[0]) + abs(column - home[1])
    return total


def swapped(board: Board, one: int, other: int) -> Board:
    return tuple({one: other, other: one}.get(tile, tile) for tile in board)


def tiles_in(lines: list[list[str]]) -> Tiles:
    """A row's digits need no spaces between them."""
    rows = [numbers_in(line if len(line) > 1 else [*line[0]]) for line in lines]
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise InputError("error.states.ragged", row=number, count=len(row), width=len(rows[0]))
    return Tiles(tuple(chain.from_iterable(rows)), len(rows[0]))
