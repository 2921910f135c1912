"""What the pictures of one run are made from."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any, Unpack

import numpy as np

from bfslab.problems.boardless.entries import Entries
from bfslab.scene.sketch import Art, Box, Mark, Traits, mark
from solvers.search import Boardless
from solvers.steps import Pop
from solvers.tracing.trace import Column, Trace

RIM = 6  # between a state's picture and the edge of its card
_SAMPLED, _MOST_LINES, _LETTER, _WIDEST = 2000, 40, 30, 200


class MoveNames(dict[str, int]):
    """Numbers each name as it is met. A move with no name is 0."""

    def __init__(self) -> None:
        super().__init__({"": 0})

    def __missing__(self, name: str) -> int:
        return self.setdefault(name, len(self))


@dataclass(frozen=True)
class Run:
    puzzle: Boardless
    trace: Trace
    entries: Entries
    moves: MoveNames
    own_art: Art | None = None
    far_side: Column | None = None  # in a search from both ends: true for the entries from the goal
    in_layers: bool = True  # whether a layer is finished before the next begins

    @cached_property
    def route(self) -> list[int]:
        return self.entries.route()

    @cached_property
    def begins(self) -> dict[int, int]:
        """The step at which each layer's turn begins."""
        pops = self.trace.where(Pop)
        layers, firsts = np.unique(self.trace.value[pops], return_index=True)
        return dict(zip(layers.tolist(), (pops[firsts] + 1).tolist(), strict=True)) | {0: 0}

    @cached_property
    def art(self) -> Art:
        count = len(self.entries)
        sample = {
            *range(min(count, _SAMPLED)),
            *range(0, count, count // _SAMPLED + 1),
            *self.route[-_SAMPLED:],
        }
        return self.own_art or text_art([*map(self.name, sample)])

    def name(self, entry: int) -> str:
        return str(self.trace.space.name(self.entries.place.item(entry)))

    def state(self, entry: int) -> Any:
        return self.trace.space.place(self.entries.place.item(entry))

    def move(self, before: int, after: int) -> int:
        return self.moves[self.puzzle.move_name(self.state(before), self.state(after))]

    def route_moves(self) -> list[str]:
        return [self.puzzle.move_name(*pair) for pair in pairwise(map(self.state, self.route))]


def text_art(names: Sequence[str]) -> Art:
    """A state of several lines gets letters of one width, so that its columns stay in line."""
    lines = [name.split("\n") for name in names] or [[""]]
    count = min(max(map(len, lines)), _MOST_LINES)
    longest = max(sum(1 + (letter > "\u2e7f") for letter in line) for each in lines for line in each)
    size = _LETTER if count == 1 else max(min(_LETTER + 6, 110 / count), 14)
    width, kind = min(max(0.62 * size * longest, 40), _WIDEST), "text" if count == 1 else "letters"
    stamps = {
        str(line): [mark(kind, 0, (line - (count - 1) / 2) * size * 0.9, width, size, color="digit", text="")]
        for line in range(count)
    }
    return Art(width, size * (0.9 * count + 0.3), "^.*$", stamps)


def card_size(art: Art) -> tuple[float, float]:
    return art.width + 2 * RIM, art.height + 2 * RIM


def fitted(art: Art, x: float, y: float, width: float, height: float) -> Box:
    """The largest card that fits."""
    own = card_size(art)
    scale = min(width / own[0], height / own[1])
    return x, y, own[0] * scale, own[1] * scale


def picture_in(art: Art, box: Box, **traits: Unpack[Traits]) -> Mark:
    scale = box[2] / card_size(art)[0]
    return mark("state", *box[:2], art.width * scale, art.height * scale, **traits)


def card(art: Art, box: Box, paper: str, **traits: Unpack[Traits]) -> list[Mark]:
    shown: Any = {name: value for name, value in traits.items() if name not in ("text", "before")}
    return [mark("box", *box, fill=paper, **shown), picture_in(art, box, **traits)]


def label(*box: float, **traits: Unpack[Traits]) -> Mark:
    traits.setdefault("color", "ink")
    return mark("text", *box, **traits)


def outline(box: Box, ink: str, **traits: Unpack[Traits]) -> Mark:
    traits.update({"color": ink, "weight": 5})
    return mark("box", *box[:2], box[2] + 5, box[3] + 5, **traits)
