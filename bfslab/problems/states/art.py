"""Each kind of state as a small picture. What the last move changed is lit."""

from typing import Any

from bfslab.problems.boardless.run import label
from bfslab.scene.sketch import Art, Box, Mark, mark
from solvers.states import Jugs, Ladder, Lock, Tiles
from solvers.states.jugs import LABELS

_TILE, _JUG, _TALLEST = 27, 28, 50


def art_of(puzzle: Any) -> Art:
    match puzzle:
        case Ladder():
            return _row(len(puzzle.start), 28 if puzzle.start.isascii() else 36, "")
        case Lock():
            return _row(len(puzzle.start), 27, "white")
        case Jugs():
            return _jugs(puzzle)
    return _tiles(puzzle)


def part_box(art: Art, picture: Mark, index: int) -> Box:
    """Where a letter, a wheel or a tile is, in a picture of the state."""
    x, y, width, _ = picture["xy"]
    left, top, across, down = (each * width / art.width for each in art.stamps[str(index)][0]["xy"])
    return x + left, y + top, across, down


def jug_labels(jugs: Jugs, art: Art, picture: Mark) -> list[Mark]:
    """Over a large picture: each jug's letter and size."""
    _, y, _, height = picture["xy"]
    boxes = (part_box(art, picture, at) for at in range(len(jugs.sizes)))
    return [
        label(box[0], y - height * 0.62 - 20, 2 * box[2], 28, text=f"{jug} · {size}")
        for box, jug, size in zip(boxes, LABELS, jugs.sizes, strict=False)
    ]


def _symbol(box: Box, size: float, paper: str) -> list[Mark]:
    letters = *box[:3], size
    return [
        mark("box", *box, fill="digit", only="changed"),
        label(*letters, color="white", text="", only="changed"),
        *([mark("box", *box, fill=paper, color="struck", weight=0.8, only="same")] if paper else []),
        label(*letters, color="digit", text="", only="same"),
    ]


def _row(count: int, pitch: int, paper: str) -> Art:
    boxes = (((at - (count - 1) / 2) * pitch, 0, pitch - 2, 38) for at in range(count))
    return Art(count * pitch, 38, ".", {str(at): _symbol(box, 32, paper) for at, box in enumerate(boxes)})


def _tiles(tiles: Tiles) -> Art:
    stamps: dict[str, list[Mark]] = {}
    for at in range(len(tiles.start)):
        row, column = divmod(at, tiles.width)
        x, y = (column - (tiles.width - 1) / 2) * _TILE, (row - (tiles.height - 1) / 2) * _TILE
        stamps |= {str(at): _symbol((x, y, _TILE - 2, _TILE - 2), 23, "white"), f"{at} 0": []}
    return Art(tiles.width * _TILE, tiles.height * _TILE, "[0-9]", stamps)


def _jugs(jugs: Jugs) -> Art:
    """Each jug has its level in figures beside it."""
    figures = [8 + 18 * len(str(size)) for size in jugs.sizes]
    width = sum(figures) + len(figures) * (_JUG + 6)
    stamps, left, floor = {}, 2 - width / 2, _TALLEST / 2 - 1
    for at, (size, room) in enumerate(zip(jugs.sizes, figures, strict=True)):
        height = max((_TALLEST - 2) * size / max(jugs.sizes), 12)
        inside, right = (left + _JUG / 2, floor - height / 2, _JUG, height), left + _JUG
        walls = left, floor - height, left, floor, right, floor, right, floor - height
        stamps[str(at)] = [
            mark("box", *inside, fill="white"),
            mark("box", *inside, fill="water", of=size),
            mark("line", *walls, color="digit", weight=2.2),
            *_symbol((right + 3 + room / 2, floor - 18, room - 2, 36), 32, ""),
        ]
        left = right + room + 6
    return Art(width, _TALLEST, "[0-9]+", stamps)
