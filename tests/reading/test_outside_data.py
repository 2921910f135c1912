"""Inputs that were gathered outside this project, with their known answers."""

import json
import re

import pytest

from bfslab import explain
from bfslab.cli import main
from solvers import read
from solvers.analysis.running import outcome_of
from solvers.registry import problems
from tests.reading.helpers import refusal, worded
from tests.shared_data import data_file, rows_of

# For each damaged form, what its message must hold in English and in Korean.
MUST_SAY = {
    "empty": (["empty", "such as"], ["비어", "예:"]),
    "no shark": (["no shark (9)"], ["아기 상어(9)가 없"]),
    "two sharks": (["2 sharks", "(0,0)", "(0,2)"], ["2마리", "(0,0)", "(0,2)"]),
    "fish of size 7": (["“7”", "line 2, column 5"], ["“7”", "2번째 줄 5번째"]),
    "size line disagrees": (["says 4", "3 rows"], ["4라고", "3개의 행"]),
    ("shark", "short row"): (["line 3 is short"], ["3번째 줄의 행이 짧"]),
    ("maze", "short row"): (["line 2 is short"], ["2번째 줄의 행이 짧"]),
    "one number": (["K is missing"], ["K 값이 없"]),
    "three numbers": (["3 numbers where two belong"], ["두 개여야", "3개"]),
    "negative": (["N is negative", "0 to 1,000,000"], ["N 값이 음수", "0 이상 1,000,000 이하"]),
    "fraction": (["not a whole number"], ["정수가 아닙"]),
    "too large": (["limit of 1,000,000"], ["제한인 1,000,000"]),
    "start on a wall": (["start is a wall"], ["출발점이 벽"]),
    "stray character": (["“?”", "line 4, column 3"], ["“?”", "4번째 줄 3번째"]),
    "stray character in the first row": (["“?”", "line 1, column 3"], ["“?”", "1번째 줄 3번째"]),
    "0 and 1, corners differ": (["whether 0 or 1 is the wall", "Say which"], ["0과 1 중", "골라"]),
}


def answer(name, data, **options):
    return outcome_of(problems()[name], worded(read(name, data, **options)).puzzle, "bfs").answer


@pytest.mark.parametrize("form", rows_of("forms.json", "name"))
def test_forms(form):
    name, data = form["problem"], form["text"].encode(form["encoding"])
    if "answer" in form:
        assert answer(name, data) == form["answer"]
        return
    english, korean = MUST_SAY.get(form["name"]) or MUST_SAY[name, form["name"]]
    for language, fragments in (("en", english), ("ko", korean)):
        sentence = explain(refusal(name, data), language)
        assert [fragment for fragment in fragments if fragment not in sentence] == [], sentence


# For each kind that the reader asks about: the cause that it names, and the options that get its answer.
ASKED = {
    "framed-digits": ("may be a frame", {"wall": "1"}),
    "framed-digits-gaps": ("may be a frame", {"wall": "1"}),
    "leetcode-entrance": ("an entrance and no exit", {"exit": "0,1"}),
    "line-drawing": ("walls between the cells", None),
}


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize("form", rows_of("maze-forms.json", "name"))
def test_kinds_of_maze_file(form, line_end):
    text, options = form["text"].replace("\n", line_end), {}
    if form["may_ask"]:
        fragment, options = ASKED[form["name"]]
        assert fragment in explain(refusal("maze", text))
    if options is not None:
        assert answer("maze", text, **options) == form["answer"]


@pytest.mark.parametrize(
    ("file", "options", "moves"),
    [
        pytest.param("Berlin_0_1024", {}, 2046, marks=pytest.mark.slow),
        ("8room_000", {}, 1027),
        ("maze512-1-0", {"start": "89,497", "exit": "44,467"}, 4787),
    ],
)
def test_moving_ai_maps(file, options, moves):
    assert answer("maze", data_file(f"movingai/{file}.map").read_bytes(), **options) == moves


def test_published_lengths():
    maze = data_file("movingai/maze512-1-0.map").read_bytes()
    for scenario in data_file("movingai/maze512-1-0.map.scen").read_text().splitlines()[1::1500]:
        x, y, goal_x, goal_y, length = scenario.split()[-5:]
        assert answer("maze", maze, start=f"{y},{x}", exit=f"{goal_y},{goal_x}") == float(length)


@pytest.mark.filterwarnings("ignore::DeprecationWarning:pydot")
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize("form", rows_of("more-forms.json", "name"))
def test_kinds_of_graph_and_grid_file(form, line_end, tmp_path, capsys):
    file = tmp_path / "input.txt"
    file.write_bytes(form["text"].replace("\n", line_end).encode())
    command = ["solve", form["task"], str(file), *form["flags"], "--lang", "en"]
    if main(command) and form["may_ask"]:  # the first answer that is offered must be the right one
        command += re.search(r"(--[\w-]+) (\S+) \(", capsys.readouterr().err).groups()
        main(command)
    assert capsys.readouterr().out.strip() == form["answer"]
    if "distance" in form:
        main([*command, "--json"])
        assert json.loads(capsys.readouterr().out)["distance"] == form["distance"]
