"""A check ends at the judge's full size: slow programs and small arrays fail there, and right ones pass."""

import tomllib
from functools import reduce
from pathlib import Path

import pytest

from bfslab.programs.building import from_file
from bfslab.programs.checking import check
from bfslab.programs.hunt import SEED, Budget
from bfslab.programs.judge import Judge
from bfslab.programs.report import as_json, as_paragraphs
from bfslab.programs.tasks import task_for
from solvers.analysis.judging import wanted_for
from solvers.registry import exercises
from tests.needs import need_program
from tests.slips.styles import SUFFIXES, TOOLS

pytestmark = pytest.mark.full_size
PROGRAMS = tomllib.loads(Path(__file__).with_name("programs.toml").read_text("utf-8"))
CHANGES = [(name, change) for name, program in PROGRAMS.items() for change in program.get("changes", ())]


def checked(folder, name, text):
    for language, tool in TOOLS.items():
        if name.endswith(SUFFIXES[language]):
            need_program(tool)
    (folder / name).write_text(text, "utf-8")
    (folder / "build").mkdir()
    judge = Judge(*from_file(PROGRAMS[name]["exercise"], folder / name, folder / "build"))
    return check(judge, SEED, Budget(seconds=0.1), lambda *_: None)


@pytest.mark.slow
@pytest.mark.parametrize("name", PROGRAMS)
def test_a_right_program_passes_and_is_told_what_was_tried(tmp_path, name):
    report = checked(tmp_path, name, PROGRAMS[name]["text"])
    assert as_json(report, "", "en")["verdict"] == "pass"
    assert "At the judge's full size it passed" in "\n".join(as_paragraphs(report, "", "en"))


@pytest.mark.slow
@pytest.mark.parametrize(("name", "change"), CHANGES)
def test_a_program_that_fails_only_at_size_is_told_why(tmp_path, name, change):
    wanted = PROGRAMS[name]["changes"][change]
    text = reduce(lambda text, edit: text.replace(*edit), wanted["edits"], PROGRAMS[name]["text"])
    report = checked(tmp_path, name, text)
    assert as_json(report, "", "en")["verdict"] == wanted["verdict"]
    assert wanted["says"] in [each.key for each in report.size_notes.sentences]
    if "line" in wanted:
        assert any(wanted["line"] in text.split("\n")[line - 1] for line in report.run.lines)


@pytest.mark.parametrize("exercise", [name for name, (_, each) in exercises().items() if each.large])
def test_the_plain_solution_agrees_with_the_solver_on_every_large_kind(exercise):
    task = task_for(exercise)
    assert task.full_size
    for largest in task.full_size:
        for sized in largest.ladder():
            if sized.size > 32:
                break
            if plain := task.plainly_wanted(sized.given):
                assert plain.output == wanted_for(task.problem, task.exercise, sized.given).output
