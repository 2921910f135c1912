"""A worksheet's boards and graphs as SVG, which prints sharp, and also where backgrounds are left out."""

from html import escape
from itertools import product

import numpy as np

from bfslab.problems.sheet import GraphFigure, GridFigure
from bfslab.scene.network import curve_of
from solvers.graph.puzzle import SHEET, Edge
from solvers.steps import Cell

_CELL, _MARGIN = 100, 36
_SHARES = 100  # points along a curved edge
_ANGLES = {(0, 1): 0, (1, 0): 90, (0, -1): 180, (-1, 0): 270}


def grid_svg(figure: GridFigure, filled: bool) -> str:
    height, width = figure.shape
    parts = [_text("axis", _CELL * column + 50, -18, column) for column in range(width)]
    parts += [_text("axis", -20, _CELL * row + 50, row) for row in range(height)]
    for cell in product(range(height), range(width)):
        parts.append(
            f'<g data-cell="{cell[0]},{cell[1]}" transform="translate({_CELL * cell[1]} {_CELL * cell[0]})">'
            f"{_cell(figure, cell, filled)}</g>"
        )
    box = f"{-_MARGIN} {-_MARGIN} {_CELL * width + _MARGIN + 2} {_CELL * height + _MARGIN + 2}"
    return f'<svg viewBox="{box}">{"".join(parts)}</svg>'


def _cell(figure: GridFigure, cell: Cell, filled: bool) -> str:
    parts = ['<rect width="100" height="100"/>']
    if cell in figure.blocked:
        parts.append('<rect class="blocked" x="5" y="5" width="90" height="90"/>')
    if label := figure.labels.get(cell):
        parts += ['<circle cx="21" cy="21" r="17"/>', _text("label", 21, 21, label)]
    if filled and (join := figure.joins.get(cell)):
        parts.append(_text("distance", 52, 52, join.distance))
        if figure.parents and isinstance(join.parent, tuple):
            angle = _ANGLES[join.parent[0] - cell[0], join.parent[1] - cell[1]]
            parts.append(
                f'<path class="parent" transform="rotate({angle} 50 50)" d="M73 50h22m-9-7l9 7-9 7"/>'
            )
    return "".join(parts)


def graph_svg(figure: GraphFigure) -> str:
    graph, diagram = figure.graph, figure.diagram
    parts = [_edge(figure, edge, bend) for edge, bend in zip(graph.edges, diagram.bends, strict=True)]
    for name, (x, y) in zip(graph.vertices, diagram.points, strict=True):
        size = diagram.radius * min(1.15, 3.1 / len(name))
        parts.append(f'<circle class="vertex" cx="{x}" cy="{y}" r="{diagram.radius:g}"/>')
        parts.append(_text("name", x, y, name, f' font-size="{size:.0f}"'))
    return f'<svg viewBox="0 0 {SHEET[0]} {SHEET[1]}" overflow="visible">{"".join(parts)}</svg>'


def _edge(figure: GraphFigure, edge: Edge, bend: int) -> str:
    diagram, (source, target) = figure.diagram, map(figure.graph.space.number, edge[:2])
    curve = curve_of(diagram, source, target, bend, np.linspace(0, 1, _SHARES))
    lines = [curve if bend or source == target else curve[[0, -1]]]
    outside = curve[np.hypot(*(curve - diagram.points[target]).T) > diagram.radius]
    if figure.graph.one_way and len(outside) > 1:
        tip, (across, down) = outside[-1], outside[-2] - outside[-1]
        back, aside = np.array([(across, down), (-down, across)]) / np.hypot(across, down)
        lines.append(np.array([tip + 28 * back + 14 * aside, tip, tip + 28 * back - 14 * aside]))
    path = "".join("M" + "L".join(f"{x:.0f} {y:.0f}" for x, y in line) for line in lines)
    return f'<path class="edge" data-ends="{escape(edge[0])} {escape(edge[1])}" d="{path}"/>'


def _text(kind: str, x: float, y: float, text: object, more: str = "") -> str:
    return f'<text class="{kind}" x="{x}" y="{y}" dy=".35em"{more}>{escape(str(text))}</text>'
