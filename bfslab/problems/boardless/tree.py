"""The search as it grows, layer under layer. A layer with too many states folds into a count."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from bfslab.problems.boardless.run import Run, card_size, label, outline, picture_in
from bfslab.scene.sketch import Box, Mark, Sheet, mark
from solvers.space import NOWHERE
from solvers.tracing.trace import Column

MOST_ROWS = 64
_MARGIN, _HEAD, _GAP = 56, 8, 14  # left of the cards for the layers' numbers, above them, and between them
_LEAST_DROP, _DROP = 30, 46  # between two rows, for the edges and their names
_LEAST_SCALE, _MOST_SCALE = 0.7, 1.35
_FOLD = 112  # its width
_NAME = 22  # the letters of a move's name


@dataclass(frozen=True)
class _Grid:
    """The room for the cards."""

    width: float
    card: tuple[float, float]
    pitch: float  # from row to row

    def y(self, row: float) -> float:
        return _HEAD + self.card[1] / 2 + row * self.pitch

    def capacity(self, is_folded: bool) -> int:
        return max(1, int((self.width - is_folded * (_FOLD + _GAP) + 1) / (self.card[0] + _GAP)))


def rows_of(run: Run) -> Column:
    """Each entry's row. The search from the goal grows upward from the last."""
    layers, far = run.entries.layer, run.far_side
    if far is None or not far.any():
        return layers
    return np.where(far, layers[~far].max() + 1 + layers[far].max() - layers, layers)


def tree_sheet(run: Run, size: tuple[int, int], width: float) -> Sheet:
    """The tree takes this much of the sheet's width."""
    rows = rows_of(run)
    count = int(rows.max(initial=0)) + 1
    sizes = np.bincount(rows, minlength=count)[:MOST_ROWS]
    grid = _grid(run, int(sizes.max()), count, width - _MARGIN, size[1] - 2 * _HEAD)
    boxes, folds = _placed(run, rows, sizes, grid)
    marks = [*_rows(run, rows, grid, folds), *_edges(run, boxes, grid), *_cards(run, boxes)]
    lowest = grid.y(min(count - 1, MOST_ROWS)) + grid.card[1] / 2 + 2 * _HEAD - size[1]
    above = max(0, int(size[1] / grid.pitch) - 2)  # rows over the current one
    tops = [round(min(max(row - above, 0) * grid.pitch, lowest)) for row in range(min(count, MOST_ROWS + 1))]
    spots = {run.entries.place.item(entry): box for entry, box in sorted(boxes.items(), reverse=True)}
    by = "distance" if run.far_side is None else "row"
    return Sheet(*size, [], marks, tops if lowest > _HEAD + 1 else (), by, spots, folds)


def _grid(run: Run, widest: int, rows: int, width: float, height: float) -> _Grid:
    """All of the tree is shown at once if its cards stay large enough. Otherwise it scrolls."""
    own_width, own_height = card_size(run.art)
    across = (width / max(widest, 1) - _GAP) / own_width
    down = (height - (rows - 1) * _LEAST_DROP) / rows / own_height
    folded = min(max(((width - _FOLD - _GAP) / 3 - _GAP) / own_width, _LEAST_SCALE), 0.85)  # three and a fold
    scale = min(across, _MOST_SCALE) if across >= _LEAST_SCALE else folded
    scale = min(scale, (width - _FOLD - 2 * _GAP) / own_width, height / 3 / own_height)
    if down < min(_LEAST_SCALE, scale):
        scale = min(scale, 1)
        return _Grid(width, (own_width * scale, own_height * scale), own_height * scale + _DROP)
    scale = min(scale, down)
    pitch = min((height - own_height * scale) / max(rows - 1, 1), own_height * scale + 2 * _DROP)
    return _Grid(width, (own_width * scale, own_height * scale), pitch)


def _placed(run: Run, rows: Column, sizes: Column, grid: _Grid) -> tuple[dict[int, Box], dict[int, Box]]:
    """A row shows its state on the route, and the first of those whose parents are shown."""
    entries, boxes, folds = run.entries, dict[int, Box](), dict[int, Box]()
    on_route = {rows.item(entry): entry for entry in run.route}
    is_shown = np.arange(len(entries) + 1) == len(entries)  # the last stands for NOWHERE
    members = np.split(np.argsort(rows, kind="stable"), np.cumsum(sizes))[: len(sizes)]
    for row in sorted(
        (row for row in range(len(sizes)) if sizes[row]), key=lambda row: entries.layer[members[row][0]]
    ):
        own = members[row]
        is_folded = len(own) > grid.capacity(False)
        if is_folded:
            first = own[is_shown[entries.parent[own]]][: grid.capacity(True)].tolist()
            wanted = [on_route[row]] if row in on_route else []
            own = np.array([*dict.fromkeys(wanted + first)][: grid.capacity(True)], int)
            height = max(min(grid.card[1], 64), 44)
            folds[row] = _MARGIN + grid.width - _FOLD / 2 - 8, grid.y(row), _FOLD, height
        is_shown[own] = True
        room = grid.width - is_folded * (_FOLD + _GAP)
        under = {
            entry: boxes.get(entries.parent.item(entry), (_MARGIN + room / 2,))[0]
            for entry in sorted(own.tolist())
        }
        order = sorted(under, key=under.__getitem__)
        for entry, x in zip(
            order, _spread([under[entry] for entry in order], room, grid.card[0]), strict=True
        ):
            boxes[entry] = (round(x), round(grid.y(row)), round(grid.card[0]), round(grid.card[1]))
    return boxes, folds


