"""A graph as the player and the editor know it. Vertices and edges go by their numbers."""

from dataclasses import dataclass

import numpy as np

from solvers.tracing.trace import Column

Point = tuple[float, float]
ESTIMATE_SIZE = 0.9  # of a weight's letters, as in assets/player/board/diagram.js


@dataclass(frozen=True)
class Network:
    """What can be edited."""

    names: tuple[str, ...]
    edges: tuple[tuple[int, int, int], ...]  # source, target, weight
    directed: bool
    listed: tuple[tuple[int, ...], ...]  # each vertex's neighbors, if they have an order of their own
    points: tuple[Point, ...]  # none, if the graph is too large to be drawn
    estimates: tuple[float, ...] = ()  # each vertex's, if they are given


@dataclass(frozen=True)
class Walk:
    """The entries of the adjacency lists, list after list, and when a run first tries each."""

    owner: list[int]
    neighbor: list[int]
    edge: list[int]
    tried_at: list[int]  # a number of steps taken; past the run's end for an entry that is never tried
    one_way: bool


@dataclass(frozen=True)
class Diagram:
    """Where a picture has each vertex, and how it curves each edge."""

    points: tuple[Point, ...]
    bends: tuple[int, ...]  # how far an edge's middle lies to the right of a straight line
    labels: tuple[float, ...]  # at what share of its way an edge's weight stands
    radius: float
    columns: tuple[tuple[float, int], ...] = ()  # the x and the number of each layer; -1 for the unreached
    # Long names stand beside their vertices, which then hold their numbers.
    names: tuple[tuple[float, ...], ...] = ()  # how far right of and below its vertex each is, and its width
    letter: float = 0  # the height of their letters
    half: float = 0  # half a vertex's width
    estimates: tuple[tuple[float, ...], ...] = ()  # how far right of and below its vertex each stands
    too_high: tuple[int, ...] = ()  # the vertices whose estimates are


def curve_of(diagram: Diagram, source: int, target: int, bend: float, shares: Column) -> Column:
    """The points at these shares of an edge's way, as assets/player/board/curves.js has them."""
    start, end, share = np.array(diagram.points[source]), np.array(diagram.points[target]), shares[:, None]
    if source == target:
        size, turn = 0.6 * diagram.radius + bend, 2 * np.pi * share
        return np.asarray(
            start + size * np.hstack([np.sin(turn), 1 - np.cos(turn)]) + (0, 0.7 * diagram.radius)
        )
    control = (start + end) / 2 + 2 * bend * (end - start)[::-1] * (-1, 1) / max(np.hypot(*(end - start)), 1)
    return np.asarray((1 - share) ** 2 * start + 2 * share * (1 - share) * control + share**2 * end)
