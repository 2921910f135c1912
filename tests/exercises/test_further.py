"""Several cases, any valid answer and several arguments."""

import json
import subprocess
import sys
import tomllib
from itertools import islice
from pathlib import Path
from queue import SimpleQueue
from random import Random
from urllib.parse import parse_qsl, urlsplit

import pytest

from bfslab.cli import main
from bfslab.edge_cases.diagnosis import diagnosis_of
from bfslab.edge_cases.endings import ending_in
from bfslab.edge_cases.judges_set import judges_set
from bfslab.exports.program import program_page
from bfslab.model.edits import take_edit
from bfslab.model.words import explain
from bfslab.model.workspace import Workspace
from bfslab.payload.fetcher import Immediate
from bfslab.payload.program import program_payload, setup_for
from bfslab.payload.scenes import plain
from bfslab.problems import scene_of
from bfslab.programs.building import from_file
from bfslab.programs.following.follower import Follower
from bfslab.programs.following.program_run import ProgramRun
from bfslab.programs.hunt import Budget, shrunk
from bfslab.programs.judge import Judge
from bfslab.programs.tasks import task_for
from bfslab.programs.watching import Watcher
from bfslab.scene.packing import packed_bytes
from solvers import InputError
from solvers.analysis.judging import printed_by
from solvers.analysis.keeping import printed_keeping_visited
from solvers.exercise import ONE_CASE
from solvers.registry import exercises
from solvers.several import puzzles_in
from tests.needs import need_program

PROGRAMS = tomllib.loads(Path(__file__).with_name("programs.toml").read_text("utf-8"))
SEVERAL = [name for name, (_, each) in exercises().items() if each.form.cases != ONE_CASE]
KEEPS_SEEN = "    seen.clear()\n", ""
FILES = ["main.py", "main.js", pytest.param("Main.java", marks=pytest.mark.slow)]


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


@pytest.mark.parametrize("name", SEVERAL)
def test_inputs_have_the_counts_of_cases_that_the_judge_gives(name):
    task = task_for(name)
    counts = {len(puzzles_in(each)) for each in islice(task.inputs.random(Random(1)), 20)}
    assert counts == {*task.exercise.form.cases[:4]}


def test_solve_answers_every_case_or_the_chosen_one_and_a_picture_has_one(run, tmp_path):
    name, text = "baekjoon-1012", exercises()["baekjoon-1012"][1].sample
    assert run("solve", name, text=text) == (0, "4\n2\n", "")
    assert run("solve", name, "--case", 2, text=text)[:2] == (0, "2\n")
    assert "no case “3”: the input has 2 cases" in run("solve", name, "--case", 3, text=text)[2]
    found = json.loads(run("solve", name, "--json", text=text)[1])
    assert (found["output"], [each["answer"] for each in found["cases"]]) == ("4\n2", [4, 2])
    assert "would not give" in run("solve", "baekjoon-1707", text="6\n" + "2 1\n1 2\n" * 6)[2]
    assert "--case N" in run("export", name, "-o", tmp_path / "run.html", text=text)[2]


def test_a_page_takes_a_judges_cases_with_no_exercise_chosen_and_offers_each():
    workspace, text = Workspace.opened("islands"), exercises()["baekjoon-1012"][1].sample
    assert workspace.read(text, {}) and workspace.setup.task == "baekjoon-1012"
    assert (workspace.setup.puzzle.shape, workspace.choices[0].values) == ((4, 6), ("1", "2"))
    assert workspace.read(workspace.source, {"case": "2"}) and workspace.setup.puzzle.shape == (3, 4)
    board = plain(scene_of("islands", workspace.setup.puzzle, "bfs").board) | {
        "cells": packed_bytes(bytes(12))
    }
    take_edit(workspace, {"epoch": workspace.epoch, "revision": 1, "board": board})
    assert (workspace.revision, workspace.case_choice.taken, workspace.all_cases) == (1, "2", text)
    workspace.set_exercise("")
    assert (workspace.setup.puzzle.shape, workspace.choices, workspace.notes) == ((3, 4), (), ())


