"""The benchmark command works. Its times are not judged here."""

import subprocess
import sys

import pytest

from benchmarks.figures import Figure
from tests.browser.server import ROOT
from tests.shared_data import data_file


def benchmarks(*arguments):
    command = [sys.executable, "-X", "utf8", "-m", "benchmarks", "--quick", *arguments]
    return subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", check=False)


def test_rows_are_chosen_by_name_and_printed_as_a_table():
    run = benchmarks("growth")
    assert run.returncode == 0, run.stderr
    assert [line.count("|") for line in run.stdout.splitlines()[2:]] == [7] * 8


def test_published_lengths_hold_and_simulated_visitors_meet_no_error():
    run = benchmarks("lengths", "hall", "--data", data_file(""))
    assert run.returncode == 0, run.stderr
    assert "published lengths of `maze512-1-0` | 0 |" in run.stdout
    assert "| Errors in 3 edits | 0 |" in run.stdout


def test_the_stopwatches_fit_the_page():
    run = benchmarks("steps", "strokes")
    if "No browser" in run.stderr:
        pytest.skip(run.stderr)
    assert run.returncode == 0, run.stderr
    assert "| Step, maze 20 × 20 |" in run.stdout
    assert "| Stroke to new run, 20 × 20 |" in run.stdout


@pytest.mark.parametrize(("row", "cause"), [("fastest", "no row 'fastest'"), ("recording", "8room_000.map")])
def test_a_row_that_cannot_run_says_why(tmp_path, row, cause):
    run = benchmarks(row, "--data", tmp_path)
    assert run.returncode == 2
    assert cause in run.stderr


def test_a_figure_is_judged_by_its_kind_of_target():
    assert [Figure("", time, "ms", 10, at_most=1.5).holds for time in (15, 16)] == [True, False]
    assert [Figure("", time, "ms", 100, faster=4).holds for time in (25, 26)] == [True, False]
    assert [Figure("", size, "MB", at_most=500).holds for size in (500, 501)] == [True, False]
