"""The file formats of graph tools, each known by how it begins."""

import re
import shlex
import threading
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from io import StringIO
from itertools import islice, product
from typing import Any

from solvers.graph.puzzle import MAX_EDGES, MAX_VERTICES
from solvers.graph.reading.columns import edge_rows
from solvers.graph.reading.draft import Draft, Row, check_size
from solvers.graph.reading.lines import Line, lines_of, unreadable
from solvers.graph.reading.tables import directed_by, edges_in, read_edge_rows
from solvers.messages import InputError
from solvers.text.spans import Span, shown

_DOT_WORK = 6000  # pydot takes a millisecond for a statement, and twice that for each subgraph around it
_DOT_PARSER = threading.Lock()
_DOT_MEASURES = ("weight", "cost", "distance", "len", "label", "xlabel")
_SHAPE = re.compile(r"""(\w++) ?(?:[\[({>]++[/\\]?)("[^"]*+"|[^\])}]*?)[/\\]?[\])}]++(?::::\w++)?""")
_MERMAID_LINK = re.compile(
    r"\s*+(<)?(?:(?:--|==|-\.) ?([^-=.>|\s][^>|]*?) ?)??(?:(?:--++|==++|-?\.++-)(>)|-{3,}+|={3,}+|-?\.++-)"
    r"(?: ?\|([^|]*+)\|)?\s*+"
)
_MERMAID_OTHER = re.compile(r"%%|(?:style|classDef|class|linkStyle|click|subgraph|direction) |end$")


@dataclass
class _Listing:
    """What any of the formats holds."""

    line: int
    labels: dict[str, str] = field(default_factory=dict)  # by the vertex's id; empty if it has none
    edges: list[tuple[int, str, str, bool | None, dict[str, Any]]] = field(default_factory=list)
    count: int = 0  # of vertices, where the file only numbers them


def read_format(text: str, draft: Draft) -> bool:
    """Reads the text if it is in one of the formats, and says whether it is."""
    for name, (signature, reader) in _FORMATS.items():
        if re.search(signature, text[:5000], re.MULTILINE):
            starts = [found.start() for found in islice(re.finditer(signature, text, re.MULTILINE), 100)]
            bodies = {text.find("\n```", start): start for start in reversed(starts)}  # one in each fence
            end, start = draft.guesses.one_of([*reversed(bodies.items())])
            body = Span(text, start, text[start : end if end > 0 else None])
            if len(re.findall(r"(?i)\bedge\b|\n", body.text)) > 8 * (MAX_EDGES + MAX_VERTICES):
                raise InputError("error.limit.graph_text", vertices=MAX_VERTICES, edges=MAX_EDGES)
            try:
                listing = reader(body)
            except InputError:
                raise
            except Exception as error:  # the libraries raise all kinds on a damaged file
                raise InputError("error.graph.format", name=name, cause=shown(str(error), 120)) from None
            draft.guesses.note("note.graph.format", name=name)
            draft.take_hint(text)
            _take(listing, draft)
            return True
    return False


def _take(listing: _Listing, draft: Draft) -> None:
    check_size(len(listing.labels), len(listing.edges))
    for name in listing.labels:
        draft.add_vertex(listing.line, name)
    keys = list(dict.fromkeys(key for *_, data in listing.edges for key in data))
    rows = [
        Row(line, [source, target, *(str(data.get(key, "1" if key == "weight" else "-")) for key in keys)])
        for line, source, target, _, data in listing.edges
    ]
    header, ways = ["source", "target", *keys], [edge[3] for edge in listing.edges]
    if None in ways:
        edges = edges_in(header, rows, draft)
    else:
        edges = directed_by([*map(bool, ways)], edge_rows(header, rows, draft.guesses), draft)
    read_edge_rows(edges, draft, quoted=True)
    if listing.count:
        draft.fill_to(listing.line, listing.count)
    draft.rename(listing.labels)


def _through_networkx(
    parse: Callable[[Any, str], Any], says_direction: bool = True
) -> Callable[[Span], _Listing]:
    def read(body: Span) -> _Listing:
        import networkx

        graph, line = parse(networkx, body.text), body.line
        one_way = graph.is_directed() if says_direction else None
        labels = {
            str(name): str(data.get("label", data.get("name", ""))) for name, data in graph.nodes.items()
        }
        edges = [(line, str(one), str(other), one_way, data) for one, other, data in graph.edges(data=True)]
        return _Listing(line, labels, edges)

    return read


