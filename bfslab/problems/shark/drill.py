"""The baby shark by hand."""

from random import Random

from bfslab.problems.drill import Drill, Level, grid_order, shuffled
from bfslab.problems.question import BoardChoice
from bfslab.problems.shark.questions import next_meal
from bfslab.problems.sheet import GridFigure, Sheet, numbered, queue_table
from bfslab.problems.worked import Worked
from solvers.shark.generating import sea_of
from solvers.shark.puzzle import FIRST_SIZE, SHARK, WATER, Eat, Grow, Sea, Spot
from solvers.steps import Cell


def _make(random: Random) -> Sea:
    return sea_of([*map(int, shuffled("9111223340000000", random))], 4)


def _make_short(random: Random) -> Sea:
    return sea_of([*map(int, shuffled("911240000", random))], 3)


def _suits(sea: Sea, run: Worked) -> bool:
    """The first meal is a tie, some way off."""
    first = run.searches[0]
    tied = sum(isinstance(step, Spot) for step in run.steps[: first.end])
    return len(_meals(run)) == 7 and 6 <= len(first.visits) <= 7 and tied > 1 and 14 <= run.answer <= 17


def _suits_short(sea: Sea, run: Worked) -> bool:
    return len(_meals(run)) == 3 and run.pushes <= 26


def _meals(run: Worked) -> list[tuple[Cell, int, int]]:
    """Each one's cell, the seconds swum for it, and the shark's size after it."""
    meals, size = [], FIRST_SIZE
    for step, after in zip(run.steps, run.steps[1:], strict=False):
        if isinstance(step, Eat):
            size = after.size if isinstance(after, Grow) else size
            meals.append((step.cell, step.distance, size))
    return meals


def _sheet(sea: Sea, run: Worked) -> Sheet:
    labels = {cell: "S" if n == SHARK else str(n) for cell, n in sea.numbers().items() if n != WATER}
    tables = [queue_table(run.searches[:1], 8), numbered("meals", ("cell", "swum", "size"), _meals(run), 8)]
    return Sheet([GridFigure(sea.shape, (), labels, run.searches[0].joins)], tables, {"answer": run.answer})


def _meal(sea: Sea, run: Worked, index: int) -> BoardChoice | None:
    meals = _meals(run)
    size = meals[index - 1][2] if index else FIRST_SIZE
    return next_meal(sea, [cell for cell, _, _ in meals[:index]], size) if index < len(meals) else None


DRILL = Drill(
    Level(_make, _suits),
    _sheet,
    grid_order,
    Level(_make_short, _suits_short),
    solvers=("bfs", "full-scan"),
    obstacle="fish",
    choice=_meal,
)
