"""A program that uses files gets the case and has its answer read, and the student's files are unchanged."""

import json
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from bfslab.cli import main
from bfslab.programs.building import from_command, from_file, from_function, stand_in
from bfslab.programs.heard.events import Window
from tests.following.styles import STYLES
from tests.needs import need_program

slow = pytest.mark.slow
PROGRAMS = tomllib.loads((Path(__file__).parent / "programs" / "own_files.toml").read_text("utf-8"))
RUNNERS = {".py": sys.executable, ".js": "node", ".mjs": "node", ".java": "java", ".cpp": "g++"}
NAMES = [pytest.param(name, marks=slow if name.endswith((".cpp", ".java")) else ()) for name in PROGRAMS]
OWN = ("input.txt", "output.txt", "result.txt", "debug.log", "data/1697.in", "data/output.txt")
TASK, RIGHT = "baekjoon-1697", STYLES["python a-list-that-grows"]["source"]


class Home:
    """A student's folder. All that is in it must be the same at the end of the test."""

    def __init__(self, folder):
        self.folder, self.builds, self.saved = folder / "home", folder / "builds", {}
        (self.folder / "data").mkdir(parents=True)
        self.builds.mkdir()
        for name in OWN:
            self.save(name, "9 9")

    def save(self, name, text=None):
        if runner := RUNNERS.get(Path(name).suffix):
            need_program(runner)
        text = PROGRAMS[name] if text is None else text
        (self.folder / name).write_text(text.replace("HOME", self.folder.as_posix()), "utf-8")
        self.saved = self.contents()
        return self.folder / name

    def contents(self):
        return {file: file.is_file() and file.read_bytes() for file in self.folder.rglob("*")}


@pytest.fixture
def home(tmp_path, monkeypatch):
    made = Home(tmp_path)
    monkeypatch.chdir(made.folder)
    yield made
    assert made.contents() == made.saved


def answers(program):
    """Two runs, so that nothing of the first may stay."""
    runs = [program.run(text, 60) for text in ("3 17\n", "3 8\n")]
    assert [(run.status, run.errors) for run in runs] == [(0, "")] * 2
    return [run.output.strip() for run in runs]


@pytest.mark.parametrize("name", NAMES)
def test_a_source_file(home, name):
    _, program = from_file(TASK, home.save(name), home.builds)
    assert answers(program) == ["17", "8"]
    assert "output.txt" in program.run("1 2", 60).files


@pytest.mark.parametrize("name", [each for each in NAMES if not each.values[0].endswith(".cpp")])
def test_a_command_that_names_a_source_file(home, name):
    _, program = from_command(TASK, [RUNNERS[home.save(name).suffix], name], home.builds)
    assert answers(program) == ["17", "8"]


def test_a_python_command_keeps_its_flags_arguments_and_neighbors(home):
    home.save("helper.py", "K = 1")
    checks = (
        "import helper, sys\nassert (sys.argv[1:], sys.flags.optimize) == (['x'], 0) and sys.flags.no_site\n"
    )
    home.save("main.py", checks + PROGRAMS["joined.py"])
    _, program = from_command(TASK, [sys.executable, "-S", "main.py", "x"], home.builds)
    assert answers(program) == ["17", "8"]


@slow
@pytest.mark.parametrize("words", [["./a.out"], ["../home/a.out"], ["sh", "run.sh"], ["sh", "HOME/run.sh"]])
@pytest.mark.parametrize(("given", "answer"), [("input.txt", "output.txt"), ("data/1697.in", "result.txt")])
def test_a_program_that_is_built_already(home, words, given, answer):
    home.save(
        "a.cpp",
        f'#include <cstdio>\nint main() {{ freopen("{given}", "r", stdin); freopen("{answer}", "w", stdout);'
        ' fclose(fopen("debug.log", "w")); fclose(fopen("data/output.txt", "w"));'
        ' int k; scanf("%*d %d", &k); printf("%d", k); }',
    )
    subprocess.run(["g++", "-w", "a.cpp", "-o", "a.out"], check=True)
    home.save("run.sh", 'cd "$(dirname "$0")" && exec ./a.out')
    words = [word.replace("HOME", str(home.folder)) for word in words]
    assert answers(from_command(TASK, words, home.builds)[1]) == ["17", "8"]


def test_a_stand_in_links_to_what_is_too_much_to_copy(home, monkeypatch):
    monkeypatch.setattr(stand_in, "_MOST_ENTRIES", 1)
    monkeypatch.setattr(stand_in, "_LARGEST_COPY", 1)
    home.save("data/n", "1")
    home.save("k", "17")
    code = "print(open('data/n').read(), open('k').read(), file=open('output.txt', 'w'))"
    assert answers(from_command(TASK, [sys.executable, "-c", code], home.builds)[1]) == ["1 17"] * 2


