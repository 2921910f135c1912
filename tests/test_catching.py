"""Inputs against mistakes: the heatmap's cells, the visitor's own rows, the practice and the test sets."""

import json
import subprocess
import sys
from itertools import islice
from math import prod
from random import Random

import pytest

from bfslab.cli import main
from bfslab.edge_cases.catching_all import to_catch
from bfslab.edge_cases.diagnosis import diagnosis_of
from bfslab.edge_cases.heatmap import heatmap_of
from bfslab.edge_cases.judges_set import judges_set
from bfslab.edge_cases.own_inputs import entries_in, entry_of
from bfslab.edge_cases.rows import mistakes_of, our_rows, result_of
from bfslab.edge_cases.table import Table
from bfslab.jobs import scheduler
from bfslab.jobs.job import Job
from bfslab.jobs.results import StoredResult
from bfslab.model.applying_links import apply_link
from bfslab.model.words import LANGUAGES, explain
from bfslab.model.workspace import Workspace
from bfslab.programs.tasks import task_for
from solvers import read
from solvers.analysis.catching import Catcher, Ending
from solvers.analysis.judging import could_give, wanted_for
from solvers.analysis.recording import trace_of
from solvers.exercise import ONE_CASE
from solvers.messages import InputError
from solvers.registry import exercises, problem_named, problems, task_named
from tests.shared_data import data_file

SEVERAL = [name for name, (_, exercise) in exercises().items() if exercise.form.cases != ONE_CASE]


@pytest.fixture
def table_with(monkeypatch):
    def at_once(function, *arguments):
        return Job(StoredResult.of(function(*arguments)))

    def filled(task, *texts, samples=False):
        table = Table(task)
        table.hold([entry_of(task, read(task, text).given, samples) for text in texts])
        table.advance("test")
        return table

    monkeypatch.setattr(scheduler, "at_once", at_once)
    return filled


@pytest.mark.parametrize("name", problems())
def test_a_cell_is_what_the_run_that_it_opens_shows(table_with, name):
    problem = problem_named(name)
    puzzles = (each for each in problem.inputs.random(Random(5)) if prod(each.shape) <= 60)
    texts = [problem.write(each) for each in islice(puzzles, 3)]
    rows = [
        row for group in heatmap_of(table_with(name, *texts), "en", False)["groups"] for row in group["rows"]
    ]
    cells = [
        (row, cell) for row in rows for cell in row["cells"] if "link" in cell and "100000" not in row["text"]
    ]
    assert len(cells) > 10
    for row, cell in Random(1).sample(cells, min(25, len(cells))):
        apply_link(opened := Workspace.opened(name), row["links"][cell["case"]] | cell["link"])
        assert not opened.errors
        right, wrong = (trace_of(problem, opened.setup.puzzle, solver) for solver in opened.setup.solvers)
        assert (wrong.crashed, wrong.cut) == (cell["look"] == Ending.CRASH, cell["look"] == Ending.TIME_OUT)
        if wrong.answer is not None and wrong.answer != right.answer and name not in ("graph", "islands"):
            assert cell["look"] == Ending.WRONG
        if cell["look"] == Ending.WRONG and not opened.setup.exercise:
            assert f"prints {wrong.answer}," in cell["says"]


@pytest.mark.parametrize(
    ("task", "text", "mistake", "ending"),
    [
        ("hide-and-seek", "4 7", "never-past-k", Ending.WRONG),
        ("hide-and-seek", "4 8", "never-past-k", Ending.PASS),
        ("hide-and-seek", "13 0", "visited-before-range", Ending.CRASH),
        ("hide-and-seek", "34 0", "no-visited-set", Ending.TIME_OUT),
        ("hide-and-seek", "4 7", "no-visited-set", Ending.WASTE),
        ("hide-and-seek", "0 1", "start-overwritten", Ending.WRONG),
        ("hide-and-seek", "0 2", "first-arrival-only", Ending.UNFIT),
        ("maze", "S~E\n...", "pops-from-back", Ending.UNFIT),
        ("baekjoon-2667", "5\n" + "11000\n" * 5, "counts-cells-twice", Ending.WRONG),
        ("leetcode-200", '[["1","1"],["1","1"]]', "counts-cells-twice", Ending.WASTE),
        ("baekjoon-4963", "1 1\n1\n0 0", "keeps-visited", Ending.PASS),
        ("baekjoon-4963", "1 1\n1\n2 1\n0 1\n0 0", "keeps-visited", Ending.PASS),
        ("baekjoon-4963", "1 1\n1\n2 1\n1 0\n0 0", "keeps-visited", Ending.WRONG),
    ],
)
def test_endings(task, text, mistake, ending):
    assert Catcher(*task_named(task), read(task, text).given).verdict(mistake).ending == ending


