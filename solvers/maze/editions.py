"""What other moves, mud and broken walls change in the maze's solvers."""

from functools import partial

from solvers.edition import Change, Edition, Function, Ruled
from solvers.maze.contrasts import a_star, bidirectional, dfs, dijkstra, estimate, greedy
from solvers.maze.puzzle import Maze, price
from solvers.maze.solvers import bfs

_BY_SIDES = "    return down + across"
_ESTIMATES = {
    "4": (),
    "8": (Change(estimate, _BY_SIDES, "    return max(down, across)"),),
    "knight": (
        Change(
            estimate,
            _BY_SIDES,
            "    # A knight gains at most 2 one way, and 3 in all.\n"
            "    longer, both = max(down, across), down + across\n"
            "    return max((longer + 1) // 2, (both + 2) // 3)",
        ),
    ),
}


def _paying(search: Function, answer: str, paid: str) -> tuple[Change, ...]:
    """A search that counts moves takes no heed of mud, but its route has to pay for it."""
    push = "                frontier.append("
    return (
        Change(
            search, "    frontier = ", "    paid = {maze.start: 0}  # the search ignores it\n    frontier = "
        ),
        Change(
            search,
            push,
            "                toll = price(maze, neighbor)\n"
            f"                paid[neighbor] = paid[current] + toll\n{push}",
        ),
        Change(search, f"return {answer}", f"return {paid}"),
    )


_MUD = (
    *_paying(bfs, "distance  # no shorter way is left", "paid[current]"),
    *_paying(dfs, "distance", "paid[current]"),
    *_paying(bidirectional, "total + 1", "paid[current] + paid[neighbor]"),
    Change(bidirectional, "    while ", "    paid[maze.exit] = price(maze, maze.exit)\n    while "),
    *(Change(search, "cost + 1", "cost + price(maze, neighbor)") for search in (dijkstra, a_star, greedy)),
)


def _edition(maze: Maze) -> Edition:
    changes = _ESTIMATES[maze.moves] + (_MUD if maze.has_mud else ())
    return Edition(changes, (("MOVES", maze.offsets), ("BOARDS", maze.boards), ("price", price)))


under_rules = partial(Ruled, edition=_edition)
