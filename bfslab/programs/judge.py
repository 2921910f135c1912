"""Runs a program on inputs and judges what it prints."""

import re
import time
from bisect import bisect_left
from dataclasses import dataclass, field
from math import ceil
from typing import Any, Literal

from bfslab.programs.execution import Execution, Limit, Program
from bfslab.programs.tasks import Task
from solvers.analysis.judging import Output, Wanted
from solvers.several import first_cases, puzzles_in

Verdict = Literal["pass", "wrong-answer", "crash"] | Limit
RUNAWAYS = ("time-out", "memory-limit")
TIME_LIMIT = 5  # seconds for one case at least, unless a limit is asked for
_LEAST_FOR_CPP = 2  # on a large case, where a slow method in C++ can be as quick as a right one in Python
# A program may take so many times as long as our plain solution, which is in Python.
_TIMES_OURS = {"python": 20, "javascript": 10, "java": 8, "cpp": 3}
_COST_OF_STEPS = 4  # a solver that yields them takes at least so many times as long as a plain one
_FIRST_START_UP = 3.0  # seconds allowed until a run has shown how long the program takes to start
_OUT_OF_MEMORY = re.compile("MemoryError|bad_alloc|heap out of memory")  # Python and Java, C++, Node.js


@dataclass(frozen=True)
class Trial:
    given: Any
    wanted: Wanted
    answer: Output | None  # None unless the program ended well
    verdict: Verdict
    execution: Execution
    limit: float = TIME_LIMIT
    ours: float = 0  # the seconds that our own solution took

    @property
    def seconds(self) -> float:
        return self.execution.worked or self.execution.seconds

    @property
    def failed(self) -> bool:
        return self.verdict != "pass"

    def fails_like(self, other: "Trial") -> bool:
        return self.verdict == other.verdict or (self.verdict in RUNAWAYS and other.verdict in RUNAWAYS)


@dataclass
class Judge:
    task: Task
    program: Program
    asked_limit: float | None = None  # the seconds for every case, whatever its size
    trials: dict[Any, Trial] = field(default_factory=dict)  # by what was given
    quickest: float | None = None  # of its runs so far, in seconds; 0 for a program that needs no start-up

    @property
    def time_limit(self) -> float:
        """For a small case."""
        return self.asked_limit or TIME_LIMIT

    @property
    def start_up(self) -> float:
        """The seconds that a run is allowed on top of its limit."""
        return _FIRST_START_UP if self.quickest is None else 2 * self.quickest

    def trial(self, given: Any, hurry: float | None = None, is_large: bool = False) -> Trial:
        """`hurry` is a shorter time limit. A time-out under it proves nothing, and is not kept."""
        if given in self.trials:
            return self.trials[given]
        began = time.process_time()
        wanted = (plain := self.task.plainly_wanted(given)) or self.task.wanted(given)
        ours = time.process_time() - began
        full_limit = self._limit(ours if plain else ours / _COST_OF_STEPS, is_large)
        limit = min(full_limit, hurry or full_limit)
        execution = self.program.run(self.task.input_of(given), limit + self.start_up)
        if not execution.stopped_by:
            self.quickest = min(execution.seconds, self.quickest or execution.seconds)
        trial = Trial(given, wanted, *judged(self.task, wanted, execution), execution, limit, ours)
        if trial.verdict != "time-out" or limit == full_limit:
            self.trials[given] = trial
        return trial

    def _limit(self, plain_seconds: float, is_large: bool) -> float:
        language = self.task.language
        least = _LEAST_FOR_CPP if is_large and language == "cpp" else TIME_LIMIT
        return self.asked_limit or max(
            least, ceil(_TIMES_OURS.get(language, _TIMES_OURS["python"]) * plain_seconds)
        )

    def case_to_show(self, trial: Trial) -> int:
        """The case by which a run has failed as it does, found by runs on fewer. Of a pass, the first."""

        def has_failed_by(case: int) -> bool:
            return self.trial(first_cases(trial.given, case + 1)).fails_like(trial)

        earlier = range(len(puzzles_in(trial.given)) - 1 if trial.failed else 0)
        return bisect_left(earlier, True, key=has_failed_by)


def failure_of(execution: Execution) -> Verdict | None:
    """How it has failed, whatever it was to print."""
    if execution.stopped_by or execution.status == 0:
        return execution.stopped_by
    return "memory-limit" if _OUT_OF_MEMORY.search(execution.errors) else "crash"


def judged(task: Task, wanted: Wanted, execution: Execution) -> tuple[Output | None, Verdict]:
    if failure := failure_of(execution):
        return None, failure
    answer = task.answer_in(execution.output, wanted.output)
    return answer, "pass" if wanted.accepts(answer) else "wrong-answer"
