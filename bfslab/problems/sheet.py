"""What a worksheet holds. Each part has its answers, which only the key shows."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from bfslab.problems.worked import Join, Search
from bfslab.scene.network import Diagram
from solvers.graph.puzzle import Graph
from solvers.messages import Message, message
from solvers.steps import Cell, Place
from solvers.terrain.puzzle import BLOCKED, Terrain, cells_with

_SPARE_ROWS = 2  # for a teacher's own board that needs more rows than a variant


@dataclass(frozen=True)
class GridFigure:
    shape: tuple[int, int]
    blocked: Sequence[Cell]
    labels: Mapping[Cell, str]
    joins: Mapping[Place, Join]
    title: Message | None = None
    parents: bool = True


@dataclass(frozen=True)
class GraphFigure:
    graph: Graph
    diagram: Diagram


@dataclass(frozen=True)
class SheetTable:
    """The first `given` cells of each row are printed on the sheet, and so are the first `shown` rows."""

    name: str
    heads: Sequence[object]
    rows: Sequence[Sequence[object]]
    given: int = 1
    shown: int = 0


@dataclass(frozen=True)
class Sheet:
    """Its words are under `worksheet.<problem>`."""

    figures: Sequence[GridFigure | GraphFigure]
    tables: Sequence[SheetTable]
    answers: Mapping[str, object]  # by the name of the question
    facts: Mapping[str, object] = field(default_factory=dict)  # for the statement
    wording: str = ""  # of another statement and other tasks than the usual, as their names begin


def terrain_figure(grid: Terrain, searches: Sequence[Search], labelled: str = "") -> GridFigure:
    labels = {cell: symbol for symbol in labelled for cell in cells_with(grid, symbol)}
    joins = {place: join for search in searches for place, join in search.joins.items()}
    return GridFigure(grid.shape, cells_with(grid, BLOCKED), labels, joins)


def queue_table(searches: Sequence[Search], length: int) -> SheetTable:
    """All variants have one `length`, with rows to spare, so that it doesn't tell when the search ends."""
    visits = [visit for search in searches for visit in search.visits]
    rows = [(visit.place, visit.queue or message("worksheet.empty")) for visit in visits]
    return numbered("queue", ("popped", "queue"), rows, length, shown=1)


def numbered(
    name: str, columns: Sequence[str], rows: Sequence[Sequence[object]], length: int, shown: int = 0
) -> SheetTable:
    spare = [[""] * len(columns)] * (length - len(rows) if len(rows) < length else _SPARE_ROWS)
    heads = [message(f"worksheet.column.{column}") for column in (f"{name}_number", *columns)]
    return SheetTable(name, heads, [(at, *row) for at, row in enumerate([*rows, *spare], 1)], shown=shown)


def place_table(places: Sequence[Place], search: Search, head: str, measure: str) -> SheetTable:
    """A column for each place, with its distance and its parent."""
    joins = [search.joins.get(place) for place in places]
    distances = [join.distance if join else "–" for join in joins]
    parents = ["–" if not join or join.parent is None else join.parent for join in joins]
    heads, *rows = (
        (message(f"worksheet.column.{name}"), *cells)
        for name, cells in ((head, places), (measure, distances), ("parent", parents))
    )
    return SheetTable("places", heads, rows)
