"""Several cases, any valid answer and several arguments, with the entries in further.py."""

import json
import tomllib
from dataclasses import replace
from itertools import islice
from pathlib import Path
from queue import SimpleQueue
from random import Random
from urllib.parse import parse_qsl, urlsplit

import pytest

from bfslab.cli import main
from bfslab.edge_cases.diagnosis import diagnosis_of
from bfslab.edge_cases.endings import ending_in
from bfslab.model.words import LANGUAGES, catalogue, explain
from bfslab.model.workspace import Workspace
from bfslab.my_code.receiving import run_in
from bfslab.my_code.starters import starters
from bfslab.payload.fetcher import Immediate
from bfslab.payload.program import program_payload, setup_for
from bfslab.programs.building import from_file
from bfslab.programs.following.follower import Follower
from bfslab.programs.hunt import Budget, fixed_cases, shrunk
from bfslab.programs.judge import Judge
from bfslab.programs.tasks import task_for
from bfslab.programs.watching import Watcher
from solvers import InputError, read
from solvers.registry import exercises, path, problems
from solvers.several import puzzles_in
from tests.copies import WORDS
from tests.exercises.further import FURTHER
from tests.needs import need_program
from tests.shared_data import rows_of

NAMES = [each.name for entries in FURTHER.values() for each in entries]
PROGRAMS = tomllib.loads(Path(__file__).with_name("further.toml").read_text("utf-8"))
LIKE = {
    "baekjoon-1012": "fields",
    "baekjoon-4963": "charts",
    "baekjoon-13913": "any-route",
    "leetcode-207": "courses",
}
KEEPS_SEEN = "    seen.clear()\n", ""
FILES = ["main.py", "main.js", pytest.param("Main.java", marks=pytest.mark.slow)]


@pytest.fixture(autouse=True)
def _registered(monkeypatch):
    for name, entries in FURTHER.items():
        problem = problems()[name]
        monkeypatch.setitem(problems(), name, replace(problem, exercises=(*problem.exercises, *entries)))
    for words in map(catalogue, LANGUAGES):
        for name in NAMES:
            for part in WORDS:
                monkeypatch.setitem(words, f"exercise.{name}.{part}", f"<{part}>")
    exercises.cache_clear()
    yield
    exercises.cache_clear()


@pytest.fixture
def saved(tmp_path):
    def save(name, old="", new="", file="main.py"):
        text = PROGRAMS[name][file]
        assert not old or text.count(old) == 1
        if tool := {"main.js": "node", "Main.java": "javac"}.get(file):
            need_program(tool)
        (tmp_path / file).write_text(text.replace(old, new), "utf-8")
        return tmp_path / file

    return save


@pytest.fixture
def run(tmp_path, capsys):
    def ran(command, name, *words, text=None):
        if text is not None:
            (tmp_path / "input").write_text(text)
            words = (tmp_path / "input", *words)
        return main([command, name, *map(str, words), "--lang", "en"]), *capsys.readouterr()

    return ran


def checked(run, name, file, *words):
    return json.loads(run("check", name, file, "--json", *words)[1])


def test_an_entry_with_no_rank_ends_its_level():
    assert path()["flood-fill"] == ["leetcode-200", "baekjoon-2667", "fields", "charts"]


@pytest.mark.parametrize("row", [row for row in rows_of("more-exercises.json", "exercise") if row.id in LIKE])
def test_solve_agrees_with_the_judges_samples(run, row):
    task = task_for(LIKE[row["exercise"]])
    wanted = task.wanted(task.given_in(row["input"]))
    assert task.is_right(row["output"], wanted)
    assert run("solve", task.name, text=row["input"]) == (0, f"{wanted.output}\n", "")


