"""What a hide-and-seek trace holds besides its answer."""

from itertools import pairwise
from typing import Any

import numpy as np

from solvers.analysis.routes import current_cells, route_to_goal
from solvers.hide_and_seek.moves import signed
from solvers.hide_and_seek.puzzle import ArriveCounted, Chase, Choose, Seed
from solvers.space import NOWHERE
from solvers.tracing.trace import Column, Trace


def table_sources(trace: Trace) -> Column:
    """For each step of the table method, the position that it was reached from."""
    return np.where(trace.mask(Seed), np.where(trace.value > 0, trace.cell + 1, NOWHERE), trace.source)


def route(chase: Chase, trace: Trace, view: str) -> list[int]:
    """Every position on the way, a move apart."""
    if view != "table":
        return route_to_goal(trace, current_cells(trace))
    if chase.n >= chase.k:
        return list(range(chase.n, chase.k - 1, -1))
    entries = route_to_goal(trace, table_sources(trace), Seed, Choose)
    positions = entries[:1]
    for here, there in pairwise(entries):
        # A term of the table may be a jump and then a walk back.
        positions += [there] if abs(there - here) == 1 else range(2 * here, there - 1, -1)
    return positions


def move_between(here: int, there: int, chase: Chase) -> str:
    """Where a walk and a jump both fit, as from 1 to 2, it is the jump only if that is faster."""
    fitting = [(times, plus) for times, plus in chase.formulas if here * times + plus == there]
    times, plus = (max if chase.jump_cost == "0" else min)(fitting)
    return signed(f"*{times}" if times > 1 else f"{plus:+}")


def routes(trace: Trace) -> int | None:
    """How many fastest routes a run that counts them has found."""
    if trace.answer is None:
        return None
    return int(trace.detail[-1]) if ArriveCounted in trace.kinds else 0


def details(chase: Chase, trace: Trace, view: str) -> dict[str, Any]:
    counted = {"routes": routes(trace)} if chase.question == "routes" else {}
    return {"route": route(chase, trace, view), **counted}
