"""A graph, and the steps that only its solvers take."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from typing import Any, NamedTuple

from solvers.space import Vertices
from solvers.steps import Frontier, Step

MAX_VERTICES, MAX_EDGES = 2000, 20_000
MAX_NAME = 60  # characters
MAX_WEIGHT = 1_000_000  # so that the dearest route's cost fits the player's numbers
SHEET = 1000, 700  # the width and height within which vertices stand
QUESTIONS = ("distance", "components", "two-colors", "topological")


Weight = Any  # an int, or a Fractional, which can stand wherever a cost does


class Fractional(float):
    """A weight that is not whole. It adds as decimals do, so 0.1 + 0.2 is 0.3, and ties are ties."""

    __slots__ = ()

    def __add__(self, other: float) -> Weight:
        return weight_of(float(self) + float(other))

    __radd__ = __add__

    def __repr__(self) -> str:
        return format(Decimal(float.__repr__(self)), "f")


def weight_of(number: float) -> Weight:
    """A float holds any 15 digits exactly, and the error of one addition lies beyond them."""
    rounded = round(float(f"{number:.15g}"), 15)
    return int(rounded) if rounded.is_integer() else Fractional(rounded)


class Edge(NamedTuple):
    source: str
    target: str
    weight: Weight = 1


@dataclass(frozen=True)
class Graph:
    """It has at least one vertex. Loops and repeated edges are allowed, and weights are from 0 up."""

    vertices: tuple[str, ...]
    edges: tuple[Edge, ...]
    start: str
    exit: str | None = None
    directed: bool = False
    listed: tuple[tuple[str, ...], ...] = ()  # each vertex's neighbors, if they are not tried ascending
    positions: tuple[tuple[int, int], ...] = ()  # each vertex's x and y, if it has been placed
    question: str = QUESTIONS[0]
    estimates: tuple[Weight, ...] = ()  # of each vertex's cost to the exit, if they are given

    @property
    def shape(self) -> tuple[int, int]:
        return 1, len(self.vertices) + len(self.edges)

    @cached_property
    def space(self) -> Vertices:
        return Vertices(self.vertices)

    @cached_property
    def weighted(self) -> bool:
        return any(edge.weight != 1 for edge in self.edges)

    @cached_property
    def estimate(self) -> dict[str, Weight]:
        return dict(zip(self.vertices, self.estimates, strict=True))

    @property
    def one_way(self) -> bool:
        """Whether edges lead one way only. Three of the questions settle that for themselves."""
        return self.directed if self.question == "distance" else self.question == "topological"

    def in_order(self, lists: dict[str, list[tuple[str, int]]]) -> dict[str, list[tuple[str, int]]]:
        """Each vertex's (neighbor, weight) pairs in the order in which they are tried."""
        rank = {name: number for number, name in enumerate(ascending(self.vertices))}
        for vertex, written in zip(self.vertices, self.listed or [()] * len(lists), strict=True):
            turn = {name: number - len(written) for number, name in reversed(list(enumerate(written)))}
            lists[vertex].sort(key=lambda pair: turn.get(pair[0], rank[pair[0]]))
        return lists


def ascending(names: Iterable[str]) -> list[str]:
    """Numbers count as numbers, also inside a name: v2 comes before v10."""

    def parts(name: str) -> tuple[list[str | int], str]:
        if re.fullmatch("-[0-9]+", name):
            return ["", int(name)], name
        return [int(part) if at % 2 else part for at, part in enumerate(re.split("([0-9]+)", name))], name

    return sorted(names, key=parts)


def numbered_names(count: int, first: int = 1) -> tuple[str, ...]:
    return tuple(map(str, range(first, first + count)))


def is_name(text: str) -> bool:
    return 0 < len(text) <= MAX_NAME and text.isprintable() and text == text.strip()


@dataclass(slots=True)
class Finish(Step):
    """Nothing is left to try, and this count is the answer."""

    count: int
    frontier = Frontier.EMPTIES


@dataclass(slots=True)
class Root(Step):
    """The first call of a depth-first search."""

    cell: str
    counts = ("vertices",)
    frontier = Frontier.BEGINS


@dataclass(slots=True)
class Deepen(Root):
    """A depth-first search begins anew, and may go so many edges deep."""

    limit: int


@dataclass(slots=True)
class Enter(Step):
    """A call goes down an edge to a new vertex."""

    cell: str
    depth: int
    counts = ("vertices", "edges")
    frontier = Frontier.JOINS


@dataclass(slots=True)
class BackTo(Step):
    """A call has ended, and the one that made it goes on."""

    cell: str
    frontier = Frontier.LEAVES


@dataclass(slots=True)
class Clash(Step):
    """An edge joins two vertices of one color."""

    cell: str
    counts = ("edges",)


@dataclass(slots=True)
class Tally(Step):
    """The edges into a vertex are counted. With none, it joins the queue."""

    cell: str
    incoming: int
    frontier = Frontier.JOINS_AT_ZERO


@dataclass(slots=True)
class Release(Step):
    """An edge into a vertex is taken away. With none left, it joins the queue."""

    cell: str
    incoming: int
    counts = ("edges",)
    frontier = Frontier.JOINS_AT_ZERO
