"""Jobs for a comparison: the work of each solver, and where a mistake first matters."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import takewhile
from typing import Any

from bfslab.model.workspace import Workspace
from bfslab.problems import view_of
from solvers.analysis.breaking import breaking_input
from solvers.analysis.difference import Difference, first_difference
from solvers.analysis.recording import peak_for, trace_of
from solvers.messages import InputError, message
from solvers.registry import problem_named, task_named
from solvers.tracing.limits import Progress


def work_of(problem_name: str, puzzle: Any, solver: str, progress: Progress | None = None) -> dict[str, Any]:
    """The figures of a run, under the names that a scene has for them."""
    problem = problem_named(problem_name)
    trace = trace_of(problem, puzzle, solver, progress=progress)
    work, measures = (
        trace.work(problem.solver(solver).counters),
        view_of(problem_name).measures(puzzle, trace),
    )
    peak = peak_for(problem, solver, trace)
    return {"answer": trace.answer, "cut": trace.cut, "work": work, "measures": measures, "peak": peak}


def work_by_size(
    problem_name: str, rules: Mapping[str, str], progress: Progress | None = None
) -> dict[str, tuple[int, ...]]:
    """For each solver that fits the rules, its first counter on the typical puzzle of each size."""
    problem = problem_named(problem_name)
    if not problem.sized:
        return {}
    puzzles = [problem.with_rules(problem.sized(size), rules) for size in problem.sizes]

    def counts(name: str) -> tuple[int, ...]:
        """A line ends where the step limit would make it untrue."""
        runs = (work_of(problem_name, puzzle, name, progress) for puzzle in puzzles)
        whole = takewhile(lambda run: not run["cut"], runs)
        return tuple(run["work"][problem.solvers[name].counters[0]] for run in whole)

    return {name: counts(name) for name in problem.fitting(puzzles[-1])}


def difference_of(
    problem_name: str, puzzle: Any, mistake: str, progress: Progress | None = None
) -> Difference | None:
    problem = problem_named(problem_name)
    right = trace_of(problem, puzzle, problem.mistakes[mistake].solver, progress=progress)
    return first_difference(problem, right, trace_of(problem, puzzle, mistake, progress=progress), mistake)


def input_that_breaks(task: str, mistake: str, seed: int, progress: Progress | None = None) -> Any:
    problem, exercise = task_named(task)
    return breaking_input(problem, mistake, seed, progress, exercise)


def take_breaking_input(workspace: Workspace, puzzle: Any) -> None:
    """Put what `input_that_breaks` has found on the board. Raises InputError if that is nothing."""
    setup = workspace.setup
    if puzzle is None and setup.exercise:
        raise InputError("edge.none_within", judge=message(f"exercise.{setup.task}.judge"))
    if puzzle is None:
        raise InputError("breaking.none")
    workspace.change(replace(setup, puzzle=puzzle))  # with the order of neighbors that it was found under
    workspace.put(puzzle, "difference")
    same_rules = setup.problem.rules_of(puzzle) == setup.problem.rules_of(setup.puzzle)
    workspace.notes = (message("breaking.found" if same_rules else "breaking.found_with_rules"),)
