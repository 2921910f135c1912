"""`bfs-lab lesson`, and the size of what it writes."""

import base64
import json
import re
import zlib
from pathlib import Path

import pytest

from bfslab.cli import main
from bfslab.exports import lesson as exporting
from bfslab.exports.lesson import lesson_file
from bfslab.model.lessons import OUR_LESSONS, Lesson, our_lesson
from bfslab.model.stops import Stop
from bfslab.model.words import explain
from solvers.maze import PROBLEM
from solvers.maze.generating import random_maze
from solvers.messages import InputError

STORED = Path(__file__).parents[1] / "stored" / "lesson-version-1.toml"
MOST_BYTES = 8_000_000


def data_in(page):
    return json.loads(re.search(r'<script type="application/json">(.*?)</script>', page)[1])


def stops_in(page):
    return [each["stop"] for each in data_in(page)["stops"]]


@pytest.mark.parametrize(("lesson", "title"), [(STORED, "두 실행"), ("graphs", "정점과 간선")])
def test_a_name_or_a_file_is_written_in_the_language_asked_for(lesson, title, tmp_path):
    assert main(["lesson", str(lesson), "--lang", "ko", "-o", str(tmp_path / "out.html")]) == 0
    assert stops_in((tmp_path / "out.html").read_text("utf-8"))[0]["title"] == title


@pytest.mark.parametrize(
    ("lesson", "output", "cause"),
    [
        ("grpahs", "out.html", "neither a file nor one of the lessons: course, graphs, grids, costs"),
        (".", "out.html", "can't be read"),
        ("bad.toml", "out.html", "Stop 1: The field “input” is missing"),
        ("graphs", "out.pdf", "End it with one of: .html"),
        ("graphs", "nowhere/out.html", "no folder"),
        ("mine.html", "mine.html", "mine.html"),
    ],
)
def test_what_is_refused_names_its_cause_and_writes_nothing(
    lesson, output, cause, tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(tmp_path)
    files = {"bad.toml": b"version = 1\n[[stop]]\nproblem = 'maze'", "mine.html": STORED.read_bytes()}
    for name, data in files.items():
        Path(name).write_bytes(data)
    assert main(["lesson", lesson, "--lang", "en", "-o", output]) == 2
    assert cause in capsys.readouterr().err
    assert {file.name: file.read_bytes() for file in tmp_path.iterdir()} == files


def test_a_lesson_too_large_for_a_page_says_at_which_stop(monkeypatch):
    monkeypatch.setattr(exporting, "MAX_BYTES", 1000)
    with pytest.raises(InputError) as refusal:
        lesson_file(our_lesson("graphs"), "en")
    assert "With stop 1," in explain(refusal.value)


@pytest.mark.slow
@pytest.mark.parametrize("name", OUR_LESSONS)
def test_each_of_our_lessons_is_under_8_mb(name):
    assert len(lesson_file(our_lesson(name), "ko").data) < MOST_BYTES


@pytest.mark.slow
def test_twenty_stops_with_large_boards_of_their_own_are_under_8_mb():
    mazes = (PROBLEM.write(random_maze(100, 100, "scattered", seed)) for seed in range(20))
    page = lesson_file(Lesson("", tuple(Stop(problem="maze", input=maze) for maze in mazes)), "en").data
    assert len(stops_in(page.decode())) == 20 and len(page) < MOST_BYTES


@pytest.mark.parametrize(
    ("name", "number", "solvers", "lines"),
    [
        ("course", 11, ["BFS", "Recursion"], ["BFS: pushes", "Recursion: calls"]),
        ("costs", 11, ["Requeuing BFS", "Dijkstra"], None),
    ],
)
def test_a_stop_gives_the_work_of_its_own_two_solvers_alone(name, number, solvers, lines):
    page = lesson_file(Lesson("", our_lesson(name).stops[number - 1 : number]), "en").data.decode()
    data = data_in(page)
    parts = json.loads(zlib.decompress(base64.b64decode(data["parts"])))
    work = parts[data["stops"][0]["fields"]["comparison"]]
    assert [row["title"] for row in work["rows"]] == solvers
    assert (work["chart"] and [line["name"] for line in work["chart"]["data"]]) == lines
    assert not work["measuring"]
