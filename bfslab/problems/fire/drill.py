"""A fire by hand."""

from dataclasses import replace
from random import Random

from bfslab.problems.drill import Drill, Level, grid_order, shuffled
from bfslab.problems.sheet import Sheet, queue_table, terrain_figure
from bfslab.problems.worked import Worked
from solvers.fire.puzzle import FIRE, OPEN, RUNNER, Fire, TooLate
from solvers.grid import folded
from solvers.messages import message
from solvers.terrain.puzzle import BLOCKED


def _make(random: Random) -> Fire:
    """Five rows of six, in a border that is mostly wall."""
    inner = iter(shuffled(RUNNER + BLOCKED * 2 + OPEN * 9, random))
    border = iter(shuffled(FIRE + OPEN * 4 + BLOCKED * 13, random))
    cells = (
        next(inner if 0 < row < 4 and 0 < column < 5 else border) for row in range(5) for column in range(6)
    )
    return Fire(folded("".join(cells), 6))


def _suits(grid: Fire, run: Worked) -> bool:
    """The runner gets out, but the fire closes a way."""
    fire, runner = run.searches
    is_turned_back = any(isinstance(skip, TooLate) for skip in runner.skips)
    is_short = len(fire.joins) in (13, 14) and 6 <= len(runner.visits) <= 8
    return run.answer in (4, 5) and is_short and is_turned_back


def _sheet(grid: Fire, run: Worked) -> Sheet:
    parts = run.searches[:-1], run.searches[-1:]  # a teacher's own board may have no fire
    fire, runner = (terrain_figure(grid, searches, FIRE + RUNNER) for searches in parts)
    figures = [
        replace(fire, title=message("worksheet.fire.fire"), parents=False),
        replace(runner, title=message("worksheet.fire.runner")),
    ]
    return Sheet(figures, [queue_table(run.searches[-1:], 9)], {"answer": run.answer})


DRILL = Drill(
    Level(_make, _suits),
    _sheet,
    grid_order,
    measure="minute",
    closed_from=lambda skip: skip.minute if isinstance(skip, TooLate) else None,
)
