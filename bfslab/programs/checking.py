"""A whole check: find a failure, shrink it, follow the search on it, and name its likely cause."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from bfslab.programs.causes import Cause, likely_causes
from bfslab.programs.debugging import prints_debugging
from bfslab.programs.following.follower import Follower
from bfslab.programs.following.program_run import MOST_TEXT, ProgramRun
from bfslab.programs.full_size import climbed, first_failing, scaled_down, told_of_pass, within
from bfslab.programs.hunt import Budget, Shrunk, first_failure, never_works, shrunk
from bfslab.programs.judge import Judge
from bfslab.programs.size_notes import SizeNotes
from bfslab.programs.timing.slowness import with_slowness
from solvers.messages import Message, Reporter, message


@dataclass(frozen=True)
class Report:
    judge: Judge
    follower: Follower  # it can be used again, with the probes that it has made
    seed: int
    cases: int  # run up to the first failure, which is counted
    counterexample: Shrunk | None = None
    causes: Sequence[Cause] = ()
    never_works: bool = False
    run: ProgramRun | None = None  # on the counterexample, if the program has a source
    case: int = 0  # the counterexample's one to look at
    size_notes: SizeNotes = field(default_factory=SizeNotes)
    is_after_debugging: bool = False
    passed: Sequence[Message] = ()  # what a pass has tried at full size


def check(judge: Judge, seed: int, budget: Budget, progress: Reporter) -> Report:
    follower = Follower(judge)
    # With no number of cases to share, a program that fails sooner need not wait for these to be made.
    counted = [sized.given for sized in within(budget, judge.task)] if budget.cases else []
    failure, climb, notes = first_failure(judge, seed, budget, progress, counted), [], SizeNotes()
    if failure:
        cases, is_broken = len(judge.trials), never_works(judge, failure)
        smallest = Shrunk(failure, finished=True) if is_broken else shrunk(judge, failure, budget, progress)
        if judge.program.source and not is_broken:
            progress(1, message("check.progress.following"))
            smallest = replace(smallest, trial=follower.clearest(smallest.trial))
    else:
        first = first_failing(judge, largest := within(budget, judge.task), progress)
        cases, is_broken = len(judge.trials), False
        if not first:
            return Report(judge, follower, seed, cases, passed=told_of_pass(judge, largest))
        climb = climbed(judge, first, progress)
        smallest, notes = scaled_down(judge, first, climb, budget, progress)
    trial, run = smallest.trial, None
    if source := judge.program.source:
        progress(1, message("check.progress.following"))
        if len(judge.task.input_of(trial.given)) <= MOST_TEXT:
            run = follower.run_on(trial.given)
        else:
            printed = trial.execution.output, trial.execution.errors
            run = ProgramRun(judge.task, trial.given, source, trial.verdict, *printed, unfollowed="large")
    progress(1, message("check.progress.matching"))
    is_form = prints_debugging(judge, trial)
    causes = [] if is_broken or is_form or notes.described else likely_causes(judge, trial, run)
    if trial.verdict == "time-out":
        progress(1, message("check.progress.timing"))
        notes = with_slowness(notes, judge, trial, climb)
    run = run and replace(run, causes=tuple(cause.mistake for cause in causes), size_notes=notes)
    case = run.case if run else judge.case_to_show(trial)
    return Report(judge, follower, seed, cases, smallest, causes, is_broken, run, case, notes, is_form)
