"""Hide and seek by hand."""

from math import ceil
from random import Random

from bfslab.problems.drill import Drill, Level
from bfslab.problems.sheet import Sheet, place_table, queue_table
from bfslab.problems.worked import Worked
from solvers.hide_and_seek.puzzle import Chase
from solvers.messages import Message, message

_IN_A_ROW = 20  # positions that fit across a page


def _make(random: Random) -> Chase:
    return Chase(random.randint(1, 20), random.randint(7, 2 * _IN_A_ROW - 2))


def _suits(chase: Chase, run: Worked) -> bool:
    return chase.n < chase.k and 10 <= run.pops <= 14 and run.answer in (3, 4)


def _make_short(random: Random) -> Chase:
    """On a phone, a longer line has cells too narrow for a finger."""
    return Chase(random.randint(1, 7), random.randint(7, 15))


def _sheet(chase: Chase, run: Worked) -> Sheet:
    line = range(chase.limit + 1)
    count = ceil(len(line) / _IN_A_ROW)
    parts = [line[at * len(line) // count : (at + 1) * len(line) // count] for at in range(count)]
    tables = [place_table(part, run.searches[0], "position", "seconds") for part in parts]
    facts = {"n": chase.n, "k": chase.k}
    return Sheet([], [*tables, queue_table(run.searches, 15)], {"answer": run.answer}, facts)


def _order(chase: Chase) -> Message:
    ways = [f"{times if times != 1 else ''}X{f'{plus:+}' if plus else ''}" for times, plus in chase.formulas]
    return message("practice.order.line", ways=ways, limit=chase.limit)


DRILL = Drill(
    Level(_make, _suits),
    _sheet,
    _order,
    Level(_make_short, _suits),
    solvers=("bfs", "count"),
    measure="seconds",
)
