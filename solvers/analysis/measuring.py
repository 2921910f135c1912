"""What one cell of a map shows, from whole runs of the real generators."""

from collections import Counter
from dataclasses import dataclass
from enum import IntEnum
from itertools import islice
from math import prod
from typing import Any, NamedTuple

from solvers.analysis.floods import floods_for_good
from solvers.analysis.running import Outcome, generator_of, outcome_of
from solvers.family import Figure, Sweep
from solvers.problem import Problem
from solvers.steps import Cell, Pop, Step
from solvers.tracing.limits import STEP_LIMIT, Progress

_STEPS_TO_SET_UP, _PLACES_IN_A_STEP = 30, 100  # about what a run costs before its first step
_STEPS_TO_RECORD = 600  # the same for a trace, whose steps then cost double
_VAST = 10**15
_BATCH = 4096  # steps between two reports of progress


class CellKind(IntEnum):
    """assets/player/maps/looks.js has them in the same order."""

    NOT_RUN = 0
    NO_INPUT = 1
    VALUE = 2
    NO_ROUTE = 3  # the answer is -1
    CUT = 4  # stopped at a step limit, so that nothing is known
    SAME = 5  # as the right solver, or as the unchanged board
    ROUTE = 6  # a route where the right solver, or the unchanged board, has none
    CRASH = 7
    RUNAWAY = 8  # stopped too, but known not to end in a judge's time
    VAST = 9  # a count of routes with more digits than a browser's numbers hold


class Result(NamedTuple):
    """`value` gives the color. `answer` is the run's, and `against` the one that it is compared with.

    Of many random puzzles, `value` is the percentage that expose a mistake, `answer` their number,
    and `against` the number tried.
    """

    kind: CellKind
    value: int | None = None
    answer: int | None = None
    against: int | None = None


# The kinds of cell in which a mistake fails.
EXPOSING = frozenset(CellKind) - {CellKind.NOT_RUN, CellKind.NO_INPUT, CellKind.CUT, CellKind.SAME}


