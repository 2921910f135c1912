"""The states on a heatmap, where they have coordinates."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from math import ceil
from typing import Any

import numpy as np

from bfslab.problems.boardless import sketched
from bfslab.problems.boardless.close_up import BESIDE, with_close_up
from bfslab.problems.boardless.looks import note_on_joining
from bfslab.problems.boardless.run import Run, label
from bfslab.problems.boardless.tree import rows_of, waiting_colors
from bfslab.scene.coloring import round_above
from bfslab.scene.layout import Picture
from bfslab.scene.sketch import NARROW, WIDE, Box, Heat, Mark, Sheet, mark
from bfslab.scene.step_looks import StepLooks
from solvers.states import Jugs, Lock, Tiles
from solvers.states.tiles import estimate
from solvers.tracing.trace import Column

_MOST_ESTIMATED = 22  # of any 8-puzzle
_LEFT, _TOP, _FOOT = 62, 44, 70
_OVER_THE_EDGE = 0.95  # of a cell
_LARGEST_CELL, _ROOMY, _MOST_MARKED = 120, 16, 1000


@dataclass(frozen=True)
class _Axis:
    say: str  # words under `sketch.axis.`
    length: int
    digits: int = 0  # with leading zeros


@dataclass(frozen=True)
class _Chart:
    """Points count from the lower left."""

    across: _Axis
    up: _Axis
    points: Column  # for each entry
    goals: list[tuple[int, int]]
    dead: list[tuple[int, int]]
    counts: bool = False
    wraps: bool = False  # whether opposite sides are neighbors


def map_of(run: Run, steps: StepLooks) -> list[Picture]:
    """None for words, which have no coordinates."""
    makers: dict[type, Callable[[Any, Run], _Chart]] = {Jugs: _of_jugs, Lock: _of_lock, Tiles: _of_tiles}
    if type(run.puzzle) not in makers:
        return []
    chart = makers[type(run.puzzle)](run.puzzle, run)
    spots = (chart.up.length - 1 - chart.points[:, 1]) * chart.across.length + chart.points[:, 0]
    note_on_joining(run, steps, "spot", spots)
    sheets = [with_close_up(run, _sheet(run, chart, WIDE, BESIDE)), _sheet(run, chart, NARROW, NARROW[0])]
    if chart.counts:
        most = int(np.bincount(spots[np.unique(run.entries.place, return_index=True)[1]]).max())
        legend = ("crowd", "current", "route")
        return [sketched("map", run, sheets, legend, layer="count", scale="crowd", low=1, high=most)]
    queued, dead = ("queued",) * _is_roomy(run, chart), ("dead",) * bool(chart.dead)
    return [sketched("map", run, sheets, ("distance", *queued, "current", "goal", *dead, "route"))]


def _points(run: Run, point: Callable[[Any], tuple[int, int]]) -> Column:
    return np.array([point(run.state(entry)) for entry in range(len(run.entries))])


def _of_jugs(jugs: Jugs, run: Run) -> _Chart:
    """With three jugs, a cell stands for all the levels of the third."""
    (high, wide, *_), amount = jugs.sizes, jugs.amount
    goals = [
        *((amount, y) for y in range(high + 1) if amount <= wide),
        *((x, amount) for x in range(wide + 1) if amount <= high),
    ]
    up = _Axis("jug_a" if len(jugs.sizes) == 2 else "jug_a_of_three", high + 1)
    return _Chart(_Axis("jug_b", wide + 1), up, _points(run, lambda levels: levels[1::-1]), goals, [])


def _of_lock(lock: Lock, run: Run) -> _Chart:
    first = len(lock.goal) // 2
    last = len(lock.goal) - first

    def point(code: str) -> tuple[int, int]:
        return int(code[first:]), int(code[:first] or 0)

    axes = _Axis(f"last_{last}", 10**last, last), _Axis(f"first_{first}", 10**first, first)
    return _Chart(
        *axes, _points(run, point), [point(lock.goal)], [*map(point, sorted(lock.dead))], wraps=True
    )


def _of_tiles(tiles: Tiles, run: Run) -> _Chart:
    points = np.column_stack([rows_of(run), estimates_of(tiles, run)])
    # As far as BFS can get, so that the maps of two searches have the same axes.
    layers = (run.trace.answer or 0) + 1
    reach = layers, min(estimate(tiles, tiles.start) + layers, _MOST_ESTIMATED)
    across, up = (np.maximum(points.max(axis=0), reach) + 1).tolist()
    axis = _Axis("layer" if run.far_side is None else "row", across)
    return _Chart(axis, _Axis("estimate", up), points, [], [], counts=True)


def estimates_of(tiles: Tiles, run: Run) -> list[int]:
    return [estimate(tiles, run.state(entry)) for entry in range(len(run.entries))]


def _is_roomy(run: Run, chart: _Chart) -> bool:
    """Whether each cell is one state, and large enough for the queue's colors."""
    is_exact = not chart.counts and chart.up.say != "jug_a_of_three"
    return is_exact and max(chart.across.length, chart.up.length) <= 24 and len(run.entries) <= _MOST_MARKED


