"""Codewars "Path Finder #2": the fewest moves through a maze."""

from solvers.edition import Change
from solvers.grid import ORDERS
from solvers.maze import solvers
from solvers.maze.breaking import bfs_with_breaks, dijkstra_with_breaks
from solvers.maze.contrasts import a_star, bidirectional, dfs, dijkstra, greedy, requeue
from solvers.maze.editions import under_rules
from solvers.maze.exercises import EXERCISES
from solvers.maze.families import CANDIDATES, FAMILIES
from solvers.maze.fitting import needing
from solvers.maze.inputs import INPUTS, open_maze
from solvers.maze.large import plain
from solvers.maze.mistakes import MISTAKES
from solvers.maze.puzzle import BREAKS, MOVES, Maze
from solvers.maze.reading import OPTIONS, parse, write
from solvers.maze.search import MazeSearch
from solvers.messages import Message, message
from solvers.problem import Problem, Reading, Solver
from solvers.rules import choice_rule, order_rule

__all__ = ["Maze", "bfs", "recursive", "relaxation"]

bfs, recursive, relaxation = map(under_rules, (solvers.bfs, solvers.recursive, solvers.relaxation))

_ONE_BOARD = needing("no_breaks")


def _in_cells(reading: Reading[Maze], moves: int) -> Message | None:
    """Mazes of 0 and 1 come from judges that count cells."""
    in_digits = any(choice.option == "wall" for choice in reading.choices) and not reading.puzzle.has_mud
    return message("cli.solve.cells", moves=moves, cells=moves + 1) if in_digits and moves >= 0 else None


PROBLEM = Problem(
    name="maze",
    rank=1,
    parse=parse,
    write=write,
    search=MazeSearch,
    options=OPTIONS,
    solvers={
        "bfs": Solver(bfs, unfit=_ONE_BOARD),
        "relaxation": Solver(
            relaxation,
            ("pushes", "pops", "writes"),
            view="edges",
            follows_order=False,
            unfit=needing("no_breaks", "no_mud"),
        ),
        "recursive": Solver(
            recursive,
            ("calls", "writes"),
            view="recursion",
            follows_order=False,
            unfit=needing("no_breaks", "no_mud", "four_moves"),
        ),
        "dfs": Solver(under_rules(dfs), view="stack", unfit=_ONE_BOARD, finds_best=False),
        "bidirectional": Solver(under_rules(bidirectional), view="both ends", unfit=_ONE_BOARD),
        "dijkstra": Solver(
            under_rules(dijkstra), view="cheapest", unfit=_ONE_BOARD, preferred=lambda maze: maze.has_mud
        ),
        "a-star": Solver(under_rules(a_star), view="aimed", unfit=_ONE_BOARD),
        "greedy": Solver(under_rules(greedy), view="greedy", unfit=_ONE_BOARD, finds_best=False),
        "requeue": Solver(under_rules(requeue), view="requeue", unfit=needing("no_breaks", "mud")),
        "bfs-breaks": Solver(under_rules(bfs_with_breaks), view="boards", unfit=needing("breaks", "no_mud")),
        "dijkstra-breaks": Solver(
            under_rules(dijkstra_with_breaks), view="cheapest", unfit=needing("breaks", "mud")
        ),
    },
    mistakes=MISTAKES,
    rules={
        "moves": choice_rule("moves", MOVES),
        "breaks": choice_rule("breaks", BREAKS),
        "order": order_rule(ORDERS),
    },
    exercises=EXERCISES,
    inputs=INPUTS,
    plain=plain,
    keeping=Change(
        solvers.bfs,
        "visited = {maze.start}",
        'visited = maze.kept.setdefault("visited", set())\n    visited.add(maze.start)',
    ),
    families=FAMILIES,
    candidates=CANDIDATES,
    answer_note=_in_cells,
    hopeless=lambda maze: maze.rows == ("W",),  # LeetCode 1091 may give it, and it starts on its exit
    sized=open_maze,
    sizes=(2, 3, 5, 7, 10, 14, 20),
)
