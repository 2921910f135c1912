"""`bfs-lab check`, run on real programs."""

import json
import os
import re
import shutil
import sys
from urllib.parse import parse_qsl, urlsplit

import pytest

from bfslab.cli import main
from bfslab.model.links import reading_from_query
from bfslab.programs import hunt
from bfslab.programs.tasks import task_for
from solvers.registry import problems
from tests.programs.slips import FOLDER, PROBLEMS, SLIPS, Slip

needs_java = pytest.mark.skipif(
    not (shutil.which("javac") or os.environ.get("CI")), reason="javac is not installed"
)


@pytest.fixture
def check(capsys):
    def run(*words, lang="en"):
        status = main(["check", "--lang", lang, *map(str, words)])
        printed = capsys.readouterr()
        return status, json.loads(printed.out) if "--json" in words else printed.out + printed.err

    return run


def python(code):
    return ["--", sys.executable, "-S", "-c", code]


@pytest.mark.parametrize("file", ["maze.py", "shark.py", "hide_and_seek.py"])
def test_a_right_program_passes(check, file):
    status, text = check(PROBLEMS[file], "--cases", 24, "--", sys.executable, FOLDER / file)
    assert status == 0
    assert "Passed 24 cases" in text
    assert "not a proof" in text


def test_the_clock_cuts_neither_the_fixed_cases_nor_all_random_ones(check):
    status, found = check("maze", "--json", "--seconds", 0.001, "--function", f"{FOLDER}/maze.py:path_finder")
    assert (status, found["verdict"], found["input"]) == (0, "pass", None)
    assert found["cases"] == len(hunt.fixed_cases(task_for("maze"))) + hunt.LEAST_RANDOM


@pytest.mark.parametrize(
    ("name", "verdict", "most_words"),
    [
        ("uses a stack", "wrong-answer", 5),
        ("lets index -1 wrap", "wrong-answer", 3),
        ("checks the range last", "crash", 2),
        ("never steps on 0", "wrong-answer", 2),
        ("takes the first fish", "wrong-answer", 10),
        pytest.param("takes the rightmost on a tie", "wrong-answer", 10, marks=pytest.mark.slow),
        pytest.param("leaves the 9", "wrong-answer", 5, marks=[needs_java, pytest.mark.slow]),
    ],
)
def test_a_slip_is_caught_and_named_only_if_it_is_classic(check, tmp_path, name, verdict, most_words):
    slip = SLIPS[name]
    problem = problems()[PROBLEMS[slip.file]]
    status, found = check(problem.name, "--json", "--", *slip.command(tmp_path))
    assert (status, found["verdict"]) == (1, verdict)
    assert found["got"] != found["expected"]
    assert len(found["input"].split()) <= most_words
    assert found["mistakes"] == ([slip.classic] if slip.classic else [])
    query = dict(parse_qsl(urlsplit(found["link"]).query))
    assert problem.write(reading_from_query(problem, query).puzzle) == found["input"]
    assert query.get("compare") == slip.classic


@pytest.mark.slow
def test_a_failure_on_a_large_input_is_shrunk(check, tmp_path):
    slip = Slip("maze.py", "    n = len(rows)\n", "    n = len(rows)\n    assert n < 7\n")
    _, found = check("maze", "--json", "--", *slip.command(tmp_path))
    assert (found["verdict"], found["input"]) == ("crash", ".......\n" * 7)
    assert "AssertionError" in found["stderr"]


def test_the_report_is_worded_in_the_chosen_language(check, tmp_path):
    status, text = check("maze", "--", *SLIPS["moves only right and down"].command(tmp_path), lang="ko")
    assert status == 1
    assert re.search(r"\n\n정답:     \d+\n출력:     False\n", text)
    assert "오른쪽과 아래로만 이동" in text
    assert "compare=right-and-down-only&step=difference&likely=1&lang=ko" in text


def test_a_program_that_never_ends_is_a_time_out(check, monkeypatch):
    monkeypatch.setattr("bfslab.programs.judge._FIRST_START_UP", 0)
    status, found = check("maze", "--json", "--time-limit", 0.2, *python("while True: pass"))
    assert (status, found["verdict"], found["input"], found["got"]) == (1, "time-out", ".\n", None)


def test_a_prompt_is_a_wrong_answer_with_a_hint_and_cannot_steer_the_terminal(check):
    status, text = check("maze", *python(r"print('\x1b[2JAnswer: 0')"))
    assert status == 1
    assert r"\x1b[2JAnswer: 0" in text
    assert "one whole number" in text


def test_a_program_that_always_crashes_is_not_blamed_on_an_input(check):
    status, text = check("shark", "--", sys.executable, "no-such-file.py")
    assert status == 1
    assert "may not be starting" in text


@pytest.mark.parametrize(("result", "status"), [("0", 0), ("0.0", 0), ("'0'", 1), ("False", 1), ("None", 1)])
def test_a_function_is_judged_by_what_it_returns(check, tmp_path, result, status):
    (tmp_path / "helper.py").write_text(f"RESULT = {result}")
    (tmp_path / "미로 풀이.py").write_text("import helper\ndef f(m):\n    print(m)\n    return helper.RESULT")
    assert check("maze", "--cases", 1, "--function", f"{tmp_path}/미로 풀이.py:f")[0] == status


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--", "no-such-command-here"], "was not found"),
        (["--", FOLDER / "maze.py"], "needs its language in front"),
        ([], "Give one program"),
        (["python", "main.py"], "Give one program"),
        (["--function", "a.py:f", "--", "python"], "Give one program"),
        (["--function", "maze.py"], "FILE:NAME"),
        (["--function", "missing.py:f"], "no file named"),
        (["--function", f"{FOLDER}/maze.py:solve"], "no function named"),
        (["--function", f"{FOLDER}/Main.java:main"], "SyntaxError"),
        (["--time-limit", "nan", "--", "python"], "not a number above 0"),
        (["--cases", "0", "--", "python"], "not a whole number above 0"),
    ],
)
def test_bad_usage_names_its_cause(check, words, cause):
    status, text = check("maze", *words)
    assert status == 2
    assert cause in text


@needs_java
def test_a_right_java_program_passes(check):
    assert check("shark", "--cases", 20, "--", "java", FOLDER / "Main.java")[0] == 0
