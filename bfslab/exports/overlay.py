"""One step on one panel, painted as assets/player/board/overlay.js paints it."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

import numpy as np
from PIL import Image

from bfslab.exports.areas import Spot, is_one_row
from bfslab.exports.breaks import paint_broken
from bfslab.exports.markers import paint_marker
from bfslab.exports.pen import FINEST, PIXEL, ROOMY, Pen
from bfslab.exports.scenery import SMALLEST_DISC, paint_cells, paint_gaps
from bfslab.exports.shapes import paint_shapes
from bfslab.exports.wave import paint_landings, paint_shares, paint_wave
from bfslab.problems.view import View
from bfslab.scene.board import Marker
from bfslab.scene.coloring import Coloring
from bfslab.scene.effects import NONE
from bfslab.scene.replay import Replay
from bfslab.scene.shapes import Shapes
from bfslab.scene.wave import LONG_LINE
from solvers.tracing.trace import Column

_SMALLEST_DIGIT = 8 * PIXEL
_MOST_ARROWS = 300  # along a line
_MOST_PARENTS = 2500


class Overlay:
    def __init__(
        self, pen: Pen, replay: Replay, view: View[Any], arrows: bool, shapes: Sequence[Shapes], suffix: str
    ) -> None:
        self.pen, self.area, self.panel = pen, pen.area, pen.area.panel
        self.replay, self.view, self.shapes, self.suffix = replay, view, shapes, suffix
        self.looks = view.looks[min(max(replay.register(view.looks_by), 0), len(view.looks) - 1)]
        self.values = replay.layer(self.panel.layer)
        if self.panel.up_to:
            self.values = np.where(self.values > replay.register(self.panel.up_to), NONE, self.values)
        self.own = slice(self.area.first, self.area.first + len(replay.run.board.cells))  # of a layer
        self.path = replay.run.steps.paths.get(replay.step - 1, ()) if self.panel.search else ()
        few = self.panel.rows * self.panel.columns <= _MOST_PARENTS
        self.is_long = self.panel.kind == "line" and len(replay.run.board.cells) > LONG_LINE
        side = min(self.area.cell_width, self.area.cell_height)
        self.is_reduced = self.is_long and (is_one_row(self.panel) or side < FINEST)
        self.arrows = (
            arrows and few and self.panel.search and self.panel.kind != "layers" and not self.is_reduced
        )

    def paint(self, alarm: int, coloring: Coloring, labeled: bool = True) -> None:
        """`alarm` is a cell to point out."""
        if wave := self.panel.wave:
            paint_wave(self.pen, wave, self.values, self._waiting(), numbered=not self.path)
            if self.path:
                paint_landings(self.pen, wave, labeled)
        else:
            self._cells_and_marks(coloring)
        if self.panel.search:
            self._attention()
        if spot := self._visible(alarm):
            self.pen.outline(spot, "alarm", grow=self.pen.em / 3)

    def _cells_and_marks(self, coloring: Coloring) -> None:
        is_layers, pieces = self.panel.kind == "layers", self.replay.layer("piece")
        if not self.is_reduced:
            self._cells(coloring)
            self._frontier()
            paint_shapes(self.pen, self.shapes, self.replay.step, "patches")
        elif is_one_row(self.panel):
            paint_shares(self.pen, self.values, self._waiting(), pieces, coloring)
        else:
            paint_cells(self.pen, self.values, pieces, self.looks, coloring, waiting=self._waiting())
        paint_gaps(self.pen)
        self._moves()
        self._route()
        self._parents()
        if not is_layers:
            self._discs()
        self._digits()
        self._corners()
        paint_shapes(self.pen, self.shapes, self.replay.step, "trail", "discs", "rings")
        for marker in () if is_layers else self.view.markers:
            self._marker(marker)

    def _waiting(self) -> dict[str, Column]:
        """By color: true for each position that is in the queue, however often."""
        cells, count = self.replay.run.steps.columns["cell"], len(self.values)
        sooner, later = (
            np.bincount(cells[self.replay.waiting()[name]], minlength=count) > 0
            for name in ("queued", "next")
        )
        return {"queued": sooner, "next": later & ~sooner}

    def _cells(self, coloring: Coloring) -> None:
        values, pieces = self.values[self.own], self.replay.layer("piece")[self.own]
        holed = self.replay.boards > 1 and self.pen.side >= SMALLEST_DISC
        broken = np.array([holed and bool(look.fill) for look in self.looks])[pieces] & (values != NONE)
        tints = self.replay.layer(self.panel.tint) if self.panel.tint else None
        paint_cells(self.pen, values, np.where(broken, 0, pieces), self.looks, coloring, tints)
        for cell in np.flatnonzero(broken).tolist():
            paint_broken(self.pen, divmod(cell, self.panel.columns), self.looks[pieces[cell]].fill)

    def _spot(self, cell: int) -> Spot | None:
        if cell >= self.own.stop:
            return None
        return self.area.spot(cell, int(self.values[cell]) if cell >= 0 else NONE)

    def _visible(self, cell: int) -> Spot | None:
        spot = self._spot(cell)
        return spot if spot and self.area.holds(spot) else None

    def _frontier(self) -> None:
        """Cells too small for an edge of their own get one round them all."""
        pen, columns = self.pen, self.replay.run.steps.columns
        cells, values = columns["cell"], columns["value"]
        waiting = {
            color: (values[rows], cells[rows])
            if self.panel.kind == "layers"
            else divmod(cells[rows] - self.area.first, self.panel.columns)
            for color, rows in self.replay.waiting().items()
            if self.panel.search
        }
        for rows, across in waiting.values() if pen.side < ROOMY else ():
            pen.fill(rows, across, "queued_edge", grow=PIXEL)
        for color, (rows, across) in waiting.items():
            pen.fill(rows, across, color, edge="queued_edge")

    def _families(self) -> Iterator[tuple[int, Spot, Spot]]:
        """Each cell that has a parent, its spot, and the parent's."""
        for cell, parent in enumerate(self.replay.layer("parent").tolist()):
            if (above := self._visible(parent)) and (spot := self._visible(cell)):
                yield cell, spot, above

    def _moves(self) -> None:
        if self.pen.banded and self.panel.columns <= _MOST_ARROWS:
            for _, spot, parent in self._families():
                self.pen.arrow(parent, spot, "faint", PIXEL)

    def _parents(self) -> None:
        """They lie over the route, which is made of them."""
        pen, is_grid = self.pen, self.panel.kind == "grid"
        on_route = set(self.path if is_grid else ())
        thickness = max(1.5 * PIXEL, min(pen.side * 0.03, pen.em / 8) if is_grid else 0)
        for cell, spot, parent in self._families() if self.arrows else ():
            pen.arrow(spot, parent, "white" if cell in on_route else "digit", thickness)

    def _route(self) -> None:
        pen, is_line = self.pen, self.panel.kind == "line"
        if not self.path:
            return
        if self.is_long:
            self._landings()
            return
        # A value is less than its index after a free jump. The DP's route may pass a position with none.
        spots = [
            spot
            for index, cell in enumerate(self.path)
            if cell < self.own.stop
            and (
                spot := self.area.spot(
                    cell, value if 0 <= (value := int(self.values[cell])) < index else index
                )
            )
        ]
        if not (is_line or pen.banded):
            pen.line(spots, "route", wide=self.arrows)
            return
        for spot in spots:
            pen.outline(spot, "route")
        for start, end in () if is_one_row(self.panel) else pairwise(spots):
            pen.arrow(start, end, "route", max(1.5 * PIXEL, pen.em / (3 if self.arrows else 6)))

    def _landings(self) -> None:
        """A long line gets no arrows. Where its cells are small, a walk shows only its ends."""
        pen, path = self.pen, np.array(self.path)
        is_roomy, turns = pen.side >= ROOMY, np.ones(len(path), bool)
        turns[1:-1] = np.diff(path, 2) != 0
        for spot in filter(None, map(self._visible, path[turns | is_roomy].tolist())):
            if is_one_row(self.panel):
                pen.disc(self.area.center(spot), 0.25 * pen.em, "route", "white")
            else:
                pen.outline(spot, "route")

    def _discs(self) -> None:
        pen, pieces = self.pen, self.replay.layer("piece")[self.own]
        if pen.side < SMALLEST_DISC:
            return
        under = None if self.panel.search else pen.image.copy()
        drawn = [bool(look.disc or (look.ring and self.panel.search)) for look in self.looks]
        for cell in np.flatnonzero(np.array(drawn)[pieces]):
            look, center = self.looks[pieces[cell]], self.area.center(divmod(int(cell), self.panel.columns))
            radius = pen.side * (max(look.radius, 0.38) if pen.side < 30 * PIXEL else look.radius)
            pen.disc(center, radius, look.disc, look.ring)
            if look.text and radius * 1.3 >= _SMALLEST_DIGIT:
                pen.write(look.text, center, radius * 1.3, look.ink)
        if under:  # where the heatmap is not about the search, pieces step back from its colors
            pen.image.paste(Image.blend(under, pen.image, 0.45))

    def _digits(self) -> None:
        pen, panel = self.pen, self.panel
        digits = len(str(panel.columns - 1 if panel.digits == "cell" else panel.high))
        length = digits + (1.6 if self.suffix > "z" else len(self.suffix))
        tallest = pen.height * (0.45 if pen.height >= 24 * PIXEL else 0.56 if panel.kind == "grid" else 0.7)
        size = min(tallest, pen.width * 1.45 / max(length, 2), 2 * pen.em)
        if not panel.digits or size < _SMALLEST_DIGIT:
            return
        on_route = set(self.path if panel.kind == "grid" else ())
        for cell in np.flatnonzero(self.values != NONE).tolist():
            if not (spot := self._visible(cell)):
                continue
            center, text = self.area.center(spot), self._label(panel.digits, cell) + self.suffix
            if cell in on_route:
                pen.disc(center, min(size * 0.78, pen.side / 2), "route")
                pen.write(text, center, size * 0.9, "white")
            else:
                pen.write(text, center, size, "digit")

    def _corners(self) -> None:
        pen, layer = self.pen, self.panel.corner
        size = min(pen.side * 0.27, 1.3 * pen.em)
        if not layer or size < _SMALLEST_DIGIT:
            return
        for cell, value in enumerate(self.values.tolist()):
            if (layer == "cell" or value != NONE) and (spot := self._visible(cell)):
                (x, y), text = self.area.center(spot), self._label(layer, cell)
                corner, color = (
                    (x - pen.width * 0.41, y - pen.height * 0.31),
                    "muted" if value == NONE else "digit",
                )
                pen.write(text, corner, size / max(1, len(text) / 3), color, align=0)

    def _label(self, layer: str, cell: int) -> str:
        return str(cell if layer == "cell" else self.replay.layer(layer)[cell])

    def _marker(self, marker: Marker) -> None:
        pen, cell = self.pen, self.replay.register(marker.name)
        if cell == NONE or not (spot := self._visible(self.area.first + cell)):
            return
        discs = (shapes for shapes in self.shapes if shapes.kind == "discs")
        has_disc = any(
            each.spots[index] == spot for each in discs for index in each.shown_at(self.replay.step)
        )
        has_number = bool(self.panel.digits) and self.values[self.own][cell] != NONE
        paint_marker(pen, self.replay, self.view, marker, spot, has_number or has_disc)

    def _attention(self) -> None:
        pen, replay = self.pen, self.replay
        if focus := self._visible(replay.register("focus")):
            pen.outline(focus, "current")
        if replay.step_look and replay.step_look.probe:
            if tried := self._visible(replay.number("cell")):
                pen.outline(tried, "current", dashed=True)
            self._point(replay.step - 1, replay.step_look.probe, "current")
        for listing in replay.run.layout.lists:
            for row in replay.lists[listing.name] if listing.arrows else ():
                won = listing.lit and replay.number(listing.lit[0], row) == replay.register(listing.lit[1])
                color = "current" if won or row == replay.step - 1 else "muted"
                if source := self._point(row, "source", color):
                    pen.outline(source, color, dashed=True)

    def _point(self, row: int, operand: str, color: str) -> Spot | None:
        """Draws an arrow from the operand's cell to the step's, and returns where it starts."""
        start = self._visible(self.replay.number(operand, row))
        is_blur = self.is_reduced and not is_one_row(self.panel)
        if start and not is_blur and (end := self._spot(self.replay.number("cell", row))):
            self.pen.arrow(start, end, color, max(2 * PIXEL, min(self.pen.side * 0.06, self.pen.em / 4)))
        return start
