"""Graphs from and to text."""

import re
from collections.abc import Mapping
from dataclasses import replace
from itertools import takewhile
from statistics import mode

from solvers.graph.estimates import too_high
from solvers.graph.puzzle import QUESTIONS, Graph
from solvers.graph.reading.code import is_code, is_program, read_code
from solvers.graph.reading.columns import ends_in
from solvers.graph.reading.draft import BASES, FORMS, YES_NO, Draft, Row, are_numbers
from solvers.graph.reading.estimates import estimates_of, without_estimates
from solvers.graph.reading.formats import read_format
from solvers.graph.reading.lines import SAMPLE, Line, graph_section, lines_of, rows_in, without_prose
from solvers.graph.reading.links import read_signed
from solvers.graph.reading.matrices import Matrix, is_damaged_matrix, matrix_in, no_square, read_matrix
from solvers.graph.reading.settings import take_settings
from solvers.graph.reading.statements import without_comments
from solvers.graph.reading.tables import filled, read_edge_table
from solvers.graph.reading.weights import AMOUNT, DECIMALS
from solvers.graph.reading.writing import WRITTEN, write
from solvers.messages import InputError
from solvers.problem import Reading
from solvers.text.cases import cases_in, numbers_in
from solvers.text.guesses import CASE_OPTION, Guesses, question
from solvers.text.numbers import NUMBER
from solvers.text.spans import Span

__all__ = ["OPTIONS", "looks_like_graph", "parse", "write"]

_SWITCHES = {
    "directed": YES_NO,
    "form": (*FORMS, "paths"),
    "header": YES_NO,
    "base": BASES,
    "decimal": DECIMALS,
}
_CELLS = frozenset("01OXW")  # of a maze, which a typo does not turn into a graph
OPTIONS = {
    "start": "VERTEX",
    "exit": "VERTEX",
    "columns": "FROM,TO[,WEIGHT]",
    **{option: "|".join(values) for option, values in _SWITCHES.items()},
    **CASE_OPTION,
}


def parse(text: str, options: Mapping[str, str]) -> Reading[Graph]:
    text, estimates = without_estimates(text, is_program(text))
    draft = _drafted(text, options)
    graph = draft.graph()
    graph = replace(graph, estimates=estimates_of(estimates, graph.vertices, draft))
    if high := too_high(graph):
        key = "note.graph.too_high" + "_several" * (len(high) > 1)
        draft.guesses.note(key, **high[0]._asdict(), count=len(high))
    one_way = replace(graph, question=options.get("question", QUESTIONS[0])).one_way
    if graph.edges and one_way != graph.directed:
        draft.guesses.note("note.graph.asked_one_way" if one_way else "note.graph.asked_both_ways")
    return draft.guesses.reading(graph)


def looks_like_graph(text: str) -> bool:
    """Stricter than `parse`, for which any square of numbers is a matrix and any two words are an edge."""
    try:
        draft = _drafted(without_estimates(text, is_program(text))[0], {})
        graph = draft.graph()
    except InputError:
        return False
    edges = graph.edges
    pairs = {edge[:2] for edge in edges if edge.source != edge.target}
    if draft.form == "matrix":
        plain = len(pairs) == len(edges) and not graph.directed
        return len(edges) > 1 and (
            plain or not (are_numbers(draft.lines) or _CELLS.intersection(draft.lines))
        )
    if not pairs or len(pairs) < 0.75 * len(edges):  # rows of cells make many loops and repeats
        return False
    if draft.directed is not None:
        return True
    if draft.form == "lists":
        return 3 * len(draft.heads) > len(draft.lines) and any(target in draft.heads for _, target in pairs)
    names, weights = {name for pair in pairs for name in pair}, {edge.weight for edge in edges}
    if 0 in weights or len(names - _CELLS) < 2:
        return False
    fewest = 2 if not are_numbers(names) else 3 if weights == {1} else 4
    return draft.edges_counted or (len(pairs) >= fewest and len(names) <= 1.5 * len(pairs))


