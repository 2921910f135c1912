"""Shapes on an image, in the cells of one panel and the palette's colors."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from math import atan2, cos, dist, hypot, sin

import numpy as np
from PIL import Image, ImageDraw, ImageFont
from pylopdf_fonts_ko import sans_path

from bfslab.exports.areas import Area, Point, Spot
from bfslab.scene.palette import Glyph
from solvers.tracing.trace import Column

PIXEL = 2  # Pillow smooths no edges, so pictures are drawn at twice their size and then reduced
FINEST = 3 * PIXEL  # anything smaller would not be seen from the back of a room
ROOMY = 12 * PIXEL  # a cell with room for an outline


@lru_cache(maxsize=32)
def font(size: int) -> ImageFont.FreeTypeFont:
    """Noto Sans KR, which has the letters of both languages."""
    return ImageFont.truetype(sans_path(), size)


@lru_cache(maxsize=512)
def lettering(text: str, size: int, bold: bool) -> Image.Image:
    """The text as a mask that is just large enough."""
    mask = Image.new("L", (size * (len(text) + 1), 2 * size))
    weight = round(size / 36) if bold else 0
    ImageDraw.Draw(mask).text((size // 4, size // 4), text, 255, font(size), stroke_width=weight)
    return mask.crop(mask.getbbox())


def draw_dashes(
    draw: ImageDraw.ImageDraw, corners: Sequence[Point], color: str, thickness: int, period: float
) -> None:
    """A dash begins every `period` thicknesses, and each corner has one."""
    for start, end in pairwise(corners):
        count = max(1, round(dist(start, end) / thickness / period))
        for dash in np.linspace(start, end, 2 * count).reshape(-1, 4).tolist():
            draw.line(dash, color, thickness)


class Pen:
    def __init__(self, image: Image.Image, area: Area, colors: Mapping[str, str], em: float) -> None:
        self.image, self.draw = image, ImageDraw.Draw(image)
        self.area, self.colors, self.em = area, colors, em
        # Tall rows of layers leave room between them for the moves.
        self.banded = area.panel.kind == "layers" and not area.panel.wave and area.cell_height >= 1.8 * em
        self.width = max(area.cell_width, FINEST)
        self.height = min(area.cell_height * 0.62, 2.6 * em) if self.banded else max(area.cell_height, FINEST)
        self.side = min(self.width, self.height)

    def fill(self, rows: Column, columns: Column, color: str, edge: str = "", grow: int = 0) -> None:
        """Many cells, each patch of the image once, and none too small to see. Roomy ones get the edge."""
        area, rim = self.area, self.colors.get(edge) if self.side >= ROOMY else None
        inside = (rows >= 0) & (rows < area.panel.rows) & (columns >= 0) & (columns < area.panel.columns)
        xs = area.x + (columns[inside] + 0.5) * area.cell_width
        ys = area.y + (rows[inside] + 0.5) * area.cell_height
        firsts = np.unique(ys // PIXEL * self.image.width + xs // PIXEL, return_index=True)[1]
        for x, y in zip(xs[firsts].tolist(), ys[firsts].tolist(), strict=True):
            self.draw.rectangle(
                _box((x, y), self.width + 2 * grow, self.height + 2 * grow),
                self.colors[color],
                rim,
                2 * PIXEL,
            )

    def outline(self, spot: Spot, color: str, dashed: bool = False, grow: float = 0) -> None:
        thickness = round(max(2 * PIXEL, min(self.side * 0.08, 0.33 * self.em)))
        width, height = (max(length, 10 * PIXEL) + 2 * grow for length in (self.width, self.height))
        if not dashed:
            box = _box(self.area.center(spot), width, height)
            self.draw.rectangle(box, outline=self.colors[color], width=thickness)
            return
        left, top, right, bottom = _box(self.area.center(spot), width - thickness, height - thickness)
        corners = [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]
        draw_dashes(self.draw, corners, self.colors[color], thickness, 2.5)

    def disc(self, center: Point, radius: float, fill: str, ring: str = "") -> None:
        box, thickness = _box(center, 2 * radius, 2 * radius), round(max(PIXEL, radius / 12))
        self.draw.ellipse(box, self.colors.get(fill), self.colors.get(ring), thickness)

    def write(self, text: str, at: Point, size: float, color: str, align: float = 0.5) -> None:
        """`align` is the share of the text that lies left of the point."""
        mask = lettering(text, round(size), color != "muted")
        corner = round(at[0] - align * mask.width), round(at[1] - mask.height / 2)
        self.draw.bitmap(corner, mask, self.colors[color])

    def glyph(self, polygons: Glyph, center: Point, size: float) -> None:
        shapes = [
            (color, ((np.reshape(points, (-1, 2)) / 100 - 0.5) * size + center).ravel().tolist())
            for color, points in polygons
        ]
        edge = round(max(2 * PIXEL, size / 16))
        for _, points in shapes:
            self.draw.line(points + points[:4], self.colors["white"], edge, joint="curve")
        for color, points in shapes:
            self.draw.polygon(points, self.colors[color])

    def line(self, spots: Sequence[Spot], color: str, wide: bool = False) -> None:
        """A `wide` one has room for an arrow along it."""
        if not spots:  # a route may never come to this board
            return
        band = min(self.side * 0.6, max(self.side * 0.2, self.em))
        thickness = round(max(2.5 * PIXEL, band if wide else min(self.side * 0.1, 0.4 * self.em)))
        self.draw.line(list(map(self.area.center, spots)), self.colors[color], thickness, joint="curve")

    def arrow(self, start: Spot, end: Spot, color: str, thickness: float) -> None:
        """It leaves the middles of both cells clear."""
        tail, tip = np.array(self.area.center(start)), np.array(self.area.center(end))
        length, bend = hypot(*(tip - tail)), 0.0
        if self.area.panel.kind == "layers" and end[0] > start[0]:
            tail, tip = np.add(tail, (0, self.height / 2)), np.subtract(tip, (0, self.height / 2))
        elif length < 2 * FINEST:
            return
        else:
            clear = (tip - tail) * min(self.side * 0.3, length / 3) / length
            tail, tip = tail + clear, tip - clear
            if start[0] == end[0] and abs(start[1] - end[1]) > 1:
                # Along a row, a long arrow would strike out the digits between.
                tail, tip = np.add([tail, tip], (0, self.height * 0.3))
                bend = min(length / 4, 2 * self.em)
        middle = np.add((tail + tip) / 2, (0, bend))
        along = np.linspace(0, 1, 16 if bend else 2)[:, None]
        shaft = (1 - along) ** 2 * tail + 2 * along * (1 - along) * middle + along**2 * tip
        angle, head = atan2(*(tip - middle)[::-1]), 2 * PIXEL + thickness * 2.2
        barbs = [tip - head * np.array([cos(angle + turn), sin(angle + turn)]) for turn in (-0.55, 0.55)]
        for points in (shaft, [barbs[0], tip, barbs[1]]):
            self.draw.line(np.ravel(points).tolist(), self.colors[color], round(thickness), joint="curve")


def _box(center: Point, width: float, height: float) -> tuple[int, int, int, int]:
    left, top = round(center[0] - width / 2), round(center[1] - height / 2)
    right, bottom = round(center[0] + width / 2) - 1, round(center[1] + height / 2) - 1
    return left, top, max(left, right), max(top, bottom)
