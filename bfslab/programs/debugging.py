"""Whether a wrong answer is only a matter of debugging prints."""

from itertools import islice
from random import Random

from bfslab.programs.judge import Judge, Trial

_DRAWN, _PROBES, _MOST_MISSES = 30, 5, 1
_HURRY = 1.5  # seconds


def prints_debugging(judge: Judge, trial: Trial) -> bool:
    """One output may end in the answer by chance, as another task's does. So others must end in theirs."""
    task = judge.task

    def ends_right(each: Trial) -> bool:
        return each.verdict == "wrong-answer" and task.is_after_debugging(each.execution.output, each.wanted)

    if not ends_right(trial):
        return False
    drawn = (task.sample, *islice(task.inputs.random(Random(0)), _DRAWN))
    by_answer = {str(task.wanted(given).output): given for given in drawn[::-1]}
    probes = [judge.trial(given, _HURRY) for given in [*by_answer.values()][:_PROBES]]
    misses = sum(each.failed and not ends_right(each) for each in probes)
    return misses <= _MOST_MISSES * (len(probes) == _PROBES)  # it may have a rare bug too
