"""The chosen exercise, as the player states it."""

from typing import Any

from bfslab.model.exercises import beyond, exercise_title
from bfslab.model.setup import Setup
from bfslab.model.words import explain, say
from bfslab.payload.fetcher import Fetcher
from bfslab.payload.scenes import PackedScene
from solvers.analysis.judging import Output, output_of, wanted_for
from solvers.registry import exercise_of, problem_named
from solvers.tracing.limits import Progress


def exercise_part(setup: Setup, language: str, wanted: Output | None) -> dict[str, Any] | None:
    if not (exercise := setup.exercise):
        return None
    parts = ("judge", "task", "input", "output", "limits")
    is_legal = setup.problem.is_legal(exercise, setup.puzzle)
    return {
        **{part: say(language, f"exercise.{exercise.name}.{part}") for part in parts},
        "title": exercise_title(exercise.name, language),
        "url": exercise.url,
        "wanted": None if wanted is None else str(wanted),
        "beyond": "" if is_legal else explain(beyond(exercise), language),
    }


def wanted_output(setup: Setup, fetcher: Fetcher, scenes: list[PackedScene]) -> Output | None:
    """What the judge wants printed, once that is known. None too for a board that it has no way to give."""
    problem, exercise, puzzle = setup.problem, setup.exercise, setup.puzzle
    if not exercise or not exercise.form.holds(puzzle):
        return None
    default = problem.default_for(puzzle)
    if default in setup.solvers and not exercise.reports:  # a large board is not searched twice
        scene = next((scene for scene in scenes if scene["solver"] == default), None)
        if not scene or scene.get("partial"):
            return None
        if scene["answer"] is not None:
            return output_of(problem, exercise, puzzle, default, scene["answer"])
    output: Output | None = fetcher.run("output", _right_output, setup, exercise.name)
    return output


def _right_output(problem_name: str, puzzle: Any, name: str, progress: Progress | None = None) -> Output:
    problem = problem_named(problem_name)
    return wanted_for(problem, exercise_of(problem, name), puzzle, progress).output
