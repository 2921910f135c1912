"""A solver's source is written for the default rules. Under others, an edition of it runs and is shown.

An edition replaces pieces of the source, as a mistake does, and gives constants other values.
"""

import inspect
import linecache
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache
from types import CodeType, FunctionType
from typing import Any, NamedTuple

from solvers import steps

Function = Callable[..., Any]


class Change(NamedTuple):
    """`old` must be in the function's source exactly once. `new` is our own text, never a visitor's."""

    function: Function
    old: str
    new: str


class Edition(NamedTuple):
    changes: tuple[Change, ...] = ()
    names: tuple[tuple[str, Any], ...] = ()  # constants, and helpers that the changes call


@dataclass(frozen=True)
class Ruled:
    """A function of a puzzle that follows the puzzle's rules, and so do the helpers that it calls."""

    function: Function
    edition: Callable[[Any], Edition] = lambda puzzle: Edition()
    mistake: tuple[Change, ...] = ()

    def __call__(self, puzzle: Any, *more: Any) -> Any:
        return self.code_for(puzzle)(puzzle, *more)

    def code_for(self, puzzle: Any) -> Function:
        """The function that really runs on this puzzle."""
        changes, names = self.edition(puzzle)
        return _edited(self.function, self.mistake + changes, names)


def ruled(function: Function) -> Ruled:
    """A bare function has one edition, which is its source."""
    return function if isinstance(function, Ruled) else Ruled(function)


def is_ours(value: Any) -> bool:
    return isinstance(value, FunctionType) and value.__module__.startswith("solvers.")


@lru_cache(maxsize=512)
def _edited(solver: Function, changes: tuple[Change, ...], names: tuple[tuple[str, Any], ...]) -> Function:
    copies: dict[Function, Function] = {}

    def copy(function: Function) -> Function:
        if function not in copies:
            # A change may yield a kind of step that the source has no need to import.
            own = vars(steps) | function.__globals__ | dict(names)
            code = _code(function, tuple(change for change in changes if change.function is function))
            copies[function] = FunctionType(code, own, function.__name__, function.__defaults__)
            own |= {name: copy(value) for name, value in own.items() if is_ours(value)}
        return copies[function]

    return copy(solver)


@cache
def _code(function: Function, changes: tuple[Change, ...]) -> CodeType:
    """Of two changes to the same text, the first wins. So a mistake overrides a rule."""
    if not changes:
        return function.__code__
    name = function.__name__
    source = written = inspect.getsource(function)
    for _, old, new in changes:
        if written.count(old) != 1:
            raise ValueError(f"“{old}” matches {name} {written.count(old)} times")
        source = source.replace(old, new)
    file_name = f"<{name} {hash(source):x}>"
    # With no modification time, linecache keeps the entry for good.
    linecache.cache[file_name] = (len(source), None, source.splitlines(keepends=True), file_name)
    parts = compile(source, file_name, "exec").co_consts
    return next(part for part in parts if isinstance(part, CodeType) and part.co_name == name)
