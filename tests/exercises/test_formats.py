"""Each judge's input and output, through `solve` and `export`."""

import json
from itertools import islice
from math import prod
from random import Random

import pytest

from bfslab.cli import main
from bfslab.model.words import LANGUAGES, explain, say
from bfslab.programs.hunt import fixed_cases
from bfslab.programs.tasks import task_for
from solvers import InputError, read
from solvers.analysis.judging import output_in
from solvers.registry import exercises, path, problems
from solvers.several import puzzles_in
from tests.exercises.statements import IS_LEGAL
from tests.programs.exercises import answer
from tests.shared_data import rows_of

each_exercise = pytest.mark.parametrize("name", exercises())
MORE_SAMPLES = rows_of("more-exercises.json", "exercise")
STATES = [each.name for each in problems()["states"].exercises]  # whose samples have tests of their own


@pytest.fixture
def run(tmp_path, capsys):
    def ran(command, name, text, *flags):
        (tmp_path / "input").write_bytes(text if isinstance(text, bytes) else text.encode())
        status = main([command, name, str(tmp_path / "input"), "--lang", "en", *map(str, flags)])
        return status, *capsys.readouterr()

    return ran


def is_legal(name, text):
    """An exercise need not have a statement and a program here."""
    return name not in IS_LEGAL or IS_LEGAL[name](text)


def test_the_path_has_every_exercise_once_and_each_level_its_words():
    names = [each.name for problem in problems().values() for each in problem.exercises]
    assert sorted(names) == sorted(name for level in path().values() for name in level)
    assert IS_LEGAL.keys() <= {*names}
    assert path()["state"][:3] == ["baekjoon-2206", "baekjoon-13549", "baekjoon-16236"]
    assert all(say("en", f"path.{level}.{part}") for level in path() for part in ("name", "about"))


@pytest.mark.parametrize("row", rows_of("exercises.json", "exercise"))
def test_solve_prints_what_the_judge_wants(run, row):
    assert run("solve", row["exercise"], row["input"])[:2] == (0, row["output"] + "\n")


@pytest.mark.parametrize("row", [row for row in MORE_SAMPLES if row.id not in STATES])
def test_solve_agrees_with_the_judges_further_samples(run, row):
    task = task_for(row["exercise"])
    status, printed, told = run("solve", task.name, row["input"])
    assert (status, told) == (0, "")
    assert task.is_right(row["output"], task.wanted(task.given_in(row["input"])))
    assert printed == row["output"] + "\n" or row["any_valid_answer"]


@each_exercise
def test_every_input_and_every_cut_is_legal_reads_back_and_has_the_right_output(name):
    task = task_for(name)
    puzzles = [*fixed_cases(task), *islice(task.inputs.random(Random(1)), 30)]
    small = [puzzle for puzzle in puzzles if sum(prod(each.shape) for each in puzzles_in(puzzle)) <= 500]
    cuts = [(puzzle, cut) for puzzle in small[::8] for cut in task.inputs.smaller(puzzle)]
    assert len(cuts) > 20
    assert all(task.inputs.complexity(cut) < task.inputs.complexity(puzzle) for puzzle, cut in cuts)
    for puzzle in [*puzzles, *(cut for _, cut in cuts)]:
        assert is_legal(name, text := task.input_of(puzzle)), text
        assert task.input_of(read(name, text).given) == text
    for puzzle in small:
        text, wanted = task.input_of(puzzle), task.wanted(puzzle)
        assert name not in IS_LEGAL or task.is_right(str(answer(name, text)), wanted), text
        assert task.wanted(read(name, text).given).output == wanted.output
        # So that a flag or a validator that doesn't fit the output is found.
        exercise, ours = task.exercise, wanted.outputs[0]
        assert isinstance(ours, int) or not exercise.one_number
        assert not exercise.flaw or ours == "NO" or not exercise.flaw(wanted.puzzles[0], ours, ours)


