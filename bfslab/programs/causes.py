"""Which classic mistakes behave as a program does."""

import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from math import prod
from random import Random
from statistics import fmean
from typing import Any

from bfslab.programs.following.needs import Pair, ruling_on
from bfslab.programs.following.program_run import ProgramRun
from bfslab.programs.following.search_tree import SearchTree, moves_in
from bfslab.programs.judge import RUNAWAYS, Judge, Trial
from bfslab.programs.slips import kept_between_cases, mixed_up_sides
from bfslab.programs.tasks import Task
from bfslab.programs.traits import TRAITS
from solvers.analysis.judging import printed_by
from solvers.analysis.running import generator_of, puzzle_for
from solvers.problem import Problem
from solvers.several import puzzles_in, with_each

_MOST_PLACES = 450  # a mistake's runs on larger boards take too long, and tell no more
_MOST_EVIDENCE = 25  # of passes, and of failures
_RANDOM_QUESTIONS = 18
_HURRY = 0.5
_MOST_STEPS = 50_000  # of a mistake's search
# Where the judge promises a route, a program that finds none prints its table's first value, or nothing.
_NOT_FOUND = (0, "", "None", "inf")
SECONDS = 10  # for all of it


@dataclass(frozen=True)
class Cause:
    mistake: str  # one of the problem's, or of SLIPS
    order: str  # of trying neighbors, under which the mistake gives the program's answers; or empty


class _OutOfTime(Exception):
    pass


class _Clock:
    def __init__(self) -> None:
        self.end = time.monotonic() + SECONDS

    def check(self, steps: int = 0) -> None:
        if time.monotonic() > self.end:
            raise _OutOfTime


def likely_causes(judge: Judge, failure: Trial, run: ProgramRun | None = None) -> list[Cause]:
    """What is kept between cases, or else classic mistakes, or else a mix-up of width and height."""
    if slip := kept_between_cases(judge, failure, run):
        return [Cause(slip, "")]
    if causes := _mistakes_alike(judge, failure, run):
        return causes
    return [Cause(slip, "")] if (slip := mixed_up_sides(judge, failure)) else []


def _mistakes_alike(judge: Judge, failure: Trial, run: ProgramRun | None) -> list[Cause]:
    """The mistakes that fail here as the program does, and best explain its other answers.

    If the run was followed, it must have their trait, and they must search as it does.
    When time is up, those found so far are given.
    """
    task, clock = judge.task, _Clock()
    scores: dict[str, tuple[float, Cause]] = {}
    evidence: list[Trial] = []
    with suppress(_OutOfTime):
        for cause in _candidates(task.problem, failure):
            is_sure = scores.get(cause.mistake, (0, cause))[0] == 1
            if is_sure or not _behaves_alike(task, cause, failure, clock):
                continue
            if not _searches_alike(task.problem, cause, failure, run):
                continue
            evidence = evidence or _evidence(judge, failure, clock)
            # A program may hold two mistakes, so half is enough. But among so many other orders, one may
            # come close by chance, so those have to fit exactly, and so has one with no trait to be seen.
            is_seen = run is None or cause.mistake in TRAITS
            enough = 0.5 if is_seen and cause.order == _orders(task.problem)[0] else 1
            if (score := _share_explained(task, cause, evidence, clock)) >= enough:
                scores[cause.mistake] = score, cause
    best = max((score for score, _ in scores.values()), default=1)
    return [scores[name][1] for name in task.problem.mistakes if name in scores and scores[name][0] == best]


def _candidates(problem: Problem[Any], failure: Trial) -> Iterator[Cause]:
    """Students try neighbors in any order, and some mistakes' answers depend on it."""
    fitting = [name for name in problem.mistakes if fits(problem, name, failure.given)]
    causes = (Cause(name, order) for order in _orders(problem) for name in fitting)
    return (cause for cause in causes if _is_small(failure.given) or _is_quick(problem, cause))


