"""Rows of cells as a list of edges, with or without a header or a size line."""

import re
from itertools import takewhile
from statistics import mode

from solvers.graph.reading.columns import MAX_COLUMNS, edge_rows, ends_in
from solvers.graph.reading.draft import YES_NO, Draft, Row, are_numbers, check_size
from solvers.graph.reading.lines import Line, unreadable
from solvers.graph.reading.settings import TRUTH
from solvers.graph.reading.weights import AMOUNT
from solvers.messages import InputError
from solvers.text.guesses import question
from solvers.text.numbers import whole_number
from solvers.text.spans import shown

# A piece of code or markup is no name. Brackets in pairs may be part of one, as in `Paris (Nord)`.
_NAME = re.compile(r"(?=.*?[^!-/:-@])(?:[^()\[\]{}<>=\\]|(?<= )\([^()]*+\))++(?<![:;])")
_ONE_WAY = re.compile("(?:is.?)?(?:directed|one.?way)|단방향|일방통행", re.IGNORECASE)  # as a column's name
_WAYS = {"directed": True, "undirected": False, "단방향": True, "양방향": False}
_SWITCHES = TRUTH | {"1": True, "0": False, "": False}


def filled(row: Row) -> Row:
    return Row(row.line, [cell for cell in row.cells if cell]) if "" in row.cells else row


def read_edge_table(rows: list[Row], draft: Draft, has_commas: bool) -> None:
    if len(rows) == 1 == len(rows[0].cells) and re.fullmatch(r"[^\W\d]\w*", rows[0].cells[0]):
        return draft.add_lone(rows[0].line, rows[0].cells[0])
    size: list[Row] = []
    if _has_header(rows, draft, has_commas):
        header, body = rows[0].cells, rows[1:]
        if all(len(row.cells) == len(header) + 1 for row in body):  # R and pandas leave out the first name
            header = ["", *header]
    else:
        rows = list(map(filled, rows))
        size = _size_rows(rows, draft)
        body = _without_ends(size, rows[len(size) :], draft)
        width = mode(len(row.cells) for row in body) if body else 2
        header = [""] * width if width > 2 or "columns" in draft.guesses.options else []
    for row in body if len(header) > 1 else ():
        if any(row.cells[len(header) :]):
            raise unreadable(Line(row.line, " ".join(row.cells[:30])), "edge")
    edges = edges_in(header, body, draft) if len(header) > 1 else body
    read_edge_rows(edges, draft, counted=bool(size))
    return apply_size(size, draft, len(body)) if size else None


def edges_in(header: list[str], rows: list[Row], draft: Draft) -> list[Row]:
    """As `edge_rows`, where a column may give each edge its direction."""
    for at, name in enumerate(header[:MAX_COLUMNS]):
        words = _WAYS | (_SWITCHES if _ONE_WAY.fullmatch(name) else {})
        ways = [*takewhile(words.__contains__, ("".join(row.cells[at : at + 1]).lower() for row in rows))]
        if name and at > 1 and 0 < len(ways) == len(rows):
            draft.guesses.note("note.graph.directions", name=shown(name))
            rest = [Row(line, [*cells[:at], "", *cells[at + 1 :]]) for line, cells in rows]
            return directed_by([*map(words.__getitem__, ways)], edge_rows(header, rest, draft.guesses), draft)
    return edge_rows(header, rows, draft.guesses)


def directed_by(ways: list[bool], edges: list[Row], draft: Draft) -> list[Row]:
    """`ways` is true for each that leads one way. Beside such edges, any other becomes two."""
    draft.directed = any(ways)
    if not draft.directed or draft.guesses.options.get("directed") == "no":
        return edges
    rows = []
    for (line, cells), one_way in zip(edges, ways, strict=True):
        rows.append(Row(line, cells))
        if not one_way and len(set(cells[:2])) == 2:
            rows.append(Row(line, [cells[1], cells[0], *cells[2:]]))
    return rows


