"""`bfs-lab site`: what it writes, and what it leaves alone. tests/browser/test_site.py uses the site."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

import pytest

from bfslab.cli import main
from bfslab.in_browser.problem_page import ProblemPage
from bfslab.my_code.bundle import LIBRARIES, SELDOM_NEEDED
from bfslab.my_code.runtime import pins
from tests.browser.desk import need_runtime
from tests.browser.site import BELOW, LESSON
from tests.needs import need_program

pytestmark = pytest.mark.slow
WORKFLOW = Path(__file__).parents[1] / ".github" / "workflows" / "pages.yml"


@pytest.fixture
def command(capsys):
    need_runtime()

    def run(*words):
        status = main(["site", "--lang", "en", *map(str, words)])
        return status, capsys.readouterr().err

    return run


def files_in(folder):
    found = (file for file in folder.rglob("*") if file.is_file())
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in found}


def test_every_package_has_its_licence(site_folder):
    packages = {*LIBRARIES, *SELDOM_NEEDED, *(pin.package for pin in pins().values()), "bfs-lab"}
    licences = files_in(site_folder / BELOW / "licences")
    assert licences.keys() == {f"{name}.txt" for name in packages}
    assert [name for name, text in licences.items() if len(text) < 300] == []


def test_the_workflow_s_commands_write_the_same_site_again(site_folder, tmp_path):
    need_program("bash")
    (tmp_path / "lessons").mkdir()
    (tmp_path / "lessons" / "Tuesday.toml").write_text(LESSON, "utf-8")
    script = dedent(re.search(r"run: \|\n(.*?)\n +- ", WORKFLOW.read_text("utf-8"), re.S)[1])
    launcher = 'bfs-lab() { "$PYTHON" -m bfslab "$@"; }'
    words = ["bash", "-ec", f"{launcher}\n{script}"]
    subprocess.run(words, cwd=tmp_path, env=os.environ | {"PYTHON": sys.executable}, check=True)
    made, shared = files_in(tmp_path / "public"), files_in(site_folder / BELOW)
    assert [name for name in made.keys() | shared.keys() if made.get(name) != shared.get(name)] == []


def test_it_replaces_only_the_files_that_it_wrote(command, tmp_path):
    folder, outside = tmp_path / "public", tmp_path / "notes.txt"
    (folder / "lab" / "old").mkdir(parents=True)
    for file in (outside, *(folder / name for name in ("index.html", "CNAME", "lab/old/a.js"))):
        file.write_text("mine")
    before = files_in(folder)
    status, said = command("-o", folder)
    assert (status, "index.html" in said, files_in(folder)) == (2, True, before)

    listed = {"version": 1, "files": ["index.html", "lab/old/a.js", "../notes.txt"]}
    (folder / "bfs-lab-site.json").write_text(json.dumps(listed))
    assert command("-o", folder)[0] == 0
    assert "BFS Lab" in (folder / "index.html").read_text("utf-8") and not (folder / "lab" / "old").exists()
    assert [file.read_text() for file in (outside, folder / "CNAME")] == ["mine"] * 2


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("version = 9", "version"),
        (
            LESSON.replace('"...\\n.W.\\n..."', json.dumps("\n".join(["." * 500] * 500))),
            "stop 1: This board has",
        ),
    ],
    ids=["version", "size"],
)
def test_a_lesson_that_cannot_be_published_is_named_and_nothing_is_written(command, tmp_path, text, cause):
    (lesson := tmp_path / "week.toml").write_text(text, "utf-8")
    status, said = command("-o", tmp_path / "public", "--lesson", lesson)
    assert (status, "week.toml" in said, cause in said) == (2, True, True), said
    assert not (tmp_path / "public").exists()


def test_the_paste_box_keeps_all_cases_while_one_is_shown():
    page, text = ProblemPage("islands"), "2\n1 1 1\n0 0\n3 1 2\n0 0\n2 0"
    page.reply_to({"language": "en", "text": text})
    reply = page.reply_to({"language": "en", "answers": {"case": "2"}})
    assert (reply["payload"]["exercise"]["wanted"], reply["paste"]["text"]) == ("2", text)
