"""A class's homework as CSV: a row for each student and question."""

import pandas as pd

from bfslab.exports.tables import csv_of
from bfslab.model.results import Results
from bfslab.model.words import say

_COLUMNS = ("name", "source", "attempt", "stop", "question", "answer", "right", "misconception")


def results_csv(results: Results, language: str) -> bytes:
    table = []
    for summary in results.counted:
        for row in results.rows:
            answer: list[object] = ["", "", ""]
            if row.key in summary.answers:
                option = row.option(summary.answers[row.key])
                answer = [
                    option["label"],
                    str(int(option["right"])),
                    "" if option["right"] else option["why"],
                ]
            who = [summary.name, summary.source, summary.attempt]
            table.append([*who, row.number, row.question["ask"], *answer])
    return csv_of(pd.DataFrame(table, columns=[say(language, f"results.column.{name}") for name in _COLUMNS]))
