"""A whole check: find a failure, shrink it, follow the search on it, and name its likely cause."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bfslab.programs.causes import Cause, likely_causes
from bfslab.programs.following.follower import Follower
from bfslab.programs.following.program_run import ProgramRun
from bfslab.programs.hunt import Budget, Shrunk, first_failure, never_works, shrunk
from bfslab.programs.judge import Judge
from solvers.messages import Reporter, message


@dataclass(frozen=True)
class Report:
    judge: Judge
    seed: int
    cases: int  # run up to the first failure, which is counted
    counterexample: Shrunk | None = None
    causes: Sequence[Cause] = ()
    never_works: bool = False
    run: ProgramRun | None = None  # on the counterexample, if the program has a source
    case: int = 0  # the counterexample's one to look at


def check(
    judge: Judge, seed: int, budget: Budget, progress: Reporter, follower: Follower | None = None
) -> Report:
    """Give a follower if it is to be used again, for the probes that it has made."""
    failure = first_failure(judge, seed, budget, progress)
    cases = len(judge.trials)
    if failure is None:
        return Report(judge, seed, cases)
    is_broken = never_works(judge, failure)
    smallest = Shrunk(failure, finished=True) if is_broken else shrunk(judge, failure, budget, progress)
    trial, run = smallest.trial, None
    if judge.program.source:
        progress(1, message("check.progress.following"))
        run = (follower or Follower(judge)).run_on(trial.given)
    progress(1, message("check.progress.matching"))
    is_form = judge.task.is_after_debugging(trial.execution.output, trial.wanted)
    causes = [] if is_broken or is_form else likely_causes(judge, trial, run)
    run = run and replace(run, causes=tuple(cause.mistake for cause in causes))
    return Report(judge, seed, cases, smallest, causes, is_broken, run, judge.case_to_show(trial))
