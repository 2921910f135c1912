"""The tables of a report, for a terminal."""

from collections.abc import Iterable

from bfslab.model.words import explain, say
from bfslab.programs.distances import UNSET, WALL, Distances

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