def test_a_mistake_that_does_not_apply_is_not_said_to_pass(table_with):
    assert heatmap_of(table_with("maze"), "en", False)["headline"] == "Mistakes that pass the sample: 3 of 6"


def test_an_exercise_with_no_mistake_promises_no_columns(table_with):
    drawn = heatmap_of(table_with("baekjoon-11724"), "en", False)
    assert drawn["columns"] == [] and "column" not in drawn["words"]["hint"]
    assert "No classic mistake" in drawn["about"][0]


def test_the_judges_own_samples_let_every_mistake_of_hide_and_seek_pass(table_with):
    rows = json.loads(data_file("cases.json").read_text("utf-8"))
    texts = [row["input"] for row in rows if row["id"].startswith("hide-and-seek-sample")]
    headline = heatmap_of(table_with("hide-and-seek", *texts, samples=True), "en", False)["headline"]
    assert headline == "Mistakes that pass the judge's samples: 8 of 8"


@pytest.mark.parametrize("task", [*problems(), "baekjoon-2206", "leetcode-752", *SEVERAL])
def test_catch_them_all_can_be_done_by_pasting(table_with, task):
    problem, exercise = task_named(task)
    rows = [row for row in our_rows(task) if row.group == "mistake" or row.text.count("0") < 5]
    texts = {row.text for row in rows if exercise or not problem.rules_of(row.given)}
    table = table_with(task, *sorted(texts))
    assert to_catch(table)
    assert heatmap_of(table, "en", True)["headline"].startswith("All caught")
    assert all(heatmap_of(table, language, True)["summary"] for language in LANGUAGES)


@pytest.mark.parametrize("task", SEVERAL)
def test_one_of_our_inputs_catches_a_visited_set_that_is_kept(table_with, task):
    drawn = heatmap_of(table_with(task), "en", False)
    assert drawn["columns"][-1]["name"] == "Keeps visited between cases"
    (made,) = (group["rows"] for group in drawn["groups"] if group["id"] == "mistake")
    assert made[-1]["cells"][-1]["says"].startswith("Case 2: It prints")


def test_an_own_input_keeps_all_its_cases_and_a_cell_opens_the_one_that_fails(table_with):
    text = "3\n1 1 1\n0 0\n3 2 2\n1 0\n2 1\n2 1 1\n0 0"
    drawn = heatmap_of(table_with("baekjoon-1012", text), "en", False)
    (row,) = drawn["groups"][1]["rows"]
    assert (row["text"], row["answer"]) == (text, "Right answer: 1 ↵ 2 ↵ 1")
    cells = {column["id"]: cell for column, cell in zip(drawn["columns"], row["cells"], strict=True)}
    for mistake, case, shape in (("joins-corners", 2, (2, 3)), ("keeps-visited", 3, (1, 2))):
        cell = cells[mistake]
        assert cell["says"].startswith(f"Case {case}: It prints")
        apply_link(opened := Workspace.opened("islands"), row["links"][cell["case"]] | cell["link"])
        assert not opened.errors and opened.setup.puzzle.shape == shape


def test_a_printed_output_is_traced_to_a_visited_set_that_is_kept():
    given = read("baekjoon-7562", "2" + "\n4\n0 0\n1 2" * 2).given
    found = [diagnosis_of("baekjoon-7562", given, printed).keeps_visited for printed in ("1\n-1", "1\n2")]
    assert found == [True, False]


