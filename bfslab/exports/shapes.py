"""A picture's shapes, painted as assets/player/board/shapes.js paints them."""

from collections.abc import Sequence
from itertools import pairwise

from bfslab.exports.areas import Point
from bfslab.exports.pen import PIXEL, Pen
from bfslab.scene.shapes import Shapes

_ROOMY = 36 * PIXEL  # across a cell


def paint_shapes(pen: Pen, all_shapes: Sequence[Shapes], step: int, *kinds: str) -> None:
    for shapes in (shapes for shapes in all_shapes if shapes.kind in kinds):
        shown = shapes.shown_at(step)
        centers = [pen.area.center(shapes.spots[index]) for index in shown]
        if shapes.kind == "trail":
            _trail(pen, centers, shapes)
        for index, center in zip(shown, centers, strict=True):
            if shapes.kind == "discs":
                _disc(pen, center, shapes, str(shapes.labels[index]))
            elif shapes.kind == "rings":
                _ring(pen, center, shapes.color)
            elif shapes.kind == "patches":
                _patch(pen, center, shapes.color)


def _trail(pen: Pen, centers: list[Point], shapes: Shapes) -> None:
    """An arrowhead stands before the spot at which a step's part of the trail ends."""
    width, lines = max(1.5 * PIXEL, min(pen.side * 0.07, 0.7 * pen.em)), [centers] if centers else []
    for index, ((from_x, from_y), (x, y)) in enumerate(pairwise(centers), 1) if pen.side >= _ROOMY else ():
        if shapes.steps[index] not in shapes.steps[index + 1 : index + 2]:
            dx, dy, head = x - from_x, y - from_y, ((0.6, 0.17), (0.42, 0), (0.6, -0.17))
            lines.append([(x - back * dx + aside * dy, y - back * dy - aside * dx) for back, aside in head])
    for ink, thickness in (("ink", width + min(2 * PIXEL, width / 2)), (shapes.color, width)):
        for line in lines:
            pen.draw.line(line, pen.colors[ink], round(thickness), joint="curve")


def _disc(pen: Pen, center: Point, shapes: Shapes, label: str) -> None:
    radius = pen.side * (0.42 if pen.side < _ROOMY else 0.27)
    pen.disc(center, radius, shapes.color, "ink" if radius > 5 * PIXEL else "")
    if (size := radius * min(1.25, 2.9 / len(label))) >= 8 * PIXEL:
        pen.write(label, center, size, shapes.ink)


def _ring(pen: Pen, center: Point, color: str) -> None:
    (x, y), width = center, max(2 * PIXEL, pen.side * 0.09)
    for ink, grow in (("digit", PIXEL), (color, 0)):
        radius = max(pen.side * 0.48, 4 * PIXEL) + grow
        box = x - radius, y - radius, x + radius, y + radius
        pen.draw.ellipse(box, None, pen.colors[ink], round(width + 2 * grow))


def _patch(pen: Pen, center: Point, color: str) -> None:
    (x, y), half = center, pen.side / 2
    pen.draw.rectangle((x - half, y - half, x + half, y + half), pen.colors[color])
    for line in ((-1, 0, 0, -1), (-1, 1, 1, -1), (0, 1, 1, 0)):
        ends = [middle + half * part for middle, part in zip(center * 2, line, strict=True)]
        pen.draw.line(ends, pen.colors["good"], round(max(PIXEL, pen.side * 0.03)))
