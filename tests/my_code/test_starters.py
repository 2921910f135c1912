"""Every starting point is a whole program for its judge, and does what its name says."""

import io
import sys

import pytest

from bfslab.model.words import LANGUAGES
from bfslab.my_code import starters
from bfslab.my_code.starters import has_programs, mistakes_of, program, right_solver, skeleton
from bfslab.programs.execution import Execution
from bfslab.programs.harness import run_python
from bfslab.programs.hunt import Budget, first_failure, fixed_cases
from bfslab.programs.judge import Judge
from bfslab.programs.tasks import task_for
from solvers.analysis.judging import printed_by
from solvers.registry import exercises
from solvers.several import puzzles_in, with_each
from solvers.tracing.source import Source

WITH_PROGRAMS = [*filter(has_programs, exercises())]
MISTAKES = [(name, mistake) for name in WITH_PROGRAMS for mistake in mistakes_of(name)]


class Here:
    """Runs our own texts in this process, which is much quicker. They must end."""

    def __init__(self, name, text, monkeypatch):
        self.source, self.monkeypatch = Source("my_code.py", text), monkeypatch
        self.judge = Judge(task_for(name, self.source), self, 5)

    def run(self, text, time_limit, listening=False):
        output, task, depth = io.StringIO(), self.judge.task, sys.getrecursionlimit()
        with self.monkeypatch.context() as patch:
            for name, stream in {
                "stdin": io.StringIO(text),
                "stdout": output,
                "stderr": io.StringIO(),
            }.items():
                patch.setattr(sys, name, stream)
            patch.setitem(sys.modules, "__main__", sys.modules["__main__"])
            status = run_python.run(self.source.text, self.source.name, **task.call)
        sys.setrecursionlimit(depth)
        return Execution(status, None, output.getvalue(), "", 0)


@pytest.mark.parametrize("name", exercises())
def test_the_skeleton_reads_the_sample_and_our_solver_answers_it(name, monkeypatch):
    for language in LANGUAGES:
        judge = Here(name, skeleton(name, language), monkeypatch).judge
        task = judge.task
        assert task.function == task.exercise.function
        assert str(judge.trial(task.sample).answer).split() == ["0"] * len(puzzles_in(task.sample))
        titles = [each["title"] for each in starters.starters(name, language)]
        assert len(set(titles)) == len(titles) >= 1 + has_programs(name)
    assert not has_programs(name) or (
        Here(name, program(name, right_solver(name)), monkeypatch).judge.trial(task_for(name).sample).verdict
        == "pass"
    )


@pytest.mark.slow
@pytest.mark.parametrize("name", WITH_PROGRAMS)
def test_our_solver_passes_the_check(name, monkeypatch):
    judge = Here(name, program(name, right_solver(name)), monkeypatch).judge
    budget = Budget(1, cases=len(fixed_cases(judge.task)) + 30)
    assert first_failure(judge, 0, budget, lambda *_: None) is None


def shows_at_once(name, mistake):
    """The others run away, on some case."""
    return exercises()[name][0].mistakes[mistake].symptom in ("answer", "crash") or name == "baekjoon-2667"


@pytest.mark.slow
@pytest.mark.parametrize(("name", "mistake"), [pair for pair in MISTAKES if shows_at_once(*pair)])
def test_a_mistake_fails_as_it_does_in_the_player(name, mistake, monkeypatch):
    judge = Here(name, program(name, mistake), monkeypatch).judge
    problem, exercise = exercises()[name]
    failure = first_failure(judge, 0, Budget(1, cases=300), lambda *_: None)
    rules = {**exercise.rules, **problem.mistakes[mistake].rules}
    given = with_each(lambda puzzle: problem.with_rules(puzzle, rules), failure.given)
    assert failure.answer == printed_by(problem, exercise, given, mistake).output
