"""What the layouts of all the maze's solvers share: the boards, the route, and the rules in force."""

from dataclasses import replace

from bfslab.problems.maze.results import route
from bfslab.problems.queue_looks import farthest
from bfslab.scene.layout import Layout, Panel, Picture
from bfslab.scene.step_looks import StepLooks
from solvers.maze.puzzle import MUD_PRICE, Maze, Relax, Write
from solvers.messages import Message, message
from solvers.steps import Push


def shared_layout(
    maze: Maze, steps: StepLooks, view: str, numbers: str = "distance", waiting: str = "queued"
) -> Layout:
    """`numbers` and `waiting` are the legend's entries for the heatmap and for the frontier."""
    trace, muddy = steps.trace, maze.has_mud
    cells = route(trace, view)
    steps.end_with(cells)
    panels: tuple[Panel, ...] = (Panel(*maze.shape, high=farthest(trace, Push, Relax, Write)),)
    if maze.boards > 1:
        panels = tuple(replace(panels[0], title=message("broken", walls=n)) for n in range(maze.boards))
    grounds = ("wall", *["broken"] * (maze.boards > 1), *["mud"] * muddy)
    legend = (numbers, waiting, "current", "tried", *grounds, "route")
    return Layout(
        pictures=(Picture("distance", panels, legend),),
        headline=_headline(trace.answer, len(cells) - 1, muddy),
        summary=message("cells", cells=len(cells)) if cells else None,
        status="" if maze.moves == "4" else f"moves_{maze.moves}",
        remark="other_rules" if muddy or maze.boards > 1 or maze.moves != "4" else "",
        facts={"breaks": maze.boards - 1, "price": MUD_PRICE, "paid": trace.answer},
    )


def _headline(answer: int | None, moves: int, muddy: bool) -> Message:
    if answer == -1:
        return message("no_route", answer=answer)
    return message("cost", answer=answer, moves=moves) if muddy else message("moves", answer=answer)
