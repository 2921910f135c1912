"""The steps of every solver and mistake, each exercise's output, and the names that commands take."""

import csv
import json
from hashlib import sha256

import pytest

from bfslab.cli import main
from tests.released.stored import stored

SPELLED_OUT = 30  # steps; a digest stands for the rest


def rows(name):
    return pytest.mark.parametrize("row", stored("64aa71c", name), ids=lambda row: " ".join(row["arguments"]))


def command(name, row, folder, *flags):
    (file := folder / "input.txt").write_text(row["input"], "utf-8")
    return main([name, *row["arguments"], str(file), *map(str, flags), "--lang", "en"])


def steps_of(row, folder):
    """Each step's place and value. The headings, the events' names and the sentences are free to change."""
    command("export", row, folder, "-o", table := folder / "steps.csv")
    with table.open(encoding="utf-8-sig", newline="") as file:
        steps = [",".join(step[2:][: row["columns"]]) for step in csv.reader(file)][1:]
    digest = sha256("\n".join(steps).encode()).hexdigest()[:16]
    return {"first": " ".join(steps[:SPELLED_OUT]), "count": len(steps), "digest": digest}


@rows("steps")
def test_a_solver_takes_the_same_steps_to_the_same_result(row, tmp_path, capsys):
    status = command("solve", row, tmp_path, "--json")
    printed = json.loads(capsys.readouterr().out)
    assert (status, {name: printed[name] for name in row["json"]}) == (row["status"], row["json"])
    assert steps_of(row, tmp_path) == row["steps"]


@rows("exercises")
def test_an_exercise_prints_the_same_output(row, tmp_path, capsys):
    assert (command("solve", row, tmp_path), capsys.readouterr().out) == (0, row["output"])


@rows("exports")
def test_a_picture_or_table_keeps_its_name(row, tmp_path):
    assert command("export", row, tmp_path, "-o", file := tmp_path / row["file"]) == 0
    assert file.stat().st_size


@rows("check")
def test_check_prints_the_same_fields(row, tmp_path, capsys):
    """Which input it finds is not promised."""
    (file := tmp_path / "main.py").write_text(row["source"], "utf-8")
    status = main(["check", *row["arguments"], str(file), "--json"])
    printed = json.loads(capsys.readouterr().out)
    assert (status, {name: printed[name] for name in row["json"]}) == (row["status"], row["json"])
    assert set(row["fields"]) <= set(printed)
