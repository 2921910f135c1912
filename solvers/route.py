"""A route as a judge's answer: ours, from a search's steps, and what may be wrong with another."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Any

from solvers.messages import Message, message
from solvers.search import BoardSearch
from solvers.steps import Arrive, Pop, PopBack, Push, Start

ROUTE_STEPS = (Start, Pop, Push, Arrive)


def route_in(steps: Iterable[Any]) -> list[Any]:
    """From the start to where the search arrives, by the push that each pop takes. Empty if it never does."""
    came_from: dict[Any, Any] = {}
    latest: dict[Any, Any] = {}  # a stack gives up the last of them, and a queue the first
    current = end = None
    for step in steps:
        if isinstance(step, PopBack):
            came_from[step.cell] = latest[step.cell]
        if isinstance(step, Pop):
            current = step.cell
        else:
            came_from.setdefault(step.cell, current)
            latest[step.cell] = current
            end = step.cell if isinstance(step, Arrive) else None
    route = []
    while end is not None:
        route.append(end)
        end = came_from[end]
    return route[::-1]


def flaw_in_route(search: BoardSearch, route: Sequence[Any], stated: int, least: int) -> Message | None:
    """`stated` is the number of moves that was printed with it, and `least` the right one."""
    (start,), moves = search.starts, len(route) - 1
    if route[0] != start:
        is_reversed = route[-1] == start and search.is_goal(route[0])
        return message("route.reversed" if is_reversed else "route.start", place=route[0], start=start)
    for number, (here, there) in enumerate(pairwise(route), 1):
        if why := _why_no_move(search, here, there):
            return message(f"route.{why}", number=number, here=here, there=there)
    if not search.is_goal(route[-1]):
        return message("route.end", place=route[-1])
    if moves > least:
        return message("route.long", moves=moves, least=least)
    return None if stated == moves else message("route.count", stated=stated, moves=moves)


def _why_no_move(search: BoardSearch, here: Any, there: Any) -> str:
    if all(place != there for place, _ in search.tries(here)):
        return "no_move"
    return "outside" if not search.is_inside(there) else "wall" if search.is_wall(there) else ""