def _drafted(text: str, options: Mapping[str, str]) -> Draft:
    draft = Draft(Guesses(options))
    for option, values in _SWITCHES.items():
        draft.guesses.given(option, values)
    section = Span(text, 0, text)
    if not WRITTEN.fullmatch(text.rstrip("\n")):
        in_program = is_program(text)
        if not in_program and read_format(text, draft):
            return draft
        section = section if in_program else graph_section(text, draft.guesses)
        if in_program or is_code(without_comments(section.part(0, 100_000)).text):
            read_code(section, draft)
            return draft
        draft.take_hint(text)
    lines = take_settings(_one_case(lines_of(section), draft), draft)
    if lines and not read_signed(lines, draft):
        draft.has_semicolons = ";" in lines[-1].text.rstrip("; ")
        has_commas = bool(re.search("[,;|\t]", lines[0].text))
        _read_rows(_without_titles(_without_vertices(lines, draft), draft), draft, has_commas)
    return draft


def _one_case(lines: list[Line], draft: Draft) -> list[Line]:
    """Of a judge's several graphs, each a line `N M` and its edges."""
    texts = [line.text for line in lines]

    def length(size: list[int], at: int) -> int | None:
        if len(size) != 2 or not size[0] or at + size[1] >= len(texts):
            return None
        edges = [numbers_in(text) for text in texts[at + 1 : at + 1 + size[1]]]
        return size[1] if all(len(edge) in (2, 3) and max(edge[:2]) <= size[0] for edge in edges) else None

    is_marked = len(lines) > 2 and (len(numbers_in(texts[0])) == 1 or numbers_in(texts[-1]) == [0, 0])
    cases = cases_in(lines, texts, length) if is_marked else []
    is_matrix = cases and matrix_in(rows_in(lines))
    return list(draft.guesses.one_of(cases)) if cases and not is_matrix else lines


def _without_vertices(lines: list[Line], draft: Draft) -> list[Line]:
    """The vertices may be listed above the edges, on one line or on a line each."""

    def shape(row: Row) -> tuple[int, bool]:
        return len(row.cells), any(map(AMOUNT.fullmatch, row.cells[2:]))

    rows = list(map(filled, rows_in(lines)))
    width = len(rows[-1].cells)
    above = list(takewhile(lambda row: shape(row) != shape(rows[-1]), rows))
    ends = {cell for row in rows[len(above) :] for cell in row.cells[:2]}
    listed = [(line, cell) for line, cells in above for cell in cells]
    names, edges = [name for _, name in listed], str(len(rows) - len(above))
    if not are_numbers(ends):  # so numbers are counts
        listed = [(line, name) for line, name in listed if not name.isdecimal()]
    elif len(names) < 5 and names[1:2] in ([], [edges]):  # a size line
        return lines
    elif names[0] == str(len(names) - 1):
        listed = listed[1:]
    elif names[0] == str(len(names) - 2):
        listed = listed[2:] if names[1] == edges else listed[1:-1]
    known = {name for _, name in listed}
    is_list = len(above) == 1 and _may_be_lists(rows)
    if width < 2 or not ends or not ends <= known or len(known) < len(listed) or is_list or matrix_in(rows):
        return lines
    for line, name in listed:
        draft.add_vertex(line, name)
    draft.guesses.note("note.graph.vertices", line=above[0].line)
    return lines[len(above) :]


