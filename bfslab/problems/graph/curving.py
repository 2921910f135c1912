"""Given where the vertices stand: how large they are, and how edges curve."""

from collections import defaultdict

import numpy as np

from bfslab.scene.network import Diagram, Point
from solvers.tracing.trace import Column

MOST_EDGES_DRAWN = 600
_LARGEST_RADIUS = 40

Pairs = tuple[tuple[int, int], ...]
Columns = tuple[tuple[float, int], ...]


def diagram_of(points: tuple[Point, ...], pairs: Pairs, columns: Columns, radius: float) -> Diagram:
    bends = _bends(np.array(points, float), pairs, radius)
    return Diagram(points, bends, (0.5,) * len(pairs), round(radius, 2), columns)


def radius_for(points: tuple[Point, ...], columns: Columns) -> float:
    spots = np.array(points, float)
    radius = min(_LARGEST_RADIUS, 0.31 * (_gap_in_columns(spots) if columns else least_gap(spots)))
    # One vertex that was dropped on another should not shrink them all.
    return radius if columns else max(radius, min(20, 160 / len(points) ** 0.5))


def _gap_in_columns(points: Column) -> float:
    """Thousands of vertices are too many to compare in pairs."""
    across, down = np.diff(points[np.lexsort(points.T[::-1])], axis=0).T
    return float(np.where(across > 0, across, down).min(initial=np.inf))


def least_gap(points: Column) -> float:
    gaps = np.hypot(*(points[:, None] - points).T) + np.diag(np.full(len(points), np.inf))
    return float(gaps.min())


def _bends(points: Column, pairs: Pairs, radius: float) -> tuple[int, ...]:
    """Repeated edges fan out, and an edge goes round a vertex that stands in its way. Loops grow."""
    alike = defaultdict(list)
    for edge, pair in enumerate(pairs):
        alike[min(pair), max(pair)].append(edge)
    bends = [0] * len(pairs)
    for (one, other), edges in alike.items():
        detour = _detour(points, one, other, radius) if one != other and len(pairs) <= MOST_EDGES_DRAWN else 0
        for turn, edge in enumerate(edges):
            fanned = detour + (turn - (len(edges) - 1) / 2) * min(1.1 * radius, 240 / len(edges))
            way = 1 if pairs[edge][0] == one else -1
            bends[edge] = round(min(turn, 4) * radius / 4 if one == other else way * fanned)
    return tuple(bends)


def _detour(points: Column, one: int, other: int, radius: float) -> float:
    """The least bend that clears the other vertices."""
    along, aside = beside(points, points[one], points[other])
    between = (along > 0.02) & (along < 0.98)
    sag = 4 * along[between] * (1 - along[between])
    for bend in (0, *(way * step * radius / 2 for step in range(1, 9) for way in (-1, 1))):
        if (np.abs(aside[between] - bend * sag) > 1.35 * radius).all():
            return float(bend)
    return -2 * radius


def beside(points: Column, start: Column, end: Column) -> tuple[Column, Column]:
    """For each point, its share of the way from start to end, and how far to the right of that way it is."""
    (across, down), length = end - start, max(float(np.hypot(*(end - start))), 1)
    return (points - start) @ (across, down) / length**2, (points - start) @ (-down, across) / length
