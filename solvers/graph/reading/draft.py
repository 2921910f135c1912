"""A graph while it is being read, and the guesses that all forms of text share."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from solvers.graph.puzzle import MAX_EDGES, MAX_NAME, MAX_VERTICES, Edge, Graph, ascending, is_name
from solvers.graph.reading.weights import weights_of
from solvers.messages import InputError, message
from solvers.text.boards import empty_input
from solvers.text.guesses import Guesses
from solvers.text.spans import shown

YES_NO = ("yes", "no")
BASES = ("0", "1")
FORMS = ("edges", "lists", "matrix")
_DIRECTION = re.compile(
    r"(?P<both>(?:\b|_)(?:un|non-?|not )directed|directed\W{1,4}(?:false|no)\b|무방향|무향|양방향|^% sym\b)"
    r"|(?:\b|_)directed|단방향|유향|방향 ?그래프|^% asym\b",
    re.IGNORECASE | re.MULTILINE,
)


class Row(NamedTuple):
    line: int
    cells: list[str]


@dataclass
class Draft:
    guesses: Guesses
    form: str = "edges"  # in the other forms, both ends name an undirected edge
    lines: dict[str, int] = field(default_factory=dict)  # where each vertex is first named
    heads: list[str] = field(default_factory=list)  # the vertices whose order the text gives
    lone: list[str] = field(default_factory=list)  # those that have a line to themselves
    links: list[tuple[str, str, str]] = field(default_factory=list)  # edges, with their weights as written
    weights: dict[str, int] = field(default_factory=dict)  # where each is first written
    has_semicolons: bool = False  # between its cells
    labels: dict[str, str] = field(default_factory=dict)  # the names of vertices that edges know by an id
    edges_counted: bool = False  # by a size line
    directed: bool | None = None  # if the text says
    hint: tuple[bool, str] | None = None  # whether it seems directed, and the words that suggest it
    ends: dict[str, tuple[str, int]] = field(default_factory=dict)  # the start and the exit, with their lines
    listed: dict[str, tuple[str, ...]] = field(default_factory=dict)
    positions: dict[str, tuple[int, int]] = field(default_factory=dict)

    def add_vertex(self, line: int, name: str) -> None:
        if name not in self.lines:
            if not is_name(name):
                raise InputError("error.graph.name", text=shown(name), line=line, limit=MAX_NAME)
            check_size(len(self.lines) + 1, 0)
            self.lines[name] = line

    def add_lone(self, line: int, name: str) -> None:
        self.add_vertex(line, name)
        self.lone.append(name)

    def add_heads(self, line: int, names: Iterable[str]) -> None:
        for name in names:
            self.add_vertex(line, name)
            if name in self.heads:
                raise InputError("error.graph.twice", text=name, line=line)
            self.heads.append(name)

    def add_edge(self, line: int, source: str, target: str, weight: str = "1") -> None:
        self.add_vertex(line, source)
        self.add_vertex(line, target)
        self.links.append((source, target, weight))
        self.weights.setdefault(weight, line)
        check_size(0, len(self.links) // 2)

    def rename(self, labels: dict[str, str]) -> None:
        """Labels become the names, if they tell the vertices apart."""
        new = {name: labels.get(name) or name for name in self.lines}
        if len(set(new.values())) == len(new) and all(map(is_name, new.values())):
            self.labels, self.heads = new, [new[name] for name in self.heads]
            self.lines = {new[name]: line for name, line in self.lines.items()}
            self.links = [(new[source], new[target], weight) for source, target, weight in self.links]

    def take_hint(self, text: str) -> None:
        """A title, a comment or a column may say whether edges are directed."""
        words = {not found["both"]: found[0] for found in _DIRECTION.finditer(text[:20_000])}
        if len(words) == 1:
            self.hint = next(iter(words.items()))

    def note_headless(self) -> None:
        heads = set(self.heads)
        if names := [name for name in self.lines if name not in heads]:
            self.guesses.note("note.graph.headless", names=some(names))

    def set_end(self, line: int, end: str, name: str) -> None:
        if self.ends.setdefault(end, (name, line))[0] != name:
            raise InputError("error.graph.twice", text=message(f"graph_end.{end}"), line=line)

    def pick(self, option: str, values: Sequence[str], guess: str) -> str:
        """The option's value or else the guess, with the offer to switch it."""
        taken = self.guesses.options.get(option, guess)
        self.guesses.offer(option, values if taken in values else (*values, taken), taken)
        return taken

    def numbers(self, count: int, guess: int, used: Iterable[str] = ()) -> list[str]:
        """The names of so many vertices that are counted from 0 or from 1."""
        check_size(count, 0)
        ends = {name for name, _ in self.ends.values()} | {
            self.guesses.options.get(end) for end in ("start", "exit")
        }
        used = set(used)
        proof = [base for base, name in enumerate(("0", str(count))) if name in used]
        hints = [base for base, name in enumerate(("0", str(count))) if name in ends]
        if proof and "base" not in self.guesses.options:
            base = proof[0]
        else:
            base = int(self.pick("base", BASES, str([*hints, guess][0])))
        self.guesses.note("note.graph.numbered", first=base, last=base + count - 1)
        return [str(base + number) for number in range(count)]

    def fill_to(self, line: int, count: int) -> None:
        """Adds the vertices that a size line counts and no edge names."""
        if count < 1 or (not are_numbers(self.lines) and count != len(self.lines)):
            raise InputError("error.graph.vertex_count", line=line, size=count, count=len(self.lines))
        if are_numbers(self.lines):
            names = self.numbers(count, 1, self.lines)
            self.check_range(names)
            self.lines = dict.fromkeys(names, line) | self.lines

    def check_range(self, names: list[str]) -> None:
        if outside := self.lines.keys() - set(names):
            line, name = min((self.lines[name], name) for name in outside)
            raise InputError("error.graph.range", text=name, line=line, first=names[0], last=names[-1])

    def graph(self) -> Graph:
        if not self.lines:
            raise empty_input("graph")
        vertices = (*self.heads, *ascending(self.lines.keys() - set(self.heads)))
        if self.lone:
            self.guesses.note("note.graph.lone", names=some(self.lone))
        weights = weights_of(self.weights, self.guesses, self.has_semicolons)
        written = [Edge(source, target, weights[weight]) for source, target, weight in self.links]
        directed = self._is_directed(written)
        edges = written if directed or self.form == "edges" else _merged(written)
        check_size(0, len(edges))
        listed = self.listed or (_as_written(written, directed) if self.form == "lists" else {})
        placed = self.positions.keys() >= set(vertices)
        if self.positions and not placed:
            self.guesses.note(
                "note.graph.unplaced", name=next(v for v in vertices if v not in self.positions)
            )
        return Graph(
            vertices,
            tuple(edges),
            self._end("start") or default_start(self.heads, list(self.lines)),
            self._end("exit"),
            directed,
            tuple(listed.get(vertex, ()) for vertex in vertices) if listed else (),
            tuple(self.positions[vertex] for vertex in vertices) if placed else (),
        )

    def _is_directed(self, edges: list[Edge]) -> bool:
        if "directed" in self.guesses.options:
            return self.pick("directed", YES_NO, "") == "yes"
        if self.directed is not None:
            return self.directed
        ordering = self.guesses.options.get("question") == "topological"
        if not edges:
            return ordering
        lone = None if self.form == "edges" else one_sided(edges)
        if self.hint and not ordering and (lone or self.form == "edges"):
            self.guesses.note(
                f"note.graph.hinted.{'yes' if self.hint[0] else 'no'}", text=shown(self.hint[1])
            )
            return self.pick("directed", YES_NO, "yes" if self.hint[0] else "no") == "yes"
        if lone:
            self.guesses.note("note.graph.one_sided", source=lone.source, target=lone.target)
        else:
            cause = "ordering" if ordering else "undirected" if self.form == "edges" else "symmetric"
            self.guesses.note(f"note.graph.{cause}")
        return self.pick("directed", YES_NO, "yes" if lone or ordering else "no") == "yes"

    def _end(self, end: str) -> str | None:
        name, line = self.ends.get(end, (None, 0))
        if end in self.guesses.options:
            name, line = self.guesses.options[end].strip(), 0
        if name is None or name in self.lines:
            return name
        if name in self.labels:
            return self.labels[name]
        known = some(ascending(self.lines))
        key = "error.graph.unknown_end" if line else "error.option.vertex"
        raise InputError(key, end=message(f"graph_end.{end}"), text=shown(name), line=line, known=known)


