"""Boards in links: `input` holds text as pasted, and `board` holds the same text, compressed."""

import base64
import re
import zlib
from collections.abc import Mapping
from typing import Any
from urllib.parse import urlencode
from weakref import WeakKeyDictionary

from bfslab.model.exercises import reading_of, whole_text_of
from bfslab.model.practice import NO_PRACTICE, Practice
from bfslab.model.setup import Setup
from solvers.exercise import Exercise
from solvers.messages import InputError
from solvers.problem import Problem, Reading
from solvers.reading import MAX_BYTES
from solvers.registry import exercise_of

MAX_LINK = 8000
TOO_LARGE = "too-large"  # what a page writes as `board` when its board fits no link
_MAX_QUERY = MAX_LINK - 300  # the rest is for the address, the solver, the step and the language
_MAX_READABLE = 400
_VERSION = "1"
_CHUNK = 16_384
_PACKED = re.compile(r"([0-9]{1,9})\.([\w-]*)=*", re.ASCII)
_queries: WeakKeyDictionary[Any, dict[str, dict[str, str] | None]] = WeakKeyDictionary()  # by exercise


def board_query(
    problem: Problem[Any], puzzle: Any, exercise: Exercise[Any] | None = None
) -> dict[str, str] | None:
    """The parameters that hold a puzzle, or None if they would make a link too long."""
    # A page asks at every poll, and a million cells take long to write.
    known, name = _queries.setdefault(puzzle, {}), exercise.name if exercise else ""
    if name not in known:
        known[name] = _board_query(problem, puzzle, exercise)
    return known[name]


def _board_query(problem: Problem[Any], puzzle: Any, exercise: Exercise[Any] | None) -> dict[str, str] | None:
    text = whole_text_of(problem, exercise, puzzle).rstrip("\n")
    rules = _settings(problem, puzzle, exercise)
    # Chat programs drop a full stop from the end of a link; they keep an escaped line break.
    readable = {"input": text + "\n" if text.endswith(".") else text}
    if len(text) <= _MAX_READABLE and len(urlencode(readable)) <= _MAX_READABLE:
        return readable | rules
    packed = _packed(text.encode(), _MAX_QUERY - len(urlencode({"board": f"{_VERSION}."} | rules)))
    return None if packed is None else {"board": f"{_VERSION}.{packed}"} | rules


def reading_from_query(problem: Problem[Any], query: Mapping[str, str]) -> Reading[Any] | None:
    """The board in a link's parameters, or None if they hold none. Raises InputError."""
    options = {name: query[name] for name in (*problem.rules, *problem.options) if query.get(name)}
    if "board" not in query and "input" not in query:
        return None
    text = _unpacked(query["board"]) if "board" in query else query["input"]
    return reading_of(problem, query.get("exercise", ""), text, options)


def _settings(problem: Problem[Any], puzzle: Any, exercise: Exercise[Any] | None) -> dict[str, str]:
    return problem.rules_of(puzzle) | ({"exercise": exercise.name} if exercise else {})


def link(base_url: str, problem: Problem[Any], puzzle: Any, **params: object) -> str | None:
    """The address of a problem's page with this puzzle on it. Parameters that are None are left out."""
    exercise = exercise_of(problem, str(params["exercise"])) if params.get("exercise") else None
    board = board_query(problem, puzzle, exercise)
    if board is None:
        return None
    others = {name: value for name, value in params.items() if value is not None}
    return f"{base_url.rstrip('/')}/{problem.name}?{urlencode({**board, **others})}"


def _packed(data: bytes, room: int) -> str | None:
    """Compresses piece by piece, so that a board far too large is given up on after the first few."""
    compressor, packed, most_bytes = zlib.compressobj(), b"", room * 3 // 4
    for start in range(0, len(data), _CHUNK):
        packed += compressor.compress(data[start : start + _CHUNK])
        if len(packed) > most_bytes:
            return None
    packed += compressor.flush()
    return None if len(packed) > most_bytes else base64.urlsafe_b64encode(packed).decode().rstrip("=")


def _unpacked(board: str) -> bytes:
    if board == TOO_LARGE:
        raise InputError("error.link.too_large", limit=MAX_LINK // 1000)
    parts = _PACKED.fullmatch(board.strip())
    if not parts:
        raise InputError("error.link.damaged")
    if parts[1] != _VERSION:
        raise InputError("error.link.version", version=parts[1], known=_VERSION)
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(base64.urlsafe_b64decode(parts[2] + "=="), MAX_BYTES + 1)
    except (ValueError, zlib.error):
        raise InputError("error.link.damaged") from None
    if len(data) > MAX_BYTES:
        raise InputError("error.link.inflates", limit=MAX_BYTES >> 20)
    if not inflater.eof or inflater.unused_data:
        raise InputError("error.link.damaged")
    return data


def query_of(setup: Setup, language: str, practice: Practice = NO_PRACTICE) -> dict[str, str]:
    """A link's parameters, all but the step."""
    board = board_query(setup.problem, setup.puzzle, setup.exercise) or {
        "board": TOO_LARGE,
        **_settings(setup.problem, setup.puzzle, setup.exercise),
    }
    compare = {"compare": setup.compare} if setup.compare else {}
    return {**board, "solver": setup.solver, **compare, **practice.query, "lang": language}
