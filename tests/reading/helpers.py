"""Looking at what a reader says, in every language."""

import pytest

from bfslab.model.words import LANGUAGES, explain
from solvers import InputError, read


def refusal(problem, data, **options):
    with pytest.raises(InputError) as caught:
        read(problem, data, **options)
    assert all(explain(caught.value, language) for language in LANGUAGES)
    return caught.value


def cause(error):
    """The error's own message, whether or not it also points to another problem."""
    return error.message.values["cause"] if "problem" in error.message.values else error.message


def assert_refused(problem, data, key, fragment="", **options):
    error = refusal(problem, data, **options)
    assert cause(error).key == f"error.{key}", explain(error)
    assert fragment in explain(error)


def worded(reading):
    """The reading, once its notes and buttons have proved to have words."""
    for language in LANGUAGES:
        assert all(explain(note, language) for note in reading.notes)
        assert all(explain(c.label(value), language) for c in reading.choices for value in c.values)
    return reading


def note_keys(reading):
    return [note.key.removeprefix("note.") for note in worded(reading).notes]