@each_exercise
def test_a_sample_is_solved_as_saved_on_windows_and_is_exported_with_its_task(run, tmp_path, name):
    text = exercises()[name][1].sample + "\n"
    assert is_legal(name, text)
    status, printed, told = run("solve", name, (text + "\n").replace("\n", " \r\n").encode("utf-16"))
    task = task_for(name)
    assert (status, told) == (0, "")
    assert name not in IS_LEGAL or task.is_right(str(answer(name, text)), task.wanted(task.sample))
    assert output_in(printed) == task.wanted(task.sample).output
    assert json.loads(run("solve", name, text, "--json")[1])["output"] + "\n" == printed
    assert run("export", name, text, "-o", tmp_path / "run.html")[0] == 0
    first = str(task.wanted(task.sample).outputs[0])
    assert f'"wanted":{json.dumps(first)}' in (tmp_path / "run.html").read_text().replace('": ', '":')
    for language in LANGUAGES:
        assert all(
            say(language, f"exercise.{name}.{part}")
            for part in ("judge", "name", "task", "input", "output", "limits")
        )


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("baekjoon-2178", "", "line 1 should hold N M"),
        ("baekjoon-2178", "11\n11", "Line 1 should hold just N M"),
        ("baekjoon-2178", "2 3\n11\n11\n11", "Line 2 has 2 cells, not 3"),
        ("baekjoon-2178", "2 2\n1 1\n1 1", "Line 2 has spaces"),
        ("baekjoon-2178", "3 2\n11\n11", "promises 3 rows"),
        ("baekjoon-2178", "2 2\n11\n11\n\n3", "before line 5"),
        ("baekjoon-2178", "2 2\n00\n00", "must be open"),
        ("baekjoon-2178", "2 2\n1.\n11", "Line 2 has “.”"),
        ("baekjoon-2178", "2 2000\n11", "M is 2000"),
        ("programmers-1844", "[[1,1],[1]]", "Row 2 has 1 cell"),
        ("programmers-1844", '[[1,"1"]]', 'Row 1 has "1"'),
        ("programmers-1844", "[[1,true]]", "Row 1 has true"),
        ("programmers-1844", "[[1,[]]]", "Row 1 has []"),
        ("programmers-1844", "maps = [[1,1]", "line 1, column 14"),
        ("programmers-1844", "[[]]", "list of rows"),
        pytest.param("programmers-1844", "[" * 100_000, "list of rows", id="deep"),
        ("codewars-path-finder", '[".."]', "one string"),
        ("baekjoon-1697", "5", "just N K"),
        ("baekjoon-1697", "-1 5", "N is -1"),
        ("baekjoon-16236", "2\n0 0\n0 0", "one 9, not 0"),
        ("baekjoon-7576", "2 3\n1 0 0\n0 0 0", "Line 2 has 3 numbers between spaces, not 2"),
        ("baekjoon-4179", "1 2\nJJ", "one J, not 2"),
        ("leetcode-200", "[[1]]", 'none of these: "0", "1"'),
        ("baekjoon-1260", "2 1 3\n1 2", "V is 3"),
        ("baekjoon-1260", "2 2 1\n1 2", "line 3 should hold A B"),
        ("baekjoon-2606", "2\n1\n0 1", "A is 0"),
        ("baekjoon-1012", "2\n1 1 1\n0 0", "line 4 should hold M N K"),
        ("baekjoon-1012", "1\n1 1 1\n0 0\n1 1 1", "complete before line 4"),
        ("baekjoon-1012", "1\n3 2 1\n1 2", "Y is 2, but it must be 0 to 1"),
        ("baekjoon-1012", "0", "T is 0"),
        ("baekjoon-4963", "1 1\n1", "line 3 should hold w h"),
        ("baekjoon-4963", "1 1\n1\n1 2\n1", "Line 3 promises 2 rows"),
        pytest.param("baekjoon-4963", "1 1\n1\n" * 10_001, "at most 10,000 cases", id="many"),
        ("baekjoon-7562", "1\n4\n0 0\n4 0", "X is 4"),
        ("baekjoon-5427", "1\n2 1\n..", "one @, not 0"),
        ("cses-1193", "1 3\nABB", "one B, not 2"),
        ("baekjoon-1707", "101", "T is 101"),
        ("baekjoon-1707", "1\n2001 1\n1 2", "too large to draw"),
        pytest.param("leetcode-542", str([[0] * 1025]), "no side over 1024", id="long"),
        ("leetcode-207", "[2]", "these arguments: numCourses, prerequisites"),
        ("leetcode-207", "[true,[]]", "numCourses is true, but it must be a whole number from 1 to 2000"),
        ("leetcode-207", "[2,3]", "prerequisites is 3, but it must be a list"),
        ("leetcode-207", "[2,[[1,0],[1]]]", "prerequisites[1] is [1], but it must be a list of 2 items"),
        ("leetcode-207", '[2,[[1,"0"]]]', 'prerequisites[0][1] is "0"'),
        ("leetcode-207", "[2,[[2,0]]]", "course 2, but the courses are 0 to 1"),
        pytest.param("leetcode-207", "[" * 100_000, "nested too deeply", id="nested"),
    ],
)
def test_another_format_is_refused_with_the_cause(name, text, cause):
    with pytest.raises(InputError) as refusal:
        read(name, text)
    assert cause in explain(refusal.value)
    assert explain(refusal.value, "ko")


@pytest.mark.parametrize(
    ("name", "text", "printed"),
    [("baekjoon-2178", "2 2\n10\n01", "-1\n"), ("baekjoon-1697", "100001 100000", "1\n")],
)
def test_an_input_past_the_limits_is_answered_with_a_note(run, name, text, printed):
    status, output, told = run("solve", name, text)
    assert (status, output) == (0, printed)
    assert "would not give this input" in told


def test_an_exercise_takes_an_order_and_a_mistake_but_no_other_rule(run):
    assert run("solve", "baekjoon-2178", "2 2\n11\n11", "--order", "DRLU")[:2] == (0, "3\n")
    assert run("solve", "baekjoon-1260", "2 1 1\n2 1", "--solver", "one-way-edges")[:2] == (0, "1\n1\n")
    for name, flag in (("baekjoon-2178", "--wall=1"), ("baekjoon-2606", "--question=components")):
        status, _, told = run("solve", name, exercises()[name][1].sample, flag)
        assert status == 2
        assert "sets its own rules" in told