@dataclass
class Meter:
    """Measures runs, and counts their work in steps, which is the same on any machine."""

    problem: Problem[Any]
    progress: Progress | None = None
    spent: int = 0

    def answer(self, puzzle: Any) -> Result:
        answer = self._outcome(puzzle, self.problem.default_for(puzzle)).answer
        return Result(CellKind.CUT) if answer is None else _plain(answer)

    def change(self, puzzle: Any, before: Result) -> Result:
        after = self.answer(puzzle)
        if after.answer is None or before.answer is None:
            return Result(CellKind.CUT)
        return _compared(after.answer, before.answer)._replace(value=after.answer)

    def work(self, puzzle: Any, solver: str) -> Result:
        counter = self.problem.solvers[solver].counters[0]
        return self.figure(
            puzzle, lambda _, steps: sum(steps[kind] for kind in steps if counter in kind.counts), solver
        )

    def peak(self, puzzle: Any, solver: str) -> Result:
        # Only a trace needs NumPy, which takes a worker longer to load than most parts of a map take.
        from solvers.analysis.recording import peak_for, trace_of

        self._set_up(puzzle)
        trace = trace_of(self.problem, puzzle, solver, progress=self._report)
        self.spend(_STEPS_TO_RECORD + 2 * len(trace))
        if trace.answer is None:
            return Result(CellKind.CUT)
        return Result(CellKind.VALUE, peak_for(self.problem, solver, trace), trace.answer)

    def figure(self, puzzle: Any, figure: Figure, solver: str = "") -> Result:
        answers: list[int] = []

        def run() -> Any:
            answers.append((yield from generator_of(self.problem, name)(puzzle)))

        name = solver or self.problem.default_for(puzzle)
        limit = self.problem.solver(name).step_limit or STEP_LIMIT
        steps, kinds, last = islice(run(), limit + 1), Counter[type[Step]](), Step()
        self._set_up(puzzle)
        while batch := [*islice(steps, _BATCH)]:
            kinds.update(map(type, batch))
            last = batch[-1]
            self.spend(len(batch))
        if not answers:
            return Result(CellKind.CUT)
        value = figure(self.problem.further_answers(puzzle, last), kinds)
        return Result(CellKind.VALUE, value, answers[0]) if value < _VAST else Result(CellKind.VAST)

    def mistake(self, puzzle: Any, name: str) -> Result:
        """By how much it is wrong, or for a wasteful one how many more steps it takes."""
        mistake = self.problem.mistakes[name]
        right = self._outcome(puzzle, mistake.solver)
        if right.answer is None:
            return Result(CellKind.CUT)
        if mistake.symptom == "flood":
            self.spend(3 * right.steps)
            if floods_for_good(self.problem, puzzle, mistake.solver):
                return Result(CellKind.RUNAWAY, against=right.answer)
        wrong = self._outcome(puzzle, name)
        if wrong.answer is None:
            hopeless = mistake.symptom in ("endless", "waste") and wrong.steps > right.steps
            kind = CellKind.CRASH if wrong.crashed else CellKind.RUNAWAY if hopeless else CellKind.CUT
            return Result(kind, against=right.answer)
        if mistake.symptom == "waste":
            extra = max(wrong.steps - right.steps, 0)
            return Result(CellKind.VALUE if extra else CellKind.SAME, extra, wrong.steps, right.steps)
        part = -1 if wrong.answer == right.answer else 0
        return _compared(wrong.answers[part], right.answers[part])

    def exposes(self, puzzle: Any, name: str) -> bool:
        return not self.problem.unfit(name, puzzle) and self.mistake(puzzle, name).kind in EXPOSING

    def hiding(self, puzzles: list[Any], name: str) -> Result:
        count = sum(self.exposes(puzzle, name) for puzzle in puzzles)
        return Result(
            CellKind.VALUE if count else CellKind.SAME, round(100 * count / len(puzzles)), count, len(puzzles)
        )

    def sweep(self, sweep: Sweep[Any], cells: list[Cell]) -> dict[Cell, Result]:
        """The answers for these cells. The search stops once it has them all."""
        run = generator_of(self.problem, self.problem.default_for(sweep.puzzle))(sweep.puzzle)
        steps, left, found = islice(run, STEP_LIMIT), set(cells), {}
        self._set_up(sweep.puzzle)
        while left and (batch := [*islice(steps, _BATCH // 16)]):
            for step in batch:
                if isinstance(step, Pop) and (cell := sweep.cell_of(step.cell)) in left:
                    left.remove(cell)
                    found[cell] = _plain(step.distance)
            self.spend(len(batch))
        return found | dict.fromkeys(left, Result(CellKind.CUT) if next(run, None) else _plain(-1))

    def _outcome(self, puzzle: Any, solver: str) -> Outcome:
        self._set_up(puzzle)
        outcome = outcome_of(self.problem, puzzle, solver, progress=self._report)
        self.spend(outcome.steps)
        return outcome

    def _set_up(self, puzzle: Any) -> None:
        self.spend(_STEPS_TO_SET_UP + prod(puzzle.shape) // _PLACES_IN_A_STEP)

    def spend(self, steps: int) -> None:
        self.spent += steps
        self._report(0)

    def _report(self, steps: int) -> None:
        if self.progress:
            self.progress(self.spent + steps)


def _plain(answer: int) -> Result:
    return Result(CellKind.NO_ROUTE if answer == -1 else CellKind.VALUE, answer, answer)


def _compared(answer: int, against: int) -> Result:
    if max(answer, against) >= _VAST:
        return Result(CellKind.SAME if answer == against else CellKind.VAST)
    if answer == against:
        return Result(CellKind.SAME, 0, answer, against)
    if -1 in (answer, against):
        return Result(CellKind.NO_ROUTE if answer == -1 else CellKind.ROUTE, None, answer, against)
    return Result(CellKind.VALUE, answer - against, answer, against)
