"""A long line, painted as assets/player/board/shares.js and wave.js paint it."""

from collections.abc import Mapping
from itertools import pairwise

import numpy as np

from bfslab.exports.areas import number_label
from bfslab.exports.pen import PIXEL, Pen, lettering
from bfslab.exports.scenery import inks_of, ticks
from bfslab.scene.coloring import Coloring
from bfslab.scene.effects import NONE
from bfslab.scene.wave import Wave
from solvers.tracing.trace import Column

_BAR_WIDTH, _BAR_HEIGHT = 4 * PIXEL, 5 * PIXEL  # the least that a block of positions and seconds takes
_LEADER = 3.5  # how far a label stands from its landing, in letter heights, which clears the wave
_ROOMY = 9 * PIXEL  # a block this large has a gap beside it


def _fill(pen: Pen, left: float, top: float, right: float, bottom: float, color: str) -> None:
    left, top, right, bottom = map(round, (left, top, right, bottom))
    if right > left and bottom > top:
        pen.draw.rectangle((left, top, right - 1, bottom - 1), color)


def _stretches(pen: Pen, first: int) -> list[tuple[int, int, float, float]]:
    """The positions that each bar begins and ends at, and its two edges."""
    area = pen.area
    positions = np.arange(first, area.panel.columns + 1)
    edges = area.x_of(positions - 0.5)
    kept = [*np.unique((edges[:-1] - area.x) // _BAR_WIDTH, return_index=True)[1].tolist(), len(edges) - 1]
    return [(first + start, first + end, edges[start], edges[end]) for start, end in pairwise(kept)]


def paint_shares(
    pen: Pen, values: Column, waiting: Mapping[str, Column], beyond: Column, coloring: Coloring
) -> None:
    """Each stretch is a stacked bar. From the top: past the limit, not reached, the queue, and done."""
    area, unreached = pen.area, values == NONE
    later = unreached | waiting["next"]
    stack = {"queued": later | waiting["queued"], "next": later, "open": unreached, "page": beyond > 0}
    for start, end, left, right in _stretches(pen, 0):
        color = coloring.colors[inks_of(values[start:end], area.panel, coloring).max()]
        _fill(pen, left, area.y, right, area.y + area.height, color)
        for name, cells in stack.items():
            _fill(pen, left, area.y, right, area.y + area.height * cells[start:end].mean(), pen.colors[name])


def paint_wave(pen: Pen, wave: Wave, values: Column, waiting: Mapping[str, Column], numbered: bool) -> None:
    """A bar is as tall as the share of its positions that are first reached in its seconds."""
    area = pen.area
    _fill(pen, area.x, area.y, area.x + area.width, area.y + area.height, pen.colors["open"])
    for position in _marked(pen, wave):
        x = area.center((0, position))[0]
        _fill(pen, x, area.y, x + PIXEL, area.y + area.height, pen.colors["rule"])
    down = int(np.ceil(_BAR_HEIGHT / area.cell_height))
    pitch = down * area.cell_height
    tall, bottom = pitch - PIXEL * (pitch >= _ROOMY), area.y + area.height
    for start, end, left, edge in _stretches(pen, wave.first):
        own, right = values[start:end], edge - PIXEL * (edge - left >= _ROOMY)
        shown = (own != NONE) & (own < area.panel.rows)
        blocks, sooner, later = own[shown] // down, *(waiting[name][start:end][shown] for name in waiting)
        reached = np.bincount(blocks)
        stack = {
            "reached": reached,
            "queued": np.bincount(blocks, sooner | later),
            "next": np.bincount(blocks, later),
        }
        for block in np.flatnonzero(reached).tolist():
            height = max(tall * reached[block] / (end - start), PIXEL)  # one among thousands keeps a hairline
            y = area.y + block * pitch + (tall - height) / 2
            for name, counts in stack.items():
                end_y = min(y + height * counts[block] / reached[block], bottom)
                _fill(pen, left, y, right, end_y, pen.colors[name])
            size = min(0.8 * tall, 1.1 * pen.em, 1.5 * (right - left) / len(str(start)))
            if numbered and end == start + 1 and size >= 8 * PIXEL:
                pen.write(str(start), ((left + right) / 2, y + tall / 2), size, "digit")


def _marked(pen: Pen, wave: Wave) -> list[int]:
    """Each doubling, or round numbers."""
    columns = pen.area.panel.columns
    if wave.doubling:
        return [at for power in range((columns - 1).bit_length() + 1) if (at := 2**power // 2) >= wave.first]
    return [*ticks(columns, (len(number_label(columns)) + 1) * pen.em * 0.6 / pen.area.cell_width)]


def paint_wave_axis(pen: Pen, wave: Wave) -> None:
    size, free = 0.85 * pen.em, 0.0
    for position in _marked(pen, wave):
        x, half = pen.area.center((0, position))[0], (len(number_label(position)) + 1) * size * 0.3
        if free <= x - half and x + half <= pen.image.width:
            pen.write(number_label(position), (x, pen.area.y - size), size, "muted")
            free = x + half


def paint_landings(pen: Pen, wave: Wave, labeled: bool) -> None:
    """A jump is a thick line and lands on a full disc. A walk is a thin one, to a ring."""
    area, size = pen.area, float(np.clip(0.85 * pen.area.cell_height, 0.75 * pen.em, pen.em))
    route = [each for each in wave.route if each.seconds < area.panel.rows]
    centers = [area.center((each.seconds, each.position)) for each in route]
    for landing, ends in zip(route[1:], pairwise(centers), strict=True):
        pen.draw.line(ends, pen.colors["route"], round((3.5 if landing.jump else 1.5) * PIXEL))
    written: list[tuple[float, float, float]] = []
    # From the end, so that K has its label whatever else must go without.
    for index, landing in reversed([*enumerate(route)]):
        x, y = centers[index]
        if landing.jump or landing.label:
            pen.disc((x, y), 0.3 * size, "route" if landing.jump else "page", "route")
        if not (labeled and landing.label):
            continue
        width = lettering(landing.label, round(size), True).width + 6 * PIXEL
        is_level = index > 0 and route[index - 1].seconds == landing.seconds
        gap = 0 if is_level else _LEADER * size
        left = x - gap - width if x - gap - width > area.x else x + gap
        tail = x + float(np.sign(left - x)) * 0.4 * size, y
        y = min(max(y + size * is_level, area.y + size / 2), area.y + area.height - size / 2)
        if not any(
            abs(level - y) < size and start < left + width and left < end for start, end, level in written
        ):
            written.append((left, left + width, y))
            if gap:
                pen.draw.line((tail, (left + width / 2, y)), pen.colors["faint"], PIXEL)
            pen.draw.rounded_rectangle(
                (left, y - size / 2, left + width, y + size / 2), size / 2, pen.colors["page"]
            )
            pen.write(landing.label, (left + width / 2, y), size, "route" if landing.jump else "ink")
