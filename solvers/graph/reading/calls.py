"""Graphs that a program builds an edge at a time, as in `g.addEdge(0, 1)` or `adj[0].append(1)`."""

import re
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from solvers.graph.reading.columns import is_measure
from solvers.graph.reading.draft import check_size
from solvers.graph.reading.statements import Group, Statement, Word
from solvers.messages import InputError
from solvers.text.spans import Span

_KEY = r"""\s*+(?:(?P<number>[0-9]++)|["'](?P<name>[^"'\n]*+)["'])\s*+"""
_ADDS = r"(?:append|add|push|push_back|emplace_back|insert|addLast|put)"
_EDGE_CALL = re.compile(
    r"(?P<defines>\b(?:def|void|function|public|private|func|fn) ++)?\b(?:(?P<graph>\w++)(?:\.|->))?"
    rf"(?P<call>(?:add|insert|create|make|set)\w*?(?:edge|arc|link)(?:s_from|s)?|connect|edge|arc|(?<=edges\.){_ADDS})\s*+$",
    re.IGNORECASE,
)
_LIST_CALL = re.compile(
    rf"\b(?P<graph>\w++)(?:\[|\.(?:get|at)\(){_KEY}[\])](?:\.{_ADDS}|\s*+(?P<whole>=)[^=\n]*+)\s*+$"
)
_REMOVES = re.compile(r"(?:\.|->)(?:remove|delete)_?(?:edge|node|vertex)\w*+\s*+$", re.IGNORECASE)
_ADDS_VERTEX = re.compile(r"\b(?:add|insert)_?(?:node|vertex)(s_from)?\s*+$", re.IGNORECASE)
_PUT = re.compile(r"\b(\w++)\.(?:put|set|emplace|insert|Add|add_?(?i:vertex|node|edges?))\s*+$")
_PART = r"""(?:\[([0-9]++|"[^"\n]*+"|'[^'\n]*+')\]|\.(\w++))"""
_BY_KEYS = re.compile(
    rf"\b(?!self\.|this\.)(\w++){_PART}(?:{_PART} ?= ?([0-9.]*[1-9][0-9.]*+)(?= *+(?:;|$))|(?= ?= ?[\[{{]))",
    re.MULTILINE,
)
_MADE = re.compile(r"\b(\w++) ?=(?!=)|[\w>] (\w++)(?:;|$)")
_VARIABLES = re.compile("[uvijxyw]|src|de?st|source|target|destination|from|to|start|end|self")


class Found(NamedTuple):
    """A literal that may be the graph, or what some calls have added up to."""

    name: str
    group: Group
    call: str = ""  # that adds its edges


def as_calls(code: Span) -> Span:
    """`graph.a = [...]` and `graph["a"]["b"] = 6`, spelled as the statements that `built_graphs` knows."""

    def spelled(found: re.Match[str]) -> str:
        head, neighbor = (found[at] or f'"{found[at + 1]}"' for at in (2, 4))
        return f"{found[1]}[{head}]" + (f".add({{{neighbor}: {found[6]}}})" if found[6] else "")

    return Span(code.source, code.start, _BY_KEYS.sub(spelled, code.text))


def built_graphs(found: list[Statement]) -> tuple[list[Found], list[int]]:
    """The graphs, and the lines that add an edge from variables."""
    graphs: dict[tuple[str, int], Found] = {}
    made: Counter[str] = Counter()  # a name that is given anew stands for another graph
    computed: list[tuple[tuple[str, int], str, Group]] = []
    for (line, lead, value), following in pairwise(found):
        lead = lead[-200:]
        made.update(map("".join, _MADE.findall(lead)))
        entry = _list_entry(lead, value) if value else None
        if not entry and (call := _EDGE_CALL.search(lead)):
            if call["defines"] or re.match(r"\s*+\{", following.lead):
                continue
            items, name = list(value.items) if value else [], call["graph"] or ""
            if value and value.is_nested and re.search("s(?:_from)?$", call["call"]):
                for edge in _listed_edges(value):
                    _add_edge(graphs, (name, made[name]), "add_edge", edge)
                continue
            if len(items) > 2 and isinstance(items[0], Word) and not isinstance(items[1], Word):
                name = str(items.pop(0))  # as in addEdge(adj, 0, 1)
            key, edge = (name, made[name]), Group(line, items, value.keys if value else [])
            if len(items) > 1 and not any(isinstance(item, Word | Group) for item in _arguments(edge)):
                _add_edge(graphs, key, call["call"], edge)
            else:
                computed.append((key, call["call"], edge))
        elif graphs and value and _REMOVES.search(lead) and not _has_variables(value):
            raise InputError("error.graph.changed", line=line, first=next(iter(graphs.values())).group.line)
        elif entry:
            name, head, more = entry
            lists = graphs.setdefault((name, made[name]), Found(name, Group(line))).group
            if head not in lists.keys:
                lists.keys.append(head)
                lists.items.append(Group(line))
            neighbors = lists.items[lists.keys.index(head)]
            assert isinstance(neighbors, Group)
            neighbors.items += more.items
            neighbors.keys += more.keys
            check_size(len(lists.keys), 0)
    words = {item for *_, edge in computed for item in edge.items if isinstance(item, Word)}
    if any(name in words or [*map(type, edge.items)] == [Word, str] for (name, _), _, edge in computed):
        # The object is one of the ends, as in seoul.connect(busan, 325).
        computed = [
            (("", 0), call, Group(edge.line, [name, *edge.items])) for (name, _), call, edge in computed
        ]
    objects = [each for each in computed if len(each[2].items) > 1 and not _has_variables(each[2])]
    if not graphs and len(objects) > 2:  # as in connect(seoul, busan)
        for each in objects:
            _add_edge(graphs, *each)
        computed = [each for each in computed if _has_variables(each[2])]
    whole = [each for each in graphs.values() if has_edges(each.group)]
    return whole, [edge.line for *_, edge in computed]