def _searches_alike(problem: Problem[Any], cause: Cause, failure: Trial, run: ProgramRun | None) -> bool:
    if run is None:
        # Any slow program runs out of time, so only a search that was seen to flood is said to.
        return problem.mistakes[cause.mistake].symptom != "flood" or failure.verdict == "memory-limit"
    if cause.mistake in TRAITS and not TRAITS[cause.mistake](run):
        return False
    if not run.moves:
        return cause.mistake in TRAITS
    puzzle = puzzle_for(problem, in_order(run.puzzle, cause), cause.mistake)
    tree = SearchTree([*moves_in(generator_of(problem, cause.mistake)(puzzle), _MOST_STEPS)], run.tree.ground)
    if not tree.entries or (tree.queued_again() and not run.tree.queued_again()):
        return False
    if not tree.is_in_turn and run.tree.is_in_turn:
        return False
    if failure.verdict != "wrong-answer":
        return True
    theirs = run.difference if run.search == "wrong" else None
    ours = ruling_on(Pair(tree, run.right, is_whole=True, printed=failure.answer)).witness
    if not (theirs and ours):
        # A program that runs no last search shows no last meal.
        return not theirs and (not ours or ours.kind.endswith("meal") or run.search == "unknown")
    return theirs.kind == ours.kind and (theirs.kind != "meal" or theirs.place == ours.place)


def _evidence(judge: Judge, failure: Trial, clock: _Clock) -> list[Trial]:
    """One answer can match by chance, so the program is tried on inputs that tell mistakes apart."""
    questions = [*judge.task.examples]
    if failure.verdict == "wrong-answer":
        questions += islice(filter(_is_small, judge.task.inputs.random(Random(0))), _RANDOM_QUESTIONS)
    for given in questions:
        if clock.end - time.monotonic() > SECONDS / 2:  # the other half is for comparing
            judge.trial(given, _HURRY)
    tried = dict.fromkeys([failure.given, *questions, *judge.trials])
    return [judge.trials[given] for given in tried if given in judge.trials and _is_small(given)]


def _orders(problem: Problem[Any]) -> tuple[str, ...]:
    return problem.orders or ("",)


def fits(problem: Problem[Any], mistake: str, given: Any) -> bool:
    return not any(problem.unfit(mistake, puzzle) for puzzle in puzzles_in(given))


def in_order(given: Any, cause: Cause) -> Any:
    return with_each(lambda puzzle: replace(puzzle, order=cause.order), given) if cause.order else given


def _is_small(given: Any) -> bool:
    return all(prod(puzzle.shape) <= _MOST_PLACES for puzzle in puzzles_in(given))


def _is_quick(problem: Problem[Any], cause: Cause) -> bool:
    """On a large input any slow program times out, so that is no sign of a runaway mistake."""
    is_runaway = problem.mistakes[cause.mistake].symptom not in ("answer", "crash")
    return cause.order == _orders(problem)[0] and not is_runaway


def _share_explained(task: Task, cause: Cause, evidence: Sequence[Trial], clock: _Clock) -> float:
    """The share of failures that the mistake repeats, or 0 if it fails where the program passes."""
    passes = [trial for trial in evidence if not trial.failed][:_MOST_EVIDENCE]
    failures = [trial for trial in evidence if trial.failed][:_MOST_EVIDENCE]
    if not all(_behaves_alike(task, cause, trial, clock) for trial in passes):
        return 0
    return fmean([_behaves_alike(task, cause, trial, clock) for trial in failures] or [1])


def _behaves_alike(task: Task, cause: Cause, trial: Trial, clock: _Clock) -> bool:
    clock.check()
    problem, given = task.problem, in_order(trial.given, cause)
    printed = printed_by(problem, task.exercise, given, cause.mistake, progress=clock.check)
    if printed.outcome.crashed:
        return trial.verdict == "crash"
    if printed.output is not None:
        if trial.wanted.accepts(printed.output):
            return not trial.failed
        return printed.output == trial.answer or (printed.output == -1 and trial.answer in _NOT_FOUND)
    # Our step limit stops a wasteful run long before a real program would be out of time.
    may_finish = problem.mistakes[cause.mistake].symptom != "endless"
    return trial.verdict in RUNAWAYS or (may_finish and not trial.failed)
