"""A whole check: find a failure, shrink it, follow the search on it, and name its likely cause."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from bfslab.programs.causes import Cause, likely_causes
from bfslab.programs.debugging import prints_debugging
from bfslab.programs.following.follower import Follower
from bfslab.programs.following.program_run import MOST_TEXT, ProgramRun
from bfslab.programs.full_size import climbed, first_failing, scaled_down, told_of_pass, within
from bfslab.programs.hunt import Budget, Shrunk, first_failure, never_works, shrunk
from bfslab.programs.judge import Judge, Trial
from bfslab.programs.size_notes import SizeNotes
from bfslab.programs.timing.slowness import with_slowness
from solvers.messages import Message, Reporter, message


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
    size_notes: SizeNotes = field(default_factory=SizeNotes)
    passed: Sequence[Message] = ()  # what a pass has tried at full size
    is_after_debugging: bool = False


def check(
    judge: Judge, seed: int, budget: Budget, progress: Reporter, follower: Follower | None = None
) -> Report:
    """Give a follower if it is to be used again, for the probes that it has made."""
    follower = follower or (Follower(judge) if judge.program.source else None)
    # With no number of cases to share, a program that fails sooner need not wait for these to be made.
    counted = [sized.given for sized in within(budget, judge.task)] if budget.cases else []
    failure, climb, notes = first_failure(judge, seed, budget, progress, counted), [], SizeNotes()
    if failure:
        cases, is_broken = len(judge.trials), never_works(judge, failure)
        smallest = Shrunk(failure, finished=True) if is_broken else shrunk(judge, failure, budget, progress)
        if follower and not is_broken:
            progress(1, message("check.progress.following"))
            smallest = replace(smallest, trial=follower.clearest(smallest.trial))
    else:
        first = first_failing(judge, largest := within(budget, judge.task), progress)
        cases, is_broken = len(judge.trials), False
        if not first:
            return Report(judge, seed, cases, passed=told_of_pass(judge, largest))
        smallest, notes = scaled_down(
            judge, first, climb := climbed(judge, first, progress), budget, progress
        )
    trial, run = smallest.trial, _followed(judge, smallest.trial, follower, progress)
    progress(1, message("check.progress.matching"))
    is_form = prints_debugging(judge, trial)
    causes = [] if is_broken or is_form or notes.described else likely_causes(judge, trial, run)
    if trial.verdict == "time-out":
        progress(1, message("check.progress.timing"))
        notes = with_slowness(notes, judge, trial, climb)
    run = run and replace(run, causes=tuple(cause.mistake for cause in causes), size_notes=notes)
    case = run.case if run else judge.case_to_show(trial)
    return Report(
        judge, seed, cases, smallest, causes, is_broken, run, case, notes, is_after_debugging=is_form
    )


def _followed(judge: Judge, trial: Trial, follower: Follower | None, progress: Reporter) -> ProgramRun | None:
    task, source, ended = judge.task, judge.program.source, trial.execution
    if not (source and follower):
        return None
    if len(task.input_of(trial.given)) > MOST_TEXT:
        return ProgramRun(
            task, trial.given, source, trial.verdict, ended.output, ended.errors, unfollowed="large"
        )
    progress(1, message("check.progress.following"))
    return follower.run_on(trial.given)