@pytest.mark.parametrize(
    ("name", "text", "printed"),
    [
        ("baekjoon-1707", "2\n20000 1\n1 20000\n3 3\n1 2\n2 3\n3 1", "YES\nNO"),
        pytest.param("baekjoon-1707", "2\n" + ("2 1\n1 2" + " \n" * 2**18) * 2, "YES\nYES", id="lines"),
        pytest.param("leetcode-542", str([[0] * 10_000]), str([[0] * 10_000]), id="row"),
    ],
)
def test_solve_takes_what_is_too_large_for_the_player(run, tmp_path, name, text, printed):
    assert run("solve", name, text=text) == (0, printed + "\n", "")
    assert run("export", name, "-o", tmp_path / "run.html", text=text)[0] == 2


def test_a_run_that_is_too_large_for_the_player_is_judged_but_not_drawn(saved, tmp_path):
    follower = Follower(Judge(*from_file("baekjoon-1707", saved("baekjoon-1707"), tmp_path)))
    run = follower.run_on(follower.task.given_in("1\n2001 1\n1 2"))
    assert (run.verdict, run.unfollowed) == ("pass", "large")
    with pytest.raises(InputError):
        program_page(run, "en")


@pytest.mark.parametrize(
    ("name", "text", "printed"),
    [
        ("baekjoon-1012", "3\n1 1 1\n0 0\n3 1 2\n0 0\n2 0\n3 1 3\n0 0\n1 0\n2 0", "1\n1\n1"),
        ("baekjoon-4963", "1 1\n1\n1 1\n1\n0 0", "1\n0"),
        ("baekjoon-7562", "2" + "\n4\n0 0\n1 2" * 2, "1\n-1"),
        ("baekjoon-5427", "2" + "\n3 3\n...\n.@.\n..." * 2, "2\nIMPOSSIBLE"),
        ("baekjoon-1707", "2\n3 2\n1 2\n2 3\n3 3\n1 2\n2 3\n3 1", "YES\nYES"),
    ],
)
def test_a_visited_set_that_is_kept_gives_another_output(name, text, printed):
    task = task_for(name)
    given = task.given_in(text)
    assert printed_keeping_visited(task.problem, task.exercise, given) == printed != task.wanted(given).output
    assert printed_keeping_visited(task.problem, task.exercise, given[0]) == task.wanted(given[0]).output


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "old", "new", "named"),
    [
        ("baekjoon-1012", "    count = 0\n", "", ["keeps-count"]),
        ("baekjoon-1012", "    land.clear()\n", "", ["keeps-something"]),
        ("baekjoon-1012", "m, n, k =", "n, m, k =", ["swaps-sides"]),
        ("baekjoon-1012", "print(count)", "print(count + (n == 1 < m))", []),
        ("baekjoon-1012", "range(int(input()))", "range(min(1, int(input())))", []),
        ("baekjoon-7562", *KEEPS_SEEN, ["keeps-visited"]),
        ("baekjoon-7562", "    queue.clear()\n", "", ["keeps-queue"]),
    ],
)
def test_a_slip_is_named_only_if_it_is_seen(run, saved, name, old, new, named):
    assert checked(run, name, saved(name, old, new))["mistakes"] == named


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "line"),
    [
        ("baekjoon-1012", "seen.clear()"),
        ("baekjoon-1012", "land.clear()"),
        ("baekjoon-1012", "count = 0"),
        ("baekjoon-7562", "seen.clear()"),
        ("baekjoon-7562", "queue.clear()"),
    ],
)
def test_a_test_set_fails_a_program_that_keeps_something_between_cases(saved, name, line):
    def passes(file):
        runs = (
            (subprocess.run([sys.executable, file], input=test.text, capture_output=True, text=True), test)
            for test in tests
        )
        return all(ran.stdout == test.output for ran, test in runs)

    tests = judges_set(name, 0)
    assert passes(saved(name)) and not passes(saved(name, f"    {line}\n", ""))


@pytest.mark.parametrize(
    ("old", "new", "search"), [('"NO"', '"No"', "unknown"), ("first in near:", "first in [1]:", "wrong")]
)
def test_a_search_that_stops_at_a_clash_is_not_blamed_for_that(run, saved, old, new, search):
    text = "1\n8 7\n2 3\n2 4\n3 5\n3 6\n4 7\n4 8\n7 8"
    printed = run(
        "solve", "baekjoon-1707", "--program", saved("baekjoon-1707", old, new), "--json", text=text
    )
    assert json.loads(printed[1])["difference"]["search"] == search


