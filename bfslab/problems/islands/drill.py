"""Islands by hand."""

from random import Random

from bfslab.problems.drill import Drill, Level, grid_order, shuffled
from bfslab.problems.sheet import Sheet, queue_table, terrain_figure
from bfslab.problems.worked import Worked
from solvers.grid import folded
from solvers.islands.puzzle import LAND, WATER, Islands


def _make(random: Random) -> Islands:
    return Islands(folded(shuffled(LAND * 14 + WATER * 11, random), 5))


def _suits(grid: Islands, run: Worked) -> bool:
    sizes = [len(search.joins) for search in run.searches]
    longest = max(search.longest_queue for search in run.searches)
    return run.answer in (3, 4) and 6 <= max(sizes) <= 8 and sizes.count(1) <= 1 and longest >= 3


def _sheet(grid: Islands, run: Worked) -> Sheet:
    answers = {"answer": run.answer, "sizes": [len(search.joins) for search in run.searches]}
    return Sheet([terrain_figure(grid, run.searches)], [queue_table(run.searches, 15)], answers)


DRILL = Drill(Level(_make, _suits), _sheet, grid_order, obstacle="water", measure="island", scans=True)
