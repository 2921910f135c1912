"""Finding the graph in source code or JSON, and the start and the size that go with it."""

import re

from solvers.graph.reading.calls import (
    Found,
    added_vertices,
    adds_both_ways,
    as_calls,
    built_graphs,
    has_edges,
)
from solvers.graph.reading.draft import Draft, are_numbers
from solvers.graph.reading.lines import QUOTED
from solvers.graph.reading.literals import read_literal, vertex_in
from solvers.graph.reading.settings import END_KEY, ENDS, TRUTH
from solvers.graph.reading.statements import Group, Statement, Word, statements, without_comments
from solvers.messages import InputError
from solvers.text.spans import Span, shown

_PROGRAM = re.compile(
    r"^[ \t]*+(?:def \w++\(|class \w++.*[:{]|#include|import [\w.]|from [\w.]++ import |function \w++ ?\("
    r"|(?:(?:public|private|static) )++\w|(?:int|void|func|fn) \w++ ?\()",
    re.MULTILINE,
)
_CODE = re.compile(
    r"(?:^|=|\w\()[ \t]*+(?:new [\w\[\]]++ ?)?(?:\{|[\[(]\s*+[\[({]|\[\]|dict\()"
    r"|= ?\[-?[0-9]++\]|^[ \t]*+[\[(][\w\"' ]++,|\w\(\w++(?:=[^=()]*+=|, ?[\[{]|\[)|\w\(\[q"
    r"|(?:^[ \t]*+|= ?)(?:[\w.\[\]]|->(?=\w++\(\w++,))++\((?:\w++, ?\w|\w++\)\.|\(|[\w. ]++\()"
    r"|\]\.\w++\(|^\w++\[\w++\](?: ?= ?\[q|\[\w++\] ?=)",
    re.MULTILINE,
)
_NAME = re.compile(r"(\w++)(?:\[\w*+\])*+(?: ?: ?[\w\[\], .|]++)?\s*+=[^=,;\n]*+\s*+$|(\w++)\W{0,3}$")
_ASSIGNS = re.compile(r"\w ?=[^=]*+$")
_SCALAR = re.compile(rf"(?<![\w.])(\w++)[ \t]*+[=:][ \t]*+({QUOTED}|-?\w++)[ \t]*+(?=[,;\n]|\Z)")
_GRAPH = re.compile(r"graph|edge|adj|link|matrix|그래프|간선|^[ge]$", re.IGNORECASE)
_VERTICES = re.compile("vertices|vertex|vertexes|nodes|names|labels|cities|v|정점", re.IGNORECASE)
_OTHER = re.compile("dir|move|delta|pos|coord|grid|board|maze|queue|heap|parent|expect", re.IGNORECASE)
_SIZE = re.compile("n|v|vertices|nodes|num_?(?:courses|nodes|vertices)")
_ONE_WAY = ("times", "flights", "prerequisites", "relations", "trust")  # as LeetCode names directed edges


def is_program(text: str) -> bool:
    return bool(_PROGRAM.search(text[:100_000]) and re.search(r"[a-z]\((?![0-9.]++\))|= ?[\[{]", text))


def is_code(text: str) -> bool:
    return bool(_CODE.search(re.sub(QUOTED, "q", text[:100_000])))


