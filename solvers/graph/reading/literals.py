"""A literal as a graph: a dict, a list of edges, a list of lists, or a matrix."""

import re

from solvers.graph.puzzle import Edge
from solvers.graph.reading.columns import edge_rows, ends_in, is_measure
from solvers.graph.reading.draft import FORMS, Draft, Row, check_size, one_sided
from solvers.graph.reading.matrices import is_damaged_matrix, matrix_in, mostly_narrow, no_square, read_matrix
from solvers.graph.reading.statements import Group
from solvers.graph.reading.tables import edges_in, read_edge_rows
from solvers.messages import InputError
from solvers.text.guesses import question

_NOTHING = ("None", "null", "")


def read_literal(group: Group, name: str, draft: Draft) -> None:
    """`name` is what the code calls it."""
    if group.keys:
        return _read_dict(group, draft)
    if group.items and not group.is_nested:  # one edge, with no brackets around it
        group = Group(group.line, [group])
    groups = [_record(item) for item in group.items if isinstance(item, Group)]
    check_size(0, len(groups))
    if len(groups) < len(group.items):
        raise InputError("error.graph.code", line=group.line)
    if any(inner.keys[:2] == ["source", "target"] for inner in groups):  # and the others may have no fields
        keys = ["source", "target", "weight"]
        groups = [Group(each.line, each.items, each.keys or keys[: len(each.items)]) for each in groups]
    if groups and groups[0].keys and (ends_in(groups[0].keys) or not groups[0].keys[0].isdecimal()):
        return _read_records(groups, draft)
    if any(inner.keys or inner.is_nested for inner in groups):
        return _read_by_index(groups, draft)
    rows = [Row(inner.line, list(map(str, inner.items))) for inner in groups]
    form = _form_of(rows, name, draft) if rows else "edges"
    if form == "lists":
        return _read_by_index(groups, draft)
    if form == "edges":
        is_table = rows and len({len(row.cells) for row in rows}) == 1 and len(rows[0].cells) > 2
        rows = edge_rows([""] * len(rows[0].cells), rows, draft.guesses) if is_table else rows
        return read_edge_rows(rows, draft, quoted=True)
    if not (matrix := matrix_in(rows)):
        raise no_square(rows)
    return read_matrix(matrix, draft)


def _record(group: Group) -> Group:
    """An edge's own fields, from Cytoscape's `{"data": {...}}` or networkx's `(a, b, {...})`."""
    match group:
        case Group(line, [str(source), str(target), Group(_, items, keys)], []) if len(keys) == len(items):
            return Group(line, [source, target, *items], ["source", "target", *keys])
    inner = group.fields().get("data")
    return inner if isinstance(inner, Group) and not ends_in(group.keys) else group


def _read_records(records: list[Group], draft: Draft) -> None:
    tables = [record.fields() for record in records]
    keys = list(dict.fromkeys(key for table in tables for key in table if isinstance(table[key], str)))
    if len(keys) < 2 or (any(isinstance(item, Group) for item in records[0].items) and not ends_in(keys)):
        raise InputError("error.graph.code", line=records[0].line)
    rows = [
        Row(record.line, [cell if isinstance(cell := table.get(key), str) else "" for key in keys[:40]])
        for record, table in zip(records, tables, strict=True)
    ]
    read_edge_rows(edges_in(keys, rows, draft), draft, quoted=True)


def vertex_in(item: str | Group) -> tuple[str, str]:
    """The name that edges know a vertex by, and any label."""
    if isinstance(item, str):
        return item, ""
    record = _record(item)
    name = _field(record, "id|key") or _field(record, "name|label") or next(iter(record.items), None)
    if not isinstance(name, str):
        raise InputError("error.graph.code", line=item.line)
    return name, _field(record, "label|name")


def _field(group: Group, names: str) -> str:
    fields = group.fields().items()
    return next(
        (text for key, text in fields if isinstance(text, str) and re.fullmatch(names, key, re.I)), ""
    )


def _read_dict(group: Group, draft: Draft) -> None:
    draft.form = "lists"
    for head, value in zip(group.keys, group.items, strict=True):
        line = value.line if isinstance(value, Group) else group.line
        draft.add_heads(line, [head])
        for neighbor in _neighbors(value, set(group.keys)):
            draft.add_edge(line, head, *neighbor)
    draft.note_headless()