@pytest.mark.parametrize("name", NAMES)
def test_every_input_and_cut_reads_back_and_has_a_count_that_the_judge_gives(name):
    task = task_for(name)
    inputs = [*fixed_cases(task), *islice(task.inputs.random(Random(1)), 12)]
    cuts = [(given, cut) for given in inputs[-3:] for cut in task.inputs.smaller(given)]
    assert all(task.inputs.complexity(cut) < task.inputs.complexity(given) for given, cut in cuts)
    counts = set()
    for given in [*inputs, *(cut for _, cut in cuts)]:
        assert task.input_of(read(name, text := task.input_of(given)).given) == text
        counts.add(len(puzzles_in(given)))
    assert {*task.exercise.form.cases[:3]} <= counts <= {*task.exercise.form.cases}


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("fields", "2\n1 1 1\n0 0", "line 4 should hold M N K"),
        ("fields", "1\n1 1 1\n0 0\n1 1 1", "complete before line 4"),
        ("fields", "0", "T is 0"),
        ("charts", "1 1\n1", "line 3 should hold w h"),
        ("charts", "1 1\n1\n1 2\n1", "Line 3 promises 2 rows"),
        ("courses", "[2]", "these arguments: numCourses, prerequisites"),
        ("courses", "[true,[]]", "numCourses is true, but it must be a whole number from 1 to 2000"),
        ("courses", "[2,3]", "prerequisites is 3, but it must be a list"),
        ("courses", "[2,[[1,0],[1]]]", "prerequisites[1] is [1], but it must be a list of 2 items"),
        ("courses", '[2,[[1,"0"]]]', 'prerequisites[0][1] is "0"'),
        pytest.param("courses", "[" * 100_000, "nested too deeply", id="deep"),
    ],
)
def test_a_bad_input_is_refused_with_the_cause(name, text, cause):
    with pytest.raises(InputError) as refusal:
        read(name, text)
    assert cause in explain(refusal.value) and explain(refusal.value, "ko")


def test_solve_answers_every_case_and_a_picture_has_the_first(run, tmp_path):
    text = exercises()["fields"][1].sample
    assert run("solve", "fields", text=text) == (0, "3\n1\n", "")
    found = json.loads(run("solve", "fields", "--json", text=text)[1])
    assert (found["output"], [each["answer"] for each in found["cases"]]) == ("3\n1", [3, 1])
    assert "would not give" in run("solve", "charts", text="1 1\n1\n" * 6 + "0 0")[2]
    assert "has 2 cases" in run("export", "fields", "-o", tmp_path / "run.html", text=text)[2]
    workspace = Workspace.opened("islands")
    workspace.open_exercise("fields")
    assert workspace.read(text, {}) and workspace.setup.puzzle.shape == (3, 4)
    assert "has 2 cases" in explain(workspace.notes[0])


@pytest.mark.parametrize("name", ["fields", "any-route"])
def test_a_right_program_passes(run, saved, name):
    assert checked(run, name, saved(name), "--cases", 30)["verdict"] == "pass"


def test_a_fault_between_cases_is_shrunk_to_two(run, saved):
    found = checked(run, "fields", saved("fields", *KEEPS_SEEN))
    assert (found["input"], found["expected"], found["got"]) == (
        "2\n1 1 1\n0 0\n1 1 1\n0 0\n",
        "1\n1",
        "1\n0",
    )
    assert found["notes"] == ["The input has 2 cases. The search and the board are those of case 2."]
    assert (found["mistakes"], dict(parse_qsl(urlsplit(found["link"]).query))["input"]) == (
        [],
        "1\n1 1 1\n0 0",
    )


def test_a_fault_within_a_case_is_shrunk_to_one(run, saved):
    corners = "(r + 1, c), (r + 1, c + 1), (r + 1, c - 1), (r - 1, c - 1), (r - 1, c + 1))"
    found = checked(run, "fields", saved("fields", "(r + 1, c))", corners))
    assert found["input"].startswith("1\n2 2 2\n") and found["mistakes"] == ["joins-corners"]


def test_shrinking_drops_the_cases_that_pass(saved, tmp_path):
    judge = Judge(*from_file("fields", saved("fields", "print(count)", "print(min(count, 2))"), tmp_path))
    given = judge.task.given_in("4\n1 1 1\n0 0\n2 1 1\n1 0\n5 1 3\n0 0\n2 0\n4 0\n2 2 1\n1 1")
    assert judge.case_to_show(judge.trial(given)) == 2
    assert shrunk(judge, judge.trial(given), Budget(600), lambda *_: None).trial.given == given[2]


def test_the_search_of_the_failing_case_is_followed_and_sent(saved, tmp_path):
    follower = Follower(Judge(*from_file("fields", saved("fields", *KEEPS_SEEN), tmp_path)))
    text = "3\n3 2 1\n2 1\n3 2 3\n1 0\n1 1\n2 1\n3 2 3\n0 0\n0 1\n2 0\n"
    assert follower.run_on(follower.task.given_in(text)).verdict == "pass"
    text = "3\n2 3 1\n1 0\n4 1 3\n0 0\n1 0\n2 0\n1 1 1\n0 0\n"
    run = follower.run_on(follower.task.given_in(text))
    assert (run.case, run.puzzle.shape, {move.place for move in run.moves}) == (1, (1, 4), {(0, 0), (0, 2)})
    assert run.difference.place == (0, 1)

    def sent(**changes):
        return run_in(json.dumps({"source": run.source.text, "data": run.as_data() | changes}), "fields")

    assert (sent().given, sent().case, sent().moves) == (run.given, 1, run.moves)
    for case in (-1, 3, "1"):
        with pytest.raises(InputError):
            sent(case=case)
    told = program_payload(setup_for(run), sent(), "en", Immediate())["program"]
    assert told["input"] == text.strip() and "case 2" in told["keys"]


