"""The heatmap's rows: each is an input, with a job that tries every mistake on it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

from bfslab.edge_cases.cases import Case, cases_of, likeliest_exercise
from bfslab.model.exercises import text_of
from bfslab.model.setup import Setup
from bfslab.model.words import say
from solvers import read
from solvers.analysis.catching import Catcher, Verdict
from solvers.analysis.judging import Output
from solvers.analysis.keeping import KEEPS_VISITED, may_keep_visited
from solvers.analysis.recording import trace_of
from solvers.registry import task_named
from solvers.several import Cases, puzzles_in
from solvers.tracing.limits import Progress

Group = Literal["sample", "own", "mistake", "boundary"]


@dataclass(frozen=True)
class Row:
    group: Group
    task: str  # the exercise whose output is judged, or else the problem
    given: Any
    case: Case | None = None  # if it is one of ours

    def setup(self, case: int = 0) -> Setup:
        (problem, exercise), puzzle = task_named(self.task), puzzles_in(self.given)[case]
        return Setup(problem.name, puzzle, problem.default_for(puzzle), "", self.task if exercise else "")

    @property
    def text(self) -> str:
        problem, exercise = task_named(self.task)
        if exercise and len(puzzles_in(self.given)) > 1:
            return exercise.form.write(self.given).strip()
        return text_of(problem, exercise, self.given).strip()


@dataclass(frozen=True)
class RowResult:
    wanted: Output
    verdicts: Mapping[str, Verdict]
    step: int | str  # where its right run opens

    @property
    def caught(self) -> set[str]:
        return {name for name, verdict in self.verdicts.items() if verdict.is_caught}


def mistakes_of(task: str) -> tuple[str, ...]:
    """Those that show on some input of the task."""
    own = tuple(case.name for case in cases_of(task) if case.kind == "mistake")
    return (*own, KEEPS_VISITED) if may_keep_visited(*task_named(task)) else own


def told_of_mistake(task: str, name: str, part: Literal["name", "why"], language: str) -> str:
    if name == KEEPS_VISITED:
        return say(language, f"catches.keeping.{part}")
    case = next(case for case in cases_of(task) if (case.kind, case.name) == ("mistake", name))
    return case.say(language, part)


def row_of(group: Group, task: str, given: Any) -> Row:
    """With no exercise, an input is judged as our own cases are."""
    problem, exercise = task_named(task)
    exercise = exercise or likeliest_exercise(problem, given)
    return Row(group, exercise.name if exercise else task, given)


@cache
def our_rows(task: str) -> tuple[Row, ...]:
    """An input that was made for two mistakes stands once."""
    problem, exercise = task_named(task)
    sample = next(iter([exercise] if exercise else problem.exercises), None)
    rows = [row_of("sample", task, read(sample.name, sample.sample).given)] if sample else []
    seen = set()
    for case in reversed(cases_of(task)):  # a boundary has more to say
        rules = {
            name: value for name, value in problem.rules_of(case.setup.puzzle).items() if name != "order"
        }
        row = Row(case.kind, case.setup.task, problem.with_rules(case.setup.puzzle, rules), case)
        if (row.task, row.given) not in seen or case.kind == "boundary":
            seen.add((row.task, row.given))
            rows.insert(bool(sample), row)
    if may_keep_visited(problem, exercise):
        rows.insert(sum(row.group != "boundary" for row in rows), _given_twice(task, rows))
    return tuple(rows)


def _given_twice(task: str, rows: list[Row]) -> Row:
    """The shortest of our cases that shows a kept visited set when it follows itself."""
    shortest = sorted((row for row in rows if row.case), key=lambda row: len(row.text))
    twice = (Row("mistake", task, Cases((row.given, row.given))) for row in shortest)
    return next(
        row for row in twice if Catcher(*task_named(task), row.given).verdict(KEEPS_VISITED).is_caught
    )


def result_of(row: Row, mistakes: tuple[str, ...], progress: Progress | None = None) -> RowResult:
    catcher = Catcher(*task_named(row.task), row.given, progress)
    verdicts = {name: catcher.verdict(name) for name in mistakes}
    return RowResult(catcher.wanted.output, verdicts, _step_of(row))


def _step_of(row: Row) -> int | str:
    moment = row.case.choices if row.case and row.group == "boundary" else {}
    if "kind" not in moment:
        return "end"
    setup = row.setup()
    trace = trace_of(setup.problem, setup.puzzle, setup.solver)
    steps = trace.where(*(kind for kind in trace.kinds if kind.__name__ == moment["kind"]))
    if "value" in moment:
        steps = steps[trace.value[steps] == moment["value"]]
    return int(steps[0]) + 1
