"""A program's run on the person's own input, with all that is shown of it."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from bfslab.programs.any_task.grids import Grid, grids_in
from bfslab.programs.following.moves import Move
from bfslab.programs.following.program_run import MOST_TEXT
from bfslab.programs.heard.events import POPS
from bfslab.programs.sending import packed, unpacked
from bfslab.programs.sources import well_formed
from solvers.messages import InputError
from solvers.tracing.source import Source

TIME_LIMIT = 10  # seconds, unless another is asked for
MOST_SEARCHES = 5000  # a longer table would stall the page


class Search(NamedTuple):
    moves: tuple[Move, ...]  # a place is a cell of the grid, or else the item's text
    function: str = ""  # whose calls the moves are, as in a ProgramRun

    @property
    def pushes(self) -> list[Move]:
        return [move for move in self.moves if move.sign not in POPS]


@dataclass(frozen=True)
class AnyRun:
    source: Source
    input: str
    output: str = ""
    errors: str = ""
    failure: str = ""  # a verdict that needs no judge, such as a crash
    line: int = 0  # of the failure, if that is known
    searches: tuple[Search, ...] = ()
    reading: int | None = None  # of the input's grid, as an index into `grids_in`. None is for layers.
    is_whole: bool = True  # whether the searches go to its end
    is_changed: bool = False  # whether it printed something else while it was listened to
    left_out: tuple[int, ...] = ()  # a line of each other queue or recursion

    @cached_property
    def grid(self) -> Grid | None:
        return None if self.reading is None else grids_in(self.input)[0][self.reading]

    def as_data(self) -> str:
        return packed(self, ("source",), output=self.output[:MOST_TEXT], errors=self.errors[-MOST_TEXT:])

    @classmethod
    def from_data(cls, source: Source, data: str) -> "AnyRun":
        return cls(source, **unpacked(data, Search, Move))


def checked_input(text: str) -> str:
    """As a judge would give it. Raises InputError."""
    if len(text) > MOST_TEXT:
        raise InputError("any.error.too_long", most=MOST_TEXT)
    if not text.strip():
        raise InputError("any.error.empty")
    text = well_formed(text).removeprefix("\ufeff").replace("\r\n", "\n")
    return text if len(text) == MOST_TEXT else text.removesuffix("\n") + "\n"
