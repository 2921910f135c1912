"""A spread by hand."""

from random import Random

from bfslab.problems.drill import Drill, Level, grid_order, shuffled
from bfslab.problems.sheet import Sheet, queue_table, terrain_figure
from bfslab.problems.worked import Worked
from solvers.grid import folded
from solvers.spread.puzzle import GAP, SOURCE, WAITING, Spread


def _make(random: Random) -> Spread:
    return Spread(folded(shuffled(SOURCE * 2 + WAITING * 12 + GAP * 6, random), 5))


def _suits(grid: Spread, run: Worked) -> bool:
    return run.answer in (3, 4, 5) and run.searches[0].longest_queue in (4, 5)


def _sheet(grid: Spread, run: Worked) -> Sheet:
    figure = terrain_figure(grid, run.searches, SOURCE)
    return Sheet([figure], [queue_table(run.searches, 15)], {"answer": run.answer})


DRILL = Drill(Level(_make, _suits), _sheet, grid_order, obstacle="gap", measure="day")
