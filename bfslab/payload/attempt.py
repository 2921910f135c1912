"""The answer to a move in Try it first: a puzzle and the moves so far in, their picture out."""

from collections.abc import Sequence
from typing import Any

from bfslab.model.setup import Setup
from bfslab.model.words import say
from bfslab.payload.scenes import plain
from bfslab.problems import view_of
from solvers.messages import InputError

MOST_MOVES = 2000


def attempt_part(setup: Setup, walk: Sequence[str], language: str) -> dict[str, Any]:
    """Raises InputError."""
    attempt_of = view_of(setup.problem_name).attempt
    if not attempt_of or not isinstance(walk, list | tuple):
        raise InputError("error.edit")
    attempt = attempt_of(setup.puzzle, walk[:MOST_MOVES])
    return plain(attempt) | {  # type: ignore[no-any-return]
        "choices": [[name, in_words(plain(label), language)] for name, label in attempt.choices.items()],
        "moves": [in_words(plain(move), language) for move in attempt.moves],
    }


def in_words(name: str | dict[str, Any], language: str) -> str:
    """A text, or a message as plain data."""
    return name if isinstance(name, str) else say(language, name["key"], **name["values"])
