"""A maze, and the steps that only its solvers take."""

from dataclasses import dataclass, replace
from functools import cached_property

from solvers.grid import DIAGONALS, DIRECTIONS, Grid
from solvers.space import Cells, CellsWithState
from solvers.steps import Cell, Frontier, Push, Reason, Step

MAX_SIDE = 1024
MOVES = ("4", "8", "knight")
BREAKS = ("0", "1", "2", "3")
MUD_PRICE = 5


@dataclass(frozen=True)
class Maze(Grid):
    """Rows of `.` (open), `W` (wall) and `~` (mud). Start and exit are no walls."""

    rows: tuple[str, ...]
    start: Cell
    exit: Cell
    order: str = "ULRD"
    moves: str = "4"
    breaks: str = "0"  # how many walls may be entered

    @cached_property
    def offsets(self) -> tuple[Cell, ...]:
        """Each move as (down, right). Diagonals come last; a knight's go in the order of their long legs."""
        sides = tuple(DIRECTIONS[way] for way in self.order)
        if self.moves == "knight":
            return tuple((2 * down or side, 2 * right or side) for down, right in sides for side in (-1, 1))
        return sides + DIAGONALS if self.moves == "8" else sides

    @cached_property
    def has_mud(self) -> bool:
        return any("~" in row for row in self.rows)

    @property
    def boards(self) -> int:
        """One for each number of walls broken."""
        return int(self.breaks) + 1

    @property
    def space(self) -> Cells | CellsWithState:  # type: ignore[override]
        return CellsWithState(*self.shape, self.boards) if self.boards > 1 else Cells(*self.shape)


def price(maze: Maze, cell: Cell) -> int:
    """What it costs to enter a cell."""
    row, column = cell
    return MUD_PRICE if maze.rows[row][column] == "~" else 1


def muddied(maze: Maze) -> Maze:
    """Mud in place of the walls, for a maze that has none."""
    return maze if maze.has_mud else replace(maze, rows=tuple(row.replace("W", "~") for row in maze.rows))


def corner_to_corner(*rows: str) -> Maze:
    return Maze(rows, (0, 0), (len(rows) - 1, len(rows[0]) - 1))


@dataclass(slots=True)
class Origin(Step):
    """The start gets distance 0, and its list is the first to be used up."""

    cell: int
    counts = ("writes",)


@dataclass(slots=True)
class Relax(Step):
    """An edge lowers its far cell's distance, and joins the queue."""

    source: int
    cell: int
    distance: int
    counts = ("pushes", "writes")
    frontier = Frontier.JOINS


@dataclass(slots=True)
class Keep(Step):
    """An edge offers a distance that is no better, and joins the queue all the same."""

    source: int
    cell: int
    distance: int
    counts = ("pushes",)
    frontier = Frontier.JOINS


@dataclass(slots=True)
class PopEdge(Step):
    """An edge leaves the queue, and its far cell becomes the current one."""

    source: int
    cell: int
    counts = ("pops",)
    frontier = Frontier.LEAVES


@dataclass(slots=True)
class Write(Step):
    """A call writes its steps into a cell, and stays on the stack to call the neighbors."""

    cell: Cell
    steps: int
    counts = ("calls", "writes")
    frontier = Frontier.JOINS


@dataclass(slots=True)
class Bounce(Step):
    """A call returns at once."""

    cell: Cell
    steps: int
    reason: Reason
    counts = ("calls",)


@dataclass(slots=True)
class Return(Step):
    """A call has tried all four ways, and leaves the stack."""

    cell: Cell
    steps: int
    frontier = Frontier.LEAVES


class Break(Push):
    """A wall is entered, so the place that joins the queue is on the next board."""

    __slots__ = ()
