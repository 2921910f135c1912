"""A sheet of marks, painted as assets/player/board/sketch.js paints it."""

import re
from collections.abc import Iterable, Mapping
from math import atan2, cos, sin
from typing import Any

import numpy as np
from PIL import Image, ImageDraw

from bfslab.exports.captions import Captions
from bfslab.exports.pen import PIXEL, Pen, draw_dashes, font
from bfslab.exports.sentences import player_key, slots_in
from bfslab.model.words import say
from bfslab.scene.coloring import Coloring
from bfslab.scene.effects import NONE
from bfslab.scene.replay import Replay
from bfslab.scene.sketch import Box, Heat, Mark, Sheet, mark

_Frame = tuple[float, float, float]  # where (0, 0) is, and the pixels in a unit
_SMALLEST, _ROOMY = 4 * PIXEL, 26 * PIXEL  # of letters, and of a heatmap's cell with a number in it


def paint_sketch(pen: Pen, replay: Replay, captions: Captions, coloring: Coloring, alarm: int) -> None:
    area, (sheet,) = pen.area, pen.area.panel.sheets
    image = Image.new("RGB", (area.width, area.height), pen.colors["page"])
    _Painter(image, pen.colors, replay, captions, sheet).paint(coloring, area.panel.low, alarm)
    pen.image.paste(image, (area.x, area.y))