def read_edge_rows(rows: list[Row], draft: Draft, counted: bool = False, quoted: bool = False) -> None:
    """`quoted` says that a parser has found the names, so they may hold any sign."""
    check_size(0, len(rows))
    width = mode(len(row.cells) for row in rows) if rows else 2
    for line, cells in rows:
        if len(cells) not in (2, 3) or not (quoted or all(map(_NAME.fullmatch, cells[:2]))):
            raise unreadable(Line(line, " ".join(cells[:30])), "edge")
        if len(cells) != width and width in (2, 3):
            key = "error.graph.no_weight" if width == 3 else "error.graph.lone_weight"
            raise InputError(key, line=line, text=shown(" ".join(cells)))
        draft.add_edge(line, _name(cells[0], counted), _name(cells[1], counted), *cells[2:])
    named = [name for name in draft.lines if not are_numbers([name])] if counted else []
    if len(named) == 1 < len(draft.lines) - 1:
        raise InputError("error.graph.not_number", text=named[0], line=draft.lines[named[0]])


def apply_size(size: list[Row], draft: Draft, edges: int | None) -> None:
    """N, then perhaps M, then perhaps the start and the exit."""
    line, cells = size[0].line, [cell for row in size for cell in row.cells]
    counts = [whole_number(cell) for cell in cells[:2]]
    vertices, promised = counts[0], counts[-1]
    if vertices is None or promised is None or len(cells) > 4:
        raise unreadable(Line(line, " ".join(cells[:30])), "size")
    numbers = [whole_number(name) for name in draft.lines]
    fits = len(numbers) == vertices if None in numbers else all((n or 0) <= vertices for n in numbers)
    if len(cells) == 1 and vertices == edges and not fits:
        draft.guesses.note("note.graph.edge_count", line=line)
        return
    check_size(vertices, promised)
    if len(cells) > 1 and edges not in (None, promised):
        raise InputError("error.graph.edge_count", line=line, size=promised, count=edges)
    draft.edges_counted = len(cells) > 1
    if len(cells) == 4 == len(size[0].cells) and "start" not in draft.guesses.options:
        raise InputError("error.graph.four_numbers", line=line, text=shown(" ".join(cells)))
    if len(size[0].cells) < 4:
        for end, cell in zip(("start", "exit"), cells[2:], strict=False):
            draft.set_end(size[-1].line, end, _name(cell, True))
    draft.guesses.note(
        f"note.graph.size_{len(cells) if len(size[0].cells) < 4 else 2}", line=line, text=" ".join(cells)
    )
    draft.fill_to(line, vertices)


def _name(cell: str, counted: bool) -> str:
    """Spreadsheets write 1 as 1.0."""
    is_number = counted or re.fullmatch(r"[0-9]\.[0-9]+e\+[0-9]+|[0-9]+\.0+", cell)
    number = whole_number(cell) if is_number else None
    return cell if number is None else str(number)


def _has_header(rows: list[Row], draft: Draft, has_commas: bool) -> bool:
    first, body = rows[0], rows[1:]
    names, given = filled(first).cells, "header" in draft.guesses.options
    if not body or len(names) < 2 or whole_number(names[0]) is not None:
        return False
    later, ends = {cell for row in body for cell in row.cells[:40]} - {""}, ends_in(first.cells)
    apart = later.isdisjoint(names[:2])
    if not (ends or apart or given):
        return False
    is_like_names = any(cell.rstrip("0123456789") == names[0].rstrip("0123456789") for cell in later)
    over_numbers = any(
        name
        and not AMOUNT.fullmatch(name)
        and all(AMOUNT.fullmatch(row.cells[at]) for row in body[:9] if row.cells[at:])
        for at, name in enumerate(first.cells[: min(40, len(body[0].cells))])
    )
    guess = over_numbers or bool(ends and ((apart and not is_like_names) or len(names) > 2))
    text = shown(" ".join(names[:30]))
    is_wordy = all(len(name) > 1 and not re.search("[0-9]", name) for name in names)
    if not (guess or given) and apart and has_commas and is_wordy:
        raise question("header", YES_NO, "error.graph.header", line=first.line, text=text)
    taken = draft.pick("header", YES_NO, "yes" if guess else "no")
    draft.guesses.note(f"note.graph.header_{taken}", line=first.line, text=text)
    return taken == "yes"


