"""The guide's smallest problem, on the command line. tests/browser/test_added_problem.py has its page."""

import json
import re

import pandas as pd
import pytest
from PIL import Image

from tests.guide import FILES, SMALLEST, bfs_lab, project_with_lock


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    return project_with_lock(tmp_path_factory.mktemp("project"))


def test_the_guides_commands_work_with_its_two_files(project):
    assert len(FILES) == 2
    solved, *exported = (bfs_lab(project, each) for each in re.findall("^bfs-lab (.* .*)", SMALLEST, re.M))
    assert (solved.stdout, solved.stderr) == ("2\n", "")
    assert [done.returncode for done in exported] == [0, 0]
    assert "<title>" in (project / "lock.html").read_text("utf-8")
    assert len(Image.open(project / "lock.png").getcolors(1 << 24)) > 20


def test_its_route_is_told_in_its_own_places(project):
    result = json.loads(bfs_lab(project, "solve lock code.txt --json").stdout)
    assert (result["answer"], result["route"]) == (2, ["0000", "1000", "1900"])


@pytest.mark.slow
def test_its_steps_are_told_in_a_language_that_it_lacks(project):
    assert bfs_lab(project, "export lock code.txt -o steps.csv --lang ko").returncode == 0
    steps = pd.read_csv(project / "steps.csv", dtype=str)
    assert steps["상태"].tolist()[:4] == ["0000", "0000", "1000", "9000"]
    assert steps["설명"].iloc[-1].startswith("1900이 목표입니다.")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("solve lock app.py", "A lock's code is 1 to 4 digits."),
        ("check lock app.py", "has no exercise"),
        ("watch lock app.py", "has no exercise"),
        ("solve lock code.txt --program app.py", "has no exercise"),
        ("worksheet lock -o sheets.html", "no searches to do by hand"),
    ],
)
def test_a_command_names_what_is_lacking(project, words, said):
    done = bfs_lab(project, words)
    assert done.returncode == 2
    assert said in done.stderr
