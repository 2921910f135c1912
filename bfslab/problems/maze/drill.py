"""A maze by hand."""

from random import Random

from bfslab.problems.drill import Drill, Level, grid_order, shuffled
from bfslab.problems.sheet import GridFigure, Sheet, queue_table
from bfslab.problems.worked import Worked
from solvers.grid import folded
from solvers.maze.puzzle import Maze
from solvers.messages import Message, message

_SIDE, _WALLS = 5, 7


def _make(random: Random) -> Maze:
    symbols = shuffled("W" * _WALLS + "." * (_SIDE**2 - _WALLS), random)
    start, goal = random.sample([divmod(at, _SIDE) for at, each in enumerate(symbols) if each == "."], 2)
    return Maze(folded(symbols, _SIDE), start, goal)


def _suits(maze: Maze, run: Worked) -> bool:
    """Walls make the route longer than it looks."""
    direct = abs(maze.start[0] - maze.exit[0]) + abs(maze.start[1] - maze.exit[1])
    return run.pops in (13, 14) and direct < run.answer <= 7 and run.searches[0].longest_queue in (3, 4)


def _sheet(maze: Maze, run: Worked) -> Sheet:
    walls = [divmod(at, maze.shape[1]) for at, symbol in enumerate("".join(maze.rows)) if symbol == "W"]
    labels = {maze.start: "SE"} if maze.start == maze.exit else {maze.start: "S", maze.exit: "E"}
    figure = GridFigure(maze.shape, walls, labels, run.searches[0].joins)
    return Sheet([figure], [queue_table(run.searches, 15)], {"answer": run.answer})


def _order(maze: Maze) -> Message:
    if maze.moves == "knight":
        return message("practice.order.knight", ways=list(maze.offsets))
    return grid_order(maze)


DRILL = Drill(Level(_make, _suits), _sheet, _order, solvers=("bfs", "bfs-breaks"))