class _Painter:
    def __init__(
        self, image: Image.Image, colors: Mapping[str, str], replay: Replay, captions: Captions, sheet: Sheet
    ) -> None:
        self.image, self.draw, self.colors = image, ImageDraw.Draw(image), colors
        self.replay, self.captions, self.sheet = replay, captions, sheet
        self.scale, self.rows = image.width / sheet.width, replay.layer(sheet.rows_by)
        turn = [*replay.lists["turn"]] if replay.register("focus") != NONE else []
        self.turn = turn[:1] + turn[1:][-sheet.entries :]

    def paint(self, coloring: Coloring, low: int, alarm: int) -> None:
        sheet, replay, focus = self.sheet, self.replay, self.replay.register("focus")
        row = replay.register("layer") if focus == NONE else self.rows.item(focus)
        top = sheet.tops[min(row, len(sheet.tops) - 1)] if sheet.tops else 0
        fixed, scrolled = (0, 0, self.scale), (0, -top * self.scale, self.scale)
        numbers = self._heatmap(sheet.heat, coloring, low) if sheet.heat else []
        self._all(sheet.scrolled, scrolled)
        self._all([*sheet.marks, *numbers], fixed)
        self._all(self._attention(focus, alarm), scrolled)
        if sheet.film and replay.step == len(replay.run.trace):
            self._all(sheet.film[-1], fixed)

    def _heatmap(self, heat: Heat, coloring: Coloring, low: int) -> list[Mark]:
        """Gives the numbers to write in its cells."""
        spots, size = self.replay.layer("spot"), heat.rows * heat.columns
        reached = np.flatnonzero(spots != NONE)
        values = counts = np.bincount(spots[reached], minlength=size)
        if not heat.counts:
            values = np.full(size, np.iinfo(np.int32).max)
            np.minimum.at(values, spots[reached], self.replay.layer("distance")[reached])
        table = np.array(
            [[*bytes.fromhex(color[1:])] for color in (*coloring.colors, self.colors["open"])], np.uint8
        )
        bands = np.where(counts > 0, ((values - low) // coloring.every).clip(0, len(coloring.colors) - 1), -1)
        x, y, width, height = (each * self.scale for each in heat.box)
        cells = Image.fromarray(table[bands].reshape(heat.rows, heat.columns, 3))
        resized = cells.resize((round(width), round(height)), Image.Resampling.NEAREST)
        self.image.paste(resized, (round(x - width / 2), round(y - height / 2)))
        if min(width / heat.columns, height / heat.rows) < _ROOMY:
            return []
        boxes = ((_cell(heat, spot), values[spot]) for spot in np.flatnonzero(counts).tolist())
        return [
            mark("text", *box[:2], box[2] * 0.86, min(box[3] * 0.5, 36), color="digit", text=str(n))
            for box, n in boxes
        ]

    def _box_of(self, place: int) -> Box | None:
        if not 0 <= place < len(self.rows) or self.rows.item(place) == NONE:
            return None
        if self.sheet.heat:
            return _cell(self.sheet.heat, self.replay.layer("spot").item(place))
        return self.sheet.spots.get(place) or self.sheet.folds.get(self.rows.item(place))

    def _attention(self, focus: int, alarm: int) -> Iterable[Mark]:
        look, here = self.replay.step_look, self._box_of(focus)
        if here and focus not in self.sheet.spots:
            yield _round(here, 3, color="current")
        if look and look.probe and (there := self._box_of(self.replay.number("cell"))):
            yield _round(there, 5, color="current", dashed=True)
            if here and here != there and (self.sheet.heat or not look.say.startswith(("push", "again"))):
                yield mark(
                    "arrow", *_rim(here, there), *_rim(there, here), color="current", weight=4, dashed=True
                )
        if box := self._box_of(alarm):
            yield _round(box, 18, color="alarm")

    def _all(self, marks: Iterable[Mark], frame: _Frame) -> None:
        steps, step = self.replay.run.steps, self.replay.step
        for each in marks:
            if not each.get("since", 0) <= step < each.get("until", step + 1):
                continue
            if "entry" not in each:
                self._one(each, frame, None)
            elif each["entry"] < len(self.turn):
                row = self.turn[each["entry"]]
                if steps.looks[steps.look.item(row)].say.startswith(each.get("only", "")):
                    self._one(each, frame, row)

    def _one(self, each: Mark, frame: _Frame, row: int | None, symbol: str = "") -> None:
        left, top, scale = frame
        xy, color = each["xy"], self.colors.get(each.get("color", ""))
        weight = max(round(each.get("weight", 0) * scale), PIXEL)
        if each["kind"] in ("line", "arrow"):
            points = [(left + x * scale, top + y * scale) for x, y in zip(xy[::2], xy[1::2], strict=True)]
            return self._line(points, color, weight, each.get("dashed", False), each["kind"] == "arrow")
        x, y, width, height = left + xy[0] * scale, top + xy[1] * scale, xy[2] * scale, xy[3] * scale
        if y + height < 0 or y - height > self.image.height:
            return None
        if each["kind"] == "state":
            return self._state(each, (x, y, width, height), row)
        if each["kind"] != "box":
            text = self._said(each, row) if "say" in each else each["text"] or symbol
            return self._text(each, text, (x, y, width, height))
        share = int(symbol) / each["of"] if "of" in each else 1
        corners = x - width / 2, y + height / 2 - height * share, x + width / 2, y + height / 2
        if each.get("dashed"):
            a, b, c, d = corners
            return self._line([(a, b), (c, b), (c, d), (a, d), (a, b)], color, weight, True, False)
        if share:
            grown = np.add(corners, np.multiply((-1, -1, 1, 1), weight / 2 * bool(color))).tolist()
            radius = 0 if "of" in each else min(0.12 * min(width, height), 7 * self.scale)
            self.draw.rounded_rectangle(grown, radius, self.colors.get(each.get("fill", "")), color, weight)
        return None

    def _line(self, points: list[Any], color: Any, weight: int, dashed: bool, headed: bool) -> None:
        if headed:
            (x0, y0), (x, y), head = points[-2], points[-1], 3.4 * weight
            angle = atan2(y - y0, x - x0)
            barbs = [(x - head * cos(angle + turn), y - head * sin(angle + turn)) for turn in (-0.5, 0.5)]
            self.draw.polygon([(x, y), *barbs], color)
            points[-1] = x - 0.8 * head * cos(angle), y - 0.8 * head * sin(angle)
        if dashed:
            draw_dashes(self.draw, points, color, weight, 3.5)
        else:
            self.draw.line(points, color, weight, joint="curve")

    def _state(self, each: Mark, box: Box, row: int | None) -> None:
        art, replay = self.replay.run.layout.art, self.replay
        assert art
        names = (each.get("text", ""), each.get("before", ""))
        if row is not None:
            names = replay.slot("cell", row), replay.named("cell", replay.number("source", row))
        symbols, before = (re.findall(art.pattern, name, re.MULTILINE) for name in names)
        for index, symbol in enumerate(symbols):
            change = "changed" if names[1] and before[index : index + 1] != [symbol] else "same"
            for part in art.stamps.get(f"{index} {symbol}", art.stamps.get(str(index), ())):
                if part.get("only", change) == change:
                    self._one(part, (*box[:2], box[2] / art.width), None, symbol)

    def _said(self, each: Mark, row: int | None) -> str:
        values, replay = each.get("values", {}), self.replay
        if each["say"] == "summary" and (summary := replay.run.layout.summary):
            return self.captions.say(f"summary.{summary.key}", **summary.values)

        def slot(name: str) -> Any:
            if name in values:
                return values[name] if isinstance(values[name], str) else replay.named(name, values[name])
            if name == "count":
                return int(np.count_nonzero(self.rows == values["row"]))
            return replay.layer(name).item(values["cell"]) if row is None else replay.slot(name, row)

        key = player_key(self.captions.problem_name, f"sketch.{each['say']}", self.captions.language)
        slots = {name: slot(name) for name in slots_in(key, self.captions.language)}
        return "" if NONE in slots.values() else say(self.captions.language, key, **slots)

    def _text(self, each: Mark, text: str, box: Box) -> None:
        x, y, width, size = box
        if each["kind"] == "letters":
            spans = [1 + (letter > "\u2e7f") for letter in text]
            pitch = min(0.62 * size, width / max(sum(spans), 1))
            for letter, span, end in zip(text, spans, np.cumsum(spans).tolist(), strict=True):
                self._text(
                    {**each, "kind": "text"},
                    letter,
                    (x - width / 2 + (end - span / 2) * pitch, y, span * pitch * 1.4, 1.3 * pitch),
                )
            return
        lines = text.split("\n")
        size = min(size, size * width / max(*(font(100).getlength(line) * size / 100 for line in lines), 1))
        if size < _SMALLEST:
            return
        letters, anchor = font(round(size)), "lmr"[round(2 * each.get("align", 0.5))] + "s"
        strokes = [(each["fill"], round(size / 7))] if "fill" in each else []
        for index, line in enumerate(lines):
            at = x, y + size * (0.36 + 1.3 * (index - (len(lines) - 1) / 2))
            for ink, stroke in (*strokes, (each["color"], round(size / 40) * (each["color"] != "muted"))):
                self.draw.text(at, line, self.colors[ink], letters, anchor, stroke_width=stroke)


def _cell(heat: Heat, spot: int) -> Box:
    x, y, width, height = heat.box
    across, down, (row, column) = width / heat.columns, height / heat.rows, divmod(spot, heat.columns)
    return x - width / 2 + (column + 0.5) * across, y - height / 2 + (row + 0.5) * down, across, down


def _round(box: Box, gap: float, **traits: Any) -> Mark:
    return mark("box", *box[:2], max(box[2], 10) + gap, max(box[3], 10) + gap, weight=4, **traits)


def _rim(box: Box, toward: Box) -> tuple[float, float]:
    """Where the line between two boxes' middles leaves the first."""
    across, down = toward[0] - box[0], toward[1] - box[1]
    share = min((box[2] / 2 + 4) / max(abs(across), 1e-9), (box[3] / 2 + 4) / max(abs(down), 1e-9), 0.35)
    return box[0] + share * across, box[1] + share * down
