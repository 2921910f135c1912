"""The one way in for pasted text, files, links and the command line."""

from collections.abc import Mapping
from dataclasses import replace
from math import prod
from typing import Any

from solvers.exercise import ONE_CASE, Exercise
from solvers.messages import InputError, message
from solvers.problem import AmbiguousInput, CaseChoice, Problem, Reading
from solvers.registry import problems, task_named
from solvers.several import puzzles_in
from solvers.text.cases import other_task
from solvers.text.decoding import MAX_BYTES, plain_text
from solvers.text.spans import shown

__all__ = ["JUDGES_ROOM", "MAX_BYTES", "read", "read_at_full_size", "require_playable"]

JUDGES_ROOM = 16  # times the usual limits on a text; 100 cases of a million cells need it
_LONGEST_RETRIED = 1_100_000  # characters; past that, a quick refusal matters more
_NUMBERS_AS_CELLS = ("shark", "graph")
_FEWEST_TELLING_CELLS = 4  # a digit or two can be read as almost anything


def read(problem: str, data: str | bytes, **options: str) -> Reading[Any]:
    """The puzzle in a text or a file's bytes. Options are for reading, or are rules. Raises InputError.

    With an exercise's name in place of a problem's, only that judge's format is read.
    """
    wanted, exercise = task_named(problem)
    if exercise:
        reading = _read_strictly(wanted, exercise, data, options, room=1)
        require_playable(wanted, reading.puzzle)
        return reading
    _check_options(wanted, options)
    text = plain_text(data)
    try:
        reading = wanted.parse(text, options)
    except InputError as error:
        cause = other_task(text, error, wanted.name in _NUMBERS_AS_CELLS) or error
        raise _pointer_to_other_problem(wanted, text, cause) or cause from None
    return replace(reading, puzzle=wanted.with_rules(reading.puzzle, options))


def read_at_full_size(task: str, data: str | bytes, **options: str) -> Reading[Any]:
    """As `read`, but it takes all that an exercise's judge may give, even if the player can't."""
    problem, exercise = task_named(task)
    if exercise is None:
        return read(task, data, **options)
    return _read_strictly(problem, exercise, data, options, JUDGES_ROOM)


def require_playable(problem: Problem[Any], puzzle: Any) -> None:
    if reason := problem.too_large(puzzle):
        raise InputError("cases.only_solved", reason=reason)


def _read_strictly(
    problem: Problem[Any], exercise: Exercise[Any], data: str | bytes, options: Mapping[str, str], room: int
) -> Reading[Any]:
    _check_options(problem, options)
    free = ("order",) if exercise.form.cases == ONE_CASE else ("order", "case")
    for name, value in options.items():
        rule = problem.rules.get(name)
        if name not in free and (not rule or rule.checked(value) != exercise.rules.get(name, rule.values[0])):
            raise InputError("strict.fixed", exercise=exercise.name, option=name, general=problem.name)
    text = plain_text(data, room)
    try:
        puzzles = puzzles_in(exercise.form.read(text))
    except InputError as error:
        judge, form = (message(f"exercise.{exercise.name}.{part}") for part in ("judge", "input"))
        raise InputError("strict.refused", judge=judge, cause=error.message, form=form) from None
    ruled = [problem.with_rules(each, problem.rules_for(exercise, options)) for each in puzzles]
    choice = CaseChoice("case", tuple(map(str, range(1, len(ruled) + 1))), options.get("case", "1"))
    if choice.taken not in choice.values:
        raise InputError("cases.no_such", number=shown(options["case"]), count=len(ruled))
    puzzle = ruled[choice.values.index(choice.taken)]
    if len(ruled) == 1:
        return Reading(puzzle, (note,) if (note := exercise.note(puzzle)) else ())
    return Reading(puzzle, choices=(choice,), later=() if "case" in options else tuple(ruled[1:]))


def _check_options(problem: Problem[Any], options: Mapping[str, str]) -> None:
    """Before the input is read, so that a slip in an option is not hidden by one in the input."""
    known = [*problem.rules, *problem.options]
    for name, value in options.items():
        if name not in known:
            raise InputError("error.option.unknown", option=shown(name), known=known)
        if name in problem.rules:
            problem.rules[name].checked(value)


def _pointer_to_other_problem(wanted: Problem[Any], text: str, error: InputError) -> InputError | None:
    """The error, with the name of a problem that can read the text. Its own cause may still be the point."""
    if error.message.key.startswith(("error.option.", "error.box")) or len(text) > _LONGEST_RETRIED:
        return None
    for other in problems().values():
        # A question about the text stands, unless another problem is sure that the text is its own.
        meant = other is not wanted and (
            other.recognizes(text) if other.recognizes else not isinstance(error, AmbiguousInput)
        )
        try:
            reading = other.parse(text, {}) if meant else None
        except InputError:
            continue
        if reading and prod(reading.puzzle.shape) >= _FEWEST_TELLING_CELLS:
            key = "error.perhaps_other_problem" if reading.choices else "error.other_problem"
            name = message(f"problem.{other.name}.name")
            return InputError(key, problem=other.name, name=name, cause=error.message)
    return None