def _arguments(edge: Group) -> list[str | Group]:
    """With any weight that is given by name, as in `add_edge("a", "b", km=3)`."""
    last = edge.items[-1]
    if not isinstance(last, Group) or not last.keys:
        return edge.items
    return [*edge.items[:-1], *(value for key, value in last.fields().items() if is_measure(key))]


def _listed_edges(arguments: Group) -> list[Group]:
    """Those of `add_edges_from(edges)`, which may be followed by one weight for all."""
    match arguments.items:
        case [Group() as edges, str(weight)]:
            return [Group(edge.line, [*edge.items, weight]) for edge in _listed_edges(edges)]
    return [item for item in arguments.items if isinstance(item, Group)]


def added_vertices(found: list[Statement]) -> Group:
    """Those of `g.addVertex("a")`, which may have no edge."""
    added = Group(0)
    for line, lead, value in found:
        if value and (call := _ADDS_VERTEX.search(lead[-200:])):
            items = value.items if call[1] else value.items[:1]
            added.items += [item for item in items if type(item) is str]
            added.line = added.line or line
    return added


def has_edges(group: Group) -> bool:
    return any(isinstance(item, Group) and item.items for item in group.items)


def _has_variables(edge: Group) -> bool:
    return any(_VARIABLES.fullmatch(str(item)) for item in edge.items)


def _add_edge(graphs: dict[tuple[str, int], Found], key: tuple[str, int], call: str, edge: Group) -> None:
    graph = graphs.setdefault(key, Found("edges", Group(edge.line), call))
    if graph.call != call:  # one may add an edge each way, and the other not
        raise InputError("error.graph.calls", line=edge.line)
    graph.group.items.append(edge)


def _list_entry(lead: str, value: Group) -> tuple[str, str, Group] | None:
    """The graph's name, a vertex, and some of its neighbors."""
    match value.items:
        case [str(head), Group() as neighbors] if (put := _PUT.search(lead)) and not isinstance(head, Word):
            return put[1], head, neighbors
    if not (call := _LIST_CALL.search(lead)) or any(isinstance(item, Word) for item in value.items):
        return None
    head = call["number"] or call["name"]
    if not (call["whole"] or value.keys) and value.items[1:]:  # (neighbor, weight), or a whole edge
        rest = value.items[value.items[0] == head :]
        value = Group(value.line, [Group(value.line, rest)] if len(rest) > 1 else rest)
    return call["graph"], head, value


def adds_both_ways(call: str, code: str) -> bool | None:
    """What the call's name or its definition shows. None if they show nothing."""
    if re.search("directed|arc|bidirectional", call, re.IGNORECASE):
        return bool(re.search("undirected|bidirectional", call, re.IGNORECASE))
    following = r"(?:\n(?!\s*+(?:def|void|function|public|static|int main)\b).*+){0,20}"
    body = re.search(
        rf"\b(?:def|void|function) (?:\w++::)?{call}\b(?!.*\);$).*+{following}", code, re.MULTILINE
    )
    adding = rf"(?:\[|\.get\()([a-zA-Z_]\w*+)[\])](?:\.{_ADDS}\(|\[\w++\] ?=[^=])"
    owners = set(re.findall(adding, body[0] if body else ""))
    return len(owners) > 1 if owners else None
