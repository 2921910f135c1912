"""A mistake is one replacement in the source of a right solver, or of a function that it calls."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from solvers.edition import Change, Function, Ruled, ruled
from solvers.messages import Message
from solvers.steps import Step


@dataclass(frozen=True, eq=False)
class Mistake:
    name: str
    function: Function
    old: str
    new: str
    example: str  # the smallest input known to show the fault, as the judge's text
    symptom: Literal["answer", "crash", "endless", "flood", "waste"] = "answer"
    solver: str = "bfs"
    watch: tuple[type[Step], ...] = ()  # the kinds of step where the fault shows; by default all but skips
    setting: Callable[[Any], Any] = lambda puzzle: puzzle  # the conditions under which learners make it
    rules: Mapping[str, str] = field(default_factory=dict)  # those under which it shows
    adapted: Callable[[Any], Any] = lambda puzzle: puzzle  # a random puzzle, given what the fault needs
    unfit: Callable[[Any], Message | None] = lambda puzzle: None  # besides what its solver can't run on


def made_in(mistake: Mistake, solver: Function) -> Ruled:
    """The solver, or one of its helpers, as it runs with the mistake."""
    return replace(ruled(solver), mistake=(Change(mistake.function, mistake.old, mistake.new),))


def by_name(*mistakes: Mistake) -> dict[str, Mistake]:
    return {mistake.name: mistake for mistake in mistakes}