def test_the_summary_says_what_is_missed_and_what_is_spare(table_with):
    drawn = heatmap_of(table_with("baekjoon-4179", "1 1\nJ", "3 3\n###\n#J.\n###"), "en", True)
    assert drawn["headline"] == "1 of 3 caught, with 2 inputs of 14 characters."
    assert drawn["about"][1] == "Input 1 catches nothing new."
    assert drawn["summary"][2].startswith("Not caught: ")
    assert drawn["summary"][3:5] == ["Input 1 catches none.", "1 1\nJ"]


def test_what_the_heatmap_cannot_hold_is_refused_and_what_was_stored_is_kept():
    with pytest.raises(InputError, match="beyond"):
        entry_of("baekjoon-2178", read("maze", ".").puzzle)
    with pytest.raises(InputError, match="too large"):
        entry_of("maze", read("maze", ("." * 200 + "\n") * 200).puzzle)
    table = Table("hide-and-seek")
    table.hold(entries_in([{"text": "<b>", "isSample": False}, 7, {"text": "1 2"}]))
    bad, good = heatmap_of(table, "en", False)["groups"][1]["rows"]
    assert (bad["text"], bad["cells"], bad["entry"]["text"], good["name"]) == ("<b>", [], "<b>", "2. 1 2")
    with pytest.raises(InputError, match="too many"):
        table.add([{"text": f"0 {number}", "isSample": False} for number in range(39)])
    assert table.adding == []


@pytest.mark.slow
@pytest.mark.full_size
@pytest.mark.parametrize("name", exercises())
def test_a_test_set_is_small_legal_and_catches_all_that_we_can(name):
    task, tests = task_for(name), judges_set(name, 3)
    assert len(tests) <= 15 and len({test.text for test in tests}) == len(tests)
    assert all(explain(test.about, language) for test in tests for language in LANGUAGES)
    count = len(tests) - len(task.full_size)
    small, large = tests[:count], tests[count:]
    assert [test.text.strip() for test in large] == [
        task.input_of(each.given).strip() for each in task.full_size
    ]
    caught, boards = set(), set()
    for test in small:
        given = task.given_in(test.text)
        assert could_give(task.problem, task.exercise, given)
        assert f"{wanted_for(task.problem, task.exercise, given).output}\n" == test.output
        catcher = Catcher(task.problem, task.exercise, given)
        caught |= {mistake for mistake in test.catches if catcher.verdict(mistake).is_caught}
        boards |= set(catcher.wanted.puzzles)
    assert caught >= {
        mistake for row in our_rows(name) for mistake in result_of(row, mistakes_of(name)).caught
    }
    for kind in task.exercise.large:  # one that only wastes work on a tiny input may time out on a larger one
        catcher = Catcher(
            task.problem,
            task.exercise,
            task.problem.with_rules(kind.make(min(12, kind.most)), task.exercise.rules),
        )
        if could_give(task.problem, task.exercise, catcher.given):
            assert [each for each in {*mistakes_of(name)} - caught if catcher.verdict(each).is_caught] == []
    boundaries = [row for row in our_rows(name) if row.group == "boundary"]
    assert [row.case.name for row in boundaries if task.given_in(row.text) not in boards] == []


@pytest.mark.full_size
def test_the_command_writes_the_same_files_for_a_seed_and_overwrites_no_others(tmp_path, capsys):
    def files(folder):
        return {file.name: file.read_bytes() for file in (tmp_path / folder).iterdir()}

    assert main(["tests", "leetcode-994", "-o", str(tmp_path / "a" / "b")]) == 0
    assert "It catches: " in capsys.readouterr().out
    command = [sys.executable, "-m", "bfslab", "tests", "leetcode-994", "-o", str(tmp_path / "c")]
    subprocess.run(command, check=True, capture_output=True)
    assert (first := files("a/b")) == files("c")
    assert json.loads(first["01.in"]) and len(first) <= 30 and "01.out" in first
    assert main(["tests", "leetcode-994", "-o", str(tmp_path / "c")]) == 0
    assert main(["tests", "leetcode-994", "--seed", "2", "-o", str(tmp_path / "c")]) == 2
    assert "Nothing was written" in capsys.readouterr().err
    assert files("c") == first
