"""`solve --json` for every solver and mistake. A later release may add fields."""

import json

import pytest

from bfslab.cli import main
from tests.released.stored import stored


@pytest.mark.parametrize("row", stored("16c9c38", "solve"), ids=lambda row: "-".join(row["arguments"][:3:2]))
def test_solve_prints_the_same_json(row, tmp_path, capsys):
    (file := tmp_path / "input.txt").write_text(row["input"])
    status = main(["solve", *row["arguments"], str(file), "--json"])
    printed = json.loads(capsys.readouterr().out)
    assert (status, {name: printed[name] for name in row["json"]}) == (row["status"], row["json"])
