"""The tables of a report, for a terminal."""

from collections.abc import Iterable
from typing import Any

from bfslab.model.words import explain, say
from bfslab.programs.distances import UNSET, WALL, Distances

_LONGEST_BAR = 24
_NARROW = str.maketrans({WALL: "#", UNSET: "."})  # a Korean terminal gives those two columns each


def distances_as_text(distances: Distances, language: str) -> str:
    """Side by side, with the numbers that differ in brackets."""
    rows = distances.rows
    texts = [text for pairs in rows.values() for pair in pairs for text in (pair.own, pair.true)]
    width, margin = max(map(len, [*texts, *distances.columns])), max(map(len, rows))

    def line(label: str, cells: Iterable[tuple[str, bool]]) -> str:
        shown = (f"[{text:>{width}}]" if differs else f" {text:>{width}} " for text, differs in cells)
        return f"  {label:>{margin}} |{''.join(shown)}"

    head = line("", ((name, False) for name in distances.columns))
    lines = [f"{head}    {head}"] + [
        "    ".join(line(label, ((str(pair[side]), pair.differs) for pair in pairs)) for side in (0, 1))
        for label, pairs in rows.items()
    ]
    own, true = distances.titles
    title = say(language, "program.table.sides", own=own, true=true)
    notes = (explain(note, language) for note in distances.notes)
    return "\n".join([title, *(each.translate(_NARROW).rstrip() for each in lines), *notes])


def growth_as_text(growth: dict[str, Any]) -> str:
    """Of what `growth_of` gives. Words come last in a row, where the width of their letters can't matter."""
    width, ours = max(len(row[0]) for row in growth["rows"]), growth["legend"][1]
    rows = [
        f"  {size:>{width}} |{'#' * round(share * _LONGEST_BAR):<{_LONGEST_BAR}} {time} ({ours}: {our_time})"
        for size, (time, share), (our_time, _), _ in growth["rows"]
    ]
    return "\n".join([growth["title"], *rows])