def test_a_stand_in_always_copies_the_folder_of_the_program(home, monkeypatch):
    monkeypatch.setattr(stand_in, "_MOST_ENTRIES", 0)
    home.save("data/main", "print(open('data/1697.in').read()[2:], file=open('data/output.txt', 'w'))")
    assert answers(from_command(TASK, [sys.executable, "data/main"], home.builds)[1]) == ["17", "8"]


def test_errors_name_the_students_folder_and_not_its_stand_in(home):
    _, program = from_command(TASK, [sys.executable, "missing.py"], home.builds)
    assert "stand-in" not in (errors := program.run("", 60).errors) and home.folder.name in errors


def test_a_function_reads_the_students_files_and_writes_none(home):
    home.save(
        "f.py", "def f(text):\n    open('output.txt', 'w')\n    return int(open('input.txt').read()[0])"
    )
    assert answers(from_function(TASK, "f.py:f", home.builds)[1]) == ["9", "9"]


def test_python_cannot_write_around_open(home):
    file = home.save("raw.py", "import io\nio.FileIO('HOME/output.txt', 'w')")
    assert "PermissionError" in from_file(TASK, file, home.builds)[1].run("", 60).errors


def test_pythons_own_library_still_reads_its_files(home):
    text = "import importlib.metadata, tempfile\nassert importlib.metadata.entry_points(name='pytest')\n"
    file = home.save("main.py", text + "tempfile.TemporaryFile().close()\nprint(input()[2:])")
    assert answers(from_file(TASK, file, home.builds)[1]) == ["17", "8"]


def test_a_search_that_answers_in_a_file_is_followed_by_every_command(home, capsys, tmp_path):
    opening = PROGRAMS["joined.py"].rpartition("print")[0]
    home.save("main.py", opening + RIGHT.replace("<= 100000", "<= max(n, k)"))
    for words in (["main.py"], ["--", sys.executable, "main.py"]):
        assert main(["check", TASK, "--json", "--lang", "en", *words]) == 1
        found = json.loads(capsys.readouterr().out)
        assert (found["got"], found["watched"]) == (3, True)
        assert "opens input.txt, output.txt." in found["notes"][0]
    (case := tmp_path / "case.txt").write_text("4 7")
    main(["solve", TASK, str(case), "--program", "main.py"])
    assert capsys.readouterr().out == "3\n"
    main(["export", TASK, str(case), "--program", "main.py", "--lang", "en", "-o", str(tmp_path / "a.html")])
    assert "opens input.txt, output.txt." in (tmp_path / "a.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("path", "told"),
    [
        ("process.platform === 'linux' ? '/dev/stdin' : './input.txt'", ()),
        ("process.platform === 'other' ? '/dev/stdin' : './input.txt'", ()),
        ("__dirname + '/input.txt'", ("input.txt",)),
        ("/* '/dev/stdin' */ './input.txt' // or '/dev/stdin'\n", ("input.txt",)),
    ],
)
def test_only_a_file_that_a_judge_would_lack_is_told_of(home, path, told):
    file = home.save("main.js", f"console.log(require('fs').readFileSync({path}, 'utf8').slice(2))")
    ended = from_file(TASK, file, home.builds)[1].run("3 17", 60)
    assert (ended.output, ended.files) == ("17\n", told)


@pytest.mark.parametrize("name", ["main.py", "queue.py"])
def test_no_neighbor_is_run_unless_the_program_imports_it(home, name):
    for neighbor in ("queue", "heapq", "ast", "bisect", "copy", "dataclasses", "solvers", "bfslab"):
        home.save(f"{neighbor}.py", "raise SystemExit('a neighbor was run')")
    home.save("string.py", "OWN = 1")
    text = "import random\nfrom string import OWN\n" + ("import queue\n" if name == "queue.py" else "")
    _, program = from_file(TASK, home.save(name, text + RIGHT), home.builds)
    runs = [program.run("4 7", 60, listening) for listening in (None, Window())]
    assert [(run.output, run.errors, bool(run.heard)) for run in runs] == [
        ("2\n", "", False),
        ("2\n", "", True),
    ]


def test_the_students_own_queue_is_the_same_in_a_run_that_listens(home):
    home.save("queue.py", "OWN = 1")
    _, program = from_file(TASK, home.save("main.py", "from queue import OWN\n" + RIGHT), home.builds)
    assert program.run("4 7", 60, listening=Window()).output == "2\n"


@slow
def test_a_java_file_beside_the_program_does_not_hide_the_librarys_class(home):
    home.save("Scanner.java", "class Scanner {}")
    body = "System.out.println(new Scanner(System.in).nextLine().substring(2));"
    home.save(
        "Main.java", f"import java.util.*; class Main {{ public static void main(String[] a) {{ {body} }} }}"
    )
    assert answers(from_command(TASK, ["java", "Main.java"], home.builds)[1]) == ["17", "8"]
