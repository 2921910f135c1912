"""A puzzle as the player and the editor know it."""

from collections.abc import Mapping
from dataclasses import dataclass

from bfslab.scene.network import Network


@dataclass(frozen=True)
class Board:
    """A puzzle as the editor knows it. The cells also start the layer named `piece`."""

    height: int
    width: int
    cells: bytes  # a piece for each; 0 is nothing
    marks: Mapping[str, int]  # the cells of things to drag
    network: Network | None = None  # for a graph, whose vertices are the cells of one row


@dataclass(frozen=True)
class WrittenBoard(Board):
    """A puzzle that has no cells to paint. The editor notes each press on a handle, and Python applies it."""

    text: str = ""
    presses: tuple[tuple[str, str], ...] = ()  # a handle's name, and what was typed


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
    badge: str = ""  # a register whose number a glyph wears
    filled: str = ""  # another: of as many pips as that number, so many are filled


@dataclass(frozen=True)
class Brush:
    """A tool of the editor. It paints a piece or places a mark."""

    name: str  # words under `brush.`
    piece: int = 0
    mark: str = ""
    for_programs: bool = True  # False if no judge's input can say what it draws
