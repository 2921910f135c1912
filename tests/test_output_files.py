"""No command loses a file to its output, and a computer's failure is told as that."""

import errno
import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from types import SimpleNamespace

import pytest

from bfslab.cli import main
from bfslab.exports.worksheets import is_a_key, worksheets
from tests.browser.server import ROOT
from tests.problems import WITH_DRILL


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    return lambda line: (main([*line.split(), "--lang", "en"]), "".join(capsys.readouterr()))


def contents():
    return {file.name: file.read_bytes() for file in Path().iterdir()}


@pytest.mark.parametrize("name", WITH_DRILL)
def test_a_key_is_told_from_a_sheet(name):
    assert [*map(is_a_key, worksheets(name, 1, 1, "ko"))] == [False, True]


def test_a_worksheet_replaces_its_own_key_and_no_other_file(command):
    assert command("worksheet maze -o a.html")[0] == 0
    first = contents()
    assert command("worksheet shark -o a.html")[0] == 0
    assert contents().keys() == first.keys() and not contents().items() & first.items()
    Path("b-key.html").write_text("<p>My own answers</p>")
    assert command("worksheet maze -o c-key.html")[0] == 0
    before = contents()
    for name in "bc":
        status, said = command(f"worksheet maze -o {name}.html")
        assert (status, f"“{name}-key.html”, which is not a key" in said) == (2, True)
    assert contents() == before


@pytest.mark.parametrize("is_new", [False, True])
@pytest.mark.parametrize("step", ["write_bytes", "replace"])
def test_sheets_and_their_key_change_together_or_not_at_all(command, monkeypatch, step, is_new):
    if not is_new:
        command("worksheet maze -o a.html")
    before, real = contents(), getattr(Path, step)

    def failing_for_the_key(file, other):
        if is_a_key(other if step == "write_bytes" else file.read_bytes()):
            raise OSError(errno.ENOSPC, "No space left on device")
        return real(file, other)

    monkeypatch.setattr(Path, step, failing_for_the_key)
    status, said = command("worksheet maze --seed 2 -o a.html")
    assert (status, "“a-key.html” can't be written: No space" in said) == (2, True)
    assert contents() == before


@pytest.mark.parametrize(
    ("line", "taken"),
    [
        ("export maze missing.txt -o a.html", "a.html"),
        ("export maze --program missing.py -o a.html", "a.html"),
        ("lesson missing.toml -o a.html", "a.html"),
        ("worksheet missing -o a.html", "a.html"),
        ("worksheet missing -o a.html", "a-key.html"),
    ],
)
def test_an_unwritable_output_is_found_before_the_work_begins(command, line, taken):
    Path(taken).mkdir()
    status, said = command(line)
    assert (status, f"“{taken}” can't be written" in said) == (2, True)
    assert os.listdir() == [taken]  # noqa: PTH208


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has /dev/full")
@pytest.mark.parametrize("words", ["solve hide-and-seek", "--help"])
def test_a_full_disk_under_standard_output_is_no_counterexample(words):
    with Path("/dev/full").open("w") as full:
        ended = subprocess.run(
            [sys.executable, "-m", "bfslab", *words.split(), "--lang", "en"],
            input="4 7",
            stdout=full,
            stderr=subprocess.PIPE,
            text=True,
            cwd=ROOT,
            env=os.environ | {"PYTHONUNBUFFERED": ""},
        )
    assert (ended.returncode, ended.stderr.count("\n"), "The disk is full" in ended.stderr) == (2, 1, True)


def test_a_program_is_not_blamed_for_output_that_a_full_disk_has_lost(command, monkeypatch):
    Path("a.py").write_text("")
    assert command("check baekjoon-1697 a.py --cases 1")[0] == 1
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=0))
    status, said = command("check baekjoon-1697 a.py --cases 1")
    assert (status, said.startswith("The disk is full")) == (2, True)


@pytest.mark.parametrize("line", ["--version", "check --version"])
def test_the_version_is_the_projects(command, line):
    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    assert command(line) == (0, f"BFS Lab {version}\n")
