"""What the views of islands, spread and fire share. A piece's number is its symbol's place in `symbols`."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TypeVar

from bfslab.scene.board import Board
from solvers.grid import folded
from solvers.terrain.puzzle import Terrain

T = TypeVar("T", bound=Terrain)


def board_of(grid: Terrain, symbols: str, marks: Mapping[str, str] | None = None) -> Board:
    """`marks` has the symbol of each thing to drag, which stands on piece 0."""
    text, marks = "".join(grid.rows), marks or {}
    pieces = {symbol: piece for piece, symbol in enumerate(symbols)} | dict.fromkeys(marks.values(), 0)
    cells = text.translate(str.maketrans(pieces)).encode()
    return Board(*grid.shape, cells, {name: text.index(symbol) for name, symbol in marks.items()})


def edited(grid: T, board: Board, symbols: str, marks: Mapping[str, str] | None = None) -> T:
    text = board.cells.decode().translate(dict(enumerate(symbols)))
    for name, symbol in (marks or {}).items():
        text = text[: board.marks[name]] + symbol + text[board.marks[name] + 1 :]
    return replace(grid, rows=folded(text, board.width))
