"""A picture that Python lays out once, as marks on a sheet. The player and exported pictures only draw it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, Required, TypedDict, Unpack

Box = tuple[float, float, float, float]  # its middle, its width and its height
_ROOMY = 36  # letter heights across; a narrower picture gets the narrow sheet


class Traits(TypedDict, total=False):
    color: str  # of an edge or of letters, in the palette
    fill: str  # of a box, or of a halo round letters
    weight: float  # of a line
    dashed: bool
    align: float  # the share of a text that lies left of its point, if not a half
    of: int  # in a stamp: a box is filled from below by the share that its symbol is of this
    text: str  # as it is; for a state, its name
    before: str  # the name of the state that this one came from
    say: str  # words under `sketch.`, in place of a text; "summary" is the run's own summary
    values: Mapping[str, Any]  # for their slots. Any other slot is a layer's number at `cell`, or `count`.
    since: int  # the first step at which it shows
    until: int  # and the first at which it no longer does
    entry: int  # it tells of this step in the list `turn`, and shows only while there is one
    only: str  # how that step's sentence must begin; in a stamp, "changed" or "same"


class Mark(Traits, total=False):
    kind: Required[Literal["box", "line", "arrow", "text", "letters", "state"]]
    xy: Required[Sequence[float]]  # a Box, or a line's points. A text shrinks to fit its box.


def mark(kind: Any, *xy: float, **traits: Unpack[Traits]) -> Mark:
    return {"kind": kind, "xy": [round(each, 1) if each % 1 else int(each) for each in xy], **traits}


@dataclass(frozen=True)
class Art:
    """Draws any state from its name. Each match of the pattern is a symbol, and gets a stamp.

    For the third symbol, 7, that is `stamps["2 7"]` or else `stamps["2"]`. An empty text there is the symbol.
    """

    width: float
    height: float
    pattern: str
    stamps: Mapping[str, Sequence[Mark]]  # round (0, 0)


@dataclass(frozen=True)
class Heat:
    """A heatmap on the sheet. The layer `spot` has each reached place's cell in it."""

    box: Box
    rows: int
    columns: int
    counts: bool = False  # whether a cell shows the number of its places, and not their least distance


@dataclass(frozen=True)
class Handle:
    """A button over the picture. The player only tells Python its name, and what was typed."""

    name: str
    box: Box
    say: str  # words under `handle.`, for its label
    values: Mapping[str, Any] = field(default_factory=dict)
    sign: str = ""  # what it shows; with none it is clear
    text: str = ""  # to begin with, if it asks for one
    pattern: str = ""  # that the text must match, as a number must the values `least` and `most`


@dataclass(frozen=True)
class Sheet:
    width: int
    height: int
    marks: Sequence[Mark]
    scrolled: Sequence[Mark] = ()  # these, the spots and the folds move up by the top of the current row
    tops: Sequence[float] = ()
    rows_by: str = "distance"  # the layer that has each place's row. `count` is the size of the row `row`.
    spots: Mapping[int, Box] = field(default_factory=dict)  # of the places that are drawn
    folds: Mapping[int, Box] = field(default_factory=dict)  # by row: what stands for all its others
    entries: int = 0  # for how many of a turn's latest moves there are marks
    heat: Heat | None = None
    film: Sequence[Sequence[Mark]] = ()  # frames that play at the run's end, and rest on the last
    handles: Sequence[Handle] = ()
    handles_until: int = 0  # a step, unless they always show
    hint: str = ""  # words under `hint.`, which show with them


WIDE, NARROW = (1000, 620), (560, 480)


def is_roomy(width: float, em: float) -> bool:
    return width >= _ROOMY * em
