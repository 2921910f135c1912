"""A maze as a search. Where walls may be broken, a place is (row, column, walls broken)."""

from collections.abc import Sequence
from typing import Any

from solvers.grid import GridSearch
from solvers.maze.puzzle import Maze, price
from solvers.search import Moves
from solvers.steps import Cell


class MazeSearch(GridSearch):
    def __init__(self, maze: Maze) -> None:
        super().__init__(maze.shape, maze.offsets)
        self.maze, self.other_starts = maze, [maze.exit]  # the way back is as long

    @property
    def starts(self) -> Sequence[Any]:
        return [(*self.maze.start, 0) if self.maze.boards > 1 else self.maze.start]

    def price(self, cell: Cell) -> int:
        return price(self.maze, cell) if self.is_inside(cell) else 1

    def is_wall(self, place: Cell) -> bool:
        return self.maze.rows[place[0]][place[1]] == "W"

    def moves(self, place: Any) -> Moves:
        if self.maze.boards == 1:
            return super().moves(place)
        inside = [(cell, cost) for cell, cost in self.tries(place) if self.is_inside(cell)]
        moves = [((*cell, place[2] + self.is_wall(cell)), cost) for cell, cost in inside]
        return [(there, cost) for there, cost in moves if there[2] < self.maze.boards]

    def is_goal(self, place: Any) -> bool:
        return bool(place[:2] == self.maze.exit)
