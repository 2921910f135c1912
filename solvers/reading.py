"""The one way in for pasted text, files, links and the command line."""

from typing import Any

from solvers.problem import Reading
from solvers.registry import problem_named

MAX_BYTES = 8 * 1024 * 1024


def read(problem: str, data: str | bytes, **options: str) -> Reading[Any]:
    """The puzzle in a text or a file's bytes. Raises InputError."""
    return problem_named(problem).parse(data.decode() if isinstance(data, bytes) else data, options)