def _gml(networkx: Any, text: str) -> Any:
    text = text.replace("[", "[ multigraph 1 ", 1)  # or a repeated edge is an error
    return networkx.parse_gml(text.encode("ascii", "xmlcharrefreplace").decode(), label=None)


def _edge_data(networkx: Any, text: str) -> Any:
    return networkx.parse_edgelist(text.split("\n"), create_using=networkx.MultiDiGraph)


def _dot(body: Span) -> _Listing:
    from pydot.dot_parser import GraphParser

    depth = work = 0
    for token in re.finditer(r'"[^"]*+"|[{}=;\n]|-[->]', body.text):
        depth += {"{": 1, "}": -1}.get(token[0], 0)
        if (work := work + 2 ** min(depth, 20) / 4) > _DOT_WORK:
            raise InputError("error.limit.dot")
    with _DOT_PARSER:  # pydot's own function prints its errors. The line breaks keep their line numbers true.
        graph = GraphParser.parser.parse_string("\n" * (body.line - 1) + body.text)[0]
    listing = _Listing(body.line)
    _dot_statements(graph.obj_dict, {}, graph.get_type() == "digraph", listing)
    return listing


def _dot_statements(graph: Any, defaults: dict[str, str], directed: bool, listing: _Listing) -> list[str]:
    """Adds what a graph or a subgraph holds, and gives its vertices."""
    statements = [
        each for kind in ("nodes", "edges", "subgraphs") for same in graph[kind].values() for each in same
    ]
    names: list[str] = []

    def vertices(end: Any, label: str = "") -> list[str]:
        if not isinstance(end, str):
            return _dot_statements(end, defaults, directed, listing)
        name = _dot_text(re.sub(r'(?::\w++|:"[^"]*+"){1,2}$', "", end))  # less its port
        listing.labels[name] = label or listing.labels.get(name, "")
        return [name]

    for each in sorted(statements, key=lambda each: each["sequence"]):
        given = {key: _dot_text(value or "") for key, value in each["attributes"].items()}
        if each["type"] == "edge":
            given, ends = defaults | given, list(map(vertices, each["points"]))
            data = {key: given[key] for key in _DOT_MEASURES if key in given}
            one_way = given.get("dir", "forward" if directed else "none") in ("forward", "back")
            for pair in product(*(ends[::-1] if given.get("dir") == "back" else ends)):
                listing.edges.append((listing.line, pair[0], pair[1], one_way, data))
                check_size(0, len(listing.edges))
            names += ends[0] + ends[1]
        elif each["name"] == "edge":
            defaults = defaults | given
        elif each["name"] not in ("node", "graph"):
            names += (
                vertices(each["name"], given.get("label", "")) if each["type"] == "node" else vertices(each)
            )
    return list(dict.fromkeys(names))


def _dot_text(text: str) -> str:
    return (text[1:-1].replace('\\"', '"') if text.startswith('"') else text).strip()


def _mermaid(body: Span) -> _Listing:
    listing = _Listing(body.line)

    def named(shape: re.Match[str]) -> str:
        listing.labels[shape[1]] = shape[2].strip('" ')
        return shape[1]

    statements = [Line(line.number, text.strip()) for line in _lines(body) for text in line.text.split(";")]
    for line in statements[1:]:
        if not line.text or _MERMAID_OTHER.match(line.text):
            continue
        parts = _MERMAID_LINK.split(_SHAPE.sub(named, line.text[:2000]))  # ends, and the four groups between
        ends = [[name.strip() for name in part.split("&")] for part in parts[::5]]
        if len(line.text) > 2000 or not all(
            re.fullmatch(r"\w++(?:-\w++)*+", name) for end in ends for name in end
        ):
            raise unreadable(line, "link")
        listing.labels |= {name: "" for end in ends for name in end if name not in listing.labels}
        for at in range(1, len(ends)):
            back, inner, arrow, barred = parts[5 * at - 4 : 5 * at]
            data = {"label": label.strip('" ')} if (label := inner or barred) else {}
            one_way = bool(arrow and not back)
            listing.edges += [(line.number, a, b, one_way, data) for a, b in product(ends[at - 1], ends[at])]
            check_size(0, len(listing.edges))
    return listing


