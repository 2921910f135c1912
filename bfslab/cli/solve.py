"""`bfs-lab solve`: the judge's answer, or the answer with the work and the route as JSON."""

import argparse
import json
import sys
from typing import Any

from bfslab.cli.arguments import add_puzzle_arguments, known_solver, read_puzzle
from bfslab.cli.console import FINE, STEP_LIMIT_REACHED, print_note
from bfslab.model.words import explain, say
from solvers.analysis.judging import output_of, printed_by
from solvers.analysis.running import Outcome
from solvers.exercise import Exercise
from solvers.problem import Problem
from solvers.registry import task_named
from solvers.several import puzzles_in

EXAMPLE = "baekjoon-2178 input.txt"
_CRASHED = 1  # like a counterexample, this input shows that the program is wrong


def add_arguments(parser: argparse.ArgumentParser, language: str) -> None:
    parser.usage = "%(prog)s TASK [FILE] [options]"
    add_puzzle_arguments(parser, language)
    parser.add_argument("--program", metavar="SOURCE", help=say(language, "cli.check.program"))
    parser.add_argument("--json", action="store_true", help=say(language, "cli.solve.json"))


def run(arguments: argparse.Namespace, language: str) -> int:
    if arguments.program:
        return _run_program(arguments, language)
    problem, exercise = task_named(arguments.problem)
    solver = known_solver(problem, arguments.solver)  # a wrong name is reported before waiting for input
    reading = read_puzzle(arguments, language, every_case=True)
    default = problem.default_for(reading.puzzle)
    for puzzle in puzzles_in(reading.given):
        problem.require_fit(solver := solver or default, puzzle)
    if solver in problem.mistakes:
        print_note(say(language, "cli.solve.mistake", solver=solver))
    sys.set_int_max_str_digits(0)  # a count of routes may have thousands of digits
    outcome = (_print_json if arguments.json else _print_answer)(problem, exercise, reading.given, solver)
    if outcome.answer is None:
        key = "cli.solve.crashed" if outcome.crashed else "cli.solve.step_limit"
        print_note(say(language, key, solver=solver, steps=outcome.steps, default=default))
        return _CRASHED if outcome.crashed else STEP_LIMIT_REACHED
    if not reading.later and (note := problem.answer_note(reading, outcome.answer)):
        print_note(explain(note, language))
    return FINE


def _run_program(arguments: argparse.Namespace, language: str) -> int:
    """It prints what the program prints. What is wrong with that goes to standard error."""
    from bfslab.cli.programs import program_run
    from bfslab.programs.report import followed_as_paragraphs, run_as_json
    from bfslab.programs.story import note_on_case
    from bfslab.programs.terminal import printable

    run = program_run(arguments, lambda: read_puzzle(arguments, language, every_case=True).given)
    if arguments.json:
        print(json.dumps(run_as_json(run, language)))
    else:
        print(printable(run.output.rstrip()))
        for note in note_on_case(run.given, run.case):
            print_note(explain(note, language))
        for paragraph in followed_as_paragraphs(run, language):
            print_note(paragraph)
    return FINE if run.has_answer else _CRASHED if run.verdict == "crash" else STEP_LIMIT_REACHED


def _print_answer(problem: Problem[Any], exercise: Exercise[Any] | None, given: Any, solver: str) -> Outcome:
    printed = printed_by(problem, exercise, given, solver, _limit(problem, puzzles_in(given)[0], solver))
    if printed.output is not None:
        print(printed.output)
    return printed.outcome


def _print_json(problem: Problem[Any], exercise: Exercise[Any] | None, given: Any, solver: str) -> Outcome:
    cases = [_as_json(problem, exercise, each, solver) for each in puzzles_in(given)]
    results, outcomes = [result for result, _ in cases], [outcome for _, outcome in cases]
    failure, whole = next((each for each in outcomes if each.answer is None), None), results[0]
    if len(results) > 1:
        output = None if failure else "\n".join(each["output"] for each in results)
        whole = whole | {"output": output, "cases": results}
    print(json.dumps(whole))
    return failure or outcomes[0]


def _as_json(
    problem: Problem[Any], exercise: Exercise[Any] | None, puzzle: Any, solver: str
) -> tuple[dict[str, Any], Outcome]:
    # Only a trace needs NumPy, which takes longer to load than most answers take.
    from bfslab.problems import details_of
    from solvers.analysis.recording import peak_for, trace_of

    trace = trace_of(problem, puzzle, solver, _limit(problem, puzzle, solver))
    work, peak = trace.work(problem.solver(solver).counters), peak_for(problem, solver, trace)
    result = {"answer": trace.answer, "work": work, "peak": peak}
    details = details_of(problem, puzzle, solver, trace)
    if exercise:
        ended = trace.answer is not None
        details["output"] = (
            str(output_of(problem, exercise, puzzle, solver, trace.answer or 0)) if ended else None
        )
    return result | details, Outcome(trace.answer, len(trace) - (trace.answer is None), trace.crashed)


def _limit(problem: Problem[Any], puzzle: Any, solver: str) -> int | None:
    """The size limits bound a default solver's work, so it may always run to its answer."""
    return sys.maxsize if solver == problem.default_for(puzzle) else None
