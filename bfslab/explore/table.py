"""A map's values as a table, a row for each input."""

import pandas as pd

from bfslab.explore.maps import Map
from bfslab.explore.wording import Wording, subject_of
from bfslab.exports.tables import csv_of
from solvers.analysis.measuring import CellKind, Result

# For each subject, the heading of each field that it has a use for.
_HEADINGS = {
    "answer": {"answer": "answer"},
    "change": {"answer": "answer", "against": "unchanged"},
    "mistake": {"against": "right", "answer": "printed", "value": "difference"},
    "miscount": {"against": "right", "answer": "printed", "value": "difference"},
    "waste": {"against": "right_steps", "answer": "its_steps", "value": "difference"},
    "hiding": {"against": "boards", "answer": "exposing", "value": "percent"},
}


def map_csv(map: Map, results: list[Result], language: str) -> bytes:
    """A cell with no value has a note that says why."""
    words, subject = Wording(map, language), subject_of(map)
    padded = results + [Result(CellKind.NOT_RUN)] * (map.size - len(results))
    inputs = [
        (*map.cell(at), *result) for at, result in enumerate(padded) if result.kind != CellKind.NO_INPUT
    ]
    frame = pd.DataFrame(inputs, columns=["row", "column", *Result._fields], dtype=object)
    headings = {
        part: words.say(f"axis.{axis}") for part, axis in zip(("row", "column"), map.family.axes, strict=True)
    }
    if subject in _HEADINGS:
        headings |= {name: words.say(f"heading.{word}") for name, word in _HEADINGS[subject].items()}
    else:
        headings |= {"answer": words.say("heading.answer"), "value": words.value_title}
    table = frame[[*headings]].astype("Int64").rename(columns=headings)
    notes = {kind: words.of_kind("legend", kind) for kind in set(frame["kind"]) - {CellKind.VALUE}}
    table[words.say("heading.note")] = pd.Series([notes.get(kind, "") for kind in frame["kind"]], dtype=str)
    return csv_of(table)
