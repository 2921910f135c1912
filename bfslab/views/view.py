"""What a problem's view provides: how its puzzles look, how they are edited, and how its runs are told."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from bfslab.palette import Palette
from bfslab.predict.question import Asker
from bfslab.scene.script import Script
from bfslab.scene.staging import Staging

P = TypeVar("P")


@dataclass(frozen=True)
class Board:
    """A puzzle as the editor knows it. The cells also start the layer named `piece`."""

    height: int
    width: int
    cells: bytes  # a piece for each; 0 is nothing
    marks: Mapping[str, int]  # the cells of things to drag


@dataclass(frozen=True)
class Look:
    """How a piece is drawn. Colors are names in the palette."""

    name: str = ""  # words under `legend.`
    fill: str = ""
    disc: str = ""
    ring: str = ""
    radius: float = 0.3
    text: str = ""
    ink: str = ""


@dataclass(frozen=True)
class Marker:
    """How a mark is drawn: as a glyph of the palette, or as a letter. A register of its name moves it."""

    name: str
    glyph: str = ""
    letter: str = ""


@dataclass(frozen=True)
class Brush:
    """A tool of the editor. It paints a piece or places a mark."""

    name: str  # words under `brush.`
    piece: int = 0
    mark: str = ""


@dataclass(frozen=True)
class View(Generic[P]):
    stage: Callable[[P, Script], tuple[Board, Staging]]  # also cues every step
    edited: Callable[[P, Board], P]  # raises ValueError if the board is no puzzle
    questions: Asker  # for predict mode
    looks: tuple[tuple[Look, ...], ...]  # by `looks_by`, then by piece; the last row serves beyond
    markers: tuple[Marker, ...]
    brushes: tuple[Brush, ...]
    looks_by: str = ""  # the register that picks the row of looks
    palette: Palette = field(default_factory=Palette)
    max_side: int = 0  # of a board that can be resized
    square: bool = False