def test_watch_stays_on_the_whole_input_until_the_board_is_edited(saved, tmp_path):
    results = SimpleQueue()
    with Watcher("fields", saved("fields", *KEEPS_SEEN), tmp_path, 0, Budget(600), 5, results.put):
        latest = results.get(timeout=600)
        run = latest.run_on(latest.report.run.puzzle)
        assert (run.verdict, run.case, run.unfollowed) == ("wrong-answer", 1, "not_in_case")
        assert latest.run_on(run.task.sample[0]).verdict == "pass"


@pytest.mark.parametrize(
    ("name", "printed", "is_right"),
    [
        ("any-route", "4\n5 10 9 18 17", True),
        ("any-route", "4\r\n5  4 8 16 17 \n\n", True),
        *(
            ("any-route", wrong, False)
            for wrong in (
                "",
                "4",
                "4\nx",
                "4\n5 10 9 18",
                "4\n5 6 7 8 17",
                "5\n5 6 7 8 16 17",
                "4 5 4 8 16 17",
            )
        ),
        ("any-route", "4\n5 4 8 16 17\n17", False),
        ("any-routes", "4\n5 10 9 18 17\n0\n3", True),
        ("any-routes", "4\n5 10 9 18 17\n0\n4", False),
        ("any-routes", "4\n5 10 9 18 17", False),
    ],
)
def test_any_valid_answer_is_right_and_no_other(name, printed, is_right):
    task = task_for(name)
    given = task.given_in("5 17") if name == "any-route" else task.sample
    assert task.is_right(printed, task.wanted(given)) == is_right
    assert not printed or diagnosis_of(name, given, ending_in(printed, task.exercise)).is_right == is_right


def test_a_route_that_is_not_ours_passes_and_a_reversed_one_fails(run, saved):
    found = json.loads(run("solve", "any-route", "--program", saved("any-route"), "--json", text="5 17")[1])
    assert found["verdict"] == "pass" and found["output"] != run("solve", "any-route", text="5 17")[1].strip()
    found = checked(run, "any-route", saved("any-route", "route[::-1]", "route"))
    assert (found["input"], found["got"]) in (("0 1\n", "1\n1 0"), ("1 0\n", "1\n0 1"))
    assert "Any valid answer passes" in found["notes"][0]


@pytest.mark.parametrize("file", FILES)
def test_a_function_takes_several_arguments(run, saved, file):
    assert checked(run, "courses", saved("courses", file=file), "--cases", 12)["verdict"] == "pass"
    found = checked(run, "courses", saved("courses", "placed == count", "placed > 0", file))
    assert (found["verdict"], found["expected"], found["got"]) == ("wrong-answer", "false", "true")
    assert json.loads(found["input"])[0] <= 4 and "notes" not in found
    assert found["difference"]["search"] != "wrong"


@pytest.mark.parametrize("file", FILES)
@pytest.mark.parametrize(
    ("text", "verdict"), [("[3,[[1,0]]]", "pass"), ("[2,[[1,0],[0,1]]]", "wrong-answer")]
)
def test_a_result_is_compared_as_json(run, saved, file, text, verdict):
    printed = run("solve", "course-rows", "--program", saved("course-rows", file=file), "--json", text=text)[
        1
    ]
    assert json.loads(printed)["verdict"] == verdict


@pytest.mark.parametrize("result", ["1", "'true'", "{1}", "None"])
def test_a_result_of_another_type_is_wrong(run, saved, result):
    found = checked(run, "courses", saved("courses", "placed == count", result))
    assert found["verdict"] == "wrong-answer" and "<output>" in found["notes"][0]


@pytest.mark.parametrize("name", NAMES)
def test_my_code_has_a_skeleton_that_runs(run, tmp_path, name):
    (skeleton,) = starters(name, "en")
    (tmp_path / "main.py").write_text(skeleton["text"])
    text = exercises()[name][1].sample
    assert run("solve", name, "--program", tmp_path / "main.py", text=text)[:2] == (0, "0\n")
