"""What the server sends to the worker, and what it takes back."""

import copy
import io
import json
import subprocess
import sys
from zipfile import ZipFile

import pytest
from bfslab.my_code.receiving import MOST_SENT, run_in

from bfslab.my_code import FILE_NAME
from bfslab.my_code.bundle import own_files
from bfslab.my_code.worker.refusals import refusal_of
from bfslab.payload.fetcher import Immediate
from bfslab.payload.program import program_payload, setup_for
from bfslab.programs.building import from_file
from bfslab.programs.following.follower import Follower
from bfslab.programs.judge import Judge
from bfslab.programs.tasks import task_for
from solvers import read
from solvers.messages import InputError
from solvers.tracing.source import Source
from tests.programs.slips import FOLDER

KATA = "codewars-path-finder"
JUNK = [None, True, -1, 3, 10**30, 1.5, "", "<b>\ud800", [], [[]], [0, 0], [3999, -3999], {}, {"a": 1}]


def test_the_bundle_is_whole_and_needs_only_the_standard_library(tmp_path):
    ZipFile(io.BytesIO(own_files()["lab.zip"])).extractall(tmp_path)
    script = "import sys; sys.path[0:0] = ['.']; from bfslab.my_code.worker.jobs import warm_up; warm_up()"
    done = subprocess.run([sys.executable, "-ISc", script], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


@pytest.fixture(scope="module")
def sent(tmp_path_factory):
    judge = Judge(*from_file(KATA, FOLDER / "maze.py", tmp_path_factory.mktemp("built")), 5)
    run = Follower(judge).run_on(read(KATA, r'"..\nW."').puzzle)
    return json.loads(json.dumps({"source": run.source.text, "data": run.as_data()}))


def shown(text):
    run = run_in(text, KATA)
    return program_payload(setup_for(run), run, "en", Immediate())


def test_a_sent_source_is_shown_and_never_run(sent, tmp_path):
    line = f"open({str(tmp_path / 'ran')!r}, 'w')"
    payload = shown(json.dumps({**sent, "source": sent["source"] + line}))
    assert json.dumps(line)[1:-1] in json.dumps(payload["runs"][1])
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
    "text", [None, {}, "", "[]", "7", "[" * 100_000, '{"source": 1}', " " * (MOST_SENT + 1)], ids=range(8)
)
def test_what_is_no_run_is_refused(text):
    with pytest.raises(InputError, match="bad run"):
        run_in(text, KATA)


@pytest.mark.slow
def test_a_run_with_any_one_part_spoilt_is_refused_or_shown(sent):
    moves = [("data", "moves", row, part) for row in (0, 1, 2) for part in range(4)]
    refused = 0
    for *way, last in [("source",), ("data",), *(("data", name) for name in sent["data"]), *moves]:
        for junk in JUNK:
            part = spoilt = copy.deepcopy(sent)
            for name in way:
                part = part[name]
            part[last] = junk
            try:
                assert len(shown(json.dumps(spoilt))["runs"]) == 2
            except InputError:
                refused += 1
    assert refused > 100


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
