"""Mazes from and to text."""

from collections.abc import Mapping

from solvers.maze import moving_ai
from solvers.maze.ends import checked_maze, given_ends, stated_ends, without_stated_ends
from solvers.maze.layout import SPACES, maze_rows
from solvers.maze.puzzle import Maze
from solvers.maze.symbols import DIGITS, interpreted
from solvers.problem import Reading
from solvers.text.boards import board_lines
from solvers.text.guesses import CASE_OPTION, Guesses

OPTIONS = {"start": "R,C", "exit": "R,C", "wall": "|".join(DIGITS), "spaces": "|".join(SPACES), **CASE_OPTION}


def parse(text: str, options: Mapping[str, str]) -> Reading[Maze]:
    guesses = Guesses(options)
    guesses.given("wall", DIGITS)
    guesses.given("spaces", SPACES)
    stated = stated_ends(text)
    ends = stated | given_ends(options)
    if header := moving_ai.HEADER.search(text, 0, 2000):
        rows, grid, ends = moving_ai.read_map(header, ends, guesses)
    else:
        rows = maze_rows(board_lines(without_stated_ends(text), "maze", guesses), guesses)
        grid, ends = interpreted(rows, ends, guesses)
    maze = checked_maze(rows, grid, ends)
    if stated and maze.start != maze.exit:  # the writer may have counted from 1, or meant x and y
        guesses.note("note.maze.stated", start=maze.start, exit=maze.exit)
    return guesses.reading(maze)


def write(maze: Maze) -> str:
    """Moved ends are S and E. One cell can't show both, so an exit at the start gets a line of its own."""
    rows, (height, width) = list(maze.rows), maze.shape
    if (maze.start, maze.exit) != ((0, 0), (height - 1, width - 1)):
        for mark, (row, column) in (("E", maze.exit), ("S", maze.start)):
            rows[row] = rows[row][:column] + mark + rows[row][column + 1 :]
        if maze.start == maze.exit:
            rows.append(f"exit {maze.exit[0]},{maze.exit[1]}")
    return "\n".join(rows) + "\n"
