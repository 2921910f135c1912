"""Listens to a program, on a few lopsided boards first and then on any input."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import islice
from math import prod
from random import Random
from typing import Any

from bfslab.programs.debugging import prints_debugging
from bfslab.programs.following.concluding import finding_of
from bfslab.programs.following.endings import is_same
from bfslab.programs.following.hearing import Hearing
from bfslab.programs.following.inquiry import Inquiry
from bfslab.programs.following.place_formats import PlaceFormat
from bfslab.programs.following.program_run import ProgramRun
from bfslab.programs.following.reading import Reading, events_in
from bfslab.programs.following.record import Record
from bfslab.programs.following.trimming import trimmed
from bfslab.programs.heard.events import POPS, Window
from bfslab.programs.judge import RUNAWAYS, Judge, Trial, judged
from solvers.analysis.counterexamples import shrinking
from solvers.analysis.running import outcome_of
from solvers.several import Cases, first_cases, puzzles_in

_HURRY = 1.5  # seconds, for a run that may never end
_PROBE_STEPS = range(60, 900)
_PROBE = Window(most=2500, each=1000)
_LONG = 1_000_000  # events of a run that has shown nothing in its first ones
_CLOSE_UP = 3000  # events from the witness on
_MORE_FAILURES, _MOST_PLACES = 3, 450
_SECONDS_TO_SHRINK = 5


class Follower:
    """Needs a judge whose program has a source."""

    def __init__(self, judge: Judge) -> None:
        self.judge, self.task = judge, judge.task
        self._heard: dict[tuple[Any, Window], Hearing] = {}
        self._inquiries: dict[Any, tuple[Inquiry, Reading]] = {}
        self._forms: set[PlaceFormat] = set()  # those that have made a search

    def run_on(self, given: Any, case: int | None = None) -> ProgramRun:
        """The verdict and the output are those of a plain run. By default, the failing case is followed."""
        trial, source = self.judge.trial(given), self.judge.program.source
        assert source
        plain, failing = trial.execution, self.judge.case_to_show(trial)
        case = case if case is not None and case in range(len(puzzles_in(given))) else failing
        run = ProgramRun(
            self.task, given, source, trial.verdict, plain.output, plain.errors, files=plain.files, case=case
        )
        run = replace(run, is_after_debugging=prints_debugging(self.judge, trial))
        if run.too_large:
            return replace(run, unfollowed="large")
        so_far = first_cases(given, case + 1)
        heard = self._hear(so_far, self._window).trial.execution
        if trial.verdict == "crash" and source.name not in plain.errors:
            run = replace(run, errors=plain.errors + heard.errors)
        if not is_same(self.judge.trial(so_far).execution, heard):
            return replace(run, unfollowed="changed")
        if case and self._beginning_of(so_far, self._window) is None:
            return replace(run, unfollowed="case")
        inquiry, reading = self.inquiry_on(so_far)
        run = _with_search(run, inquiry, reading)
        if trial.failed and (case == failing or inquiry.witness):
            run = replace(run, finding=finding_of(inquiry, run, self._close_up(so_far, inquiry)))
        return trimmed(run)

    def clearest(self, failure: Trial) -> Trial:
        """The smallest failure may hide the fault in a search. Then this finds a small one that shows it."""
        if failure.verdict != "wrong-answer" or not _is_small(failure.given):
            return failure
        inquiry, inputs = self.inquiry_on(failure.given)[0], self.task.inputs

        def clarity(hearing: Hearing) -> int:
            return 2 if inquiry.ruling(hearing).witness else bool(hearing.moves and hearing.tree.pops)

        alike = [each for each in inquiry.others if each.trial.fails_like(failure)]
        best = max(map(clarity, alike), default=0)
        if best <= clarity(inquiry.hearing) or prints_debugging(self.judge, failure):
            return failure
        shown = [each.trial.given for each in alike if clarity(each) == best]

        def shows(given: Any) -> bool:
            fails = self.judge.trial(given, _HURRY).fails_like(failure)
            return fails and clarity(self._read(self._hear(given, self._window)).hearings[0]) >= best

        found, end = [min(shown, key=inputs.complexity)], time.monotonic() + _SECONDS_TO_SHRINK
        found += shrinking(inputs, found[0], shows, lambda: time.monotonic() > end)
        clearer = self.judge.trial(found[-1])
        return clearer if clearer.fails_like(failure) else failure

    def inquiry_on(self, given: Any) -> tuple[Inquiry, Reading]:
        """More is heard only as long as nothing is found: more inputs, and then more of this run."""
        if given not in self._inquiries:
            trial = self.judge.trial(given)
            inquiry, reading = self._inquire(given, self._window)
            if trial.failed and trial.verdict not in RUNAWAYS and not inquiry.witness and reading.searches:
                hearing = inquiry.hearing
                is_known = hearing.record.is_whole or inquiry.ruling(hearing).is_certified
                if hearing.has_answer and not is_known:
                    inquiry, reading = self._inquire(given, self._window._replace(most=_LONG))
                elif trial.verdict == "wrong-answer":
                    inquiry, reading = self._inquire(given, self._window, [*self._more_inputs(trial)])
            self._inquiries[given] = inquiry, reading
        return self._inquiries[given]

    def _inquire(self, given: Any, window: Window, more: Sequence[Any] = ()) -> tuple[Inquiry, Reading]:
        others = [self._hear(each, _PROBE._replace(kept=window.kept), _HURRY) for each in more]
        reading = self._read(self._own_case(given, window), *others)
        return Inquiry(reading.hearings[0], reading.hearings[1:], reading.outline), reading

    def _read(self, *hearings: Hearing) -> Reading:
        reading = Reading([*hearings, *self._probes], self._forms)
        self._forms |= {form for _, form in reading.searches}
        return reading

    def _more_inputs(self, failure: Trial) -> Iterator[Any]:
        """Some that it has failed, from small to large, and some new ones."""
        trials = [
            each for each in self.judge.trials.values() if each.fails_like(failure) and each is not failure
        ]
        small = [each.given for each in trials if _is_small(each.given)]
        small.sort(key=self.task.inputs.complexity)
        yield from small[::-1][:: len(small) // _MORE_FAILURES + 1]
        yield from self._telling[2:5]

    def _close_up(self, given: Any, inquiry: Inquiry) -> Hearing | None:
        """The run once more, if the witness lies past the details that were heard."""
        hearing, witness = inquiry.hearing, inquiry.witness
        if not (witness and hearing.has_answer and hearing.record.details):
            return None
        pops = (move for move in hearing.moves[witness.row :: -1] if move.sign in POPS)
        if (pop := next(pops, None)) is None or hearing.record.has_details(pop.at):
            return None
        first = max(hearing.record.count_before(pop.at) - 10, 0)
        again = self._own_case(given, self._window._replace(most=first + _CLOSE_UP, first=first))
        close = self._read(again).hearings[0]
        return close if len(close.moves) >= min(witness.row + 1, len(hearing.moves)) else None

    def _own_case(self, given: Any, window: Window) -> Hearing:
        """Of its last case alone."""
        hearing = self._hear(given, window)
        if begin := len(puzzles_in(given)) > 1 and self._beginning_of(given, window):
            hearing.record.begin = begin
        return hearing

    def _beginning_of(self, given: Any, window: Window) -> int | None:
        """The last case begins where a run on those before it ends. None if the runs begin differently."""
        before = self._hear(first_cases(given, len(puzzles_in(given)) - 1), window)
        earlier, marks = _marks(before.record, window), _marks(self._hear(given, window).record, window)
        is_alike = [mark[1:] for mark in marks[: len(earlier)]] == [mark[1:] for mark in earlier]
        if not (before.is_whole and is_alike):
            return None
        return marks[len(earlier) - 1][0] + 1 if earlier else 0

    def _hear(self, given: Any, window: Window, seconds: float | None = None) -> Hearing:
        if (given, window) not in self._heard:
            program = self.judge.program
            seconds = seconds or (
                _HURRY if self.judge.trial(given).verdict in RUNAWAYS else 2 * self.judge.time_limit
            )
            execution = program.run(self.task.input_of(given), seconds + self.judge.start_up, window)
            wanted, record = self.task.wanted(given), Record(execution.heard, program.sites, window)
            trial = Trial(given, wanted, *judged(self.task, wanted, execution), execution)
            assert program.source
            self._heard[given, window] = Hearing(
                self.task, program.source, puzzles_in(given)[-1], trial, record
            )
        return self._heard[given, window]

    @cached_property
    def _telling(self) -> list[Any]:
        """Long enough to show a search. A square board with no walls can't tell a row from a column."""
        problem = self.task.problem

        def is_telling(puzzle: Any) -> bool:
            outcome = outcome_of(problem, puzzle, problem.default_for(puzzle), _PROBE_STEPS.stop)
            return outcome.steps in _PROBE_STEPS and (outcome.answer or 0) > 1

        telling = islice(filter(is_telling, islice(self.task.puzzles.random(Random(0)), 200)), 6)
        return sorted(telling, key=lambda puzzle: len(set(puzzle.shape)) == 1)

    @cached_property
    def _probes(self) -> list[Hearing]:
        puzzles = [first_cases(self.task.sample, 1), *self._telling[:2]]
        return [self._hear(puzzle, _PROBE, _HURRY) for puzzle in puzzles]

    @cached_property
    def _window(self) -> Window:
        """It keeps the sites that stand for a queue's events."""
        return Window(kept=events_in([each.record for each in self._probes])[1])


