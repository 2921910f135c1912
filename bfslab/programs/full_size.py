"""The end of a check: inputs at the judge's full size, and the least size at which one fails."""

import time
from collections.abc import Sequence

from bfslab.programs.hunt import SECONDS_TO_SHRINK, Budget, Shrunk, shrunk
from bfslab.programs.judge import RUNAWAYS, Judge, Trial
from bfslab.programs.size_notes import SizeNotes, described, kind_of, seconds_in, size_of
from bfslab.programs.tasks import Task
from solvers.analysis.full_size import Sized
from solvers.messages import Message, Reporter, message

_SMALL = 20  # a size; a fault that shows by then has hardly to do with room
_MOST_TO_CUT = 20_000  # letters; cuts of a larger input are too many to get anywhere

Climb = list[tuple[Sized, Trial]]


def within(budget: Budget, task: Task) -> list[Sized]:
    """Of a given number of cases they are a quarter at most, and then the last, which tell the most."""
    every = task.full_size
    return every[max(0, len(every) - budget.cases // 4) :] if budget.cases else every


def first_failing(judge: Judge, inputs: Sequence[Sized], progress: Reporter) -> Sized | None:
    for count, sized in enumerate(inputs):
        progress(count / len(inputs), message("check.progress.full_size", input=described(sized)))
        if _trial(judge, sized).failed:
            return sized
    return None


def _trial(judge: Judge, sized: Sized) -> Trial:
    return judge.trial(sized.given, is_large=True)


def climbed(judge: Judge, failing: Sized, progress: Reporter) -> Climb:
    """Ever larger inputs of the same kind. All pass but the last."""
    climb = []
    for sized in failing.ladder():
        progress(sized.size / failing.size, message("check.progress.sizing", size=size_of(sized)))
        climb.append((sized, trial := _trial(judge, sized)))
        if trial.failed:
            break
    return climb


def scaled_down(
    judge: Judge, first: Sized, climb: Climb, budget: Budget, progress: Reporter
) -> tuple[Shrunk, SizeNotes]:
    """A time-out is cut no further than its ladder goes: each try would cost a whole time limit."""
    passing, failing = _narrowed(judge, climb, progress)
    failure, sentences = _trial(judge, failing), []
    if passing:
        sizes = {"passing": size_of(passing), "failing": size_of(failing)}
        sentences.append(message("large.between", kind=kind_of(failing), **sizes))
    if failure.verdict == "time-out":
        limit = "large.asked_limit" if judge.asked_limit else "large.limit"
        sentences.append(message(limit, ours=seconds_in(failure.ours), limit=f"{failure.limit:g}"))
    elif passing and failure.verdict not in RUNAWAYS and failing.size > _SMALL:
        sentences.append(message("large.room", full=size_of(first)))
    smallest = Shrunk(failure, finished=False)
    if failure.verdict not in RUNAWAYS and len(judge.task.input_of(failure.given)) <= _MOST_TO_CUT:
        smallest = shrunk(judge, failure, budget, progress)
    is_uncut = smallest.trial.given == failure.given
    return smallest, SizeNotes(described(failing) if is_uncut else None, sentences=tuple(sentences))


def _narrowed(judge: Judge, climb: Climb, progress: Reporter) -> tuple[Sized | None, Sized]:
    """A size that passes and one that fails, as near as time allows."""
    (failing, failure), end = climb[-1], time.monotonic() + SECONDS_TO_SHRINK
    passing = climb[-2][0] if len(climb) > 1 else None
    while passing and failing.size - passing.size > 1 and failure.verdict not in RUNAWAYS:
        middle = failing.at((passing.size + failing.size) // 2)
        if middle.given is None or time.monotonic() > end:
            break
        progress(passing.size / failing.size, message("check.progress.sizing", size=size_of(middle)))
        if (trial := _trial(judge, middle)).failed:
            failing, failure = middle, trial
        else:
            passing = middle
    return passing, failing


def told_of_pass(judge: Judge, tried: Sequence[Sized]) -> list[Message]:
    if not tried:
        return [message("large.left_out" if judge.task.full_size else "large.none")]
    slowest = max((_trial(judge, sized) for sized in tried), key=lambda trial: trial.seconds)
    times = {"seconds": seconds_in(slowest.seconds), "limit": f"{slowest.limit:g}"}
    is_part = len(tried) < len(judge.task.full_size)
    return [
        message("large.tried", count=len(tried), inputs=[*map(described, tried)]),
        message("large.slowest", **times),
        *([message("large.some_left_out")] if is_part else []),
    ]
