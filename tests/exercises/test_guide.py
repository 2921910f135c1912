"""The guide's "Add an exercise", followed in a copy of the project."""

import json
import os
import re
import subprocess
import sys

import pytest

from tests.copies import ROOT, append, copy_project

GUIDE = (ROOT / "docs" / "adding-a-problem.md").read_text("utf-8")
SECTION = GUIDE.partition("\n## Add an exercise\n")[2].partition("\n## ")[0]
PROGRAM = """
n, m = map(int, input().split())
land = {(r, c) for r in range(n) for c, cell in enumerate(input()) if cell == "1"}
sizes = [0]
while land:
    island = [land.pop()]
    for r, c in island:
        near = land & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}
        land -= near
        island += near
    sizes.append(len(island))
print(max(sizes))
"""


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    """Runs in the copy. Each block that begins with a file's name is added to that file."""
    copy = tmp_path_factory.mktemp("project")
    copy_project(copy)
    additions = re.findall(r"^```\w+\n# (\S+)\n(.*?)^```", SECTION, re.M | re.S)
    assert len(additions) == 3
    for file, text in additions:
        append(copy / file, text)
    (copy / "right.py").write_text(PROGRAM)
    (copy / "wrong.py").write_text(PROGRAM.replace("sizes = [0]", "sizes = []"))

    def run(*words, given=""):
        environment = os.environ | {"PYTHONPATH": str(copy)}
        ended = subprocess.run(
            [sys.executable, *words],
            input=given,
            cwd=copy,
            env=environment,
            capture_output=True,
            encoding="utf-8",
        )
        return ended.returncode, ended.stdout

    return run


def test_the_new_exercise_is_solved_and_checked(python):
    assert python("-m", "bfslab", "solve", "club-1", given="2 4\n1011\n1001") == (0, "3\n")
    assert python("-m", "bfslab", "check", "club-1", "right.py", "--cases", "12")[0] == 0
    found = json.loads(python("-m", "bfslab", "check", "club-1", "wrong.py", "--json")[1])
    assert (found["verdict"], found["expected"]) == ("crash", 0)


@pytest.mark.slow
def test_the_tests_that_the_guide_names_pass_with_nothing_more(python):
    (words,) = re.findall(r"`python3 run\.py test (.+?)`", SECTION)
    status, printed = python("-m", "pytest", "-q", "--ignore", "tests/browser", *words.split())
    assert status == 0, printed
    assert int(re.search(r"(\d+) passed", printed)[1]) > 10
