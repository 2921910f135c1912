"""The route as a strip of pictures. With no route, the layers that the search used up."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

import numpy as np

from bfslab.problems.boardless.run import Run, card, card_size, fitted, label, outline
from bfslab.scene.sketch import WIDE, Art, Box, Mark, Sheet, mark
from solvers.messages import Message

MOST_FRAMES = 40
_SCREEN = 280  # the width of the large picture in which the route plays
_ARROW, _CAPTION, _MOST_SCALE = 34, 38, 1.7
_MOST_BARS = 64


@dataclass(frozen=True)
class Frame:
    number: int  # of moves made
    name: str
    before: str = ""
    move: int = 0  # in the names of moves


def kept_of(count: int, most: int = MOST_FRAMES) -> list[int]:
    """Of a long route, its beginning and its end."""
    return [*range(count)] if count <= most else [*range(most // 2), *range(count - most // 2, count)]


def strip(art: Art, frames: Sequence[Frame], room: Box, since: int = 0) -> tuple[list[Mark], list[Box]]:
    """The frames in rows, as large as they can be, and where each is."""
    own, count = card_size(art), len(frames)

    def scale_with(across: int) -> float:
        return min(
            (room[2] / across - _ARROW) / own[0],
            (room[3] / ceil(count / across) - _CAPTION) / own[1],
            _MOST_SCALE,
        )

    across = max(range(count, 0, -1), key=scale_with)
    width, height = (side * scale_with(across) for side in own)
    along, down = width + _ARROW, min(room[3] / ceil(count / across), height + _CAPTION + 30)
    left, top = room[0] - across * along / 2, room[1] - ceil(count / across) * down / 2
    marks, boxes = [], []
    for index, frame in enumerate(frames):
        x = left + index % across * along + _ARROW + width / 2
        y = top + (index // across + 0.5) * down + _CAPTION / 2 - 6
        boxes.append((x, y, width, height))
        marks += card(art, boxes[-1], "explored", text=frame.name, before=frame.before, since=since)
        say = "start" if not frame.number else "numbered" if frame.move else "number"
        said = {"number": frame.number, "move": frame.move}
        marks.append(label(x, y - height / 2 - 17, along - 8, 24, say=say, values=said, since=since))
        edge = x - width / 2
        if index and frames[index - 1].number == frame.number - 1:
            marks.append(
                mark("arrow", edge - _ARROW + 6, y, edge - 6, y, color="route", weight=4, since=since)
            )
        elif frame.number:
            marks.append(label(edge - _ARROW / 2, y, _ARROW, 26, text="…", since=since))
    return marks, boxes


def route_sheet(run: Run, size: tuple[int, int], why: Message | None) -> Sheet:
    (width, height), end, route = size, len(run.trace), run.route
    marks = [label(width / 2, height / 2, width - 40, 30, color="muted", say="no_route_yet", until=end)]
    if not route:
        return Sheet(*size, marks + _used_up(run, width, height, why))
    frames = [
        Frame(at, run.name(route[at]), run.name(route[at - 1]), run.move(route[at - 1], route[at]))
        if at
        else Frame(0, run.name(route[0]))
        for at in kept_of(len(route), MOST_FRAMES if size == WIDE else 32)
    ]
    screen = _SCREEN * (size == WIDE)
    drawn, boxes = strip(run.art, frames, ((width + screen) / 2, height / 2, width - screen - 8, height), end)
    film = [[outline(box, "current")] for box in boxes]
    if screen:
        large = fitted(run.art, screen / 2, height / 2, screen - 24, 300)
        for shown, frame in zip(film, frames, strict=True):
            said = {"number": frame.number, "moves": len(route) - 1, "move": frame.move}
            above, below = large[1] - large[3] / 2 - 34, large[1] + large[3] / 2 + 38
            shown += card(run.art, large, "explored", text=frame.name, before=frame.before)
            shown.append(label(large[0], above, screen - 20, 30, color="muted", say="played", values=said))
            shown.append(label(large[0], below, screen - 20, 40, say="move", values=said))
    return Sheet(*size, marks + drawn, film=film)


def _used_up(run: Run, width: int, height: int, why: Message | None) -> list[Mark]:
    """A bar for each layer, or for the largest of several."""
    end, entries = len(run.trace), run.entries
    sizes = np.bincount(entries.layer[np.unique(entries.place, return_index=True)[1]], minlength=1)
    is_spent = run.trace.answer == -1 and (entries.left <= end).all()
    said = {"found": int(sizes.sum()), "layers": len(sizes)}
    heading = "used_up" if is_spent else "stopped"
    marks = [label(width / 2, 30, width - 20, 36, say=heading, values=said, since=end)]
    every = ceil(len(sizes) / _MOST_BARS)
    bars = np.maximum.reduceat(sizes, range(0, len(sizes), every)).tolist()
    floor, pitch = height - (190 if why else 80), min((width - 60) / len(bars), 90)
    left, labeled = (width - pitch * len(bars)) / 2, ceil(40 / pitch)
    for index, count in enumerate(bars):
        x, tall = left + (index + 0.5) * pitch, max((floor - 110) * count / max(*bars, 1), 2)
        marks.append(mark("box", x, floor - tall / 2, pitch * 0.84, tall, fill="reached", since=end))
        if index % labeled == 0:
            marks.append(label(x, floor + 18, 60, 22, color="muted", text=str(index * every), since=end))
        if pitch >= 50 or index == bars.index(max(bars)):
            marks.append(label(x, floor - tall - 16, 100, 24, text=f"{count:,}", since=end))
    marks.append(label(width / 2, floor + 48, width, 22, color="muted", say="layer_sizes", since=end))
    if why:
        marks.append(label(width / 2, floor + 130, width - 10, 27, say="summary", since=end))
    return marks
