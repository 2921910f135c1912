"""What lies under and around a step's marks: colored cells, the lines between them, and their numbers."""

from collections.abc import Mapping, Sequence

import numpy as np
from PIL import Image, ImageColor

from bfslab.exports.areas import is_one_row, number_label, row_label
from bfslab.exports.pen import FINEST, PIXEL, Pen
from bfslab.scene.board import Look
from bfslab.scene.coloring import Coloring, round_above, tinted
from bfslab.scene.effects import NONE
from bfslab.scene.layout import Panel
from solvers.tracing.trace import Column

SMALLEST_DISC = 4 * PIXEL  # a piece in a smaller cell fills it


def inks_of(values: Column, panel: Panel, coloring: Coloring) -> Column:
    """For each value, the index of its color."""
    bands: Column = np.clip((values - panel.low) // coloring.every, 0, len(coloring.colors) - 1)
    return bands.astype(np.int32)


def paint_cells(
    pen: Pen,
    values: Column,
    pieces: Column,
    looks: Sequence[Look],
    coloring: Coloring,
    tints: Column | None = None,
    waiting: Mapping[str, Column] | None = None,
) -> None:
    """One small image of the cells, stretched over the panel. Reducing it blends them, so no wall is lost,
    and cells that are `waiting` keep their true share.
    """
    area, panel = pen.area, pen.area.panel
    fills = [look.fill or (look.disc if pen.side < SMALLEST_DISC else "") for look in looks]
    names = ["open", "page", "queued", "next", *(fill or "open" for fill in fills)]
    colors, inks = [*coloring.colors], inks_of(values, panel, coloring)
    if tints is not None:
        inks, colors = inks + len(colors) * tints, [*tinted(coloring.colors)]
    named = {name: len(colors) + names.index(name) for name in names}
    inks[values == NONE] = named["open"]
    for name, cells in (waiting or {}).items():
        inks[cells] = named[name]
    if panel.kind == "layers":
        rows = max(1, min(panel.rows, area.height // FINEST))
        columns = max(1, min(panel.columns, area.width // FINEST))
        grid = np.full((rows, columns), named["open"])
        cells = np.flatnonzero((values != NONE) & (values < panel.rows))
        blocks = values[cells].astype(np.int64) * rows // panel.rows, cells * columns // panel.columns
        grid[blocks] = inks[cells]
    else:
        of_piece = np.array([named[fill] if fill else NONE for fill in fills], np.int32)[pieces]
        inks = np.where(of_piece == NONE, inks, of_piece)
        spare = panel.rows * panel.columns - len(inks)
        grid = np.pad(inks, (0, spare), constant_values=named["page"]).reshape(panel.rows, panel.columns)
    table = np.array([*map(ImageColor.getrgb, (*colors, *map(pen.colors.__getitem__, names)))], np.uint8)
    image = Image.fromarray(table.take(grid, axis=0))
    pen.image.paste(image.resize((area.width, area.height), Image.Resampling.BOX), (area.x, area.y))


def paint_gaps(pen: Pen) -> None:
    area = pen.area
    gap = PIXEL * (2 if pen.side > 24 * PIXEL else 1)
    for column in range(1, area.panel.columns) if area.cell_width >= 9 * PIXEL else ():
        x = round(area.x + column * area.cell_width - gap / 2)
        pen.draw.rectangle((x, area.y, x + gap - 1, area.y + area.height), pen.colors["page"])
    band = round(area.cell_height - pen.height) if pen.banded else gap
    for row in range(area.panel.rows + 1) if area.cell_height >= 9 * PIXEL else ():
        y = round(area.y + row * area.cell_height - band / 2)
        box = area.x, max(y, area.y), area.x + area.width, min(y + band - 1, area.y + area.height)
        pen.draw.rectangle(box, pen.colors["page"])


def paint_labels(pen: Pen, with_columns: bool) -> None:
    area, panel, size = pen.area, pen.area.panel, pen.em * 0.85
    prefix = "+" if panel.kind == "line" and panel.rows > 1 else ""
    widest = (len(prefix + number_label(panel.columns)) + 1) * size * 0.6
    for column in ticks(panel.columns, widest / area.cell_width) if with_columns else ():
        x = area.center((0, column))[0]
        if x + widest / 2 <= pen.image.width:
            pen.write(prefix + number_label(column), (x, area.y - size), size, "muted")
    for row in () if is_one_row(panel) else ticks(panel.rows, size * 1.3 / area.cell_height):
        pen.write(row_label(panel, row), (area.x - size * 0.7, area.center((row, 0))[1]), size, "muted", 1)


def ticks(count: int, least: float) -> range:
    """Round numbers, far enough apart to be read."""
    return range(0, count, round_above(least))
