"""Programs for tasks that we don't list: what is heard of them, and what is said."""

import json
import subprocess
import sys
from dataclasses import replace
from random import Random

import psutil
import pytest

from bfslab.cli import main
from bfslab.model.near_names import near_tasks
from bfslab.model.words import explain
from bfslab.payload.any_task import any_payload, opening_step
from bfslab.programs.any_task.files import Runner
from bfslab.programs.any_task.grids import grids_in
from bfslab.programs.any_task.run import AnyRun
from bfslab.programs.any_task.story import notes_on, story_of
from tests.any_task.programs import PROGRAMS, saved
from tests.browser.server import eventually, is_alive


def run_of(folder, name, old="", new="", text=None, limit=30):
    file = saved(folder, name, old, new)
    return Runner(folder, limit).on_text([file], text or PROGRAMS[name]["input"])[0]


def told(*runs):
    return " ".join(explain(each) for said in story_of(runs) for each in said)


@pytest.fixture
def command(capsys):
    def run(*words):
        return main([*map(str, words), "--lang", "en"]), "".join(capsys.readouterr())

    return run


@pytest.mark.parametrize(
    "name",
    [
        pytest.param(name, marks=[pytest.mark.slow] * (not each["file"].endswith(".py")))
        for name, each in PROGRAMS.items()
    ],
)
def test_each_search_is_heard_with_its_start(tmp_path, name):
    run = run_of(tmp_path, name)
    heard = [[search.moves[0].place, len(search.pushes)] for search in run.searches]
    assert (run.output.strip(), json.loads(json.dumps(heard))) == (
        PROGRAMS[name]["output"],
        PROGRAMS[name]["searches"],
    )
    assert run.is_whole and len(run.left_out) == (name == "laboratory")
    for language in ("en", "ko"):
        assert len(any_payload([run], language)["runs"][0]["table"]["rows"]) == len(heard)


@pytest.mark.parametrize(
    ("text", "shapes", "has_more"),
    [
        ("2 3\n1 2 3\n4 5 6\n", [(2, 3, 1)], False),
        ("3 2\n.#.\n..#\n", [(2, 3, 1)], False),
        ("2 20 50\n50 30\n20 40\n", [(2, 2, 1)], False),
        ("2 1 3\n0 0\n0 1\n1 1\n", [(3, 2, 1), (1, 2, 3)], False),
        ("1\n4 2\n0 0 0 0\n1 0 0 0\n", [(2, 4, 1), (1, 4, 2)], False),
        ("....\n.RR.\n.RR.\n", [(3, 1, 1), (3, 4, 1)], False),
        ("2\n2 2\n.#\n..\n2 3\n...\n##.\n", [(2, 2, 1)], True),
        ("4 5 1\n1 2\n1 3\n1 4\n2 4\n3 4\n", [], False),
        ("5 17\n", [], False),
    ],
)
def test_a_grid_is_told_by_the_sizes_above_it(text, shapes, has_more):
    grids, more = grids_in(text)
    assert ([(grid.height, grid.width, grid.floors) for grid in grids], more) == (shapes, has_more)


@pytest.mark.parametrize("item", ["z, y, x", "x, y, z", "y, z, x"])
@pytest.mark.parametrize("sides", [(3, 3, 3), (5, 3, 3), (3, 2, 3), (3, 3, 2)])
def test_floors_and_rows_are_told_apart_though_they_are_as_many(tmp_path, item, sides):
    random, (width, height, floors) = Random(1), sides
    cells = [1, *random.choices([0, 0, 0, -1], k=width * height * floors - 1)]
    rows = (" ".join(map(str, cells[at : at + width])) for at in range(0, len(cells), width))
    file = saved(tmp_path, "tomatoes-in-a-cube")
    source = file.read_text().replace("append((z, y, x))", f"append(({item}))")
    file.write_text(source.replace("z, y, x = queue", f"{item} = queue"))
    (run,) = Runner(tmp_path, 30).on_text([file], "\n".join([f"{width} {height} {floors}", *rows, ""]))
    assert (run.grid.width, run.grid.height, run.grid.floors) == sides
    assert {run.grid.symbol(move.place) for move in run.searches[0].moves} == {"0", "1"}


def test_several_cases_are_drawn_in_layers_and_that_is_said(tmp_path):
    run = run_of(tmp_path, "layer-by-layer", text="2 2\n11\n01\n2 3\n111\n011\n")
    assert "1 search, drawn in layers" in told(run)
    assert "several grids" in explain(next(notes_on(run)))


