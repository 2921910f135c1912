"""The command line's frame, and what `solve` prints and returns."""

import io
import json
import os
import subprocess
import sys

import pytest

from bfslab.cli import main, serve, solve
from bfslab.paths import SITE
from solvers.registry import problems


@pytest.fixture
def run(monkeypatch, capsys):
    monkeypatch.setenv("LC_ALL", "C")

    def ran(command, text=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
        words = command.split() if isinstance(command, str) else command
        return main(words), *capsys.readouterr()

    return ran


def python(*words, environment=(), **options):
    command, environment = [sys.executable, *words], os.environ | dict(environment)
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    return subprocess.run(command, cwd=SITE, env=environment, check=False, **options)


@pytest.mark.parametrize(
    ("command", "text", "answer"),
    [
        ("solve maze", ".W.\n...\nW..", 4),
        ("solve maze --solver recursive", ".W\nW.", -1),
        ("solve hide-and-seek --solver dp", "6 23", 3),
        ("--lang ko solve shark - --order drlu", "2\n9 1\n0 1", 2),
    ],
)
def test_only_the_answer_is_printed(run, command, text, answer):
    assert run(command, text) == (0, f"{answer}\n", "")


def test_a_file_may_follow_the_options(run, tmp_path):
    file = tmp_path / "내 미로 [1].txt"
    file.write_text("...\n...\n...", "utf-16")
    status, out, err = run(["solve", "maze", "--start", "2,0", "--exit", "2,1", str(file)])
    assert (status, out) == (0, "1\n")
    assert "Codewars" not in err
    assert run(["solve", "maze", "--", str(file)])[1] == "4\n"


def test_json(run):
    maze = json.loads(run("solve maze --json", ".W\n..")[1])
    route = [[0, 0], [1, 0], [1, 1]]
    assert (maze["answer"], maze["route"], maze["cells"], [*maze["work"]]) == (
        2,
        route,
        3,
        ["pushes", "pops"],
    )
    assert "cells" not in json.loads(run("solve maze --json", ".W\nW.")[1])
    calls = json.loads(run("solve maze --json --solver recursive", "...\n...\n...")[1])["work"]
    assert calls == {"calls": 73, "writes": 18}
    meals = json.loads(run("solve shark --json", "2\n9 0\n0 1")[1])["meals"]
    assert [(meal["row"], meal["column"], meal["seconds"]) for meal in meals] == [(1, 1, 2)]


def test_a_guess_is_told_with_its_flag(run):
    status, out, err = run("solve maze", "10\n11")
    assert (status, out) == (0, "2\n")
    assert all(fragment in err for fragment in ("1 is open", "--wall 1", "counts cells wants 3"))
    assert run("solve maze --wall 1", "00\n10")[1] == "2\n"


@pytest.mark.parametrize(
    ("command", "text", "fragment"),
    [
        ("solve maze", "01\n11", "--wall 0"),
        ("solve maze", "6 23", "hide-and-seek"),
        ("solve maze --lang ko", "", "입력이 비어"),
        ("solve maze --solver fast", ".", "relaxation"),
        ("solve sudoku", "", "maze, hide-and-seek, shark"),
        ("solve shark --start 0,0", "9", "no option “start”"),
        ("solve maze no-such-file", "", "no file named “no-such-file”"),
        ("solve maze .", "", "can't be read"),
        ("solve maze a -- b", "", "one input file"),
        ("solve", "", "TASK"),
        ("solve maze --lang fr", "", "“fr”"),
        ("dissolve", "", "can't be “dissolve”"),
        ("solve --lang ko", "", "빠진 인자가 있습니다: TASK"),
        ("solve maze --lang ko --solver", "", "--solver 뒤에 값이"),
        ("solve maze --lang ko --fast", "", "알 수 없는 옵션"),
    ],
)
def test_bad_input_or_usage_is_status_2(run, command, text, fragment):
    status, out, err = run(command, text)
    assert (status, out) == (2, "")
    assert fragment in err


@pytest.mark.parametrize("flag", ["", "--json"])
@pytest.mark.parametrize(
    ("mistake", "status", "fragment"),
    [("no-visited-set", 3, "limit of"), ("visited-before-range", 1, "crashed")],
)
def test_a_run_with_no_answer(run, flag, mistake, status, fragment):
    text = "100 0" if status == 3 else "50001 50000"
    got, out, err = run(f"solve hide-and-seek --solver {mistake} {flag}", text)
    assert (got, json.loads(out)["answer"] if flag else out or None) == (status, None)
    assert fragment in err


def test_only_the_default_solver_may_pass_the_step_limit(run, monkeypatch):
    monkeypatch.setattr("solvers.analysis.running.STEP_LIMIT", 10)
    assert run("solve maze", "...\n...\n...")[:2] == (0, "4\n")
    assert run("solve maze --solver relaxation", "...\n...\n...")[:2] == (3, "")


@pytest.mark.parametrize("command", ["", "--port 9000", "--lang ko --no-browser"])
def test_serve_is_the_default_command(run, monkeypatch, command):
    monkeypatch.setattr(serve, "run", lambda *_: 42)
    assert run(command)[0] == 42


@pytest.mark.parametrize("command", ["--help", "solve --help"])
def test_help_follows_the_language(run, monkeypatch, command):
    assert "as the judge wants it" in " ".join(run(command)[1].split())
    monkeypatch.setenv("LC_ALL", "ko_KR.UTF-8")
    assert "채점기" in run(command)[1]


def test_every_reading_option_has_a_flag(run):
    shown = run("solve --help")[1]
    assert all(f"--{option} " in shown for problem in problems().values() for option in problem.options)


@pytest.mark.parametrize(
    ("command", "told"),
    [
        ("watch Main.java", "SOURCE.\nExample: bfs-lab watch baekjoon-2178 Main.java\n"),
        ("solve hide-and-seek --moves -1,+3", "write --moves=VALUE"),
        ("maze", "Choose from: serve, solve,"),
    ],
)
def test_a_usage_error_shows_the_way(run, command, told):
    assert told in run(command)[2]


def test_a_refused_value_has_no_english_around_it(run):
    assert run("check maze --seconds x --lang ko")[2].startswith("--seconds: 0보다")


def test_a_source_that_is_read_as_input_says_so(run, tmp_path):
    (tmp_path / "main.py").write_text("grid = [[0, 0], [1, 0]]")
    assert "use --program" in run(f"solve maze {tmp_path / 'main.py'}")[2]


def test_words_after_two_dashes_reach_the_command_untouched(run, monkeypatch):
    monkeypatch.setattr(solve, "run", lambda arguments, language: print(arguments.command, language) or 0)
    assert run("solve maze -- java --lang ko -- -h")[1] == "['java', '--lang', 'ko', '--', '-h'] en\n"


def test_ctrl_c_is_quiet(run, monkeypatch):
    def interrupted(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(solve, "run", interrupted)
    assert run("solve maze") == (130, "", "")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows reports a closed pipe differently")
def test_a_closed_pipe_is_quiet():
    reader, writer = os.pipe()
    os.close(reader)
    result = python("-m", "bfslab", "solve", "maze", input=b".", stdout=writer)
    os.close(writer)
    assert (result.returncode, result.stderr) == (141, b"")


def test_korean_survives_an_ascii_console():
    result = python("-m", "bfslab", "--lang", "ko", "-h", environment={"PYTHONIOENCODING": "ascii"})
    assert (result.returncode, result.stderr) == (0, b"")


def test_solve_loads_no_heavy_library():
    script = "import sys; from bfslab.cli import main; main(['solve', 'maze', '--json']); print(*sys.modules)"
    loaded = python("-c", script, input=b".").stdout.decode().split()
    assert "bfslab.cli.solve" in loaded
    assert not {"streamlit", "plotly", "pandas"} & set(loaded)


def test_a_near_miss_is_quoted_with_no_suggestion_of_argparses(capsys):
    assert main(["--lang", "en", "solv"]) == 2
    assert "can't be “solv”. Choose from:" in capsys.readouterr().err