def read_code(section: Span, draft: Draft) -> None:
    code, in_program = as_calls(without_comments(section)), is_program(section.text)
    found = list(statements(code))
    built, computed = built_graphs(found)
    named = [Found(_name_in(lead), value) for _, lead, value in found if value]
    plain = [
        Found(_name_in(lead), value) for _, lead, value in found if value and _ASSIGNS.search(lead[-200:])
    ]
    written = [
        each for each in plain if _GRAPH.search(each.name) and has_edges(each.group) and _is_data(each.group)
    ]
    if any(_GRAPH.search(each.name) for each in built + written):  # the others hold distances or the like
        built = [each for each in built if _GRAPH.search(each.name)]
    if built and (
        start := next((each for each in written if built[0].call or each.name == built[0].name), None)
    ):
        raise InputError("error.graph.changed", line=built[0].group.line, first=start.group.line)
    graphs = built or _graphs_in(found, in_program)
    graph, values = draft.guesses.one_of(graphs), _scalars(found)
    while inner := _graphs_within(graph.group):  # as in {"nodes": [...], "links": [...]}
        fields = graph.group.fields().items()
        values += [(key, graph.group.line, value) for key, value in fields if isinstance(value, str)]
        named += [Found(key, value) for key, value in fields if isinstance(value, Group)]
        graph = draft.guesses.one_of(inner)
    if built and computed:
        draft.guesses.note("note.graph.computed", line=computed[0])
    if in_program:
        draft.guesses.note("note.graph.in_program", line=graph.group.line)
    _take_direction(graph, code.text, draft)
    read_literal(graph.group, graph.name, draft)
    if graph.name == "prerequisites" and draft.form == "edges":
        draft.links = [(target, source, weight) for source, target, weight in draft.links]
        draft.guesses.note("note.graph.prerequisites")
    if len(graphs) == 1:
        named.append(Found("vertices", added := added_vertices(found)))
        values += [] if added.items else _sizes_made(found, draft)
    _take_vertices([each for each in named if each.group is not graph.group], draft)
    others = [each for each in named if each.group.items and each.name and not _VERTICES.fullmatch(each.name)]
    values += [
        ("?", 0, each.name)
        for each in others
        if not each.group.is_nested and each.name != graph.name and not built
    ]
    _take_values(values, graph.name, in_program, draft)


def _name_in(lead: str) -> str:
    found = _NAME.search(lead[-200:])
    return (found[1] or found[2]) if found else ""


def _graphs_in(found: list[Statement], in_program: bool) -> list[Found]:
    """The literals that may be the graph. A program's other lists are passed over."""
    if not in_program and len(found) > 2 and _are_alike(found):
        if line := next((each.line for each in found[:-1] if not each.value), 0):
            raise InputError("error.graph.code", line=line)
        rows = Group(found[0].line, [each.value for each in found if each.value])
        if not any(each.value.is_nested for each in found if each.value):  # (1, 2), (2, 3)
            return [Found(_name_in(found[0].lead), rows)]
    named = [Found(_name_in(lead), _unwrapped(value)) for _, lead, value in found if value]
    named = [each for each in named if not _VERTICES.fullmatch(each.name) and each.name != "queries"]
    if in_program:
        named = [each for each in named if _is_data(each.group) and not _OTHER.search(each.name)]
    nested = [each for each in named if each.group.is_nested]
    flat = [each for each in named if not in_program and (_GRAPH.search(each.name) or len(found) == 2)]
    flat = flat if len(flat) == 1 else []  # several are calls that were not understood
    unread = [line for line, lead, value in found[:-1] if not value and _GRAPH.search(_name_in(lead))]
    graphs = [each for each in nested if _GRAPH.search(each.name)] or (
        [] if unread and not in_program else nested or flat
    )
    if not graphs:
        raise InputError(
            f"error.graph.{'no_literal' if in_program else 'code'}", line=[*unread, found[0].line][0]
        )
    return graphs


def _are_alike(found: list[Statement]) -> bool:
    """Whether only signs part the brackets, or the same call by any name, as in `g.road(0, 1)`."""
    leads = [each.lead.strip(" \t\n,;.") for each in found]
    has_words = any(isinstance(item, Word) for *_, value in found if value for item in value.items)
    is_one_call = len({*leads[:-1]}) == 1 and not (leads[-1] or "=" in leads[0] or has_words)
    return is_one_call or not any(leads[1:])


def _unwrapped(group: Group) -> Group:
    """The one literal among a call's arguments, as in `Graph(4, [[0, 1]])`."""
    inner = [item for item in group.items if isinstance(item, Group)]
    return inner[0] if len(inner) == 1 < len(group.items) and not group.keys and inner[0].is_nested else group


def _is_data(group: Group, depth: int = 0) -> bool:
    """Not `[(0, start)]`, which holds a variable. Constants and the keys of JavaScript are no variables."""
    return (depth > 0 or len(group.items) > 1) and all(
        _is_data(item, 1)
        if isinstance(item, Group)
        else not (isinstance(item, Word) and item.islower() and item not in ("inf", "maxsize"))
        for item in group.items
    )


def _graphs_within(group: Group) -> list[Found]:
    return [
        Found(key, value)
        for key, value in group.fields().items()
        if isinstance(value, Group)
        and value.is_nested
        and re.fullmatch("edges|links|graph|elements|arcs|adjacency(?:_?list)?|matrix", key, re.I)
    ]


