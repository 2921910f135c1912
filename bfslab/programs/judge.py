"""Runs a program on inputs and judges what it prints."""

import re
from bisect import bisect_left
from dataclasses import dataclass, field
from typing import Any, Literal

from bfslab.programs.execution import Execution, Limit, Program
from bfslab.programs.tasks import Task
from solvers.analysis.judging import Output, Wanted
from solvers.several import first_cases, puzzles_in

Verdict = Literal["pass", "wrong-answer", "crash"] | Limit
RUNAWAYS = ("time-out", "memory-limit")
TIME_LIMIT = 5  # seconds for one case, unless another limit is asked for
_FIRST_START_UP = 3.0  # seconds allowed until a run has shown how long the program takes to start
_OUT_OF_MEMORY = re.compile("MemoryError|bad_alloc|heap out of memory")  # Python and Java, C++, Node.js


@dataclass(frozen=True)
class Trial:
    given: Any
    wanted: Wanted
    answer: Output | None  # None unless the program ended well
    verdict: Verdict
    execution: Execution

    @property
    def failed(self) -> bool:
        return self.verdict != "pass"

    def fails_like(self, other: "Trial") -> bool:
        return self.verdict == other.verdict or (self.verdict in RUNAWAYS and other.verdict in RUNAWAYS)


@dataclass
class Judge:
    task: Task
    program: Program
    time_limit: float = TIME_LIMIT
    trials: dict[Any, Trial] = field(default_factory=dict)  # by what was given
    quickest: float | None = None  # of its runs so far, in seconds; 0 for a program that needs no start-up

    @property
    def start_up(self) -> float:
        """The seconds that a run is allowed on top of its limit."""
        return _FIRST_START_UP if self.quickest is None else 2 * self.quickest

    def trial(self, given: Any, hurry: float | None = None) -> Trial:
        """`hurry` is a shorter time limit. A time-out under it proves nothing, and is not kept."""
        if given in self.trials:
            return self.trials[given]
        limit = min(self.time_limit, hurry or self.time_limit)
        execution = self.program.run(self.task.input_of(given), limit + self.start_up)
        if not execution.stopped_by:
            self.quickest = min(execution.seconds, self.quickest or execution.seconds)
        trial = _judged(self.task, given, execution)
        if trial.verdict != "time-out" or limit == self.time_limit:
            self.trials[given] = trial
        return trial

    def case_to_show(self, trial: Trial) -> int:
        """The case by which a run has failed as it does, found by runs on fewer. Of a pass, the first."""

        def has_failed_by(case: int) -> bool:
            return self.trial(first_cases(trial.given, case + 1)).fails_like(trial)

        earlier = range(len(puzzles_in(trial.given)) - 1 if trial.failed else 0)
        return bisect_left(earlier, True, key=has_failed_by)


def _judged(task: Task, given: Any, execution: Execution) -> Trial:
    wanted = task.wanted(given)
    if execution.stopped_by:
        return Trial(given, wanted, None, execution.stopped_by, execution)
    if execution.status != 0:
        verdict: Verdict = "memory-limit" if _OUT_OF_MEMORY.search(execution.errors) else "crash"
        return Trial(given, wanted, None, verdict, execution)
    answer = task.answer_in(execution.output, wanted.output)
    return Trial(given, wanted, answer, "pass" if wanted.accepts(answer) else "wrong-answer", execution)
