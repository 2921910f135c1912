"""One step on one panel, painted as assets/player/board/overlay.js paints it."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import numpy as np
from PIL import Image

from bfslab.exports.areas import Spot, is_one_row
from bfslab.exports.breaks import paint_broken
from bfslab.exports.pen import FINEST, PIXEL, Pen
from bfslab.exports.scenery import SMALLEST_DISC, paint_cells, paint_gaps
from bfslab.exports.wave import paint_landings, paint_shares, paint_wave
from bfslab.problems.view import View
from bfslab.scene.board import Marker
from bfslab.scene.effects import NONE
from bfslab.scene.replay import Replay
from bfslab.scene.wave import LONG_LINE
from solvers.tracing.trace import Column

_SMALLEST_DIGIT = 8 * PIXEL
_MOST_ARROWS = 300  # along a line
_MOST_PARENTS = 2500


class Overlay:
    def __init__(self, pen: Pen, replay: Replay, view: View[Any], arrows: bool) -> None:
        self.pen, self.area, self.panel = pen, pen.area, pen.area.panel
        self.replay, self.markers, self.glyphs = replay, view.markers, view.palette.glyphs
        self.looks = view.looks[min(max(replay.register(view.looks_by), 0), len(view.looks) - 1)]
        self.values = replay.layer(self.panel.layer)
        self.own = slice(self.area.first, self.area.first + len(replay.run.board.cells))  # of a layer
        self.path = replay.run.steps.paths.get(replay.step - 1, ()) if self.panel.search else ()
        few = self.panel.rows * self.panel.columns <= _MOST_PARENTS
        self.is_long = self.panel.kind == "line" and len(replay.run.board.cells) > LONG_LINE
        side = min(self.area.cell_width, self.area.cell_height)
        self.is_reduced = self.is_long and (is_one_row(self.panel) or side < FINEST)
        self.arrows = (
            arrows and few and self.panel.search and self.panel.kind != "layers" and not self.is_reduced
        )

    def paint(self, alarm: int, darkest: int, labeled: bool = True) -> None:
        """`alarm` is a cell to point out, and `darkest` the value that gets the last color."""
        if wave := self.panel.wave:
            paint_wave(self.pen, wave, self.values, self._queued(), darkest, numbered=not self.path)
            if self.path:
                paint_landings(self.pen, wave, labeled)
        else:
            self._cells_and_marks(darkest)
        if self.panel.search:
            self._attention()
        if spot := self._visible(alarm):
            self.pen.outline(spot, "alarm", grow=self.pen.em / 3)

    def _cells_and_marks(self, darkest: int) -> None:
        is_layers, pieces = self.panel.kind == "layers", self.replay.layer("piece")
        if not self.is_reduced:
            self._cells(darkest)
            self._frontier()
        elif is_one_row(self.panel):
            paint_shares(self.pen, self.values, self._queued(), pieces, darkest)
        else:
            paint_cells(self.pen, self.values, pieces, self.looks, darkest, self._queued())
        paint_gaps(self.pen)
        self._moves()
        self._route()
        self._parents()
        if not is_layers:
            self._discs()
        self._digits()
        self._corners()
        for marker in () if is_layers else self.markers:
            self._marker(marker)

    def _queued(self) -> Column:
        """True for each position that is in the queue, however often."""
        run, queued = self.replay.run, np.zeros(len(self.values), bool)
        if not run.layout.lists[0].arrows:
            queued[run.steps.columns["cell"][np.fromiter(self.replay.lists["frontier"], np.int64)]] = True
        return queued

    def _cells(self, darkest: int) -> None:
        values, pieces = self.values[self.own], self.replay.layer("piece")[self.own]
        holed = self.replay.boards > 1 and self.pen.side >= SMALLEST_DISC
        broken = np.array([holed and bool(look.fill) for look in self.looks])[pieces] & (values != NONE)
        paint_cells(self.pen, values, np.where(broken, 0, pieces), self.looks, darkest)
        for cell in np.flatnonzero(broken).tolist():
            paint_broken(self.pen, divmod(cell, self.panel.columns), self.looks[pieces[cell]].fill)

    def _spot(self, cell: int) -> Spot | None:
        if cell >= self.own.stop:
            return None
        return self.area.spot(cell, int(self.values[cell]) if cell >= 0 else NONE)

    def _visible(self, cell: int) -> Spot | None:
        spot = self._spot(cell)
        return spot if spot and self.area.holds(spot) else None

    def _fill(self, cells: Column, layers: Column, color: str) -> None:
        rows, columns = (
            (layers, cells)
            if self.panel.kind == "layers"
            else divmod(cells - self.area.first, self.panel.columns)
        )
        self.pen.fill(rows, columns, color)

    def _frontier(self) -> None:
        run = self.replay.run
        if self.panel.search and not run.layout.lists[0].arrows:
            rows = np.fromiter(self.replay.lists["frontier"], np.int64)
            self._fill(run.steps.columns["cell"][rows], run.steps.columns["value"][rows], "queued")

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
        is_roomy, turns = pen.side >= 12 * PIXEL, np.ones(len(path), bool)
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
        for cell in np.flatnonzero(np.array([bool(look.disc or look.ring) for look in self.looks])[pieces]):
            look, center = self.looks[pieces[cell]], self.area.center(divmod(int(cell), self.panel.columns))
            radius = pen.side * (max(look.radius, 0.38) if pen.side < 30 * PIXEL else look.radius)
            pen.disc(center, radius, look.disc, look.ring)
            if look.text and radius * 1.3 >= _SMALLEST_DIGIT:
                pen.write(look.text, center, radius * 1.3, look.ink)
        if under:  # where the heatmap is not about the search, pieces step back from its numbers
            pen.image.paste(Image.blend(under, pen.image, 0.3))

    def _digits(self) -> None:
        pen, panel = self.pen, self.panel
        length = len(str(panel.columns - 1 if panel.digits == "cell" else panel.high))
        tallest = pen.height * (0.7 if pen.height < 24 * PIXEL else 0.45)
        size = min(tallest, pen.width * 1.45 / max(length, 2), 2 * pen.em)
        if not panel.digits or size < _SMALLEST_DIGIT:
            return
        on_route = set(self.path if panel.kind == "grid" else ())
        for cell in np.flatnonzero(self.values != NONE).tolist():
            if not (spot := self._visible(cell)):
                continue
            center, text = self.area.center(spot), self._label(panel.digits, cell)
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
        x, y = self.area.center(spot)
        roomy = pen.side > 20 * PIXEL
        if marker.glyph:
            makes_room = self.panel.digits and self.values[self.own][cell] != NONE
            size = max(pen.side * (0.45 if makes_room else 0.85), 1.2 * pen.em)
            shift = pen.side * 0.3 if makes_room and roomy else 0
            pen.glyph(self.glyphs[marker.glyph], (x + shift, y - shift), size)
            return
        inward = -1 if self.panel.corner and not is_one_row(self.panel) else 1
        if is_one_row(self.panel):
            radius = 0.7 * pen.em
            y += pen.height / 2 + radius + 3 * PIXEL
        else:
            radius = max(0.5 * pen.em, min(pen.side * 0.17, pen.em))
            x, y = (x - inward * pen.width * 0.32, y - pen.height * 0.32) if roomy else (x, y)
        # Letters on one cell stand side by side.
        earlier = self.markers[: self.markers.index(marker)]
        sharers = sum(self.replay.register(other.name) == cell for other in earlier if other.letter)
        x += inward * 2 * radius * sharers
        pen.disc((x, y), radius, "digit", "white")
        pen.write(marker.letter, (x, y), radius * 1.4, "white")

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
