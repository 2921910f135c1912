"""Mazes from and to text."""

from collections.abc import Mapping

from solvers.maze.puzzle import Maze, corner_to_corner
from solvers.problem import Reading

OPTIONS = {"start": "R,C", "exit": "R,C"}


def parse(text: str, options: Mapping[str, str]) -> Reading[Maze]:
    return Reading(corner_to_corner(*text.split()))


def write(maze: Maze) -> str:
    return "\n".join(maze.rows) + "\n"
