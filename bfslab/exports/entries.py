"""A graph's adjacency matrix or lists, painted as assets/player/board/entries.js paints them."""

from collections import defaultdict
from math import ceil

import numpy as np

from bfslab.exports.areas import number_label
from bfslab.exports.pen import PIXEL
from bfslab.exports.scenery import paint_gaps
from bfslab.exports.vertices import SMALLEST_LABEL, Vertices
from bfslab.scene.effects import NONE
from bfslab.scene.network import Walk


def paint_entries(vertices: Vertices) -> None:
    pen, replay, area = vertices.pen, vertices.replay, vertices.pen.area
    walk = replay.run.layout.walk
    assert walk
    owner, neighbor = np.array([walk.owner, walk.neighbor], int)
    entry, is_lists = np.arange(len(owner)), area.panel.kind == "lists"
    columns = entry - np.searchsorted(owner, owner) if is_lists else neighbor
    if not is_lists:
        pen.draw.rectangle((area.x, area.y, area.x + area.width, area.y + area.height), pen.colors["open"])
    via = replay.layer("via")
    in_tree, tried = (via[neighbor] == entry) | (via[owner] == entry), np.array(walk.tried_at) <= replay.step
    for chosen, color in ((entry, "entry"), (tried, "entry_tried"), (in_tree, "tree")):
        pen.fill(owner[chosen], columns[chosen], color)
    paint_gaps(pen)
    _write_entries(vertices, walk, columns.tolist())
    _write_heads(vertices)
    trying = replay.number("entry") if replay.step else NONE
    if (row := replay.register("focus") if trying == NONE else walk.owner[trying]) != NONE:
        middle = area.center((row, 0))[1]
        box = area.x, middle - pen.height / 2, area.x + area.width, middle + pen.height / 2
        pen.draw.rectangle(box, None, pen.colors["current"], 2 * PIXEL)
    if trying != NONE:
        pen.outline((row, int(columns[trying])), "current", dashed=True)


def _write_entries(vertices: Vertices, walk: Walk, columns: list[int]) -> None:
    pen, network = vertices.pen, vertices.replay.run.board.network
    size = min(0.6 * pen.area.cell_height, 1.3 * pen.em)
    if size < SMALLEST_LABEL or not network:
        return
    weighted, cells = any(weight != 1 for *_, weight in network.edges), defaultdict(list)
    for owner, column, neighbor, edge in zip(walk.owner, columns, walk.neighbor, walk.edge, strict=True):
        cells[owner, column, network.names[neighbor]].append(network.edges[edge][2])
    for (row, column, name), weights in cells.items():
        number = number_label(min(weights) if weighted else len(weights))
        text = number if pen.area.panel.kind == "matrix" else f"{name} ({number})" if weighted else name
        vertices.label(text, pen.area.center((row, column)), size, pen.area.cell_width - 5 * PIXEL, "digit")


def _write_heads(vertices: Vertices) -> None:
    pen, area = vertices.pen, vertices.pen.area
    radius = min(max(0.44 * area.cell_height, 0.55 * pen.em), pen.em)
    half = radius if max(map(len, vertices.names)) == 1 else 2 * pen.em
    for row in range(0, area.panel.rows, ceil(2 * radius / area.cell_height - 0.05)):
        x, y = area.x - half - 0.5 * pen.em, area.center((row, 0))[1]
        vertices.paint(row, (x, y), radius, half)
        if letters := "".join(vertices.marks(row)):
            pen.write(letters, (x - half - 5 * PIXEL, y), 0.9 * pen.em, "ink", 1)
    every = ceil(min(max(map(len, vertices.names)), 4) * 0.8 * pen.em / area.cell_width)
    for column in range(0, area.panel.columns, every) if area.panel.kind == "matrix" else ():
        center = area.center((0, column))[0], area.y - 0.8 * pen.em
        vertices.label(vertices.names[column], center, pen.em, every * area.cell_width - 5 * PIXEL, "ink")