def _with_search(run: ProgramRun, inquiry: Inquiry, reading: Reading) -> ProgramRun:
    hearing = inquiry.hearing
    if hearing.moves:
        is_all_calls = all(move.at in hearing.calls for move in hearing.moves)
        return replace(
            run,
            moves=tuple(move._replace(at=0) for move in hearing.moves),
            is_whole=hearing.record.is_whole and not hearing.trial.execution.stopped_by,
            others=tuple(each.tree for each in inquiry.others),
            table=inquiry.table,
            table_search=inquiry.search_looked_at,
            recursion=next(iter(hearing.calls.values())) if is_all_calls else "",
        )
    if raw := reading.raw(0):
        is_left = run.case and reading.begins_with_leftovers(0)
        return replace(run, unfollowed="leftovers" if is_left else "unclear", raw=raw)
    if run.verdict == "crash":
        return replace(run, unfollowed="early")
    if reading.searches or reading.outline.pops or reading.outline.spreads:
        return replace(run, unfollowed="not_in_case" if isinstance(run.given, Cases) else "not_here")
    return replace(run, unfollowed="no_queue")


def _marks(record: Record, window: Window) -> list[tuple[Any, ...]]:
    """What is heard of the searches, each with its time first."""
    details = [(each.at, each.number, each.value) for site in window.kept for each in record.by_site[site]]
    return sorted([*((each.at, each.sign, each.line, each.numbers) for each in record.events), *details])


def _is_small(puzzle: Any) -> bool:
    if isinstance(puzzle, Cases):
        return False
    return len(puzzle.shape) < 2 or min(puzzle.shape) == 1 or prod(puzzle.shape) <= _MOST_PLACES
