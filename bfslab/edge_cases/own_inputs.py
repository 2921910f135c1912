"""The inputs that a visitor adds to the heatmap. The browser keeps them, each as an entry."""

from typing import Any, TypedDict

from bfslab.edge_cases.rows import Row, row_of
from bfslab.model.exercises import beyond, reading_of, whole_text_of
from bfslab.model.links import board_query
from solvers.analysis.judging import could_give
from solvers.messages import InputError
from solvers.registry import task_named
from solvers.several import puzzles_in

MOST_INPUTS = 40
MOST_LETTERS = 20_000


class Entry(TypedDict):
    text: str  # as in a link
    isSample: bool  # the visitor says that the judge shows it


def entry_of(task: str, given: Any, is_sample: bool = False) -> Entry:
    """Raises InputError for an input that the heatmap can't hold."""
    problem, exercise = task_named(task)
    if exercise and not could_give(problem, exercise, given):
        cause = beyond(exercise)
        raise InputError(cause.key, **cause.values)
    is_several = len(puzzles_in(given)) > 1
    text = exercise.form.write(given) if exercise and is_several else whole_text_of(problem, exercise, given)
    if len(text) > MOST_LETTERS or not all(
        board_query(problem, each, exercise) for each in puzzles_in(given)
    ):
        raise InputError("catches.error.too_large", limit=MOST_LETTERS)
    return {"text": text.rstrip("\n"), "isSample": is_sample}


def entries_in(sent: object) -> list[Entry]:
    """What the browser says that it holds. It is a visitor's data."""
    sound = (each for each in (sent if isinstance(sent, list) else ()) if isinstance(each, dict))
    return [{"text": str(each.get("text")), "isSample": each.get("isSample") is True} for each in sound]


def row_in(task: str, entry: Entry) -> Row:
    """Raises InputError."""
    problem, exercise = task_named(task)
    if len(entry["text"]) > MOST_LETTERS:
        raise InputError("catches.error.too_large", limit=MOST_LETTERS)
    given = reading_of(problem, task if exercise else "", entry["text"], {}).given
    entry_of(task, given)
    return row_of("sample" if entry["isSample"] else "own", task, given)
