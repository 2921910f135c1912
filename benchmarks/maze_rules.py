"""The rows of the maze's rules and contrasts."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from benchmarks import tabs
from benchmarks.figures import Figure
from benchmarks.playing import step_beside_maze
from benchmarks.setting import Setting, maze_of
from benchmarks.solving import growth_of
from solvers.maze.puzzle import Maze

_SIDES = (60, 190)  # ten times the cells


def _muddy(maze: Maze) -> Maze:
    random = Random(1)
    rows = ("".join(random.choice("..~") if cell == "." else cell for cell in row) for row in maze.rows)
    return replace(maze, rows=tuple(rows))


def _ruled(side: int) -> dict[str, tuple[Maze, str]]:
    """Each rule's maze, and its default solver."""
    maze = maze_of(side)
    return {
        "8 moves": (replace(maze, moves="8"), "bfs"),
        "mud": (_muddy(maze), "dijkstra"),
        "1 break": (replace(maze, breaks="1"), "bfs-breaks"),
    }


def steps(setting: Setting) -> Iterator[Figure]:
    """A step under each of the maze's rules."""
    ruled = list(_ruled(20).items())
    for name, (maze, _) in setting.amount(ruled, ruled[-1:]):
        with tabs.tab_at(setting, tabs.app_link(setting, "maze", maze)) as page:
            yield step_beside_maze(setting, f"maze 20 × 20, {name}", page, 0.5)


def growth(setting: Setting) -> Iterator[Figure]:
    """Time and memory for ten times the cells, under each rule and for each contrast."""
    sizes = {side: _ruled(side) for side in _SIDES}
    runs = [(name, solver) for name, (_, solver) in sizes[_SIDES[0]].items()]
    runs += [("mud", solver) for solver in ("dfs", "bidirectional", "a-star", "greedy")]
    for name, solver in setting.amount(runs, runs[1:2]):
        mazes = {f"{side} × {side}, {name}": ruled[name][0] for side, ruled in sizes.items()}
        yield from growth_of(setting, "maze", solver, mazes)
