"""An exercise's words, and a board as its judge's text."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from bfslab.model.words import say
from solvers.exercise import ONE_CASE, Exercise
from solvers.messages import InputError, Message, message
from solvers.problem import Problem, Reading
from solvers.reading import read
from solvers.registry import exercise_of
from solvers.text.decoding import plain_text


def exercise_title(name: str, language: str) -> str:
    return " · ".join(say(language, f"exercise.{name}.{part}") for part in ("judge", "name"))


def beyond(exercise: Exercise[Any]) -> Message:
    parts = {part: message(f"exercise.{exercise.name}.{part}") for part in ("judge", "limits")}
    return message("exercises.beyond", **parts)


def exercise_of_cases(problem: Problem[Any], text: str | bytes) -> str:
    """The exercise of several cases whose format a text has to the letter, if there is one."""
    for exercise in (each for each in problem.exercises if each.form.cases != ONE_CASE):
        with suppress(InputError):
            read(exercise.name, text)
            return exercise.name
    return ""


def text_of(problem: Problem[Any], exercise: Exercise[Any] | None, puzzle: Any) -> str:
    """In the judge's format, unless that has no way to write this board."""
    return exercise.form.write(puzzle) if exercise and exercise.form.holds(puzzle) else problem.write(puzzle)


def whole_text_of(problem: Problem[Any], exercise: Exercise[Any] | None, puzzle: Any) -> str:
    """In the judge's format only if that loses nothing, not even where a graph's vertices stand."""
    text = text_of(problem, exercise, puzzle)
    if exercise and exercise.form.holds(puzzle):
        whole = problem.with_rules(exercise.form.read(text), problem.rules_of(puzzle)) == puzzle
        return text if whole else problem.write(puzzle)
    return text


def reading_of(
    problem: Problem[Any], name: str, text: str | bytes, options: Mapping[str, str]
) -> Reading[Any]:
    """What `whole_text_of` wrote, under the named exercise or none. Raises InputError."""
    if not name:
        return read(problem.name, text, **options)
    exercise = exercise_of(problem, name)
    try:
        return read(exercise.name, text, **options)
    except InputError:
        # A board that the judge's format can't hold is in the problem's own, letter for letter.
        with suppress(InputError):
            own = read(problem.name, text, **problem.rules_for(exercise, options))
            if problem.write(own.puzzle).strip() == plain_text(text).strip():
                return own
        raise
