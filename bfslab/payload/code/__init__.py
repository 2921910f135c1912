"""The code that the player shows: a run's listings, and the change that a mistake makes."""

import re
from collections.abc import Mapping
from dataclasses import replace
from difflib import SequenceMatcher
from functools import lru_cache
from textwrap import dedent
from typing import Any

from bfslab.payload.code.colors import colored
from bfslab.payload.code.comments import translated
from bfslab.payload.code.listings import FILE_NAMES, Listing
from bfslab.payload.code.plain import plain_function
from solvers.edition import Function, ruled
from solvers.mistake import made_in
from solvers.problem import Problem
from solvers.tracing.trace import Source, Trace

_CONTEXT = 2  # unchanged lines around a change
_UNLIT = -1


def listing_of(trace: Trace, listings: Mapping[str, Listing] | None = None) -> dict[str, Any]:
    """Each form of the code, with the row to light for each of the trace's lines. See `Code` in code.d.ts."""
    if not listings:  # a student's program, whose text is in its trace
        source = next((code for code, _ in trace.lines if isinstance(code, Source)), Source("", ""))
        return {"plain": {**colored(source.name, source.text), "lit": [line - 1 for _, line in trace.lines]}}
    sites = [(code.co_filename, line) for code, line in trace.lines if not isinstance(code, Source)]
    return {
        form: {
            **colored(FILE_NAMES[form], listing.text),
            "lit": [listing.rows.get(site, _UNLIT) for site in sites],
        }
        for form, listing in listings.items()
    }


def in_language(code: dict[str, Any], language: str, form: str = "plain") -> dict[str, Any]:
    """One form of our own code, or a diff, with its comments translated."""
    return code | colored(FILE_NAMES[form], translated(FILE_NAMES[form], code["text"], language))


def diff_of(problem: Problem[Any], name: str, puzzle: Any) -> dict[str, Any]:
    """The lines of the plain code that a mistake changes, among their neighbors. See `Diff` in code.d.ts."""
    mistake = problem.mistakes[name]
    puzzle = mistake.setting(puzzle)
    changed = replace(ruled(problem.solver(name).run), function=mistake.function)
    right, wrong = changed.code_for(puzzle), made_in(mistake, changed).code_for(puzzle)
    # A rule may ask for the very same change, as eight moves do among islands.
    return _diff(mistake.function if right.__code__ == wrong.__code__ else right, wrong)


@lru_cache(maxsize=256)
def _diff(right_function: Function, wrong_function: Function) -> dict[str, Any]:
    right, wrong = _passages(right_function), _passages(wrong_function)
    parts: list[tuple[str, list[str]]] = []
    for group in SequenceMatcher(None, right, wrong).get_grouped_opcodes(_CONTEXT):
        parts += [("gap", [""])] if parts else []
        for change, start, end, wrong_start, wrong_end in group:
            if change == "equal":
                parts.append(("same", right[start:end]))
            else:
                parts += [("right", right[start:end]), ("mistake", wrong[wrong_start:wrong_end])]
    rows = [(side, line) for side, passages in parts for passage in passages for line in passage.split("\n")]
    text = dedent("\n".join(line for _, line in rows))
    return {**colored(FILE_NAMES["plain"], text), "sides": [side for side, _ in rows]}


def _passages(function: Function) -> list[str]:
    """Its plain lines. A guard is one passage, or its `continue` could be paired with another guard's."""
    lines = [line for line in plain_function(function).lines if '"""' not in line]
    return re.split(r"\n(?! *continue\b)", "\n".join(lines))
