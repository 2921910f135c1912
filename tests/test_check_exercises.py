"""`bfs-lab check` with an exercise, on right and wrong programs."""

import json
import sys
from urllib.parse import parse_qsl, urlsplit

import pytest

from bfslab.cli import main
from bfslab.model.links import reading_from_query
from solvers.registry import exercises
from tests.exercises.statements import IS_LEGAL
from tests.programs.exercises import answer
from tests.programs.slips import FOLDER

RIGHT = FOLDER / "exercises.py"
# Of the later ones, one with several cases and one with any route. test_formats.py has all their answers.
AT_LENGTH = [*[*IS_LEGAL][: [*IS_LEGAL].index("baekjoon-1012")], "baekjoon-1707", "cses-1193"]


@pytest.fixture
def check(capsys):
    def run(name, *words):
        status = main(["check", name, "--json", "--lang", "en", *map(str, words)])
        return status, json.loads(capsys.readouterr().out)

    return run


def changed(folder, old, new):
    source = RIGHT.read_text()
    assert source.count(old) == 1
    (folder / "wrong.py").write_text(source.replace(old, new))
    return folder / "wrong.py"


@pytest.mark.parametrize(
    ("name", "cases"),
    [
        *((name, 3) for name in IS_LEGAL),
        *(pytest.param(name, 60, marks=pytest.mark.slow) for name in AT_LENGTH),
    ],
)
def test_a_right_program_passes(check, name, cases):
    status, found = check(name, "--cases", cases, "--", sys.executable, "-S", RIGHT, name)
    assert (status, found["version"], found["exercise"], found["cases"]) == (0, 1, name, cases)


@pytest.mark.parametrize("name", [name for name in IS_LEGAL if exercises()[name][1].function])
def test_a_right_function_or_method_passes(check, name):
    assert check(name, "--cases", 6, "--function", f"{RIGHT}:{exercises()[name][1].function}")[0] == 0


@pytest.mark.parametrize(
    ("name", "old", "new", "most_letters", "mistake"),
    [
        ("baekjoon-2178", "-2) + 1", "-2)", 10, None),
        ("programmers-1844", "len(rows[0]) - 1), -2)", "len(rows) - 1), -2)", 10, "swaps-sides"),
        ("baekjoon-1260", "        near[b].append(a)\n", "", 10, "one-way-edges"),
        ("baekjoon-1260", "sorted(near[vertex], reverse=True)", "sorted(near[vertex])", 14, None),
        ("leetcode-1091", "{(0, 0)} & cells(rows, free)", "{(0, 0)}", 7, None),
        ("baekjoon-2206", "best = there.get(goal, 10**9) + 1", "best = 10**9", 7, None),
        pytest.param(
            "baekjoon-2667", "return sorted(found)", "return found", 32, None, marks=pytest.mark.slow
        ),
        pytest.param(
            "leetcode-200",
            "([min(land)], land)",
            "([min(land)], land, ALL_EIGHT)",
            22,
            "joins-corners",
            marks=pytest.mark.slow,
        ),
        pytest.param(
            "leetcode-994",
            "if cells(rows, waiting) - found.keys()",
            "if False",
            7,
            "forgets-unreached",
            marks=pytest.mark.slow,
        ),
        pytest.param(
            "baekjoon-7576",
            "if cells(rows, waiting) - found.keys()",
            "if False",
            14,
            "forgets-unreached",
            marks=pytest.mark.slow,
        ),
        pytest.param("baekjoon-4179", '"IMPOSSIBLE"', "-1", 16, None, marks=pytest.mark.slow),
        pytest.param("baekjoon-13549", "time + jump", "time + 1", 4, None, marks=pytest.mark.slow),
        pytest.param(
            "baekjoon-12851", "routes[y] += routes[x]", "routes[y] += 1", 6, None, marks=pytest.mark.slow
        ),
        ("baekjoon-2606", "        near[b].append(a)\n", "", 8, "one-way-edges"),
    ],
)
def test_a_wrong_program_gets_a_small_legal_input(check, tmp_path, name, old, new, most_letters, mistake):
    status, found = check(name, "--", sys.executable, "-S", changed(tmp_path, old, new), name)
    assert (status, found["verdict"]) == (1, "wrong-answer")
    assert IS_LEGAL[name](found["input"]) and len(found["input"]) <= most_letters
    assert str(found["expected"]).split() == str(answer(name, found["input"])).split()
    assert found["mistakes"] == ([mistake] if mistake else [])
    (problem, exercise), query = exercises()[name], dict(parse_qsl(urlsplit(found["link"]).query))
    assert query["exercise"] == name
    assert exercise.form.write(reading_from_query(problem, query).puzzle) == found["input"]


@pytest.mark.parametrize(("no_route", "status"), [("False", 0), ("0", 0), ("-1", 1)])
def test_the_kata_compares_a_python_function_with_false(check, tmp_path, no_route, status):
    file = changed(tmp_path, "else False", f"else {no_route}")
    assert check("codewars-path-finder", "--cases", 6, "--function", f"{file}:path_finder")[0] == status


def test_a_function_may_return_the_lines_that_a_judge_wants(check, tmp_path):
    file = changed(
        tmp_path,
        "def answer(",
        "def main(text):\n    return answer('baekjoon-1260', text + '\\n')\ndef answer(",
    )
    assert check("baekjoon-1260", "--cases", 3, "--function", f"{file}:main")[0] == 0


def test_a_graph_needs_its_exercise_named(capsys):
    assert main(["check", "graph", "--lang", "en", "--", sys.executable]) == 2
    assert "baekjoon-1260, baekjoon-2606" in capsys.readouterr().err


def test_a_box_may_have_no_ripe_tomato(check):
    program = f"""import io, runpy, sys
text = sys.stdin.read()
assert "1" in text.split()[2:]
sys.stdin, sys.argv[1:] = io.StringIO(text), ["baekjoon-7576"]
runpy.run_path({str(RIGHT)!r}, run_name="__main__")"""
    _, found = check("baekjoon-7576", "--", sys.executable, "-S", "-c", program)
    assert (found["verdict"], found["input"], found["expected"]) == ("crash", "2 2\n0 0\n0 0\n", -1)
