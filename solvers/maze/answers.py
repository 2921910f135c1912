"""Whether a maze has an answer, and what to say beside it."""

from solvers.maze.editions import under_rules
from solvers.maze.puzzle import Maze
from solvers.maze.solvers import bfs
from solvers.messages import Message, message
from solvers.problem import Reading
from solvers.steps import Arrive


def has_route(maze: Maze) -> bool:
    return any(isinstance(step, Arrive) for step in under_rules(bfs)(maze))


def answer_note(reading: Reading[Maze], moves: int) -> Message | None:
    """Mazes of 0 and 1 come from judges that count cells."""
    if (
        moves >= 0
        and not reading.puzzle.has_mud
        and any(choice.option == "wall" for choice in reading.choices)
    ):
        return message("cli.solve.cells", moves=moves, cells=moves + 1)
    return None
