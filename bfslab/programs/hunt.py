"""Looks for an input that a program fails on, and shrinks it."""

import time
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from random import Random
from typing import Any

from bfslab.programs.judge import RUNAWAYS, Judge, Trial
from bfslab.programs.tasks import Task
from solvers.analysis.counterexamples import shrinking
from solvers.messages import Reporter, message

SEED = 0  # unless another is asked for
LEAST_RANDOM = 10
SECONDS_TO_SHRINK = 20  # at least
_HURRY = 0.4  # seconds; a small input that takes longer is most likely still hanging


@dataclass(frozen=True)
class Budget:
    seconds: float = 10
    cases: int | None = None  # if given, it decides in place of the seconds


@dataclass(frozen=True)
class Shrunk:
    trial: Trial
    finished: bool  # False if a smaller input may have been within reach


def fixed_cases(task: Task) -> list[Any]:
    """The smallest come first, since the first failure is the one to shrink."""
    inputs = task.inputs
    return sorted(
        dict.fromkeys([*inputs.boundaries.values(), *task.examples, *inputs.extremes]), key=inputs.complexity
    )


def first_failure(
    judge: Judge, seed: int, budget: Budget, progress: Reporter, later: Sequence[Any] = ()
) -> Trial | None:
    """However slow the program is, the clock cuts short neither the fixed cases nor the first random ones.

    The cases that are to come `later` count toward a given number.
    """
    fixed, began = [given for given in fixed_cases(judge.task) if given not in later], time.monotonic()
    if cases := budget.cases and budget.cases - len(later):
        del fixed[cases - min(LEAST_RANDOM, (cases + 2) // 4) :]
    drawn = judge.task.inputs.random(Random(seed))
    random = (each for each in drawn if each not in judge.trials and each not in later)
    for count, given in enumerate(chain(fixed, random)):
        by_clock = min((time.monotonic() - began) / budget.seconds, count / (len(fixed) + LEAST_RANDOM))
        done = count / cases if cases else by_clock
        if done >= 1:
            break
        progress(done, message("check.progress.testing", count=count))
        if (trial := judge.trial(given)).failed:
            return trial
    return None


def shrunk(judge: Judge, failure: Trial, budget: Budget, progress: Reporter) -> Shrunk:
    """The simplest input found on which the program fails in the same way."""
    seconds, began = max(SECONDS_TO_SHRINK, budget.seconds), time.monotonic()
    hurry = _HURRY + (0 if failure.verdict in RUNAWAYS else 3 * failure.execution.seconds)
    inputs, found = judge.task.inputs, [failure.given]

    def spent() -> bool:
        done = (time.monotonic() - began) / seconds
        progress(done, message("check.progress.shrinking", count=len(found) - 1))
        return done >= 1

    def fails(given: Any, hurry: float | None = None) -> bool:
        return judge.trial(given, hurry).fails_like(failure)

    found += shrinking(inputs, found[-1], lambda given: fails(given, hurry), spent)
    finished = not spent()
    if fails(found[-1]):
        return Shrunk(judge.trial(found[-1]), finished)
    # Only a failure under the full time limit is reported, and a program that is merely slow has now
    # passed. Go back to the last real failure, and shrink it no further than to the size that passed.
    first_pass = bisect_left(found, True, 1, len(found) - 1, key=lambda given: not fails(given))
    too_small = inputs.complexity(found[first_pass])
    del found[first_pass:]
    found += shrinking(
        inputs, found[-1], lambda each: inputs.complexity(each) > too_small and fails(each), spent
    )
    return Shrunk(judge.trial(found[-1]), finished=False)


def never_works(judge: Judge, failure: Trial) -> bool:
    """Whether it crashes on other inputs too and has yet to print anything, as when it doesn't compile."""
    others = (judge.trial(given, _HURRY) for given in fixed_cases(judge.task)[::4])
    return all(
        trial.verdict == "crash" and not trial.execution.output
        for trial in chain([failure], list(judge.trials.values()), others)
    )
