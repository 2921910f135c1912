"""The manual's commands and examples run, its lists are whole, and its links lead somewhere."""

import doctest
import os
import re
import shlex
import shutil
import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path

import pytest

from bfslab.cli import main, serve
from bfslab.model.lessons import read_lesson
from solvers.registry import exercises, problems
from tests.needs import need_program

ROOT = Path(__file__).parents[1]
PROGRAMS = ROOT / "tests" / "programs"
PAGES = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")])
REFERENCE = (ROOT / "docs" / "reference.md").read_text("utf-8")
COMMAND = re.compile(r"^(?:bfs-lab|python3 run\.py) (.+)$", re.MULTILINE)


def blocks(*languages):
    found = (re.findall(r"^```(\w*)\n(.*?)^```", page.read_text("utf-8"), re.M | re.S) for page in PAGES)
    return [text for page in found for language, text in page if language in languages]


def bfs_lab(words, folder, given=""):
    environment = {**os.environ, "PYTHONPATH": str(ROOT)}
    command = [sys.executable, "-m", "bfslab", *words]
    return subprocess.run(
        command, input=given, cwd=folder, env=environment, capture_output=True, encoding="utf-8"
    )


@pytest.fixture
def folder(tmp_path):
    """The files that the manual's commands name."""
    (tmp_path / "maze.txt").write_text("...\n.W.\n...\n")
    (tmp_path / "sea.txt").write_text("2\n9 1\n1 0\n")
    shutil.copy(PROGRAMS / "Main.java", tmp_path)
    shutil.copy(PROGRAMS / "hide_and_seek.py", tmp_path / "main.py")
    (tmp_path / "a.out").write_text(f"#!{sys.executable}\n" + (PROGRAMS / "shark.py").read_text())
    (tmp_path / "a.out").chmod(0o755)
    return tmp_path


@pytest.mark.parametrize("line", [line for block in blocks("sh", "") for line in COMMAND.findall(block)])
def test_a_command_succeeds(line, folder):
    name, *words = shlex.split(line)
    if name == "serve":  # only its options, since a test must not listen beyond loopback
        parser = ArgumentParser()
        serve.add_arguments(parser, "en")
        assert parser.parse_known_args(words)[1] == []
        return
    if "Main.java" in words:
        need_program("javac")
    if "./a.out" in words and os.name == "nt":
        pytest.skip("Windows can't run the command's program")
    result = bfs_lab([name, *(["--cases", "2"] if name == "check" else []), *words], folder)
    assert result.returncode == 0, result.stderr


@pytest.mark.parametrize("example", [part for block in blocks("console") for part in block.split("$ ")[1:]])
def test_a_session_prints_what_is_shown(example, tmp_path):
    given, line, shown = re.fullmatch(r"echo (.*?) \| bfs-lab (.*?)\n(.*)", example, re.S).groups()
    assert bfs_lab(shlex.split(line), tmp_path, given).stdout == shown


@pytest.mark.parametrize("block", blocks("pycon"))
def test_a_python_example_gives_what_is_shown(block):
    result = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(block, {}, "manual", None, 0))
    assert result.attempted and not result.failed


def test_the_example_lessons_open():
    plain, asking = (read_lesson(block.encode()).stops[0] for block in blocks("toml") if "[[stop]]" in block)
    assert plain.setup.puzzle.k == 7
    assert [answer.right for answer in asking.answers] == [False, True, False]


def test_the_wrong_program_gets_the_report_that_is_shown(tmp_path, capsys):
    (program,) = blocks("python")
    (report,) = (block for block in blocks("text") if block.startswith("Wrong answer"))
    (tmp_path / "main.py").write_text(program)
    assert (
        main(["check", "baekjoon-1697", str(tmp_path / "main.py"), "--lang", "en", "--seconds", "300"]) == 1
    )
    assert capsys.readouterr().out.startswith(report)


def test_the_reference_names_every_solver_and_mistake_and_only_real_exercises():
    names = [name for problem in problems().values() for name in (*problem.solvers, *problem.mistakes)]
    assert [name for name in names if f"`{name}`" not in REFERENCE] == []
    table = REFERENCE.partition("\n## Exercises\n")[2].partition("\n## ")[0]
    assert set() < {*re.findall(r"^\| `(.+?)`", table, re.M)} <= exercises().keys()


def test_the_reference_names_every_command_and_flag(capsys):
    def help_of(*words):
        assert main([*words, "--help", "--lang", "en"]) == 0
        return capsys.readouterr().out

    commands = re.findall(r"^    ([a-z]+)", help_of(), re.M)
    flags = {flag for command in commands for flag in re.findall(r"--[a-z-]*[a-z]", help_of(command))}
    assert "watch" in commands and "--cdn" in flags
    assert [name for name in (*commands, *flags) if not re.search(rf"[`\[]{name}[`\] ]", REFERENCE)] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_within_the_manual_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.+)$", target.read_text("utf-8"), re.M)
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_no_page_holds_the_marks_of_a_merge(page):
    assert re.findall(r"^[<=>]{7}", page.read_text("utf-8"), re.M) == []
