"""The slips and the wrong programs of the outside data."""

import pytest

from bfslab.programs.building import from_file
from bfslab.programs.checking import check
from bfslab.programs.hunt import SEED, Budget
from bfslab.programs.judge import Judge
from bfslab.programs.report import as_json
from tests.shared_data import data_file, rows_of
from tests.slips.styles import SUFFIXES, Style

pytestmark = pytest.mark.slow


def told_of(task, program, limit=None):
    return as_json(check(Judge(task, program, limit), SEED, Budget(seconds=1), lambda *_: None), "", "en")


@pytest.mark.parametrize("slip", rows_of("slips.json", "new"))
def test_a_slip_has_its_line_named_and_its_search_judged(tmp_path, slip):
    file = data_file("programs") / slip["file"]
    before, _, after = file.read_text("utf-8").partition(slip["old"])
    language = next(name for name, suffix in SUFFIXES.items() if suffix == file.suffix)
    style = Style(language, file.stem, slip["exercise"], ())
    found = told_of(*style.built(f"{before}{slip['new']}{after}".splitlines(), tmp_path), 1)["difference"]
    assert found["search"] == slip["search"]
    assert before.count("\n") + 1 in found["lines"]


@pytest.mark.full_size
@pytest.mark.parametrize("case", rows_of("programs.json", "file"))
def test_a_program_gets_its_verdict_and_its_line(tmp_path, case):
    told = told_of(*from_file(case["exercise"], data_file("programs") / case["file"], tmp_path))
    assert told["verdict"] == case["verdict"] or (case["verdict"] == "not pass" and told["verdict"] != "pass")
    if "line" in case:
        assert case["line"] in told["difference"]["lines"]
