"""The line `estimates = a 366; b 0`, which may stand beside a graph in any form."""

import re

from solvers.graph.puzzle import MAX_NAME, MAX_VERTICES, MAX_WEIGHT, Weight, ascending
from solvers.graph.reading.draft import Draft, check_size, some
from solvers.graph.reading.lines import QUOTED, lines_of, unquoted
from solvers.graph.reading.weights import weights_of
from solvers.messages import InputError
from solvers.problem import AmbiguousInput
from solvers.text.spans import Span, shown

Written = list[tuple[int, str, str]]  # a line, a vertex and its estimate

_SETTING = re.compile(
    r"^[ \t]*+(?:estimates?|heuristics?|추정값)[ \t]*+=(?!>)[ \t]*+(?:\{(?P<dict>[^{}]*+)\};?|(?P<list>.*+))",
    re.IGNORECASE | re.MULTILINE,
)
_ENTRY = re.compile(
    rf"\s*+({QUOTED}|[^;\n]{{1,{MAX_NAME}}}?)(?: *+[:=] *+|[ \t]++)(-?[0-9][0-9.,]{{0,30}}?)"
    r"[ \t]*+(?:;|,(?![0-9])|\n|\Z)"
)


def without_estimates(text: str, in_program: bool) -> tuple[str, Written]:
    """The other lines keep their numbers. A program may compute its estimates, and then has none here."""
    written: Written = []
    line, counted = 1, 0

    def take(found: re.Match[str]) -> str:
        nonlocal line, counted
        line, counted = line + text.count("\n", counted, found.start()), found.start()
        value = found["dict"] or found["list"] or ""
        check_size(len(value) // (2 * MAX_NAME + 40), 0)  # no entry is longer than that
        entries = _entries("\n".join(each.text for each in lines_of(Span(value, 0, value))))
        if not entries and in_program:
            return found[0]
        if not entries:
            raise InputError("error.graph.estimates", line=line)
        written.extend((line, name, number) for name, number in entries)
        check_size(len(written), 0)
        return "\n" * found[0].count("\n")

    return _SETTING.sub(take, text), written


def _entries(value: str) -> list[tuple[str, str]]:
    """None at all, unless the whole value is made of them."""
    entries: list[tuple[str, str]] = []
    at, value = 0, value.strip(" \t,;")
    while at < len(value) and len(entries) <= MAX_VERTICES:
        if not (found := _ENTRY.match(value, at)):
            return []
        entries.append((unquoted(found[1]), found[2]))
        at = found.end()
    return entries


def estimates_of(written: Written, vertices: tuple[str, ...], draft: Draft) -> tuple[Weight, ...]:
    """One for each vertex, or none. A vertex that is left out gets 0, which is never too high."""
    if not written:
        return ()
    try:
        values = weights_of({number: line for line, _, number in written}, draft.guesses, False)
    except AmbiguousInput:
        raise
    except InputError as error:
        facts = {name: error.message.values[name] for name in ("text", "line")}
        raise InputError("error.graph.estimate", **facts, limit=MAX_WEIGHT) from None
    given: dict[str, Weight] = {}
    for line, text, number in written:
        name = text if text in draft.lines else draft.labels.get(text, text)
        if name not in draft.lines:
            known = some(ascending(vertices))
            raise InputError("error.graph.estimate_of", text=shown(name), line=line, known=known)
        if name in given:
            raise InputError("error.graph.twice", text=name, line=line)
        given[name] = values[number]
    if missing := [vertex for vertex in vertices if vertex not in given]:
        draft.guesses.note("note.graph.no_estimate", names=some(missing))
    return tuple(given.get(vertex, 0) for vertex in vertices)
