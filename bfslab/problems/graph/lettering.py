"""Where weights, estimates and long names are written, so that they cover no edge, vertex or other text.

A box is its middle's x and y, and half of its width and height.
"""

from dataclasses import dataclass, replace
from functools import lru_cache
from unicodedata import east_asian_width

import numpy as np

from bfslab.problems.graph.curving import Columns, Pairs, diagram_of, radius_for
from bfslab.scene.network import ESTIMATE_SIZE, Diagram, Point, curve_of
from solvers.graph.puzzle import SHEET
from solvers.tracing.trace import Column

_LARGEST, _SMALLEST = 30, 18  # the height of a long name's letters, or else a vertex's radius
_FEW_NAMES, _MOST_NAMES, _MOST_EDGES = 12, 50, 120
_LONGEST_NAME = 9  # in letter heights; a longer one shrinks, and is then cut
_SHARES = np.array([0.5, 0.44, 0.56, 0.38, 0.62, 0.31, 0.69, 0.24, 0.76])
_WAYS = np.exp(1j * np.radians([way * turn + 90 for turn in range(0, 181, 15) for way in (1, -1)][1:-1]))
_HEADS = 40  # the room for the layers' numbers


@dataclass(frozen=True)
class Texts:
    """What a picture has to write. Widths are in letter heights."""

    names: tuple[float, ...]
    weights: tuple[float, ...]  # none, if all are 1
    number: float  # the widest that a vertex gets
    marked: tuple[int, ...] = ()  # the start and the exit
    estimates: tuple[float, ...] = ()

    @property
    def stand_beside(self) -> bool:
        """Whether the names are too long for their vertices, which are smaller if they are many."""
        return max(self.names) > (3.5 if len(self.names) <= _FEW_NAMES else 1.9)

    def are_crowding(self, pairs: Pairs) -> bool:
        """Whether the texts must have a say in the layout, and are few enough to be given room."""
        has_many_weights = bool(self.weights or self.estimates) and len(self.names) > _FEW_NAMES
        is_small = len(self.names) <= _MOST_NAMES and len(pairs) <= _MOST_EDGES
        return is_small and (self.stand_beside or has_many_weights)


def width_of(text: str) -> float:
    """A little more than most fonts take. Both painters shrink a name that would take more."""

    def width(letter: str) -> float:
        if east_asian_width(letter) in "WF" or letter in "mwMW":
            return 0.96
        return 0.36 if letter in " .,'-Ifijlrt" else 0.7 if letter.isupper() else 0.58

    return min(sum(map(width, text)), _LONGEST_NAME)


