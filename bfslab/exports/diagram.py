"""A graph as vertices and edges, painted as assets/player/board/diagram.js paints it."""

from itertools import pairwise
from math import ceil, dist

import numpy as np

from bfslab.exports.areas import Area, number_label
from bfslab.exports.captions import Captions
from bfslab.exports.pen import PIXEL
from bfslab.exports.vertices import SMALLEST_LABEL, TINIEST, Vertices
from bfslab.scene.effects import NONE
from bfslab.scene.network import ESTIMATE_SIZE, Diagram, curve_of
from solvers.tracing.trace import Column

_MOST_EDGES = 2500  # of more, only the tree and the current edge are drawn
_MOST_ENLARGED = 2.6


Strokes = dict[tuple[int, float, bool], tuple[list[list[float]], list[float]]]


class DiagramPainter:
    """`strokes` keeps each edge's lines and arrowhead from one frame of an animation to the next."""

    def __init__(self, vertices: Vertices, captions: Captions, strokes: Strokes) -> None:
        self.vertices, self.captions, self.strokes = vertices, captions, strokes
        self.pen, self.replay = vertices.pen, vertices.replay
        area, run = self.pen.area, self.replay.run
        assert area.panel.diagram and run.board.network and run.layout.walk
        self.diagram, self.edges, self.walk = area.panel.diagram, run.board.network.edges, run.layout.walk
        self.estimates = run.board.network.estimates
        self.scale, self.origin = _fitted(self.diagram, area)
        self.radius = max(2 * PIXEL, self.diagram.radius * self.scale)
        self.centers = [self._on_image(x, y) for x, y in self.diagram.points]
        self.letter, half = self.diagram.letter * self.scale, self.diagram.half * self.scale
        self.halves = [half or vertices.half_width(at, self.radius) for at in range(len(self.centers))]

    def paint(self) -> None:
        self._layers()
        self._edges()
        self._weights()
        self._estimates()
        for vertex, center in enumerate(self.centers):
            self.vertices.paint(vertex, center, self.radius, self.halves[vertex], 0.85 * self.letter)
        for vertex, (right, down, width) in enumerate(self.diagram.names) if self.letter >= TINIEST else ():
            x, y = self.diagram.points[vertex]
            name, middle = self.vertices.names[vertex], self._on_image(x + right, y + down)
            self.vertices.label(name, middle, self.letter, width * self.scale, "ink")
        for vertex, center in enumerate(self.centers):
            self.vertices.badges(vertex, center, self.radius, self.halves[vertex], self.letter > 0)

    def _on_image(self, x: float, y: float) -> tuple[float, float]:
        return self.origin[0] + x * self.scale, self.origin[1] + y * self.scale

    def _layers(self) -> None:
        pen, area, size = self.pen, self.pen.area, 0.9 * self.pen.em
        xs = [self._on_image(x, 0)[0] for x, _ in self.diagram.columns]
        width = abs(xs[1] - xs[0]) if len(xs) > 1 else 6 * self.radius
        for x in xs[::2] if width > 6 * PIXEL else ():
            pen.draw.rectangle(
                (x - width / 2, area.y, x + width / 2, area.y + area.height), pen.colors["panel"]
            )
        for x, (_, layer) in [*zip(xs, self.diagram.columns, strict=True)][
            :: ceil(2.2 * size / max(width, 0.01))
        ]:
            full = (
                self.captions.say("unreached") if layer == NONE else self.captions.say("layer", number=layer)
            )
            short = "∞" if layer == NONE else number_label(layer)
            pen.write(full if width > 5.2 * size else short, (x, area.y + size), size, "muted")

    def _edges(self) -> None:
        walk, replay = self.walk, self.replay
        tree = {walk.edge[entry] for entry in replay.layer("via") if entry != NONE}
        tried = {edge for edge, step in zip(walk.edge, walk.tried_at, strict=True) if step <= replay.step}
        thin = max(0.3 * PIXEL, min(self.radius / 12, 2 * PIXEL))
        for edge in range(len(self.edges)) if len(self.edges) <= _MOST_EDGES else ():
            if edge not in tree:
                self._stroke(edge, "faint", thin, dashed=edge in tried and self.radius >= SMALLEST_LABEL)
        for edge in tree:
            self._stroke(edge, "tree", 2.4 * thin)
        if way := replay.run.steps.paths.get(replay.step - 1):
            entries = sorted(
                zip(walk.edge, walk.owner, walk.neighbor, strict=True), key=lambda each: each[0] in tree
            )
            between = {(owner, neighbor): edge for edge, owner, neighbor in entries}
            for move in pairwise(way):
                self._stroke(between[move], "route", max(3 * PIXEL, 3.2 * thin))
        if replay.step and (entry := replay.number("entry")) != NONE:
            self._stroke(walk.edge[entry], "current", max(2.5 * PIXEL, 2.4 * thin))

    def _curve(self, edge: int, shares: Column) -> Column:
        source, target, _ = self.edges[edge]
        curve = curve_of(self.diagram, source, target, self.diagram.bends[edge], shares)
        return np.asarray(curve * self.scale + self.origin)

    def _stroke(self, edge: int, color: str, thickness: float, dashed: bool = False) -> None:
        if (key := (edge, thickness, dashed)) not in self.strokes:
            self.strokes[key] = self._laid_out(*key)
        lines, head = self.strokes[key]
        for line in lines:
            self.pen.draw.line(line, self.pen.colors[color], round(thickness), joint="curve")
        if head:
            self.pen.draw.polygon(head, self.pen.colors[color])

    def _laid_out(self, edge: int, thickness: float, dashed: bool) -> tuple[list[list[float]], list[float]]:
        source, target, _ = self.edges[edge]
        length = dist(self.centers[source], self.centers[target]) or 4 * self.radius
        points = self._curve(edge, np.linspace(0, 1, max(12, round(length / 4 / thickness))))
        head: list[float] = []
        if self.walk.one_way and self.radius >= 5 * PIXEL:
            points, head = self._arrowhead(edge, 0.32 * self.radius + 1.4 * thickness, points)
        if dashed:
            return points[: len(points) // 2 * 2].reshape(-1, 4).tolist(), head
        is_straight = source != target and not self.diagram.bends[edge]
        return [(points[[0, -1]] if is_straight else points).ravel().tolist()], head

    def _arrowhead(self, edge: int, length: float, points: Column) -> tuple[Column, list[float]]:
        """The points of the line that leads up to it, and its corners."""
        target = self.edges[edge][1]

        def outside(spots: Column, gap: float) -> Column:
            across, down = np.abs(spots - self.centers[target]).T
            clear = (
                np.hypot(np.maximum(across - self.halves[target] + self.radius, 0), down) > self.radius + gap
            )
            return spots[: np.flatnonzero(clear).max(initial=0) + 1]

        fine = self._curve(edge, np.linspace(0, 1, 200))
        tip, base = outside(fine, 0)[-1], outside(fine, length)[-1]
        side = (tip - base)[::-1] * (0.42, -0.42)
        return np.vstack([outside(points, length), base]), np.ravel([tip, base + side, base - side]).tolist()

    @property
    def _weight_size(self) -> float:
        """0 where weights would be too small to read."""
        size = min(0.85 * self.letter or 0.8 * self.radius, 1.15 * self.pen.em)
        return size if size >= (TINIEST if self.letter else SMALLEST_LABEL) else 0

    def _estimates(self) -> None:
        size, diagram = ESTIMATE_SIZE * self._weight_size, self.diagram
        if not size or diagram.columns or "estimates" in self.replay.run.layout.unused:
            return
        for vertex, estimate in enumerate(self.estimates):
            spot = diagram.estimates[vertex] if diagram.estimates else (0, 1.6 * diagram.radius)
            center, is_high = (
                self._on_image(*np.add(diagram.points[vertex], spot)),
                vertex in diagram.too_high,
            )
            text = f"h={number_label(estimate)}"
            if is_high:
                self.vertices.pill(
                    center, size * (0.3 * len(text) + 0.35), 0.6 * size, self.pen.colors["too_high"]
                )
            self.pen.write(text, center, size, "white" if is_high else "estimate")

    def _weights(self) -> None:
        if not (size := self._weight_size) or all(weight == 1 for *_, weight in self.edges):
            return
        for edge, (*_, weight) in enumerate(self.edges):
            (x, y), text = self._curve(edge, np.array([self.diagram.labels[edge]]))[0], number_label(weight)
            self.vertices.pill((x, y), size * (0.3 * len(text) + 0.35), 0.6 * size, self.pen.colors["page"])
            self.pen.write(text, (x, y), size, "ink")


def _fitted(diagram: Diagram, area: Area) -> tuple[float, Column]:
    """The sheet's scale and corner. Nobody draws in a picture, so a small graph may fill it."""
    points, size = np.array(diagram.points), np.array([area.width, area.height])
    margin = 2.2 * diagram.radius + max(map(abs, (0, *diagram.bends)))
    scale = min(*(size / (np.ptp(points, axis=0) + 2 * margin)), _MOST_ENLARGED * area.cell_width)
    if diagram.columns or diagram.names or diagram.estimates or scale <= area.cell_width:
        return area.cell_width, np.array([area.x, area.y])
    return scale, (area.x, area.y) + (size - scale * (points.min(axis=0) + points.max(axis=0))) / 2
