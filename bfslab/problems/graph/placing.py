"""Where vertices stand on the sheet: as a textbook would draw them, or in layers."""

from functools import lru_cache
from typing import Any

import numpy as np

from bfslab.problems.graph.curving import Pairs, beside, least_gap
from bfslab.problems.graph.lettering import Texts, lettered
from bfslab.scene.network import Diagram, Point
from solvers.graph.puzzle import SHEET
from solvers.tracing.trace import Column

MOST_DRAWN = 100  # a larger graph is shown only in layers, as a matrix and as lists
_MARGIN, _RIM = 85, 60  # the second is the least, which still holds a vertex's badges
_LONGEST_EDGE = 330  # so that a tiny graph doesn't fly apart
_TRIES = 300  # divided by the number of vertices
_ROUNDS, _FINALISTS = 150, 4


@lru_cache(maxsize=64)
def laid_out(pairs: Pairs, texts: Texts) -> tuple[Point, ...]:
    """Of several layouts the tidiest, turned so that it lies level with vertex 0 on the left."""
    size, crowded = len(texts.names), texts.are_crowding(pairs)
    edges = np.array(sorted({(min(pair), max(pair)) for pair in pairs if pair[0] != pair[1]}), int).reshape(
        -1, 2
    )
    turns = np.linspace(0, 2 * np.pi, size, endpoint=False)
    circle = np.column_stack([np.cos(turns), np.sin(turns)])
    starts = np.array([circle, *np.random.RandomState(0).rand(min(_TRIES // size, 24), size, 2)])
    tried = [_on_sheet(_level(each, edges), edges, crowded) for each in _relaxed(starts, _hops(size, edges))]
    tried.sort(key=lambda points: _untidiness(points, edges))
    share = (np.prod(SHEET) / size) ** 0.5
    if not crowded:
        return _parted(tried[0], np.full((size, 2), min(130, 0.62 * share)))
    # The texts need the whole sheet, and a long name a wider part of it.
    rooms = np.column_stack([0.75 + 0.07 * np.array(texts.names), np.full(size, 0.8)]) * min(share, 240)
    layouts = [_parted(points, fill * rooms) for fill in (1, 0.85, 0.7) for points in tried[:_FINALISTS]]
    faults = [_untidiness(np.array(points), edges)[0] for points in layouts]
    tidiest = [points for points, count in zip(layouts, faults, strict=True) if count == min(faults)]
    return max(tidiest[:_FINALISTS], key=lambda points: lettered(points, pairs, texts).radius)


def in_layers(layers: list[list[int]], unreached: list[int], pairs: Pairs, texts: Texts) -> Diagram:
    """A column for each layer, and a last one for the vertices that are in none."""
    columns = [*layers, unreached] if unreached else layers
    gaps = np.maximum([len(columns) - 1, max(map(len, columns)) - 1], 1)
    across, down = np.minimum(np.subtract(SHEET, 2 * _MARGIN) / gaps, (260, 170)).tolist()
    xs = [round(SHEET[0] / 2 + across * (at - (len(columns) - 1) / 2), 2) for at in range(len(columns))]
    placed = {
        vertex: (x, round(SHEET[1] / 2 + 15 + down * (row - (len(column) - 1) / 2), 2))
        for x, column in zip(xs, columns, strict=True)
        for row, vertex in enumerate(column)
    }
    heads = tuple(zip(xs, [*range(len(layers)), -1], strict=False))
    return lettered(tuple(placed[vertex] for vertex in sorted(placed)), pairs, texts, heads)


def _hops(size: int, edges: Column) -> Column:
    """The fewest edges between each two vertices. Separate components are kept apart."""
    hops = np.where(np.eye(size), 0, np.inf)
    hops[edges[:, 0], edges[:, 1]] = hops[edges[:, 1], edges[:, 0]] = 1
    for via in range(size):
        hops = np.minimum(hops, hops[:, [via]] + hops[via])
    return np.where(np.isinf(hops), 1 + 0.6 * hops[np.isfinite(hops)].max(), hops)


def _relaxed(layouts: Column, hops: Column) -> Column:
    """Stress majorization: each round brings the distances in every layout nearer to the hops."""
    pulls = np.divide(1, hops, out=np.zeros_like(hops), where=hops > 0)
    solving = np.linalg.pinv(np.diag((pulls**2).sum(axis=1)) - pulls**2)
    spots = layouts @ (1, 1j)
    for _ in range(_ROUNDS):
        apart = spots[:, :, None] - spots[:, None]
        spots = (apart * (pulls / np.maximum(abs(apart), 1e-9))).sum(axis=2) @ solving
    return np.stack([spots.real, spots.imag], axis=2)


def _level(points: Column, edges: Column) -> Column:
    """Turned to be wider than high, with as many level and upright edges as can be."""
    turned = (points @ (1, 1j))[None] * np.exp(1j * np.radians(np.arange(180)))[:, None]
    squareness = np.cos(2 * np.angle(turned[:, edges[:, 0]] - turned[:, edges[:, 1]])) ** 40
    extent = np.maximum(np.ptp(turned.real, axis=1) / SHEET[0], np.ptp(turned.imag, axis=1) / SHEET[1])
    best = turned[np.argmax(squareness.sum(axis=1) / max(len(edges), 1) - extent / max(extent.min(), 1e-9))]
    level: Any = np.column_stack([best.real, best.imag])
    level -= (level.max(axis=0) + level.min(axis=0)) / 2
    return np.asarray(level * np.where(level[0] > 0, -1, 1))


def _on_sheet(points: Column, edges: Column, crowded: bool) -> Column:
    scales = np.subtract(SHEET, 2 * _MARGIN) / np.maximum(np.ptp(points, axis=0), 1e-9)
    usual = np.hypot(*(points[edges[:, 0]] - points[edges[:, 1]]).T).mean() if len(edges) else 1.5
    scale = min(scales.min(), _LONGEST_EDGE / usual)
    return np.asarray(points * np.minimum(scales, (2 if crowded else 1.25) * scale) + np.divide(SHEET, 2))


def _parted(points: Column, rooms: Column) -> tuple[Point, ...]:
    """Vertices that crowd each other are pushed apart, until each has an oval of its room's size."""
    needs = (rooms[:, None] + rooms) / 2
    for _ in range(80):
        apart = points[:, None] - points
        gaps = np.maximum(np.linalg.norm(apart / needs, axis=2, keepdims=True), 1e-6)
        points = points + 0.3 * (apart / gaps * np.maximum(1 - gaps, 0)).sum(axis=1)
        points = points.clip(_RIM, np.subtract(SHEET, _RIM))
    return tuple((x, y) for x, y in points.round().astype(int).tolist())


def _untidiness(points: Column, edges: Column) -> tuple[int, float]:
    """Crossings and vertices that lie on edges; then, how close the closest two vertices are."""
    besides = [beside(points, *points[edge]) for edge in edges]
    touched = sum(
        np.count_nonzero((along > 0.05) & (along < 0.95) & (abs(aside) < 30)) for along, aside in besides
    )
    sides = np.array([aside.round() for _, aside in besides]).reshape(-1, len(points))
    straddles = sides[:, edges[:, 0]] * sides[:, edges[:, 1]] < 0
    return int(np.count_nonzero(straddles & straddles.T) + 2 * touched), -round(least_gap(points), -1)
