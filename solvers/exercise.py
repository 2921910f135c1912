"""A judge's task: fixed rules, limits, and the form of its input and output."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Generic, Literal, TypeVar

from solvers.messages import Message
from solvers.several import with_each
from solvers.sites import PLAIN, Site
from solvers.steps import Step

P = TypeVar("P")
Q = TypeVar("Q")

# From first to hardest. A level's words are under `path.<level>`.
Level = Literal["graphs", "flood-fill", "shortest", "sources", "line", "state"]
ONE_CASE = range(1, 2)


@dataclass(frozen=True)
class Inputs(Generic[P]):
    """Puzzles to test with. All are legal for the judge, and `smaller` keeps them so."""

    boundaries: Mapping[str, P]  # rows of the Edge cases page
    extremes: tuple[P, ...]  # more that a program must get right, but that make poor pictures
    random: Callable[[Random], Iterator[P]]  # endless, in many shapes
    smaller: Callable[[P], Iterator[P]]  # boldest cuts first, each strictly simpler
    complexity: Callable[[P], tuple[int, ...]]  # less is simpler


@dataclass(frozen=True)
class Large(Generic[P]):
    """A kind of puzzle that tries speed or room. Its words are `large.<problem>.<name>` and `.size`."""

    name: str
    make: Callable[[int], P]  # of any size from 1 up, such as a side; only the legal ones are used
    most: int  # the judge's full size


@dataclass(frozen=True)
class Form(Generic[P]):
    """A judge's input format. `read` guesses nothing, and raises InputError."""

    read: Callable[[str], P]  # gives `Cases` for a text that holds several
    write: Callable[[P], str]  # takes those too
    holds: Callable[[P], bool] = lambda puzzle: True  # whether all that decides the answer can be written
    cases: range = ONE_CASE  # how many the judge gives in one input
    arguments: tuple[str, ...] = ()  # of the judge's function; several are written as one JSON array

    def of(
        self, whole: Callable[[P], Q], part: Callable[[Q], P], holds: Callable[[Q], bool] = lambda _: True
    ) -> "Form[Q]":
        """The same format for what is made from this one's values, such as a maze from rows."""
        return Form(
            lambda text: with_each(whole, self.read(text)),
            lambda given: self.write(with_each(part, given)),
            lambda puzzle: holds(puzzle) and self.holds(part(puzzle)),
            self.cases,
            self.arguments,
        )


@dataclass(frozen=True)
class Solved(Generic[P]):
    """What a judge's output is made from."""

    puzzle: P
    answer: int
    steps: Sequence[Any] = ()  # those of the kinds that the exercise `reports`


@dataclass(frozen=True)
class Exercise(Generic[P]):
    """Its words are under `exercise.<name>`."""

    name: str
    form: Form[P]
    within_limits: Callable[[P], bool]  # of one case
    sample: str  # an input of our own
    level: Level
    rank: int = 99  # its place in the level
    # Of one case: a number or text, or for a function whatever JSON can hold.
    output: Callable[[Solved[P]], object] = lambda solved: solved.answer
    # Where any valid answer passes: what is wrong with one, from the puzzle, our output, and one with as
    # many lines. A ValueError or a LookupError means that it doesn't have the form of an answer.
    flaw: Callable[[P, str, str], Message | None] | None = None
    plain: Callable[[P], object] | None = None  # the same output with no steps, if those would be millions
    reports: tuple[type[Step], ...] = ()  # kinds of step that the output needs, beside the answer
    runs: tuple[str, ...] = ()  # the solvers that those steps come from, if not just the chosen one
    rules: Mapping[str, str] = field(default_factory=dict)  # those that are not at their default
    inputs: Inputs[P] | None = None  # in place of the problem's; of either, only the legal ones are used
    large: tuple[Large[P], ...] = ()  # a check ends with these, so the cheapest come first
    function: str = ""  # the one that the judge calls, with the form's arguments
    site: Site = PLAIN
    one_number: bool = True  # whether the output always is
    says: tuple[str, ...] = ()  # the words that it may hold, such as IMPOSSIBLE
    false_for_none: bool = False  # whether Python and JavaScript give False in place of -1
    note: Callable[[P], Message | None] = lambda puzzle: None  # on how an input was taken
    ordinary: Callable[[P], P] = lambda puzzle: puzzle  # without what only this judge allows
    url: str = ""  # if the task can still be read there
    classic: bool = False  # whether the problem's own words speak of its limits

    @property
    def gives_json(self) -> bool:
        return bool(self.function) and not self.one_number


def sides(least: int, most: int) -> Callable[[Any], bool]:
    """The commonest limit: on both sides of a grid."""
    return lambda grid: least <= min(grid.shape) and max(grid.shape) <= most


def lines(*values: object) -> str:
    return "\n".join(map(str, values))