def _scalars(found: list[Statement]) -> list[tuple[str, int, str]]:
    """Each `name = value` with its line. A first line with only a number is the size."""
    values = [
        (pair[1], line - lead.count("\n", pair.start()), pair[2][1:-1] if pair[2][0] in "\"'" else pair[2])
        for at, (line, lead, _) in enumerate(found, 1)
        for pair in _SCALAR.finditer(lead[:20_000] + "(" * (at < len(found)))
    ]
    if bare := re.fullmatch(r"[\s,]*+([0-9][0-9\s,]{0,40})", found[-1].lead):  # LeetCode's other arguments
        values += [("?", found[-1].line, number) for number in re.findall("[0-9]+", bare[1])]
    size = re.fullmatch(r"\s*+([0-9]{1,9})[ ,]*+\n?\s*+", found[0].lead)
    if size:
        values.insert(0, ("n", found[0].line - found[0].lead.count("\n", size.start(1)), size[1]))
    return values


def _sizes_made(found: list[Statement], draft: Draft) -> list[tuple[str, int, str]]:
    """The 6 of `Graph(6)` or `Graph g(6)`, if the edges fit it."""
    return [
        ("n", line, size)
        for line, lead, value in found
        if value
        and (len(value.items) == 1 or value.is_nested)
        and re.search(r"[gG]raph(?: \w++)? ?$", lead[-200:])
        if are_numbers([size := str(value.items[0]), *draft.lines])
        and all(0 <= int(name) <= int(size) - ("0" in draft.lines) for name in draft.lines)
    ]


def _take_direction(graph: Found, code: str, draft: Draft) -> None:
    both_ways = adds_both_ways(graph.call, code) if graph.call else None
    if both_ways is not None or graph.name in _ONE_WAY:
        draft.hint = not both_ways, graph.call or graph.name
    elif not is_program(code) or not graph.group.keys:
        draft.take_hint(re.sub(r"\bDi[gG]raph\b", "directed", code))


def _take_vertices(named: list[Found], draft: Draft) -> None:
    """A list of the vertices adds those with no edge, and may name those that the edges only number."""
    listed = next((each.group for each in named if _VERTICES.fullmatch(each.name) and each.group.items), None)
    if not listed or (
        not _is_data(listed, 1)
        and not any(item in draft.lines for item in listed.items if isinstance(item, str))
    ):
        return
    pairs = [(key, "") for key in listed.keys] or list(map(vertex_in, listed.items))
    if (
        are_numbers(draft.lines)
        and 0 < len(draft.lines) <= len(pairs)
        and draft.lines.keys().isdisjoint(dict(pairs))
    ):
        base = str(len(pairs)) in draft.lines and "0" not in draft.lines
        pairs = [(str(at), label or name) for at, (name, label) in enumerate(pairs, base)]
    for name, _ in pairs:
        draft.add_vertex(listed.line, name)
    draft.rename(dict(pairs))


def _take_values(values: list[tuple[str, int, str]], name: str, in_program: bool, draft: Draft) -> None:
    """In a program, a variable such as `n` or `end` may be about something else."""
    short = {"s": "start", "t": "exit", "dst": "exit", "dest": "exit", "k": "start" * (name == "times")}
    unused, is_sized = [], draft.form != "edges"
    for key, line, value in values:
        word = re.fullmatch(END_KEY, key, re.IGNORECASE)
        end = ENDS[word["key"].lower()] if word else short.get(key.lower())
        if end and (
            not in_program
            or (word and end not in draft.ends and draft.labels.get(value, value) in draft.lines)
        ):
            draft.set_end(line, end, value)
        elif key.lower() == "directed" and value.lower() in TRUTH and not in_program:
            draft.directed = TRUTH[value.lower()]
        elif _SIZE.fullmatch(key.lower()) and are_numbers([value]):
            if not is_sized and not (in_program and len(draft.lines) > int(value)):
                draft.guesses.note("note.graph.size_1", line=line, text=value)
                draft.fill_to(line, int(value))
            is_sized = True
        elif (key == "?" or are_numbers([value])) and not in_program:
            unused.append(shown(f"{key} = {value}".removeprefix("? = ")))
    if unused:
        draft.guesses.note("note.graph.values", names=unused[:9])
