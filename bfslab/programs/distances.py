"""A program's own table of distances beside the true one, cut down to where they first differ."""

from collections.abc import Sequence
from typing import Any, NamedTuple, TypeVar

from bfslab.programs.following.program_run import ProgramRun
from solvers.messages import Message, message

_MOST_ACROSS, _MOST_IN_A_ROW = 7, 10
WALL, UNSET, _UNSEEN = "■", "·", "?"

T = TypeVar("T")


class Pair(NamedTuple):
    own: str
    true: str
    differs: bool


class Distances(NamedTuple):
    titles: tuple[Message, Message]  # of its own, and of the true ones
    columns: list[str]
    rows: dict[str, list[Pair]]  # by label; a line or a graph has one row, with none
    notes: list[Message]

    @property
    def differ(self) -> bool:
        return any(pair.differs for row in self.rows.values() for pair in row)


def distances_of(run: ProgramRun) -> Distances | None:
    """A place that it has left unset differs only if the finding is about it: a search may stop early."""
    if not (run.table and run.table.values and run.moves):
        return None
    table, ground = run.table, run.tree.ground
    own = dict(table.values)
    true = {place: distance + table.base for place, distance in run.true_distances.items()}
    differing = [place for place, value in own.items() if true.get(place, value) != value]
    named = run.difference and run.difference.place
    queued = {*map(run.tree.name, run.tree.entries)}
    # A start may have its value from the table's making, as in `{start: 0}`, and so from no store.
    unseen = {place for place in queued - own.keys() if true.get(place) == table.base}
    differing += [place for place in true.keys() - own.keys() - unseen if _cell(place) == named][:1]
    marked = set(differing)
    middle = next((place for place in differing if _cell(place) == named), [*differing, *own][0])

    def pair(place: Any) -> Pair:
        blank = WALL if ground.is_wall(_cell(place)) else UNSET
        return Pair(
            str(own.get(place, _UNSEEN if place in unseen else blank)),
            str(true.get(place, blank)),
            place in marked,
        )

    notes = []
    if ground.is_grid:
        down, across = (
            _around(range(size), at, _MOST_ACROSS) for size, at in zip(ground.shape, middle, strict=False)
        )
        rows = {str(row): [pair((row, column, *middle[2:])) for column in across] for row in down}
        is_cut = (len(down), len(across)) != tuple(ground.shape)
        notes += [message("program.table.state", state=state) for state in middle[2:]]
    else:
        places = sorted(own.keys() | marked, key=lambda place: (len(str(place)), str(place)))
        across = _around(places, places.index(middle), _MOST_IN_A_ROW)
        rows, is_cut = {"": [*map(pair, across)]}, len(across) < len(places)
    notes += [message("program.table.part")] * is_cut
    notes += [message("program.table.unseen")] * any(
        each.own == _UNSEEN for row in rows.values() for each in row
    )
    titles = (
        message("program.table.own", name=table.name, line=table.line),
        message("program.table.true", base=table.base),
    )
    return Distances(titles, [*map(str, across)], rows, notes)


def _cell(place: Any) -> Any:
    return place[:2] if isinstance(place, tuple) else place


def _around(items: Sequence[T], index: int, most: int) -> Sequence[T]:
    first = max(0, min(index - most // 2, len(items) - most))
    return items[first : first + most]