def _without_titles(lines: list[Line], draft: Draft) -> list[Row]:
    rows = rows_in(lines)
    by_line = {row.line: filled(row).cells for row in rows[:SAMPLE] + rows[-SAMPLE:]}
    width = mode(len(row.cells) for row in rows[:SAMPLE][::-1])
    counted = [cells[:2] for cells in by_line.values() if cells and NUMBER.fullmatch(cells[0])]
    numeric = 2 * len(counted) > len(by_line) and all(NUMBER.fullmatch(cells[-1]) for cells in counted)

    def fits(line: Line) -> bool:
        cells = by_line[line.number]
        if line.text.strip().upper() == "END OF INPUT":
            return False
        if not cells or ends_in(cells) or NUMBER.fullmatch(cells[0]):
            return True
        names = {cells[0], *(cell for cell in cells[:5] if len(cell) > 1 and not numeric)}
        if any(names.intersection(row.cells[:2]) for row in rows if row.line != line.number):
            return True
        if numeric:  # words are then a header, or the names over a matrix
            return len(cells) == width and (len(rows) == width + 1 or bool(re.search("[,;|\t]", line.text)))
        return width - (width > 3) <= len(cells) <= width and not cells[-1].endswith(":")

    kept = {line.number for line in without_prose(lines, fits, draft.guesses)}
    return [row for row in rows if row.line in kept]


def _read_rows(rows: list[Row], draft: Draft, has_commas: bool) -> None:
    matrix = matrix_in(rows)
    form = _form_of(rows, matrix, draft)
    if form == "edges":
        read_edge_table(rows, draft, has_commas)
    elif form == "lists":
        _read_bare_lists(rows, draft)
    elif matrix:
        read_matrix(matrix, draft)
    else:
        raise no_square(rows)


def _form_of(rows: list[Row], matrix: Matrix | None, draft: Draft) -> str:
    given = "form" in draft.guesses.options
    if not matrix:
        if not given and _may_be_lists(rows):
            line = next(row.line for row in rows if len(filled(row).cells) != len(filled(rows[0]).cells))
            raise question("form", ["lists"], "error.graph.ragged", line=line)
        forms: tuple[str, ...] = ()
        guess = "matrix" if is_damaged_matrix(rows) and not ends_in(rows[0].cells) else "edges"
    elif {len(row.cells) for row in rows[1:]} in ({2}, {3}):
        forms = ("edges", "matrix") if matrix.is_possible else ()
        guess = "matrix" if matrix.is_likely else "edges"
    elif matrix.names == rows[0].cells and len(rows[1].cells) == len(matrix.names) and not matrix.is_likely:
        forms, guess = ("edges", "matrix"), "edges"  # a header over as many edges as it has columns
        if not (given or ends_in(matrix.names)):
            raise question("form", forms, "error.graph.square", line=rows[0].line)
    else:
        forms, guess = (), "matrix"
    if forms or given:
        guess = draft.pick("form", forms, guess)
        if guess == "edges":
            draft.guesses.note("note.graph.as_edges")
    return guess


def _may_be_lists(rows: list[Row]) -> bool:
    """Rows of many lengths, each of which begins with a vertex of its own."""
    lists = [filled(row).cells for row in rows]
    heads = {cells[0] for cells in lists if cells}
    may_be_size = len(lists[0]) < 4 + (lists[0][1:2] == [str(len(rows) - 1)]) and are_numbers(lists[0])
    widths = set(map(len, lists[may_be_size:]))
    uneven = len(widths) > 1 and max(widths) > 2
    if not uneven or len(heads) < len(rows):
        return False
    has_weights = max(widths) == 3 and are_numbers(cells[2] for cells in lists if cells[2:])
    neighbors = {name for cells in lists for name in cells[1:]}
    is_table = has_weights or ends_in(lists[0]) or max(widths) - min(widths) < 2
    return neighbors <= heads or (2 * len(neighbors & heads) >= len(neighbors) and not is_table)


def _read_bare_lists(rows: list[Row], draft: Draft) -> None:
    draft.form = "lists"
    draft.guesses.note("note.graph.as_lists")
    for line, cells in map(filled, rows):
        draft.add_heads(line, cells[:1])
        for neighbor in cells[1:]:
            draft.add_edge(line, cells[0], neighbor)
    draft.note_headless()