def default_start(heads: Sequence[str], written: Sequence[str]) -> str:
    return heads[0] if heads else ascending(written)[0] if are_numbers(written) else written[0]


def some(names: list[str]) -> list[str]:
    """Few enough for a message."""
    return names if len(names) < 10 else [*names[:7], "…", names[-1]]


def are_numbers(names: Iterable[str]) -> bool:
    return all(re.fullmatch("-?[0-9]{1,24}", name) for name in names)


def check_size(vertices: int, edges: int) -> None:
    if vertices > MAX_VERTICES:
        raise InputError("error.limit.vertices", limit=MAX_VERTICES)
    if edges > MAX_EDGES:
        raise InputError("error.limit.edges", limit=MAX_EDGES)


def one_sided(edges: Sequence[Edge]) -> Edge | None:
    """The first edge that has no match in the other direction."""
    counts = Counter(edges)
    return next((edge for edge in counts if counts[edge] > counts[_back(edge)]), None)


def _back(edge: Edge) -> Edge:
    return Edge(edge.target, edge.source, edge.weight)


def _merged(edges: list[Edge]) -> list[Edge]:
    """An edge that both of its ends name is kept once."""
    kept: list[Edge] = []
    awaited: Counter[Edge] = Counter()
    for edge in edges:
        if awaited[edge] and edge.source != edge.target:
            awaited[edge] -= 1
        else:
            kept.append(edge)
            awaited[_back(edge)] += 1
    return kept


def _as_written(edges: list[Edge], directed: bool) -> dict[str, tuple[str, ...]]:
    """Each vertex's list, or nothing if neighbors would be tried in ascending order anyway."""
    written: dict[str, list[str]] = {}
    incoming: dict[str, set[str]] = {}
    for source, target, _ in edges:
        written.setdefault(source, []).append(target)
        if not directed:
            incoming.setdefault(target, set()).add(source)
    for vertex, names in written.items():
        tried = [*dict.fromkeys(names), *ascending(incoming.get(vertex, set()) - set(names))]
        if tried != ascending(tried):
            return {vertex: tuple(names) for vertex, names in written.items()}
    return {}