def _lines(body: Span) -> Iterator[Line]:
    return (
        Line(number, text) for number, text in enumerate(body.text.split("\n"), body.line) if text.strip()
    )


def _add_numbered(listing: _Listing, line: Line, words: list[str], one_way: bool | None) -> None:
    if len(words) < 2 or not (words[0] + words[1]).isdecimal():
        raise unreadable(line, "edge")
    weight = {"weight": words[2]} if words[2:] and not words[2].isalpha() else {}
    listing.edges.append((line.number, words[0], words[1], one_way, weight))


def _dimacs(body: Span) -> _Listing:
    first, *lines = _lines(body)
    listing = _Listing(first.number, count=int(first.text.split()[2]))
    for line in lines:
        tag, *words = line.text.split()
        if tag in ("e", "a"):
            _add_numbered(listing, line, words, tag == "a")
        elif tag.isdecimal():  # as the PACE contests have it
            _add_numbered(listing, line, [tag, *words], False)
        elif tag not in ("c", "n"):
            raise unreadable(line, "edge")
    return listing


def _matrix_market(body: Span) -> _Listing:
    first, *lines = lines_of(body)
    listing, one_way = _Listing(first.number, count=int(first.text.split()[0])), "general" in body.text[:80]
    for line in lines:
        _add_numbered(listing, line, line.text.split(), one_way)
    return listing


def _pajek(body: Span) -> _Listing:
    """networkx needs a line for each vertex, and takes the edges after an empty `*Arcs` for arcs."""
    first, *lines = lines_of(body)
    listing, part = _Listing(first.number, count=int(first.text.split()[1])), "*vertices"
    for line in lines:
        words = shlex.split(line.text) if '"' in line.text else line.text.split()
        if words[0].startswith("*"):
            part = words[0].lower()
        elif part == "*vertices":
            listing.labels[words[0]] = "".join(words[1:2])
        elif part in ("*edges", "*arcs"):
            _add_numbered(listing, line, words, part == "*arcs")
        elif part in ("*edgeslist", "*arcslist"):
            for neighbor in words[1:]:
                _add_numbered(listing, line, [words[0], neighbor], part == "*arcslist")
        else:
            raise unreadable(line, "edge")
    return listing


def _trivial(body: Span) -> _Listing:
    listing, has_begun = _Listing(body.line), False
    for line in _lines(body):
        name, *words = line.text.split()
        if name == "#":
            has_begun = True
        elif not has_begun:
            listing.labels[name] = " ".join(words)
        elif words and {name, words[0]} <= listing.labels.keys():
            listing.edges.append((line.number, name, words[0], None, {"label": " ".join(words[1:])}))
        else:
            raise unreadable(line, "edge")
    return listing


_FORMATS: dict[str, tuple[str, Callable[[Span], _Listing]]] = {
    "GraphML": (r"<graphml\b", _through_networkx(lambda networkx, text: networkx.parse_graphml(text))),
    "GEXF": (r"<gexf\b", _through_networkx(lambda networkx, text: networkx.read_gexf(StringIO(text)))),
    "GML": (r"^[ \t]*+graph\s*+\[\s*+[a-zA-Z]++\s", _through_networkx(_gml)),
    "DOT": (
        r'(?i)^[ \t]*+(?:strict )?(?:di)?graph(?: ++(?:\w++|"[^"\n]*+"))?\s*+\{(?!\s*+["\']?\w++["\']?: )',
        _dot,
    ),
    "Mermaid": (r"^[ \t]*+(?:(?:graph|flowchart) (?:LR|RL|TD|TB|BT)|flowchart) *+(?:;|$)", _mermaid),
    "DIMACS": (r"^p [a-z]{2,} ++[0-9]++ ++[0-9]++ *+$", _dimacs),
    "Matrix Market": (r"^%%?MatrixMarket matrix coordinate", _matrix_market),
    "Pajek": (r"(?i)^\*vertices\s++[0-9]", _pajek),
    "TGF": (r"\A(?:(?:[0-9]++(?: [^\d\n].*+)?|\w++)\n){2,}+# *+\n(?=\w++ \w)", _trivial),
    "networkx": (
        r"\A(?:#.*+\n)*+(?:[^\s=:]++ [^\s=:]++ \{(?:'.*)?\} *+(?:\n|\Z))(?=[^\s=:]++ [^\s=:]++ \{|\Z)",
        _through_networkx(_edge_data, says_direction=False),
    ),
}
