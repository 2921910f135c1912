"""Listens to a program, on a few lopsided boards first and then on any puzzle."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from random import Random
from typing import Any

from bfslab.programs.execution import Execution
from bfslab.programs.following.events import MOST_EVENTS, POPS, Event, Window, events_in
from bfslab.programs.following.ground import Ground
from bfslab.programs.following.moves import Move, Unclear, moves_of
from bfslab.programs.following.needs import pushes_goal
from bfslab.programs.following.place_formats import best_format
from bfslab.programs.following.program_run import ProgramRun
from bfslab.programs.following.queues import streams_in
from bfslab.programs.judge import RUNAWAYS, Judge, Trial
from bfslab.programs.tasks import Task
from solvers.analysis.running import outcome_of
from solvers.several import Cases, first_cases

_HURRY = 1.5  # seconds, for a run that may never end
_PROBE_STEPS = range(60, 900)
_PROBE_LETTERS = 40_000  # of what is heard
_OTHER_PLANS = ("start", "gives_up")  # a program that is right despite these has a plan of its own


@dataclass(frozen=True)
class _Heard:
    puzzle: Any
    execution: Execution
    events: list[Event]
    is_whole: bool


class Follower:
    """Needs a judge whose program has a source."""

    def __init__(self, judge: Judge) -> None:
        self.judge, self.task = judge, judge.task

    def run_on(self, given: Any) -> ProgramRun:
        """The verdict and the output are those of a plain run. Of several cases, one is followed."""
        trial, source = self.judge.trial(given), self.judge.program.source
        assert source
        plain, case = trial.execution, self.judge.case_to_show(trial)
        run = ProgramRun(
            self.task, given, source, trial.verdict, plain.output, plain.errors, files=plain.files, case=case
        )
        if not self.task.problem.has_board:
            return replace(run, unfollowed="unclear")
        seconds, so_far = (
            _HURRY if trial.verdict in RUNAWAYS else self.judge.time_limit,
            first_cases(given, case + 1),
        )
        heard = self._heard(so_far, seconds)
        if trial.verdict == "crash" and source.name not in plain.errors:
            run = replace(run, errors=plain.errors + heard.execution.errors)
        if not _is_same(self.judge.trial(so_far), heard.execution):
            return replace(run, unfollowed="changed")
        # The case begins where a run on those before it ends.
        before = self._heard(first_cases(given, case), seconds) if case else None
        if before and not (before.is_whole and heard.execution.heard.startswith(before.execution.heard)):
            return replace(run, unfollowed="case")
        own = heard.events[len(before.events) :] if before else heard.events
        return self._followed(run, replace(heard, puzzle=run.puzzle, events=own))

    def _heard(self, puzzle: Any, seconds: float, most_letters: int | None = None) -> _Heard:
        execution = self.judge.program.run(
            self.task.input_of(puzzle), seconds + self.judge.start_up, listening=Window()
        )
        events = events_in(execution.heard[:most_letters])
        is_whole = not execution.stopped_by and len(events) == execution.heard.count("\n") < MOST_EVENTS
        return _Heard(puzzle, execution, events, is_whole)

    @cached_property
    def _probes(self) -> list[_Heard]:
        return [self._heard(puzzle, _HURRY, _PROBE_LETTERS) for puzzle in _probe_puzzles(self.task)]

    def _followed(self, run: ProgramRun, heard: _Heard) -> ProgramRun:
        runs = [*self._probes, heard]
        grounds = [Ground(self.task.problem, each.puzzle) for each in runs]
        streams = streams_in([each.events for each in runs])
        searches = [found for stream in streams if (found := best_format(stream, grounds))]
        if not searches:
            if run.verdict == "crash":
                return replace(run, unfollowed="early")
            has_queue = any(event.sign in POPS for each in runs for event in each.events)
            return replace(run, unfollowed="unclear" if has_queue else "no_queue")
        try:
            moves: list[tuple[Move, ...]] = [
                tuple(moves_of(searches, grounds, index)) for index in range(len(runs))
            ]
        except Unclear:
            return replace(run, unfollowed="unclear")
        lines = range(1, run.source.text.count("\n") + 2)
        if not moves[-1] or not all(
            grounds[-1].can_show(move.place) and move.line in lines for move in moves[-1]
        ):
            absent = "not_in_case" if isinstance(run.given, Cases) else "not_here"
            return replace(run, unfollowed="unclear" if moves[-1] else absent)
        tried = [
            replace(run, given=each.puzzle, case=0, moves=own, is_whole=each.is_whole, verdict="pass")
            for each, own in zip(runs, moves, strict=True)
        ]
        pushes = any(pushes_goal(each.tree) for each in tried)
        passed = [each for each, probe in zip(tried, self._probes, strict=False) if self._is_right(probe)]
        run = replace(run, enters_walls=any(each.tree.goes_on_from_a_wall for each in tried))
        findings = [replace(each, pushes_goal=pushes).wrong_step for each in passed]
        is_unusual = any(finding and finding.kind in _OTHER_PLANS for finding in findings)
        return replace(
            run, moves=moves[-1], is_whole=heard.is_whole, pushes_goal=pushes, is_unusual=is_unusual
        )

    def _is_right(self, heard: _Heard) -> bool:
        return self.task.is_right(heard.execution.output, self.task.wanted(heard.puzzle))


def _is_same(plain: Trial, listening: Execution) -> bool:
    """Listening changes nothing, but a program that reads memory that isn't its own may tell."""
    if plain.execution.stopped_by or listening.stopped_by:
        return True
    ended_alike = bool(listening.status) == bool(plain.execution.status)
    return ended_alike and (bool(listening.status) or listening.output == plain.execution.output)


def _probe_puzzles(task: Task) -> list[Any]:
    """Long enough to show a search. A square board with no walls can't tell a row from a column."""
    problem = task.problem

    def is_telling(puzzle: Any) -> bool:
        outcome = outcome_of(problem, puzzle, problem.default_for(puzzle), _PROBE_STEPS.stop)
        return outcome.steps in _PROBE_STEPS and (outcome.answer or 0) > 1

    telling = islice(filter(is_telling, islice(task.puzzles.random(Random(0)), 200)), 6)
    return [first_cases(task.sample, 1), *sorted(telling, key=lambda puzzle: len(set(puzzle.shape)) == 1)[:2]]
