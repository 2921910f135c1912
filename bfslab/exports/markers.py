"""The marks that can be dragged, painted as assets/player/board/markers.js paints them."""

from typing import Any

from bfslab.exports.areas import Point, Spot, is_one_row
from bfslab.exports.pen import PIXEL, Pen
from bfslab.problems.view import View
from bfslab.scene.board import Marker
from bfslab.scene.replay import Replay

_MOST_PIPS = 12  # more are one arc


def paint_marker(
    pen: Pen, replay: Replay, view: View[Any], marker: Marker, spot: Spot, makes_room: bool
) -> None:
    (x, y), panel, roomy = pen.area.center(spot), pen.area.panel, pen.side > 20 * PIXEL
    if marker.glyph:
        size = max(pen.side * (0.45 if makes_room else 0.85), (2.2 if marker.badge else 1.2) * pen.em)
        shift = pen.side * 0.3 if makes_room and roomy else 0
        radius = max(0.27 * size, 0.8 * pen.em) if marker.badge else 0
        pen.glyph(view.palette.glyphs[marker.glyph], (x + shift, y - shift + radius / 2), size)
        if marker.badge:
            center = x + shift + 0.26 * size, y - shift - 0.26 * size
            _badge(pen, center, radius, replay.register(marker.badge), replay.register(marker.filled))
        return
    inward = -1 if panel.corner and not is_one_row(panel) else 1
    if is_one_row(panel):
        radius = 0.7 * pen.em
        y += pen.height / 2 + radius + 3 * PIXEL
    else:
        radius = max(0.5 * pen.em, min(pen.side * 0.17, pen.em))
        x, y = (x - inward * pen.width * 0.32, y - pen.height * 0.32) if roomy else (x, y)
    # Letters on one cell stand side by side.
    earlier, cell = view.markers[: view.markers.index(marker)], replay.register(marker.name)
    x += inward * 2 * radius * sum(replay.register(other.name) == cell for other in earlier if other.letter)
    pen.disc((x, y), radius, "digit", "white")
    pen.write(marker.letter, (x, y), radius * 1.4, "white")


def _badge(pen: Pen, center: Point, radius: float, number: int, filled: int) -> None:
    """A number in a ring of as many pips."""
    pen.disc(center, radius, "digit", "white")
    (x, y), outer, turn, gap = center, 0.88 * radius, 360 / number, 8 * (number <= _MOST_PIPS)
    for pip in range(number):
        box, color = (
            (x - outer, y - outer, x + outer, y + outer),
            pen.colors["fed" if pip < filled else "unfed"],
        )
        pen.draw.arc(box, pip * turn + gap - 90, (pip + 1) * turn - gap - 90, color, round(0.24 * radius))
    pen.write(str(number), center, radius * (0.85 if number > 9 else 1.1), "white")
