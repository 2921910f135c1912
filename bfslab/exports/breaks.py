"""What a search over several boards adds, as assets/player/board/breaks.js does."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from PIL import Image, ImageDraw

from bfslab.exports.areas import Area, Spot
from bfslab.exports.pen import PIXEL, Pen
from bfslab.scene.replay import Replay


def paint_broken(pen: Pen, spot: Spot, color: str) -> None:
    """A wall that the search has entered has a hole."""
    (x, y), width, height = pen.area.center(spot), round(pen.width), round(pen.height)
    mask = Image.new("L", (width, height), 255)
    ImageDraw.Draw(mask).circle((width / 2, height / 2), 0.42 * pen.side, 0)
    pen.draw.bitmap((round(x - width / 2), round(y - height / 2)), mask, pen.colors[color])


def paint_crossings(pen: Pen, areas: Sequence[Area], replay: Replay) -> None:
    """Arrows from board to board: the route's, and that of the move being tried."""
    home, size = pen.area, len(replay.run.board.cells)

    def spot_of(place: int) -> Any:
        """As a spot of the pen's panel, far outside it."""
        x, y = areas[place // size].center(divmod(place % size, home.panel.columns))
        return (y - home.y) / home.cell_height - 0.5, (x - home.x) / home.cell_width - 0.5

    moves = [(*pair, "route") for pair in pairwise(replay.run.steps.paths.get(replay.step - 1, ()))]
    if replay.step_look and replay.step_look.probe:
        moves.append((replay.number(replay.step_look.probe), replay.number("cell"), "current"))
    thickness = max(2 * PIXEL, min(pen.side * 0.06, pen.em / 4))
    for start, end, color in moves:
        if min(start, end) >= 0 and start // size != end // size:
            pen.arrow(spot_of(start), spot_of(end), color, thickness)
