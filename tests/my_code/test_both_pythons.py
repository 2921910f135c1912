"""What the Python that runs a student's code is given, and what it hands to the one that draws."""

import io
import json
import os
import pickle
import subprocess
import sys
from base64 import b64encode
from zipfile import ZipFile

import pytest

from bfslab.in_browser.answers import answer
from bfslab.my_code import FILE_NAME
from bfslab.my_code.bundle import runtime_file
from bfslab.my_code.worker.refusals import refusal_of
from bfslab.payload.fetcher import Immediate
from bfslab.payload.program import program_payload, setup_for
from bfslab.programs.building import from_file
from bfslab.programs.following.follower import Follower
from bfslab.programs.judge import Judge
from bfslab.programs.tasks import task_for
from solvers import read
from solvers.tracing.source import Source
from tests.programs.slips import FOLDER

KATA = "codewars-path-finder"


def test_the_judging_bundle_is_whole_and_needs_only_the_standard_library(tmp_path):
    ZipFile(io.BytesIO(runtime_file("judging.zip"))).extractall(tmp_path)
    script = "import sys; sys.path[0:0] = ['.']; from bfslab.my_code.worker.jobs import warm_up; warm_up()"
    done = subprocess.run([sys.executable, "-ISc", script], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def drawn(source, data):
    run = {"source": source, "data": data}
    asked = {"page": "my-code", "language": "en", "exercise": KATA, "token": source, "run": run}
    return json.loads(answer(json.dumps(asked)))["payload"]


def test_the_python_that_draws_shows_a_source_and_never_runs_it(tmp_path, tmp_path_factory):
    judge = Judge(*from_file(KATA, FOLDER / "maze.py", tmp_path_factory.mktemp("built")), 5)
    run = Follower(judge).run_on(read(KATA, r'"..\nW."').puzzle)
    line = f"open({str(tmp_path / 'ran')!r}, 'w')"
    assert json.dumps(line)[1:-1] in json.dumps(drawn(run.source.text + line, run.as_data())["runs"][1])
    assert not (tmp_path / "ran").exists()


def test_a_run_is_built_of_its_own_records_alone(tmp_path):
    class Call:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "ran"),)

    with pytest.raises(LookupError):
        drawn("print(0)", b64encode(pickle.dumps({"output": Call()})).decode())
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    ("exercise", "brushes"),
    [(KATA, ["wall", "erase"]), ("baekjoon-1260", ["draw", "move", "rename", "delete", "start"])],
)
def test_the_editor_offers_what_the_judges_input_can_say(exercise, brushes, tmp_path, tmp_path_factory):
    (file := tmp_path / "main.py").write_text("print(0)")
    judge = Judge(*from_file(exercise, file, tmp_path_factory.mktemp("built")), 5)
    run = Follower(judge).run_on(task_for(exercise).sample)
    tools = program_payload(setup_for(run), run, "en", Immediate())["tools"]
    assert [brush["name"] for brush in tools["brushes"]] == brushes


@pytest.mark.parametrize(
    ("text", "headline", "line"),
    [
        ("  \n", "not_run", None),
        ("x = 1\n" * 20_000, "not_run", None),
        ("x = 1\n\0", "syntax", None),
        ("x = 1\nif x:\npass", "syntax_at", 3),
        ("def f():\n    # not: int main() {\n    return (", "syntax_at", 3),
        ("class Solution {\npublic:\n  int numIslands(vector<vector<char>>& grid) {", "C++", None),
        ("class Solution {\n  public int solution(int[][] maps) {", "Java", None),
        ("function pathFinder(maze) {\n}", "JavaScript", None),
    ],
    ids=range(8),
)
def test_a_text_that_cannot_run_is_told_apart(text, headline, line):
    refusal = refusal_of(Source(FILE_NAME, text), KATA)
    told = refusal.headline.values.get("name") or refusal.headline.key.removeprefix("my_code.")
    assert (told, refusal.line) == (headline, line)


def test_python_that_quotes_another_language_runs():
    assert refusal_of(Source(FILE_NAME, "#include <queue>\nprint('public static void main')"), KATA) is None