@pytest.mark.slow
def test_a_long_run_says_that_only_its_first_part_was_heard(tmp_path):
    text = "5 5\n2 0 0 0 0\n" + "0 0 0 0 0\n" * 4
    run = run_of(tmp_path, "laboratory", text=text)
    assert run.output == "21\n" and not run.is_whole and 100 < len(run.searches) < 24 * 23 * 22 / 6
    assert f"Only the first part of the run was heard: {len(run.searches)} searches" in told(run)


def test_a_crash_is_told_with_its_line_and_its_searches_so_far(tmp_path):
    run = run_of(tmp_path, "colors", "0 <= b < n", "0 <= b")
    assert "It crashes at line 15 (IndexError" in told(run) and len(run.searches) == 2
    assert opening_step([run]) == any_payload([run], "en")["runs"][0]["steps"]


@pytest.mark.slow
def test_a_time_out_is_told_with_its_line(tmp_path):
    run = run_of(tmp_path, "matrix", "print(parts)", "while True: sorted(range(99999))", limit=0.5)
    assert "taking too long. Line 16 takes" in told(run)


def test_two_programs_are_compared_and_neither_is_judged(tmp_path):
    right = run_of(tmp_path / "a", "colors")
    wrong = run_of(tmp_path / "b", "colors", 'replace("G", "R")', 'replace("G", "B")')
    said = told(wrong, right)
    assert "yours has “4 3”, and the other “4 2”" in said and "Search 5 is the first" in said
    assert told(right, replace(right, output="4  2")).endswith("The two print the same.")
    assert "outputs differ" not in told(replace(wrong, failure="crash"), right)
    own, other = any_payload([wrong, right], "en")["runs"]
    assert own["steps"] == other["steps"] and own["table"]["rows"][-1] == [7, "(2,2)", 1, "", ""]
    assert opening_step([wrong, right]) == own["table"]["goals"][4]


def test_a_run_reaches_the_python_that_draws_it(tmp_path):
    run = run_of(tmp_path, "colors")
    assert run.searches and AnyRun.from_data(run.source, run.as_data()) == run


def test_the_commands_say_what_is_missing(command, tmp_path):
    file, given, page = saved(tmp_path, "colors"), tmp_path / "in.txt", tmp_path / "out.html"
    given.write_text(" \n")
    for words, said in (
        (("watch", "any", file), "Add --input FILE"),
        (("watch", "any", file, "--input", given), "The input is empty"),
        (("watch", "any", file, "--input", given, "--against", "gone.py"), "gone.py"),
        (("watch", "maze", file, "--input", given), "--input is only for"),
        (("export", "any", given, "-o", page), "Add --program SOURCE"),
        (("export", "maze", "--program", file, "--against", file, "-o", page), "--against is only for"),
        (("check", "any", file), "only watch and export"),
        (("check", "baekjoon-16234", file), "near: baekjoon-16236"),
        (("watch", "baekjoon-14502", file), "watch any SOURCE --input FILE"),
    ):
        status, text = command(*words)
        assert status == 2 and said in text
    given.write_text(PROGRAMS["colors"]["input"])
    status, text = command("export", "any", given, "--program", file, "--against", file, "-o", page)
    assert status == 0 and "6 searches" in text and "print the same" in text and page.exists()


def test_near_names():
    assert near_tasks("boj2178") == ["baekjoon-2178"] and near_tasks("iland") == ["islands"]
    assert near_tasks("baekjoon-99999") == near_tasks("") == []


def test_another_task_s_output_is_not_taken_for_debugging_prints(command, tmp_path):
    (file := tmp_path / "sizes.py").write_text(_AREAS)
    status, text = command("check", "islands", file, "--seconds", 1)
    assert status == 1 and "debugging prints" not in text and "watch any" in text


# It prints the largest size, each size, and the count. For one island of one cell, that ends in the answer.
_AREAS = """
n = int(input())
land = {(r, c) for r in range(n) for c, cell in enumerate(input()) if cell == "1"}
sizes = []
while land:
    area = [land.pop()]
    for r, c in area:
        near = land & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}
        area += near
        land -= near
    sizes.append(len(area))
print(max(sizes, default=0), *sizes, len(sizes), sep="\\n")
"""


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can set another process's limit")
def test_a_runaway_ends_though_we_are_killed_outright():
    script = (
        "import sys; from bfslab.programs import process as p; p._Family.limit_passed = lambda *_: None\n"
    )
    script += "p.execute([sys.executable, '-c', 'while 1: pass'], '', 0.01)"
    with subprocess.Popen([sys.executable, "-c", script]) as ours:
        assert eventually(psutil.Process(ours.pid).children)
        (child,) = psutil.Process(ours.pid).children()
        eventually(lambda: child.cpu_times().user > 0.2)
        ours.kill()
    has_ended = eventually(lambda: not is_alive(child), 60)
    if not has_ended:
        child.kill()
    assert has_ended
