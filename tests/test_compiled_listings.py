"""The Java and C++ on the Code tab pass `check`, as a student copies them."""

import json

import pytest

from bfslab.cli import main
from bfslab.payload.code.comments import translated
from bfslab.payload.code.listings import FILE_NAMES, WIDTH, listings_of
from tests.needs import need_program
from tests.runs import usual_for

FIRST_THREE = ("maze", "hide-and-seek", "shark")
PROGRAMS = [
    *((problem, "java") for problem in (*FIRST_THREE, "islands", "spread", "fire")),
    *((problem, "cpp") for problem in FIRST_THREE),
]


def text_of(problem, form):
    return listings_of(problem, "bfs", usual_for(problem, "bfs"))[form].text


@pytest.mark.parametrize(("problem", "form"), PROGRAMS)
def test_a_program_has_no_marks_and_fits_the_screen(problem, form):
    text = text_of(problem, form)
    assert "// step" not in text
    assert max(map(len, text.split("\n"))) <= WIDTH


@pytest.mark.slow
@pytest.mark.parametrize(("problem", "form"), PROGRAMS)
def test_a_program_passes_check(problem, form, tmp_path, capsys):
    """In Korean, since that differs only in comments, which may trouble a compiler."""
    need_program({"java": "javac", "cpp": "g++"}[form])
    file = tmp_path / FILE_NAMES[form]
    file.write_text(translated(file.name, text_of(problem, form), "ko"), "utf-8")
    status = main(["check", problem, str(file), "--json", "--cases", "40"])
    report = json.loads(capsys.readouterr().out)
    assert (status, report["verdict"], report["cases"]) == (0, "pass", 40), report
