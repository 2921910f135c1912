"""A graph's vertices at one step, painted as assets/player/board/vertices.js paints them."""

from typing import Any

import numpy as np

from bfslab.exports.areas import Point, number_label
from bfslab.exports.pen import PIXEL, Pen, font
from bfslab.exports.scenery import inks_of
from bfslab.problems.view import View
from bfslab.scene.coloring import Coloring
from bfslab.scene.effects import NONE
from bfslab.scene.replay import Replay
from solvers.tracing.trace import number_at

SMALLEST_LABEL = 8 * PIXEL
TINIEST = 0.75 * SMALLEST_LABEL
_WIDEST = 1.5  # half a vertex's width, in radii


class Vertices:
    def __init__(self, pen: Pen, replay: Replay, view: View[Any], alarm: int, coloring: Coloring) -> None:
        assert replay.run.board.network
        self.pen, self.replay, self.view, self.alarm = pen, replay, view, alarm
        self.names, panel = replay.run.board.network.names, pen.area.panel
        cells = replay.run.steps.columns["cell"]
        self.queued = {
            cell: color for color, rows in replay.waiting().items() for cell in cells[rows].tolist()
        }
        self.tried = replay.number("cell") if replay.step_look and replay.step_look.probe else NONE
        self.shades = [coloring.colors[ink] for ink in inks_of(replay.layer(panel.layer), panel, coloring)]

    def half_width(self, vertex: int, radius: float) -> float:
        if radius < SMALLEST_LABEL or len(self.names[vertex]) == 1:
            return radius
        needed = font(round(radius)).getlength(self.names[vertex]) / 2 + 0.35 * radius
        return max(radius, min(needed, _WIDEST * radius))

    def paint(self, vertex: int, center: Point, radius: float, half: float, size: float = 0) -> None:
        """With a size, it holds its number in letters of that size, and not its name."""
        pen, queued = self.pen, self.queued.get(vertex, "")
        look = self.view.looks[0][self.replay.layer("piece")[vertex]]
        shaded = self.replay.layer(pen.area.panel.layer)[vertex] != NONE
        plain = self.shades[vertex] if shaded else pen.colors["faint" if radius < 4 * PIXEL else "open"]
        fill, line = (
            pen.colors.get(look.fill or queued, plain),
            max(PIXEL, min(radius / 7, 5 * PIXEL)),
        )
        if queued and look.fill:
            self.pill(center, half + 2 * line, radius + 2 * line, pen.colors[queued])
        ring = "" if radius < 4 * PIXEL else look.ring or "muted"
        self.pill(center, half, radius, fill, ring, line if look.ring else PIXEL)
        if vertex == self.replay.register("focus"):
            self.pill(center, half + line, radius + line, "", "current", line)
        elif vertex == self.tried:
            self._dashed_ring(center, half - radius, radius + line / 2, line)
        if vertex == self.alarm:
            self.pill(center, half + 3 * line, radius + 3 * line, "", "alarm", line)
        if (size or radius) >= TINIEST:
            ink = look.ink or ("digit" if queued or shaded else "ink")
            text = self.number(vertex) if size else self.names[vertex]
            self.label(text, center, size or max(radius, SMALLEST_LABEL), 2 * half - 0.4 * radius, ink)

    def _dashed_ring(self, center: Point, stretch: float, radius: float, line: float) -> None:
        turns = np.linspace(0, 2 * np.pi, 72, endpoint=False) + 0.01
        across = radius * np.cos(turns) + stretch * np.sign(np.cos(turns))
        points = np.column_stack([across, radius * np.sin(turns)]) + center
        for dash in points.reshape(12, -1, 2)[:, :4]:
            self.pen.draw.line(dash.ravel().tolist(), self.pen.colors["current"], round(line))

    def number(self, vertex: int) -> str:
        value = number_at(self.replay.layer(self.pen.area.panel.digits), vertex)
        return "" if value == NONE else number_label(value)

    def badges(self, vertex: int, center: Point, radius: float, half: float, holds_number: bool) -> None:
        """The letters of its marks at its top left, and at its top right its number, unless it holds that."""
        pen, (x, y), text = self.pen, center, self.number(vertex)
        size = 0.65 * radius if holds_number else max(0.46 * radius, 0.5 * pen.em)
        aside, top = half - 0.1 * radius, max(y - 0.9 * radius, size)
        if text and not holds_number and radius >= 1.3 * SMALLEST_LABEL:
            width = max(size, font(round(1.4 * size)).getlength(text) / 2 + 0.3 * size)
            middle = min(x + aside + width - size, pen.area.x + pen.area.width - PIXEL - width)
            self.pill((middle, top), width, size, pen.colors["white"], "digit", PIXEL)
            pen.write(text, (middle, top), 1.4 * size, "digit")
        for index, letter in enumerate(self.marks(vertex)):
            pen.disc((x - aside - 2 * size * index, top), size, "digit", "white")
            pen.write(letter, (x - aside - 2 * size * index, top), 1.4 * size, "white")

    def marks(self, vertex: int) -> list[str]:
        used = (marker for marker in self.view.markers if marker.name not in self.replay.run.layout.unused)
        return [marker.letter for marker in used if self.replay.register(marker.name) == vertex]

    def pill(
        self, center: Point, half: float, radius: float, fill: str, ring: str = "", line: float = 0
    ) -> None:
        # Whole numbers, as Pillow fails on a box that is a fraction wider than its corners.
        x, y, half, radius = map(round, (*center, max(half, radius), radius))
        box, outline = (x - half, y - radius, x + half, y + radius), self.pen.colors.get(ring)
        self.pen.draw.rounded_rectangle(box, radius, fill or None, outline, round(line))

    def label(self, text: str, center: Point, size: float, room: float, ink: str) -> None:
        """It shrinks to fit, and is then cut."""
        size = min(size, max(SMALLEST_LABEL, size * room / max(font(round(size)).getlength(text), 1)))
        cuts = [text, *(f"{text[:kept]}…" for kept in range(len(text) - 1, 0, -1))]
        fitting = (cut for cut in cuts if font(round(size)).getlength(cut) <= room + 3 * PIXEL)
        self.pen.write(next(fitting, cuts[-1]), center, size, ink)
