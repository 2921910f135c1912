"""Where each panel of a picture goes, in pixels."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import ceil
from typing import Any

import numpy as np

from bfslab.scene.effects import NONE
from bfslab.scene.layout import Panel
from bfslab.scene.sketch import is_roomy
from solvers.space import cell_outside

Spot = tuple[int, int]
Point = tuple[float, float]
_LARGEST_CELL, _LARGE_ENOUGH, TITLE = 7, 2, 1.5  # in letter heights
_WORTH_WRAPPING = 1.25  # how much larger the cells must get for panels to take another row
_LABEL_LETTERS = {"diagram": 0, "matrix": 10, "lists": 10}  # room beside a graph's panels, for names


@dataclass(frozen=True)
class Area:
    panel: Panel
    x: int
    y: int
    width: int
    height: int
    first: int = 0  # the number of its first place, where each panel is a board of its own

    @property
    def cell_width(self) -> float:
        return self.width / self.panel.columns

    @property
    def cell_height(self) -> float:
        return self.height / self.panel.rows

    def spot(self, cell: int, value: int) -> Spot | None:
        """`value` is the cell's layer, for a panel of layers. A spot may lie just outside the panel."""
        if cell == NONE or (self.panel.kind == "layers" and value == NONE):
            return None
        if self.first:
            cell -= self.first
            if cell < 0:
                return None
        if cell < 0:
            return cell_outside(cell) if self.panel.kind == "grid" else None
        if self.panel.kind == "layers":
            return value, cell
        return divmod(cell, self.panel.columns)

    def holds(self, spot: Spot) -> bool:
        return 0 <= spot[0] < self.panel.rows and 0 <= spot[1] < self.panel.columns

    def center(self, spot: tuple[float, float]) -> Point:
        return float(self.x_of(spot[1])), self.y + (spot[0] + 0.5) * self.cell_height

    def x_of(self, column: Any) -> Any:
        """The middle of a column, or of each in an array."""
        wave = self.panel.wave
        if not (wave and wave.doubling):
            return self.x + (column + 0.5) * self.cell_width
        start, end = _doublings(wave.first - 0.5), _doublings(self.panel.columns - 0.5)
        return self.x + (_doublings(column) - start) / (end - start) * self.width


def _doublings(position: Any) -> Any:
    """0 stands one doubling before 1."""
    return np.log2(np.maximum(position, 1)) + np.minimum(position - 1, 0)


def is_one_row(panel: Panel) -> bool:
    return panel.kind == "line" and panel.rows == 1


def row_label(panel: Panel, row: int) -> str:
    return number_label(row * panel.columns if panel.kind == "line" else row)


def number_label(number: float) -> str:
    return f"{number:,}" if number >= 10_000 else str(number)


def arranged(
    panels: Sequence[Panel], room: tuple[int, int], em: float, labeled: bool
) -> tuple[list[Area], tuple[int, int]]:
    """The panels as large as fits, and the size that they really take."""
    if panels[0].sheets:
        return _sketched(panels[0], room, em)
    longest_label = max(
        _LABEL_LETTERS.get(panel.kind, len(row_label(panel, panel.rows - 1))) for panel in panels
    )
    left = round(em * (1.2 + 0.5 * longest_label if labeled else 0.7))
    right = round(em * (1.2 if labeled else 0.7))
    if len(panels) > 1 and all(panel.kind == "grid" for panel in panels):
        # With no titles, two runs' panels in one row would not show where a run ends.
        most = len(panels) if labeled or room[0] > 1.5 * room[1] else ceil(len(panels) / 2)
        return _abreast(panels, most, room, em, (left, _head(panels[0], em, labeled), right, round(0.7 * em)))
    areas, top = [], 0
    for index, panel in enumerate(panels):
        head = _head(panel, em, labeled)
        foot = round(em * (2 if is_one_row(panel) else 0.7))
        share = room[1] - top if index == len(panels) - 1 else room[1] * panel.share
        width, height = _fitted(panel, room[0] - left - right, max(share - head - foot, em), em)
        areas.append(Area(panel, left, top + head, width, height))
        top += head + height + foot
    return areas, (left + max(area.width for area in areas) + right, top)


def _sketched(panel: Panel, room: tuple[int, int], em: float) -> tuple[list[Area], tuple[int, int]]:
    rim = round(em / 2)
    for sheet in panel.sheets:
        scale = min((room[0] - 2 * rim) / sheet.width, (room[1] - 2 * rim) / sheet.height)
        width, height = round(sheet.width * scale), round(sheet.height * scale)
        if is_roomy(width, em):
            break
    area = Area(replace(panel, sheets=(sheet,)), rim, rim, width, height)
    return [area], (width + 2 * rim, height + 2 * rim)


def _head(panel: Panel, em: float, labeled: bool) -> int:
    return round(em * (1.7 + TITLE * bool(panel.title) if labeled else 0.7))


def _abreast(
    panels: Sequence[Panel], most: int, room: tuple[int, int], em: float, margins: tuple[int, int, int, int]
) -> tuple[list[Area], tuple[int, int]]:
    """Grids of one shape, `most` to a row, unless the cells are small and more rows make them much larger."""
    (left, head, right, foot), first, count = margins, panels[0], len(panels)

    def share(across: int) -> tuple[float, float]:
        return max(room[0] // across - left - right, em), max(
            room[1] // ceil(count / across) - head - foot, em
        )

    def side(across: int) -> float:
        return min(share(across)[0] / first.columns, share(across)[1] / first.rows)

    across = most
    for fewer in range(most - 1, 0, -1):
        if side(across) < _LARGE_ENOUGH * em and side(fewer) > _WORTH_WRAPPING * side(across):
            across = fewer
    width, height = _fitted(first, *share(across), em)
    along, down = left + width + right, head + height + foot
    areas = [
        Area(panel, index % across * along + left, index // across * down + head, width, height)
        for index, panel in enumerate(panels)
    ]
    return areas, (across * along, ceil(count / across) * down)


def _fitted(panel: Panel, width: float, height: float, em: float) -> tuple[int, int]:
    across = min(width / panel.columns, _LARGEST_CELL * em)
    down = min(height / panel.rows, (3 if is_one_row(panel) else _LARGEST_CELL) * em)
    if panel.kind == "lists":
        across, down = min(across, 4 * em), min(down, 2.6 * em)
    elif panel.kind in ("diagram", "matrix") or (
        panel.kind == "grid" and min(panel.rows, panel.columns) * min(across, down) >= em
    ):
        across = down = min(across, down)
    elif panel.kind == "grid":  # long and thin: square cells would leave nothing to see
        across, down = min(across, max(down, em)), min(down, max(across, em))
    elif panel.kind == "line" and panel.rows > 1:
        down = min(down, max(across, em))
    return max(1, round(across * panel.columns)), max(1, round(down * panel.rows))
