"""A program's run on the person's own input, with all that is shown of it."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, get_args

from bfslab.programs.any_task.cells import can_draw
from bfslab.programs.any_task.grids import Grid, grids_in
from bfslab.programs.execution import Limit
from bfslab.programs.following import receiving
from bfslab.programs.following.moves import NONE, START, Move
from bfslab.programs.following.program_run import MOST_TEXT
from bfslab.programs.heard.events import MOST_EVENTS, POPS
from bfslab.programs.sources import well_formed
from solvers.messages import InputError
from solvers.tracing.source import Source

TIME_LIMIT = 10  # seconds, unless another is asked for
MOST_SEARCHES = 5000  # a longer table would stall the page
_FAILURES = ("", "crash", *get_args(Limit))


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

    def as_data(self) -> dict[str, Any]:
        plain = ("input", "failure", "line", "reading", "is_whole", "is_changed", "left_out")
        return {name: getattr(self, name) for name in plain} | {
            "output": self.output[:MOST_TEXT],
            "errors": self.errors[-MOST_TEXT:],
            "searches": [[[move[:4] for move in moves], function] for moves, function in self.searches],
        }

    @classmethod
    def from_data(cls, source: Source, data: Any) -> "AnyRun":
        """Checks and bounds what a browser sends. Raises ValueError, TypeError or LookupError."""
        texts = [data[name] for name in ("input", "output", "errors", "failure")]
        if not all(isinstance(text, str) and len(text) <= MOST_TEXT for text in texts):
            raise ValueError("a text is too long")
        text, output, errors, failure = map(well_formed, texts)
        sent, given = receiving.Sent(None, source.text.count("\n") + 1), data["searches"]
        count = sum(len(moves) for moves, _ in given)
        if failure not in _FAILURES or len(given) > MOST_SEARCHES or count > 2 * MOST_EVENTS:
            raise ValueError("no run is so")
        reading = None if data["reading"] is None else receiving.whole(data["reading"])
        grid = None if reading is None else grids_in(text)[0][reading]
        return cls(
            source,
            text,
            output,
            errors,
            failure,
            receiving.whole(data["line"], 0, sent.lines),
            tuple(_received(moves, function, grid, sent) for moves, function in given),
            reading,
            data["is_whole"] is True,
            data["is_changed"] is True,
            tuple(receiving.whole(line, 1, sent.lines) for line in data["left_out"][:20]),
        )


def _received(given: Any, function: Any, grid: Grid | None, sent: receiving.Sent) -> Search:
    def place(data: Any) -> Any:
        if not grid:
            return receiving.text(data)
        row, column, floor = (receiving.whole(number, -MOST_TEXT) for number in data)
        if not can_draw((row, column, floor), grid):
            raise ValueError("a cell is malformed")
        return row, column, floor

    moves = tuple(Move(sign, place(data), line, link) for sign, data, line, link in given)
    sent.check_links(moves)
    search = Search(moves, receiving.text(function))
    if not moves or any((move.link == NONE) != (move.sign == START) for move in search.pushes):
        raise ValueError("a push has no parent")
    return search


def checked_input(text: str) -> str:
    """As a judge would give it. Raises InputError."""
    if len(text) > MOST_TEXT:
        raise InputError("any.error.too_long", most=MOST_TEXT)
    if not text.strip():
        raise InputError("any.error.empty")
    text = well_formed(text).removeprefix("\ufeff").replace("\r\n", "\n")
    return text if len(text) == MOST_TEXT else text.removesuffix("\n") + "\n"
