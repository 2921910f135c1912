"""Programs that hang, flood or are merely slow."""

import sys
from contextlib import suppress
from types import SimpleNamespace

import psutil
import pytest

from bfslab.programs import process
from bfslab.programs.causes import likely_causes
from bfslab.programs.execution import MAX_OUTPUT, Execution
from bfslab.programs.hunt import Budget, first_failure, shrunk
from bfslab.programs.judge import Judge
from bfslab.programs.process import execute
from bfslab.programs.tasks import task_for
from solvers import read
from solvers.analysis.running import outcome_of, right_answer
from solvers.registry import problems

START_CHILDREN = """
import subprocess, sys, time
for own_group in {groups}:
    child = [sys.executable, "-c", "import time; time.sleep(100)"]
    print(subprocess.Popen(child, start_new_session=own_group).pid, flush=True)
time.sleep({seconds})
"""


def run(code, text="", time_limit=30):
    return execute([sys.executable, "-S", "-c", code], text, time_limit)


def survivors(pids):
    alive = []
    for pid in pids:
        with suppress(psutil.NoSuchProcess):
            child = psutil.Process(int(pid))
            # An orphan stays a zombie where nothing reaps it, as in a container.
            for _ in range(100):
                if child.status() == psutil.STATUS_ZOMBIE or psutil.wait_procs([child], 0.05)[0]:
                    break
            else:
                alive.append(pid)
    return alive


def test_a_hung_program_is_ended_with_its_children():
    result = run(START_CHILDREN.format(groups=(False, True), seconds=100), time_limit=1)
    assert (result.stopped_by, len(result.output.split())) == ("time-out", 2)
    assert survivors(result.output.split()) == []


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no process groups to end")
def test_a_child_left_behind_neither_blocks_nor_survives():
    result = run(START_CHILDREN.format(groups=(False,), seconds=0))
    assert (result.stopped_by, result.status, len(result.output.split())) == (None, 0, 1)
    assert survivors(result.output.split()) == []


@pytest.mark.parametrize("stream", ["stdout", "stderr"])
def test_endless_output_is_capped(stream):
    result = run(f"import sys\nwhile True: print('x' * 9999, file=sys.{stream})")
    assert result.stopped_by == "output-limit"
    assert 0 < len(result.output + result.errors) <= MAX_OUTPUT


def test_memory_is_capped(monkeypatch):
    monkeypatch.setattr(process, "MAX_MEMORY", 50 << 20)
    assert run("import time; x = b'x' * 80_000_000; time.sleep(100)").stopped_by == "memory-limit"


def test_unread_input_and_bytes_that_are_not_text_do_no_harm():
    result = run(r"import sys; sys.stdout.buffer.write(b'7\xff')", text="x" * 1_000_000)
    assert (result.status, result.output[0]) == (0, "7")


@pytest.mark.parametrize(
    ("data", "text"), [("답 7".encode("cp949"), "답 7"), (b"\xef\xbb\xbf7", "7"), (b"%PDF\x81", r"%PDF\x81")]
)
def test_output_is_read_as_a_file_is_and_never_refused(data, text):
    assert run(f"import sys; sys.stdout.buffer.write({data})").output == text


def test_the_end_of_long_errors_starts_on_a_whole_letter():
    errors = run(r"import sys; sys.stderr.buffer.write('가나다\n'.encode() * 5000)").errors
    assert set(errors.split()) == {"가나다"}


def pretend(name, solver, seconds_for):
    """A judge of a program that answers as this solver does, and whose clock is imagined."""
    problem = problems()[name]

    def imagined(text, time_limit):
        puzzle = read(name, text).puzzle
        answer, seconds = outcome_of(problem, puzzle, solver).answer, seconds_for(puzzle)
        if answer is None or seconds > time_limit:
            return Execution(-9, "time-out", "", "", time_limit)
        return Execution(0, None, str(answer), "", seconds)

    judge = Judge(task_for(name), SimpleNamespace(source=None, run=imagined), 5)
    return judge, first_failure(judge, 0, Budget(10, cases=25), lambda *_: None)


def test_a_slow_start_is_allowed_for():
    _, failure = pretend("maze", "bfs", lambda maze: 4 + len(maze.rows) / 10)
    assert failure is None


def test_a_time_out_is_shrunk_only_to_an_input_that_passes_the_full_limit():
    judge, failure = pretend("maze", "bfs", lambda maze: 3.0 ** (len(maze.rows) - 13))
    smallest = shrunk(judge, failure, Budget(10), lambda *_: None).trial
    assert (len(failure.given.rows), len(smallest.given.rows), smallest.verdict) == (20, 15, "time-out")


@pytest.mark.slow
def test_an_endless_mistake_is_named():
    judge, failure = pretend("shark", "moves-the-nine", lambda sea: 0.01)
    assert failure.wanted.output == right_answer(judge.task.problem, failure.given) == 44
    assert [cause.mistake for cause in likely_causes(judge, failure)] == ["moves-the-nine"]


@pytest.mark.slow
def test_slowness_on_a_large_input_is_not_called_a_flood():
    judge, failure = pretend("hide-and-seek", "dp", lambda chase: chase.k / 1000)
    assert (failure.verdict, likely_causes(judge, failure)) == ("time-out", [])