def _spread(wanted: list[float], room: float, card: float) -> list[float]:
    """As near to the wanted places as the cards allow. Neighbors that would touch move as one block."""
    pitch = min(room / max(len(wanted), 1), max(1.9 * card, 170))
    blocks: list[list[float]] = []
    for index, x in enumerate(wanted):
        blocks.append([x - index * pitch])
        while len(blocks) > 1 and np.mean(blocks[-2]) > np.mean(blocks[-1]):
            blocks[-2:] = [blocks[-2] + blocks[-1]]
    least, most = _MARGIN + pitch / 2, _MARGIN + room - (len(wanted) - 0.5) * pitch
    firsts = [min(max(sum(block) / len(block), least), most) for block in blocks for _ in block]
    return [first + index * pitch for index, first in enumerate(firsts)]


def _rows(run: Run, rows: Column, grid: _Grid, folds: dict[int, Box]) -> list[Mark]:
    """Each layer's number, its band and its fold."""
    marks, entries, width = list[Mark](), run.entries, _MARGIN + grid.width
    for row, first in zip(
        *(each[: MOST_ROWS + 1].tolist() for each in np.unique(rows, return_index=True)), strict=True
    ):
        y, since, layer = grid.y(row), entries.joined.item(first), entries.layer.item(first)
        if row == MOST_ROWS:
            return [*marks, label(width / 2, y, width, 26, color="muted", say="deeper", since=since)]
        marks.append(mark("box", width / 2, y, width, grid.card[1] + 10, fill="panel", since=since))
        marks.append(label(_MARGIN / 2, y, _MARGIN - 10, 28, color="muted", text=str(layer), since=since))
        if row in folds:
            x, _, _, height = folds[row]
            own = np.flatnonzero(rows == row)
            since = entries.joined.item(own[min(grid.capacity(True), len(own) - 1)])
            for shift in (7, 3.5, 0):
                box = x + shift, y - shift + 3, _FOLD - 7, height - 6
                marks.append(mark("box", *box, fill="page", color="faint", weight=2, since=since))
            marks.append(label(x, y + 3, _FOLD - 16, 25, say="count", values={"row": row}, since=since))
    return marks


def _edges(run: Run, boxes: dict[int, Box], grid: _Grid) -> list[Mark]:
    entries, lines, names = run.entries, [], []
    for entry, box in boxes.items():
        if (parent := entries.parent.item(entry)) not in boxes:
            continue
        ends, since = _between(boxes[parent], box), entries.joined.item(entry)
        lines.append(mark("line", *ends, color="faint", weight=2.5, since=since))
        lines.append(mark("line", *ends, color="current", weight=5, since=since, until=since + 1))
        if move := run.move(parent, entry):
            away = 1 if ends[0] <= ends[2] else -1  # from the edge, which would strike it out
            x, y = ends[2] + 7 * away, ends[3] + np.sign(ends[1] - ends[3]) * (_NAME / 2 + 4)
            where = x, float(y), max(box[2] * 0.8, 84 if len(boxes) > 24 else 110), _NAME
            said = {"move": move}
            names.append(
                label(*where, fill="page", align=(1 - away) / 2, say="move", values=said, since=since)
            )
    for before, after in pairwise(run.route[: 4 * MOST_ROWS]):
        if before in boxes and after in boxes:
            ends = _between(boxes[before], boxes[after])
            lines.append(mark("line", *ends, color="route", weight=6, since=len(run.trace)))
    return lines + names


def _between(one: Box, other: Box) -> tuple[float, float, float, float]:
    down = 1 if other[1] > one[1] else -1
    return one[0], one[1] + down * one[3] / 2, other[0], other[1] - down * other[3] / 2


def waiting_colors(run: Run, entry: int) -> list[tuple[str, int, int]]:
    """The next layer's and then the queue's, each with its first step and the step after its last."""
    joined, left = run.entries.joined.item(entry), run.entries.left.item(entry)
    turn = (
        max(joined, min(run.begins.get(run.entries.layer.item(entry), left), left))
        if run.in_layers
        else joined
    )
    return [each for each in (("next", joined, turn), ("queued", turn, left)) if each[1] < each[2]]


def _cards(run: Run, boxes: dict[int, Box]) -> list[Mark]:
    entries, trace, marks, route = run.entries, run.trace, [], set(run.route)
    for entry, box in boxes.items():
        joined, left, done = (each.item(entry) for each in (entries.joined, entries.left, entries.done))
        for fill, since, until in (*waiting_colors(run, entry), ("explored", left, len(trace) + 1)):
            marks.append(mark("box", *box, fill=fill, since=since, until=until))
        parent = entries.parent.item(entry)
        before = "" if parent == NOWHERE else run.name(parent)
        marks.append(picture_in(run.art, box, text=run.name(entry), before=before, since=joined))
        if entry in route:
            marks.append(outline(box, "route", since=len(trace)))
        if left < done:
            marks.append(outline(box, "current", since=left, until=min(done, len(trace) + (not route))))
        corner = box[0] + box[2] / 2 + 2, box[1] + box[3] / 2 - 6, 44, 19
        repeats = label(*corner, color="muted", say="repeats", values={"cell": entries.place.item(entry)})
        marks.append({**repeats, "fill": "page", "align": 0.2, "since": joined})
    return marks
