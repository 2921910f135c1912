"""CSV files, read back as a spreadsheet would read them."""

import csv

import pandas as pd
import pytest

from bfslab.edge_cases.cases import cases_of
from bfslab.exports import tables
from bfslab.exports.files import Export, export, export_job
from bfslab.exports.tables import csv_of, table_names
from bfslab.jobs import scheduler
from bfslab.model.setup import Setup
from bfslab.model.words import LANGUAGES, explain
from solvers.messages import InputError
from solvers.registry import problems
from tests.exports.test_images import setup_of
from tests.problems import slow_for
from tests.runs import example_for

SEA = "2\n9 1\n1 0"


def rows_in(data):
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(data.decode("utf-8-sig").splitlines()))


def table(setup, name, language="en"):
    return rows_in(export(Export(setup, "csv", language, table=name)).data)


def test_steps():
    heading, *rows = table(setup_of("maze", "..\nW."), "steps")
    assert heading == ["step", "event", "row", "column", "value", "sentence", "in the queue or stack"]
    assert [row[:5] for row in rows[:4]] == [
        ["1", "start", "0", "0", ""],
        ["2", "pop_front", "0", "0", "0"],
        ["3", "push", "0", "1", "1"],
        ["4", "wall", "1", "0", ""],
    ]
    assert rows[3][5] == "(1,0) is skipped: it is a wall."
    assert [row[6] for row in rows] == [*"101100100"]


def test_a_cell_outside_the_board_keeps_its_row_and_column():
    rows = table(setup_of("maze", "..\n..", "recursive"), "steps")
    outside = [row for row in rows if row[1] == "bounce_outside"]
    assert outside[0][2:4] == ["0", "-1"]
    assert all(f"({row[2]},{row[3]})" in row[5] for row in outside)


def test_a_long_run_has_no_sentences(monkeypatch):
    monkeypatch.setattr(tables, "MOST_SENTENCES", 5)
    assert "sentence" not in table(setup_of("hide-and-seek", "5 17"), "steps")[0]


def test_layers():
    assert table(setup_of("maze", "...\n...\n..."), "layers") == [
        ["distance", "cells"],
        *([str(distance), str(cells)] for distance, cells in enumerate([1, 2, 3, 2, 1])),
    ]


def test_each_search_has_its_own_layers():
    rows = table(setup_of("shark", SEA, "full-scan"), "layers")[1:]
    assert rows == [[search, *layer] for search in "123" for layer in ("01", "12", "21")]


def test_meals_in_korean():
    heading, *rows = table(setup_of("shark", SEA), "meals", "ko")
    assert heading[1:3] == ["행", "열"]
    assert rows == [list("1011112"), list("2101233")]


def test_work_has_every_solver_and_the_mistake():
    heading, *rows = table(setup_of("maze", "...\n...\n...", "bfs", "marks-on-pop"), "work")
    assert [row[heading.index("answer")] for row in rows] == [*"444844444"]  # DFS goes the long way
    assert [rows[index][heading.index("pushes")] for index in (0, 2, -1)] == ["9", "", "19"]
    assert [heading[-2], rows[0][-2], rows[2][-2]] == ["peak", "3", "9"]


def test_a_solver_with_no_frontier_has_no_size_and_no_peak():
    setup = setup_of("hide-and-seek", "4 7", "bfs", "dp")
    assert [row[-2:] for row in table(setup, "work")[1:3]] == [["4", ""], ["", "keeps no queue or stack"]]
    _, first, *_, last = table(setup, "steps")
    assert (first[-1], last[-1]) == ("1", "")


def test_work_says_when_a_mistake_has_searched_a_longer_line():
    _, *rows = table(setup_of("hide-and-seek", "5 17", "bfs", "no-visited-set"), "work")
    assert rows[0][-1] == ""
    assert rows[-1][-1] == "on a longer line (to 100,000, not 18)"


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("problem", slow_for("hide-and-seek", "shark"))
def test_every_table_of_every_solver_is_whole(problem, language):
    setups = [Setup(problem, example_for(problem, solver), solver) for solver in problems()[problem].solvers]
    for setup in [*setups, *(case.setup for case in cases_of(problem) if case.kind == "mistake")]:
        for name in table_names(problem) if not setup.compare else ["steps"]:
            heading, *rows = table(setup, name, language)
            assert rows and {len(row) for row in rows} == {len(heading)}
            assert all(word.isascii() == (language == "en") for word in heading)


def test_formulas_stay_text_and_numbers_stay_numbers():
    texts = ["=1+1", "+1", "-1 is outside", "@sum", " =1", "\t1", "plain"]
    heading, *rows = rows_in(csv_of(pd.DataFrame({"=a": texts, "n": -1})))
    assert heading == ["'=a", "n"]
    assert rows == [[text if text == "plain" else f"'{text}", "-1"] for text in texts]


def test_a_job_hands_back_the_error_for_too_many_rows():
    wanted = Export(setup_of("maze", "."), "csv", most_rows=2)
    for _ in range(2):  # from a worker, and then from the cache
        with pytest.raises(InputError) as refusal:
            scheduler.finish("ann", export_job, wanted, report=lambda _: None)
        assert "has 3 rows" in explain(refusal.value)
