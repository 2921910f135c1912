"""Measures a program that has run out of time."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from bfslab.programs.full_size import Climb
from bfslab.programs.judge import Judge, Trial
from bfslab.programs.size_notes import Rung, SizeNotes, kind_of, size_of
from bfslab.programs.timing.profile import TimedCopy
from bfslab.programs.timing.spending import Sample, where_it_went
from solvers.analysis.full_size import Sized
from solvers.messages import Message, message

_HURRY = 1  # seconds for a rung, where the time-out itself was on another kind of input
_MOST_RUNGS = 5
_LEAST_SECONDS = 1.5  # of the timed copy
_MOST_STRETCH = 4  # of those, on a busy machine
_SAMPLE_SIZES = range(12, 40)  # large enough for counts to differ, and small enough to end


def with_slowness(notes: SizeNotes, judge: Judge, failure: Trial, climb: Climb) -> SizeNotes:
    """`climb` is the ladder that led to the failure, if one did."""
    climb = climb or _first_slow_ladder(judge, failure)
    growth = tuple(_rung(*each) for each in climb[-_MOST_RUNGS:])
    told = [*_profiled(judge, failure, climb)]
    sentences = (*notes.sentences, *_steepest(growth), *(sentence for sentence, _ in told))
    lines = tuple(dict.fromkeys(line for _, line in told if line))
    if len(growth) > 1:
        notes = replace(notes, growth_title=message("slow.growth", kind=kind_of(climb[0][0])), growth=growth)
    return replace(notes, sentences=sentences, lines=lines)


def _rung(sized: Sized, trial: Trial) -> Rung:
    stopped = trial.verdict == "time-out"
    return Rung(size_of(sized), trial.limit if stopped else trial.seconds, trial.ours, stopped)


def _first_slow_ladder(judge: Judge, failure: Trial) -> Climb:
    """Only up to about the failure's size: beyond it, a time-out may have another cause."""
    complexity = judge.task.inputs.complexity
    for largest in judge.task.full_size:
        climb = []
        for sized in largest.ladder():
            if complexity(sized.given)[0] > 2 * complexity(failure.given)[0]:
                break
            climb.append((sized, trial := judge.trial(sized.given, _HURRY)))
            if trial.verdict == "time-out":
                return climb
            if trial.failed:
                return []
    return []


def _steepest(growth: Sequence[Rung]) -> Iterator[Message]:
    """Of the steps that are long enough to measure."""
    steps = [(a, b) for a, b in pairwise(growth) if b.seconds >= 0.3 and a.seconds > 0]
    for small, large in sorted(steps, key=lambda step: step[1].seconds / step[0].seconds)[-1:]:
        if (times := int(large.seconds / small.seconds)) > 4:
            key = "slow.steep_stopped" if large.stopped else "slow.steep"
            yield message(key, small=small.label, large=large.label, times=times)


def _profiled(judge: Judge, failure: Trial, climb: Climb) -> Iterator[tuple[Message, int]]:
    if not (source := judge.program.source):
        return
    stretch = min(_MOST_STRETCH, failure.execution.seconds / failure.seconds)
    copy, task = TimedCopy(judge.program, source, (_LEAST_SECONDS + 3 * failure.ours) * stretch), judge.task

    def sample() -> Sample | None:
        small = (sized for sized, trial in climb if sized.size in _SAMPLE_SIZES and not trial.failed)
        sized = next(small, None)
        profile = sized and copy.profile(task.input_of(sized.given))
        return (profile, sized.given, size_of(sized)) if sized and profile and profile.is_whole else None

    if profile := copy.profile(task.input_of(failure.given)):
        yield from where_it_went(profile, task, failure.given, sample)