@lru_cache(maxsize=64)
def lettered(points: tuple[Point, ...], pairs: Pairs, texts: Texts, columns: Columns = ()) -> Diagram:
    """In the largest size that leaves nothing covered, or little enough."""
    if not texts.are_crowding(pairs):
        diagram = diagram_of(points, pairs, columns, radius_for(points, columns))
        has_texts = (texts.weights or texts.estimates) and len(pairs) <= _MOST_EDGES
        return _written(diagram, pairs, texts)[1] if has_texts else diagram
    largest = round(radius_for(points, columns) * (1.9 if texts.stand_beside else 1), 2)
    size, tried = min(_LARGEST, largest), []
    while True:
        covered, diagram = _written(_sized(size, points, pairs, texts, columns), pairs, texts)
        # Where stored positions or crossing edges leave no way out, tiny letters would help nobody.
        tried.append((covered / size**2 - 0.02 * size, diagram))
        if not covered or size <= _SMALLEST:
            return min(tried, key=lambda each: each[0])[1]
        size = max(
            _SMALLEST, size - 2 * (1 + covered // size**2)
        )  # the more is covered, the longer the stride


def _sized(size: float, points: tuple[Point, ...], pairs: Pairs, texts: Texts, columns: Columns) -> Diagram:
    if not texts.stand_beside:
        return diagram_of(points, pairs, columns, size)
    radius = round(0.72 * size, 2)
    half = max(radius, round((0.42 * texts.number + 0.25) * size, 2))
    return replace(diagram_of(points, pairs, columns, half), radius=radius, letter=size, half=half)


def _written(diagram: Diagram, pairs: Pairs, texts: Texts) -> tuple[float, Diagram]:
    """The area that is still covered, and the diagram with each text in its best place."""
    edges = [(*pair, bend) for pair, bend in zip(pairs, diagram.bends, strict=True)]
    lines = [_boxes(curve_of(diagram, *edge, np.linspace(0, 1, 40)), 4, 4) for edge in edges]
    vertices, badges = _vertices(diagram, texts)
    size = 0.85 * diagram.letter or 0.8 * diagram.radius
    # With this much clear, a road shows on both sides of its weight, and no name seems another vertex's.
    around = vertices + np.array([0, 0, 0.4, 0.4]) * diagram.letter
    fixed = np.vstack([*lines, vertices, around, badges, _surroundings(diagram)])
    choices, costs = [], []
    for edge, line, width in zip(edges, lines, texts.weights, strict=False):
        boxes = _boxes(curve_of(diagram, *edge, _SHARES), size * (width / 2 + 0.1), 0.5 * size)
        choices.append(boxes)
        costs.append(_covered(boxes, fixed) - _covered(boxes, line))
    # A vertex's estimate stands under its long name, and the two move as one.
    small = ESTIMATE_SIZE * size if texts.estimates else 0
    widths = np.maximum(np.multiply(texts.names, diagram.letter), np.multiply(texts.estimates or 0, small))
    for vertex, width in enumerate(widths) if diagram.letter or small else ():
        boxes = _around(vertices[vertex], width / 2, 0.55 * diagram.letter + 0.5 * small)
        choices.append(boxes)
        own = _covered(boxes, np.array([vertices[vertex], around[vertex]]))
        costs.append(_covered(boxes, fixed) - own)
    picks, covered = _picked(choices, costs)
    count = len(texts.weights)
    spots = [
        (boxes[pick, :3] - (*point, 0)) * (1, 1, 2)
        for boxes, pick, point in zip(choices[count:], picks[count:], diagram.points, strict=False)
    ]
    names = [tuple((spot - (0, small / 2, 0)).round(1).tolist()) for spot in spots if diagram.letter]
    estimates = [
        tuple(np.add(spot[:2], (0, 0.55 * diagram.letter)).round(1).tolist()) for spot in spots if small
    ]
    labels = tuple(_SHARES[picks[:count]].tolist()) or diagram.labels
    return covered, replace(diagram, labels=labels, names=tuple(names), estimates=tuple(estimates))


def _vertices(diagram: Diagram, texts: Texts) -> tuple[Column, Column]:
    """Their boxes, and those of their badges, as assets/player/board/vertices.js draws them."""
    points, radius = np.array(diagram.points, float), diagram.radius
    halves = radius * np.clip(np.divide(texts.names, 2) + 0.35, 1, 1.5)
    halves = np.full(len(points), diagram.half) if diagram.letter else halves
    size = 0.65 * radius
    corners = np.column_stack([halves - 0.1 * radius, np.full(len(points), -0.9 * radius)])
    marks = _boxes((points + corners * (-1, 1))[list(texts.marked)], size, size)
    width = size * max(1, 0.6 * texts.number + 0.3)
    numbers = _boxes(points + corners + (width - size, 0), width, size)
    return _boxes(points, halves, radius), marks if diagram.letter else np.vstack([marks, numbers])


def _surroundings(diagram: Diagram) -> Column:
    """Four sheets that touch this one."""
    middles = np.array([(-0.5, 0.5), (1.5, 0.5), (0.5, -0.5), (0.5, 1.5)]) * SHEET
    middles[2, 1] += _HEADS * bool(diagram.columns)
    return _boxes(middles, SHEET[0] / 2, SHEET[1] / 2)


def _around(vertex: Column, across: float, down: float) -> Column:
    """Boxes that touch the vertex: below it first, and then round both sides."""
    corner, straight = 1.15 * vertex[3], (across + vertex[2] - vertex[3], down)
    ways = np.column_stack([_WAYS.real, _WAYS.imag])
    slid = np.clip(ways * (1.15, 2), -1, 1)
    gaps = corner * ways / np.abs(ways).max(axis=1, keepdims=True) ** 0.5
    return _boxes(vertex[:2] + slid * straight + gaps, across, down)


def _picked(choices: list[Column], costs: list[Column]) -> tuple[list[int], float]:
    """Each text in turn takes its best box, given the others, until none would move."""
    picks, taken, covered = [-1] * len(choices), np.zeros((len(choices), 4)), np.zeros(len(choices))
    for _ in range(4):
        before = list(picks)
        for at, (boxes, cost) in enumerate(zip(choices, costs, strict=True)):
            taken[at] = 0
            total = (cost + _covered(boxes, taken)).round()
            picks[at] = int(total.argmin())
            taken[at], covered[at] = boxes[picks[at]], total[picks[at]]
        if picks == before:
            break
    return picks, float(covered.sum())


def _boxes(middles: Column, across: float | Column, down: float) -> Column:
    return np.column_stack(np.broadcast_arrays(*middles.T, across, down))


def _covered(boxes: Column, others: Column) -> Column:
    """For each box, the area that it shares with the others."""
    lows, highs = (boxes[:, :2] - boxes[:, 2:]).T, (boxes[:, :2] + boxes[:, 2:]).T
    x, y, across, down = others.T
    near = (x + across > lows[0].min()) & (x - across < highs[0].max())
    x, y, across, down = others[near & (y + down > lows[1].min()) & (y - down < highs[1].max())].T
    wide = np.minimum.outer(highs[0], x + across) - np.maximum.outer(lows[0], x - across)
    high = np.minimum.outer(highs[1], y + down) - np.maximum.outer(lows[1], y - down)
    return np.asarray((np.maximum(wide, 0) * np.maximum(high, 0)).sum(axis=1))
