"""Mazes to explore: the visitor's with one change, and random ones."""

from dataclasses import replace
from random import Random
from typing import cast

from solvers.candidates import Candidates, Values
from solvers.family import Family, Sweep, random_boards
from solvers.grid import folded, with_symbol
from solvers.maze.generating import scattered, with_open_corners
from solvers.maze.puzzle import Maze
from solvers.steps import Cell

_PIECES = {".": "", "W": "wall", "~": "mud"}
_NOWHERE = (-1, -1)


def _piece(maze: Maze, row: int, column: int) -> str:
    return {maze.exit: "exit", maze.start: "start"}.get((row, column)) or _PIECES[maze.rows[row][column]]


def _toggled(maze: Maze, row: int, column: int) -> list[Maze]:
    """A wall is opened, and any other cell is walled up."""
    if (row, column) in (maze.start, maze.exit):
        return []
    other = "." if maze.rows[row][column] == "W" else "W"
    return [replace(maze, rows=with_symbol(maze.rows, (row, column), other))]


def _with_exit(maze: Maze, row: int, column: int) -> list[Maze]:
    return [] if maze.rows[row][column] == "W" else [replace(maze, exit=(row, column))]


def _sweeps(maze: Maze, rows: range, columns: range) -> list[Sweep[Maze]]:
    """A place may also hold the number of walls broken."""
    return [Sweep(replace(maze, exit=_NOWHERE), rows, lambda place: cast(Cell, place)[:2])]


def _random(maze: Maze, side: int, walls: float, random: Random) -> Maze:
    made = with_open_corners(scattered(side, side, walls, random))
    return replace(maze, rows=made.rows, start=made.start, exit=made.exit)


_TOGGLES = Family[Maze](
    axes=("row", "column"),
    extent=lambda maze: (range(maze.shape[0]), range(maze.shape[1])),
    members=_toggled,
    colors=("change",),
    windows=((32, 32), (16, 16), (64, 64)),
    on_board=True,
    home=lambda maze: maze.start,
    piece=_piece,
)
_WIDER = ((256, 256), (16, 16), (64, 64))
FAMILIES = {
    "toggles": _TOGGLES,
    "exits": replace(_TOGGLES, members=_with_exit, colors=("answer",), windows=_WIDER, sweeps=_sweeps),
    "hiding": random_boards(range(1, 15), range(0, 51, 10), 40, _random),
}


def _candidate(maze: Maze, side: int, walls: Values) -> Maze:
    """From corner to corner, with a slot for each other cell."""
    rows = folded("".join(".W"[wall] for wall in (0, *walls, 0)), side)
    return replace(maze, rows=rows, start=(0, 0), exit=(side - 1, side - 1))


CANDIDATES = Candidates[Maze](range(2, 21), 8, lambda maze, side: [2] * (side**2 - 2), _candidate)
