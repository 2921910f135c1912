"""Classic slips that are no change in one search, and so show only in how a program's runs differ."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, islice, pairwise, zip_longest
from random import Random
from typing import Any

from bfslab.programs.following.program_run import ProgramRun
from bfslab.programs.judge import Judge, Trial
from solvers.analysis.keeping import KEEPS_VISITED, printed_keeping_visited
from solvers.exercise import lines
from solvers.several import Cases, first_cases, puzzles_in
from solvers.space import Cells, CellsWithState

_HURRY = 1
_PUZZLES = 4  # each is given twice in a row, and after the one before
_SQUARES, _OBLONGS, _FAILED_OBLONGS = 20, 10, 3
_LEAST_SIDE = 3  # on a thinner board, many other faults show
_NOT_FOUND = (None, "0", "-1", "None", "IMPOSSIBLE")  # what a search that can't go on may print


def kept_between_cases(judge: Judge, failure: Trial, run: ProgramRun | None) -> str:
    """The slip, if the case that fails passes alone."""
    case = judge.case_to_show(failure)
    if not case or judge.trial(puzzles_in(failure.given)[case]).failed:
        return ""
    if run and run.unfollowed == "leftovers":
        return "keeps-queue"
    if failure.verdict != "wrong-answer":
        return "keeps-something"
    puzzles = [*islice(judge.task.puzzles.random(Random(0)), _PUZZLES)]
    twice = [judge.trial(Cases((each, each)), _HURRY) for each in puzzles]
    others = [judge.trial(Cases(pair), _HURRY) for pair in pairwise(puzzles)]
    first = judge.trial(first_cases(failure.given, case + 1))
    if all(len(_lines_of(trial)) < 2 for trial in (first, *twice, *others)):
        return ""  # it answers one case, or prints all on one line
    if all(map(_prints_sums, (first, *twice, *others))):
        return "keeps-count"
    # What another case finds marked depends on the order of neighbors, and on how the marks are stored.
    if judge.task.problem.keeping and all(_keeps_marks(judge, trial) for trial in (first, *twice)):
        return KEEPS_VISITED
    return "keeps-something"


def _lines_of(trial: Trial) -> list[str]:
    return [] if trial.answer is None else str(trial.answer).splitlines()


def _prints_sums(trial: Trial) -> bool:
    counts = [output for output in trial.wanted.outputs if isinstance(output, int)]
    return len(counts) == len(trial.wanted.outputs) and trial.answer == lines(*accumulate(counts))


def _keeps_marks(judge: Judge, trial: Trial) -> bool:
    kept = printed_keeping_visited(judge.task.problem, judge.task.exercise, trial.given)
    return all(
        ours == theirs or (ours == "-1" and theirs in _NOT_FOUND)
        for ours, theirs in zip_longest(str(kept).split("\n"), _lines_of(trial))
    )


def mixed_up_sides(judge: Judge, failure: Trial) -> str:
    """The slip, if it fails only on boards that are not square, and on those often."""
    puzzle = puzzles_in(failure.given)[0]
    is_grid = judge.task.problem.has_board and isinstance(puzzle.space, Cells | CellsWithState)
    if not is_grid or failure.verdict not in ("wrong-answer", "crash"):
        return ""
    if any(trial.failed and _are_square(puzzles_in(given)) for given, trial in judge.trials.items()):
        return ""
    squares = [*islice(_boards(judge, are_square=True), _SQUARES)]
    if len(squares) < _SQUARES or any(judge.trial(each, _HURRY).failed for each in squares):
        return ""
    trials = (judge.trial(each, _HURRY) for each in islice(_boards(judge, are_square=False), _OBLONGS))
    failures = islice((each for each in trials if each.verdict in ("wrong-answer", "crash")), _FAILED_OBLONGS)
    return "swaps-sides" if len([*failures]) == _FAILED_OBLONGS else ""


def _are_square(puzzles: Sequence[Any]) -> bool:
    return all(len({*puzzle.shape}) == 1 for puzzle in puzzles)


def _boards(judge: Judge, are_square: bool) -> Iterator[Any]:
    boards = islice(judge.task.puzzles.random(Random(0)), 50 * _SQUARES)
    return (each for each in boards if min(each.shape) >= _LEAST_SIDE and _are_square([each]) == are_square)
