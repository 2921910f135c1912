"""A mistake is one replacement in the source of a right solver, or of a function that it calls."""

import inspect
import linecache
import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from types import FunctionType
from typing import Any, Literal, TypeVar, cast

from solvers.steps import Step

F = TypeVar("F", bound=Callable[..., Any])


@dataclass(frozen=True, eq=False)
class Mistake:
    name: str
    function: Callable[..., Any]
    old: str
    new: str
    example: str  # the smallest input known to show the fault, as the judge's text
    symptom: Literal["answer", "crash", "endless", "flood", "waste"] = "answer"
    solver: str = "bfs"
    watch: tuple[type[Step], ...] = ()  # the kinds of step where the fault shows; by default all but skips
    setting: Callable[[Any], Any] = lambda puzzle: puzzle  # the conditions under which learners make it

    @property
    def right_source(self) -> str:
        return inspect.getsource(self.function)

    @property
    def wrong_source(self) -> str:
        matches = self.right_source.count(self.old)
        if matches != 1:
            raise ValueError(f"{self.name}: its text matches {self.function.__name__} {matches} times")
        return self.right_source.replace(self.old, self.new)

    def made_in(self, function: F) -> F:
        """This function of the solver's module, as it runs with the mistake."""
        return cast(F, _module_with(self, function.__module__)[function.__name__])


@cache
def _module_with(mistake: Mistake, module_name: str) -> dict[str, Any]:
    """A copy of a module's names, whose functions call the changed function in place of the right one."""
    names = dict(vars(sys.modules[module_name]))
    for name, value in list(names.items()):
        if isinstance(value, FunctionType) and value.__module__ == module_name:
            names[name] = FunctionType(value.__code__, names, name, value.__defaults__)
    home = names if mistake.function.__module__ == module_name else dict(mistake.function.__globals__)
    source, file_name = mistake.wrong_source, f"<mistake {module_name} {mistake.name}>"
    # With no modification time, linecache keeps the entry for good.
    linecache.cache[file_name] = (len(source), None, source.splitlines(keepends=True), file_name)
    exec(compile(source, file_name, "exec"), home)
    names[mistake.function.__name__] = home[mistake.function.__name__]
    return names


def by_name(*mistakes: Mistake) -> dict[str, Mistake]:
    return {mistake.name: mistake for mistake in mistakes}