def _neighbors(value: str | Group, heads: set[str]) -> list[list[str]]:
    """Each neighbor's name, and its weight if it has one."""
    if isinstance(value, str):
        return [] if value in _NOTHING else [[value]]
    for key, inner in value.fields().items():  # a vertex with fields, of which one has the neighbors
        if (
            isinstance(inner, Group)
            and key not in heads
            and re.fullmatch("neighbou?rs|edges|adj|children|connections", key)
        ):
            return _neighbors(inner, heads)
    if value.keys:
        return [[key, _weight(item)] for key, item in zip(value.keys, value.items, strict=False)]
    return [
        [item] if isinstance(item, str) else _neighbor(item, heads)
        for item in value.items
        if item not in _NOTHING
    ]


def _neighbor(item: Group, heads: set[str]) -> list[str]:
    if name := _field(item, "to|target|dst|dest|destination|end|node|vertex|neighbou?r|id|name|v"):
        return [name, _weight(item)]
    if item.is_nested or len(item.items) != (1 if item.keys else 2):
        raise InputError("error.graph.code", line=item.line)
    pair = [*item.keys, *map(str, item.items)]
    return pair[::-1] if pair[1] in heads and not pair[1].isdecimal() else pair  # (3, "b"), as for a heap


def _weight(item: str | Group) -> str:
    if isinstance(item, str):
        return item
    measures = [text for key, text in item.fields().items() if isinstance(text, str) and is_measure(key)]
    if len(item.keys) < len(item.items) or (len(measures) > 1 and not _field(item, "weight")):
        raise InputError("error.graph.code", line=item.line)
    return _field(item, "weight") or [*measures, "1"][0]


def _form_of(rows: list[Row], name: str, draft: Draft) -> str:
    """[[1, 2], [0, 2], [0, 1]] is three edges, or the lists of the vertices 0, 1 and 2."""
    widths, matrix = {len(row.cells) for row in rows}, matrix_in(rows)
    edges, given = widths in ({2}, {3}), "form" in draft.guesses.options
    is_named_edges = re.search("edge|link|간선|^e$|^times$|^flights$|^prereq", name, re.I)
    if len(widths) == 1 and is_named_edges and not given:
        return "edges"
    used = {cell for row in rows for cell in row.cells}
    base = "0" not in used and str(len(rows)) in used
    lists = used <= set(map(str, range(base, len(rows) + (base or not edges))))
    lists = lists and all(len(set(cells)) == len(cells) for _, cells in rows)
    arcs = (
        [Edge(str(at), cell) for at, row in enumerate(rows, base) for cell in row.cells]
        if lists and edges
        else []
    )
    has_loops = any(arc.source == arc.target for arc in arcs)
    fitting = {"edges": edges, "lists": lists, "matrix": bool(matrix and (not edges or matrix.is_possible))}
    forms = [form for form in FORMS if fitting[form]]
    if matrix and (matrix.is_likely or not (edges or lists)):
        guess = "matrix"
    elif lists and not (has_loops or one_sided(arcs)):
        guess = "lists"
    elif lists and not given and re.search("adj|neighbo|rooms|인접", name, re.I):
        raise question("form", forms, "error.graph.pairs", line=rows[0].line)
    else:
        guess = (
            "matrix" if is_damaged_matrix(rows) or not (mostly_narrow(rows) or len(widths) == 1) else "edges"
        )
    if len(forms) > 1 or given:
        guess = draft.pick("form", forms, guess)
        if guess == "edges":
            draft.guesses.note("note.graph.as_edges")
    return guess


def _read_by_index(groups: list[Group], draft: Draft) -> None:
    """The list at index i has the neighbors of vertex i. People who count from 1 leave the first empty."""
    draft.form = "lists"
    check_size(len(groups) - 1, sum(len(group.items) for group in groups) // 2)
    lists = [_neighbors(group, set()) for group in groups]
    used = {neighbor[0] for neighbors in lists for neighbor in neighbors}
    draft.guesses.note("note.graph.by_index")
    if len(lists) > 1 and not lists[0] and used.isdisjoint(("0", str(len(lists)))):
        base = int(draft.pick("base", ("0", "1"), "1"))
        names = [str(number) for number in range(base, len(lists))]
        draft.guesses.note("note.graph.numbered", first=base, last=len(lists) - 1)
    else:
        names = draft.numbers(len(lists), 0, used)
    draft.add_heads(groups[0].line, names)
    for name, group, neighbors in zip(names, groups[-len(names) :], lists[-len(names) :], strict=True):
        for neighbor in neighbors:
            draft.add_edge(group.line, name, *neighbor)
    draft.check_range(names)
