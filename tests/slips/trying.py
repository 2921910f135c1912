"""Checks a slip as `check` does, but only once a few small cases have shown that it fails."""

from dataclasses import dataclass
from functools import cache
from itertools import islice
from random import Random
from tempfile import TemporaryDirectory

from bfslab.programs.checking import check
from bfslab.programs.hunt import SEED, Budget, fixed_cases
from bfslab.programs.judge import Judge
from bfslab.programs.report import as_json, as_paragraphs
from bfslab.programs.tasks import task_for
from solvers.messages import InputError
from tests.slips.making import Slip, drawn
from tests.slips.oracle import false_statements

_TIME_LIMIT = 1
_SMALL = 300  # letters of an input
_CASES = {"python": 60}  # and ten where each needs a process


@dataclass(frozen=True)
class Tried:
    slip: Slip
    told: dict  # as by `check --json`
    report: str
    false: list[str]

    @property
    def is_named(self):
        return self.slip.line in (self.told.get("difference") or {}).get("lines", ())


@cache
def small_cases(exercise):
    task = task_for(exercise)
    cases = [task.sample, *islice(task.inputs.random(Random(SEED)), 60), *fixed_cases(task)]
    most = len("999 999\n") if task.problem.name == "hide-and-seek" else _SMALL
    return [given for given in dict.fromkeys(cases) if len(task.input_of(given)) <= most]


def failure_of(judge, style):
    cases = small_cases(style.exercise)[: _CASES.get(style.language, 10)]
    return next((trial for trial in map(judge.trial, cases) if trial.failed), None)


def tried(slip):
    """None if it doesn't compile, or passes."""
    with TemporaryDirectory() as folder:
        try:
            if slip.style.language == "python":
                compile("\n".join(slip.lines), "", "exec")
            task, program = slip.style.built(slip.lines, folder)
        except (InputError, SyntaxError):
            return None
        if not failure_of(Judge(task, program, _TIME_LIMIT), slip.style):
            return None
        report = check(Judge(task, program, _TIME_LIMIT), SEED, Budget(seconds=60), lambda *_: None)
        told, words = as_json(report, "", "en"), "\n".join(as_paragraphs(report, "", "en"))
        if not report.counterexample:
            return Tried(slip, told, words, ["it passes, though it fails a small case"])
        return Tried(slip, told, words, [*false_statements(slip, told, folder)])


def failing(language, seed, count, is_wanted=lambda slip: True):
    return islice(filter(None, map(tried, filter(is_wanted, drawn(language, seed)))), count)