def _without_ends(size: list[Row], body: list[Row], draft: Draft) -> list[Row]:
    """Judges also give the start and the exit under the edges, or just above them. They join the size."""
    cells = [cell for row in size for cell in row.cells]
    if len(size) == 1 == len(cells) and body[1:] and body[1].cells == [str(len(body) - 2)]:  # N, the ends, M
        size += body[1], body[0]
        return body[2:]
    count = whole_number(cells[1]) if len(cells) == 2 else None
    is_apart = body and (len(body[-1].cells) < len(body[0].cells) or "header" in draft.guesses.options)
    if count and is_apart and 0 < sum(len(row.cells) for row in body[count:]) <= 2:
        size += body[count:]
        return body[:count]
    if count and len(body) == count + 1 and len(body[0].cells) < len(body[-1].cells):
        size.append(body[0])
        return body[1:]
    return body


def _size_rows(rows: list[Row], draft: Draft) -> list[Row]:
    """The rows that come before the edges. `5 4` may be either, and what follows it tells which."""
    first, body = rows[0], rows[1:]
    counts = [whole_number(cell) for cell in first.cells[:2]]
    if not counts or None in counts or len(first.cells) > 3 + (counts[-1] == len(body)):
        return []
    if body and len(body[0].cells) == 1:
        return rows[:2]
    if len(counts) == 1:
        return rows[:1]
    vertices, edges, text = counts[0] or 0, counts[1] or 0, shown(" ".join(first.cells))
    ends = [whole_number(cell) for row in body for cell in row.cells[:2]]
    outside = [row for row in body if any((whole_number(cell) or 0) > vertices for cell in row.cells[:2])]
    widths = [len(row.cells) for row in body]
    if vertices == len(body) > edges + 1 and all(end is not None and end <= edges for end in ends):  # M N
        if "header" not in draft.guesses.options and len(first.cells) in widths:
            raise question("header", YES_NO, "error.graph.header", line=first.line, text=text)
        if draft.pick("header", YES_NO, "yes") == "yes":
            return [Row(first.line, [*first.cells[1::-1], *first.cells[2:]])]
    has_ends = len(body) == edges + 1 and len(set(widths)) == 2 and min(widths[0], widths[-1]) < mode(widths)
    unlike = bool(body) and (len(first.cells) not in widths or has_ends or set(ends) == {None})
    in_range = vertices > 0 and not outside and not {0, vertices} <= set(ends)
    guess = unlike or (in_range and edges == len(body))
    if not guess and "header" not in draft.guesses.options:
        if in_range and len(first.cells) == 2 and 0 < edges == len(body) - 1:
            raise question(
                "header", YES_NO, "error.graph.size_and_ends", line=first.line, text=text, last=body[-1].line
            )
        if in_range and body and len(body) / 2 <= edges:
            facts = {"size": edges, "count": len(body)}
            raise question("header", ["no"], "error.graph.size_or_edge", line=first.line, text=text, **facts)
        if edges == len(body) and vertices > 2 and 2 * len(outside) <= len(body):
            fault = next(
                (row.line for row in outside or body[::-1] if outside or "0" in row.cells[:2]), first.line
            )
            raise question(
                "header", ["no"], "error.graph.range_or_edge", line=first.line, text=text, fault=fault
            )
        if not in_range and edges != len(body):
            return []
    is_sure = unlike and "header" not in draft.guesses.options
    if is_sure or draft.pick("header", YES_NO, "yes" if guess else "no") == "yes":
        return rows[:1]
    draft.guesses.note("note.graph.header_no", line=first.line, text=text)
    return []