@pytest.mark.parametrize(
    ("name", "printed", "flaw"),
    [
        ("baekjoon-13913", "4\n5 10 9 18 17", None),
        ("baekjoon-13913", "4\r\n5  4 8 16 17 \n\n", None),
        ("baekjoon-13913", "4\n5 10 9 18", "ends at 18"),
        ("baekjoon-13913", "4\n10 9 18 17", "begins at 10"),
        ("baekjoon-13913", "4\n5 6 7 8 17", "move 4, from 8 to 17, is none"),
        ("baekjoon-13913", "5\n5 10 20 19 18 17", "it has 5 moves, and the shortest have 4"),
        ("baekjoon-13913", "5\n5 4 8 16 17", "printed with it is 5"),
        *(("baekjoon-13913", each, "form") for each in ("4", "4\nx", "4 5 4 8 16 17", "4\n5 4 8 16 17\n17")),
        ("cses-1193", "YES\n3\nRRD", None),
        ("cses-1193", "YES\n3\nRDR", None),
        ("cses-1193", "YES\n3\nDRR", "from (0,0) to (1,0), runs into a wall"),
        ("cses-1193", "YES\n3\nRRR", "from (0,2) to (0,3), leaves the board"),
        ("cses-1193", "YES\n5\nRLRRD", "not a shortest one"),
        *(("cses-1193", each, "form") for each in ("NO", "Yes\n3\nRRD", "YES\n3\nrrd", "YES\n3\nR R D")),
    ],
)
def test_any_valid_route_is_right_and_another_is_told_its_flaw(name, printed, flaw):
    task = task_for(name)
    given = task.given_in("2 3\nA..\n#.B" if name == "cses-1193" else "5 17")
    found = task.wanted(given).flaw_in(task.answer_in(printed, ""))
    assert flaw in explain(found) and explain(found, "ko") if flaw else found is None
    assert task.is_right(printed, task.wanted(given)) == (not flaw)
    assert diagnosis_of(name, given, ending_in(printed, task.exercise)).is_right == (not flaw)


def test_a_printed_route_is_as_long_as_its_solver_says():
    task = task_for("cses-1193")
    maze = task.given_in("4 4\nA...\n....\n....\nB...")
    for solver in task.problem.fitting(maze):
        printed = printed_by(task.problem, task.exercise, maze, solver).output
        _, moves, letters = printed.split("\n")
        flaw = task.wanted(maze).flaw_in(printed)
        assert len(letters) == int(moves) and (not flaw or flaw.key == "route.long"), solver


def test_a_fault_between_cases_is_shrunk_to_two(run, saved):
    found = checked(run, "baekjoon-1012", saved("baekjoon-1012", *KEEPS_SEEN))
    assert (found["input"], found["expected"], found["got"]) == (
        "2\n1 1 1\n0 0\n1 1 1\n0 0\n",
        "1\n1",
        "1\n0",
    )
    assert found["notes"] == ["The input has 2 cases. The search and the board are those of case 2."]
    assert (found["mistakes"], dict(parse_qsl(urlsplit(found["link"]).query))["input"]) == (
        ["keeps-visited"],
        "1\n1 1 1\n0 0",
    )


def test_a_fault_within_a_case_is_shrunk_to_one(run, saved):
    corners = "(r + 1, c), (r + 1, c + 1), (r + 1, c - 1), (r - 1, c - 1), (r - 1, c + 1))"
    found = checked(run, "baekjoon-1012", saved("baekjoon-1012", "(r + 1, c))", corners))
    assert found["input"].startswith("1\n2 2 2\n") and found["mistakes"] == ["joins-corners"]


def test_shrinking_drops_the_cases_that_pass(saved, tmp_path):
    judge = Judge(
        *from_file("baekjoon-1012", saved("baekjoon-1012", "print(count)", "print(min(count, 2))"), tmp_path)
    )
    given = judge.task.given_in("4\n1 1 1\n0 0\n2 1 1\n1 0\n5 1 3\n0 0\n2 0\n4 0\n2 2 1\n1 1")
    assert judge.case_to_show(judge.trial(given)) == 2
    assert shrunk(judge, judge.trial(given), Budget(600), lambda *_: None).trial.given == given[2]


