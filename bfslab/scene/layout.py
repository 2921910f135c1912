"""How a run is laid out: its pictures, lists and headline. Names of words are relative to the view's."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from bfslab.scene.network import Diagram, Walk
from bfslab.scene.shapes import Shapes
from bfslab.scene.sketch import Art, Sheet
from bfslab.scene.wave import Wave
from solvers.messages import Message


@dataclass(frozen=True)
class Panel:
    """One heatmap. In a `layers` panel, a cell's row is its value and its column is its number."""

    rows: int
    columns: int
    high: int  # the value that gets the last color
    low: int = 0
    layer: str = "distance"
    scale: str = "distance"  # of colors, in the palette
    kind: Literal["grid", "line", "layers", "diagram", "matrix", "lists", "sketch"] = "grid"
    tint: str = ""  # a layer that picks one of the palette's tints, to lie over the colors
    digits: str = "distance"  # the layer to write in each cell; "cell" for the cell's own number
    suffix: str = ""  # words under `suffix.`: the unit of those digits
    corner: str = ""  # the same, to write small in each cell's corner
    search: bool = True  # whether frontier, current cell and arrows are drawn
    share: float = 1  # of the picture's height
    diagram: Diagram | None = None  # its rows and columns are then the units of a sheet
    wave: Wave | None = None  # for the layers of a long line
    title: Message | None = None  # words under `panel.`
    up_to: str = ""  # a register: greater values are not shown yet
    search_while: tuple[str, int] | None = None  # in place of `search`: while this register has this value
    sheets: tuple[Sheet, ...] = ()  # of a sketch: a wide one and a narrow one


@dataclass(frozen=True)
class Picture:
    """Several grids stand side by side: give them one shape, and titles to all or none. Others stack."""

    name: str
    panels: tuple[Panel, ...]
    legend: tuple[str, ...]  # of entries in the palette's legend
    shapes: tuple[Shapes, ...] = ()
    charted: bool = False  # whether the run's chart goes with it, in place of the lists


@dataclass(frozen=True)
class StepList:
    """A list, shown as a row of chips."""

    name: str
    title: str
    divided: bool = False  # into layers: a border where the value changes, and a color for the next layer
    back_first: bool = False
    sort: tuple[str, ...] = ()  # columns
    lit: tuple[str, str] | None = None  # the chip whose column equals this register
    arrows: bool = False  # from each step's source to its cell, on the board
    best: str = ""  # a layer: an entry whose value is above its cell's there is stale


QUEUE = StepList("frontier", "queue", divided=True)


@dataclass(frozen=True)
class Chart:
    """A stepped line that rises just after a dot. Each dot is lit from its step on, and leads to it."""

    title: str
    x: list[int]
    y: list[int]
    colors: list[str]
    steps: list[int]
    first: int  # the height before the first dot
    last: int  # and after the last
    register: str  # the height now


@dataclass(frozen=True)
class Table:
    """Choosing a row goes to its step."""

    title: str
    columns: list[str]
    rows: Sequence[Sequence[int | str]]
    steps: list[int]


PLACES = ("cell", "source", "focus", "parent")


@dataclass(frozen=True)
class Layout:
    pictures: tuple[Picture, ...]
    headline: Message  # for a run that ends with an answer
    now: str = "layer"  # words under `now.`, which head the run until then
    finale: str = ""  # the picture that takes the first one's place at the last step
    lists: tuple[StepList, ...] = (QUEUE,)
    summary: Message | None = None  # more on the answer
    status: str = ""  # words that follow the run
    remark: str = ""  # words for the Task tab, or for a tab of their own if they have a title
    facts: Mapping[str, Any] = field(default_factory=dict)  # for slots in sentences
    registers: Mapping[str, int] = field(default_factory=dict)  # before the first step
    layers: Mapping[str, Sequence[int]] = field(default_factory=dict)  # that no step changes
    places: tuple[str, ...] = PLACES  # the slots that hold a place's number, which the space names
    units: tuple[str, ...] = ("neighbor", "cell", "layer")  # names of the units of stepping, finest first
    chart: Chart | None = None
    table: Table | None = None
    walk: Walk | None = None
    live: tuple[str, ...] = ()  # the layers of a table that follows the run
    unused: tuple[str, ...] = ()  # marks and tools of the editor that make no difference to this run
    art: Art | None = None  # for the states in a sketch
    names: Mapping[str, Sequence[str | Message]] = field(default_factory=dict)  # by slot, for its numbers

    def picture_named(self, name: str, has_ended: bool = False) -> Picture:
        """The first, if there is none of this name. With no name, the finale of a run that has ended."""
        name = name or self.finale * has_ended
        return next((picture for picture in self.pictures if picture.name == name), self.pictures[0])

    @property
    def panels(self) -> list[Panel]:
        return [panel for picture in self.pictures for panel in picture.panels]
