"""The benchmark's arithmetic, table and exit status, on made-up figures. Nothing is measured here."""

import re
import sys

import pytest

from benchmarks import __main__ as command
from benchmarks.figures import Figure, in_turns, p95
from benchmarks.setting import Setting
from tests.browser.server import ROOT

MET = Figure("Step", 15.04, "ms", 10, "bare restyle", at_most=2)
MISSED = Figure("Peak", 1500.2, "MB", at_most=500)


@pytest.fixture
def benchmarks(monkeypatch, capsys):
    """Gives the exit status, the table's rows, and the complaints."""
    made_up = {"met": lambda _: [MET], "missed": lambda _: [MISSED, MET]}
    monkeypatch.setattr(command, "ROWS", {**made_up, "recording": command.ROWS["recording"]})
    monkeypatch.delenv("BFS_LAB_DATA", raising=False)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["benchmarks", *arguments])
        try:
            status = command.main()
        except SystemExit as stop:
            status = stop.code
        out, err = capsys.readouterr()
        return status, out.splitlines()[4:], err

    return run


def test_a_figure_is_a_row_of_the_table():
    assert str(MET) == "| Step | 15.0 ms | 10 ms, bare restyle | 1.50× | ≤ 2× | yes |"
    assert str(MISSED) == "| Peak | 1,500 MB |  |  | ≤ 500 MB | **no** |"
    faster = Figure("Step", 20, "ms", 150, "rerun", faster=4)
    assert str(faster) == "| Step | 20 ms | 150 ms, rerun | 7.50× faster | ≥ 4× faster | yes |"
    assert str(Figure("Errors", 0, "")) == "| Errors | 0 |  |  |  |  |"


def test_a_figure_is_judged_by_its_kind_of_target():
    assert [Figure("", time, "ms", 10, at_most=1.5).holds for time in (15, 16)] == [True, False]
    assert [Figure("", time, "ms", 100, faster=4).holds for time in (25, 26)] == [True, False]
    assert [Figure("", size, "MB", at_most=500).holds for size in (500, 501)] == [True, False]


def test_measures_take_turns_and_an_outlier_does_not_count():
    clock = iter([1, 20, 900, 10, 3, 30])
    assert in_turns(3, clock.__next__, clock.__next__) == [3, 20]
    assert p95(range(101)) == 95


def test_named_rows_are_printed_and_a_missed_target_fails_unless_it_is_a_trial(benchmarks):
    assert benchmarks("met") == (0, [str(MET)], "")
    assert benchmarks("missed") == (1, [str(MISSED), str(MET)], "")
    assert benchmarks("--quick", "missed")[0] == 0


@pytest.mark.parametrize(("row", "cause"), [("fastest", "no row 'fastest'"), ("recording", "8room_000.map")])
def test_a_named_row_that_cannot_run_says_why(benchmarks, row, cause):
    status, rows, complaints = benchmarks(row)
    assert (status, rows) == (2, [])
    assert cause in complaints


def test_a_run_of_all_rows_passes_over_one_that_has_no_data(benchmarks):
    status, rows, complaints = benchmarks("--quick")
    assert (status, len(rows)) == (0, 3)
    assert "Skipped recording" in complaints


def test_each_length_of_run_takes_its_own_amount():
    settings = [Setting(None, *length) for length in ((False, False), (True, False), (False, True))]
    assert [setting.amount(5, 1, 9) for setting in settings] == [5, 1, 9]
    assert [setting.amount(5, 1) for setting in settings] == [5, 1, 5]


def test_every_row_has_its_method_and_the_manual_names_only_real_rows():
    manual = (ROOT / "docs" / "performance.md").read_text("utf-8")
    named = re.findall(r"^\| `([\w-]+)` \|", manual, re.MULTILINE)
    assert named and set(named) <= set(command.ROWS)
    assert all(row.__doc__ for row in command.ROWS.values())