def _sheet(run: Run, chart: _Chart, size: tuple[int, int], width: float) -> Sheet:
    columns, rows = chart.across.length, chart.up.length
    across = min((width - _LEFT - 16) / columns, _LARGEST_CELL)
    down = min((size[1] - _TOP - _FOOT) / rows, _LARGEST_CELL)
    across, down = min(across, max(down, 200 / columns)), min(down, max(across, 200 / rows))
    left = _LEFT + (width - _LEFT - 16 - across * columns) / 2
    floor = (size[1] + _TOP - _FOOT + down * rows) / 2
    right, top = left + across * columns, floor - down * rows

    def cell(x: float, y: float, least: float = 0) -> Box:
        return left + (x + 0.5) * across, floor - (y + 0.5) * down, max(across, least), max(down, least)

    gap = 12 * chart.wraps  # for the arrows over the edge
    marks = [
        label((left + right) / 2, floor + 46 + gap, width - 20, 25, say=f"axis.{chart.across.say}"),
        label(max(left - 52, 4), top - 24, width - left, 25, align=0, say=f"axis.{chart.up.say}"),
    ]
    for x, text in _ticks(chart.across, across, 48):
        marks.append(label(cell(x, 0)[0], floor + 18 + gap, 60, 22, color="muted", text=text))
    for y, text in _ticks(chart.up, down, 30):
        marks.append(label(left - 8 - gap, cell(0, y)[1], 52, 22, color="muted", align=1, text=text))
    if _is_roomy(run, chart):
        for entry, point in enumerate(chart.points.tolist()):
            marks += [
                mark("box", *cell(*point), fill=fill, since=since, until=until)
                for fill, since, until in waiting_colors(run, entry)
            ]
    marks += [mark("box", *cell(*point, 7), fill="wall") for point in chart.dead[:_MOST_MARKED]]
    if min(across, down) >= _ROOMY:
        marks += [
            mark("line", x, top, x, floor, color="page", weight=2)
            for x in np.arange(1, columns) * across + left
        ]
        marks += [
            mark("line", left, y, right, y, color="page", weight=2) for y in np.arange(1, rows) * down + top
        ]
    for point in chart.goals[:: ceil(len(chart.goals) / 80) or 1]:
        *middle, wide, high = cell(*point, 20)
        marks.append(mark("box", *middle, wide - 8, high - 8, color="goal", weight=3.5))
    for tail, tip in _legs(chart, run.route[:_MOST_MARKED]):
        marks += _arrow(cell(*tail), cell(*tip), len(run.trace))
    heat = Heat(
        ((left + right) / 2, (top + floor) / 2, right - left, floor - top), rows, columns, chart.counts
    )
    return Sheet(*size, marks, heat=heat)


def _ticks(axis: _Axis, pitch: float, room: float) -> list[tuple[int, str]]:
    numbers = range(0, axis.length, round_above(room / pitch)) if axis.say != "first_0" else ()
    return [(number, str(number).zfill(axis.digits)) for number in numbers]


def _legs(chart: _Chart, route: list[int]) -> Iterator[tuple[Column, Column]]:
    """A move from one side to the opposite one goes out over the edge, and comes in over the other."""
    sides = np.array([chart.across.length, chart.up.length])
    for one, other in pairwise(chart.points[route]):
        beyond = np.sign(one - other) * (abs(one - other) == sides - 1) * chart.wraps * _OVER_THE_EDGE
        yield from [(one, one + beyond), (other - beyond, other)] if beyond.any() else [(one, other)]


def _arrow(one: Box, other: Box, since: int) -> list[Mark]:
    """It leaves the middles of roomy cells clear for their numbers."""
    tail, tip, side = np.array(one[:2]), np.array(other[:2]), min(one[2:])
    if not (length := np.hypot(*(tip - tail))):
        return []
    clear = (tip - tail) / length * side * 0.26 * (side >= 30)
    ends = [*(tail + clear).tolist(), *(tip - clear).tolist()]
    return [mark("arrow" if side >= 30 else "line", *ends, color="route", weight=4.5, since=since)]