def test_a_case_with_no_search_is_not_taken_for_the_whole_input(saved, tmp_path):
    follower = Follower(Judge(*from_file("baekjoon-1012", saved("baekjoon-1012", *KEEPS_SEEN), tmp_path)))
    run = follower.run_on(follower.task.given_in("2\n1 1 1\n0 0\n1 1 1\n0 0\n"))
    assert run.case == 1 and explain(run.difference.said).endswith("never starts its search here.")


def test_the_search_of_the_failing_case_is_followed_and_sent(saved, tmp_path):
    follower = Follower(Judge(*from_file("baekjoon-1012", saved("baekjoon-1012", *KEEPS_SEEN), tmp_path)))
    text = "3\n3 2 1\n2 1\n3 2 3\n1 0\n1 1\n2 1\n3 2 3\n0 0\n0 1\n2 0\n"
    assert follower.run_on(follower.task.given_in(text)).verdict == "pass"
    text = "3\n2 3 1\n1 0\n4 1 3\n0 0\n1 0\n2 0\n1 1 1\n0 0\n"
    run = follower.run_on(follower.task.given_in(text))
    assert (run.case, run.puzzle.shape, {move.place for move in run.moves}) == (1, (1, 4), {(0, 0), (0, 2)})
    assert run.difference.place == (0, 1)

    sent = ProgramRun.from_data(run.task, run.source, run.as_data())
    assert (sent.given, sent.case, sent.moves) == (run.given, 1, run.moves)
    told = program_payload(setup_for(run), sent, "en", Immediate())["program"]
    assert told["input"] == text.strip() and "case 2" in told["keys"]


def test_watch_stays_on_the_whole_input_until_the_board_is_edited(saved, tmp_path):
    results = SimpleQueue()
    file = saved("baekjoon-1012", *KEEPS_SEEN)
    with Watcher("baekjoon-1012", file, tmp_path, 0, Budget(600), 5, on_checked=results.put):
        latest = results.get(timeout=600)
        run = latest.run_on(latest.report.run.puzzle)
        assert (run.verdict, run.case, run.unfollowed) == ("wrong-answer", 1, "not_in_case")
        first = latest.run_in_case(run, 0)
        assert (first.given, first.case, first.search, len(first.moves)) == (run.given, 0, "unknown", 2)
        assert latest.run_on(first.puzzle) is first and latest.run_in_case(first, 1) is run
        assert latest.run_on(run.task.sample[0]).verdict == "pass"


def test_a_route_that_is_not_ours_passes_and_a_reversed_one_fails(run, saved):
    found = json.loads(
        run("solve", "baekjoon-13913", "--program", saved("baekjoon-13913"), "--json", text="5 17")[1]
    )
    assert (
        found["verdict"] == "pass"
        and found["output"] != run("solve", "baekjoon-13913", text="5 17")[1].strip()
    )
    found = checked(run, "baekjoon-13913", saved("baekjoon-13913", "route[::-1]", "route"))
    assert (found["input"], found["got"]) in (("0 1\n", "1\n1 0"), ("1 0\n", "1\n0 1"))
    assert "printed backward" in found["notes"][0] and "Any valid answer passes" in found["notes"][1]


@pytest.mark.parametrize("file", FILES)
def test_a_function_takes_several_arguments(run, saved, file):
    found = checked(run, "leetcode-207", saved("leetcode-207", "placed == count", "placed > 0", file))
    assert (found["verdict"], found["expected"], found["got"]) == ("wrong-answer", "false", "true")
    assert json.loads(found["input"])[0] <= 4 and "notes" not in found
    assert found["difference"]["search"] == "unknown"


@pytest.mark.parametrize("file", FILES)
@pytest.mark.parametrize(("text", "verdict"), [("[[0],[1]]", "pass"), ("[[1],[1],[0]]", "wrong-answer")])
def test_a_result_is_compared_as_json(run, saved, file, text, verdict):
    printed = run(
        "solve", "leetcode-542", "--program", saved("leetcode-542", file=file), "--json", text=text
    )[1]
    assert json.loads(printed)["verdict"] == verdict


@pytest.mark.parametrize("result", ["1", "'true'", "{1}", "None"])
def test_a_result_of_another_type_is_wrong(run, saved, result):
    found = checked(run, "leetcode-207", saved("leetcode-207", "placed == count", result))
    assert found["verdict"] == "wrong-answer" and "true if all the courses" in found["notes"][0]
