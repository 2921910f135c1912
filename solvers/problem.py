"""What a problem's package provides to the rest of the project."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Generic, TypeVar

from solvers.candidates import Candidates
from solvers.edition import Change
from solvers.exercise import Exercise, Inputs
from solvers.family import Family
from solvers.messages import InputError, Message
from solvers.mistake import Mistake
from solvers.rules import Rule, field_of
from solvers.search import BoardSearch, bfs
from solvers.several import as_one
from solvers.steps import Run, Step

P = TypeVar("P")  # a problem's puzzle: a frozen dataclass with `shape`, `space` and a field for each rule
NO_INPUTS: Inputs[Any] = Inputs({}, (), lambda random: iter(()), lambda puzzle: iter(()), lambda puzzle: ())


@dataclass(frozen=True)
class Choice:
    """A reading option that a person may want to switch, such as `wall` with the values 0 and 1."""

    option: str
    values: tuple[str, ...]
    taken: str | None = None  # the value that was guessed or given; None when the reader has to ask

    def label(self, value: str) -> Message:
        return Message(f"choice.{self.option}.{value}")


class CaseChoice(Choice):
    """Which of a judge's several cases is on the board. There may be thousands, so they have no labels."""


class AmbiguousInput(InputError):
    """Input that can be read in several ways. Read it again with one of the choice's values."""

    choice: Choice


@dataclass(frozen=True)
class Reading(Generic[P]):
    """A puzzle, a note on each guess that was made, and the options that switch those guesses."""

    puzzle: P
    notes: tuple[Message, ...] = ()
    choices: tuple[Choice, ...] = ()
    later: tuple[P, ...] = ()  # the cases after the first, where a judge gives several and none was chosen

    @property
    def given(self) -> Any:
        return as_one((self.puzzle, *self.later))


@dataclass(frozen=True)
class Solver(Generic[P]):
    """A right method. Its first counter is the one that stands for its work."""

    run: Callable[[P], Run]
    counters: tuple[str, ...] = ("pushes", "pops")
    follows_order: bool = True
    view: str = "queue"  # which of the problem's layouts shows it
    unfit: Callable[[P], Message | None] = lambda puzzle: None  # why it can't run on a puzzle
    preferred: Callable[[P], bool] = lambda puzzle: False  # whether it is the default for a puzzle
    step_limit: int = 0  # if it is lower than the usual one
    finds_best: bool = True  # whether its route is a shortest one, where moves cost 1
    has_frontier: bool = True  # a table that is filled in order has none


@dataclass(frozen=True)
class Problem(Generic[P]):
    name: str
    parse: Callable[[str, Mapping[str, str]], Reading[P]]
    write: Callable[[P], str]
    sample: str = ""  # the input that opens its page, if it has no examples
    search: Callable[[P], BoardSearch] | None = None  # none if the puzzle is Boardless, and so its own
    rank: int = 100  # its place in menus
    # The first that fits is the default.
    solvers: Mapping[str, Solver[P]] = field(default_factory=lambda: {"bfs": Solver[Any](bfs)})
    mistakes: Mapping[str, Mistake] = field(default_factory=dict)
    rules: Mapping[str, Rule] = field(default_factory=dict)
    exercises: tuple[Exercise[P], ...] = ()  # the first is the one that the problem is named for
    inputs: Inputs[P] = NO_INPUTS
    # The answer with no steps, for puzzles too large for the solvers. With None, they are asked after all.
    plain: Callable[[P], int | None] = lambda puzzle: None
    # Why the player can't take a puzzle. Only an exercise's judge may give such a one.
    too_large: Callable[[P], Message | None] = lambda puzzle: None
    # For several cases in one input: the solver's visited set becomes the puzzle's `kept`, a dict.
    keeping: Change | None = None
    sized: Callable[[int], P] | None = None  # a typical puzzle of each of the `sizes`, to plot work against
    sizes: tuple[int, ...] = ()
    families: Mapping[str, Family[P]] = field(default_factory=dict)  # to explore as maps
    candidates: Candidates[P] | None = None  # among which Explore searches for the worst
    options: Mapping[str, str] = field(default_factory=dict)  # reading options and their usage, as R,C
    answer_note: Callable[[Reading[P], int], Message | None] = lambda reading, answer: None  # for `solve`
    hopeless: Callable[[P], bool] = lambda puzzle: False  # whether it has no route before any search begins
    milestones: tuple[type[Step], ...] = ()  # steps that end a part of the run with a result of its own
    recognizes: Callable[[str], bool] | None = None  # for a reader that takes much that is not meant for it
    # What a run answers besides its number, by name and a line each, from the run's last step.
    further_answers: Callable[[P, Step], dict[str, int]] = lambda puzzle, last: {}

    @property
    def has_board(self) -> bool:
        return self.search is not None

    def default_for(self, puzzle: P) -> str:
        """The first solver that fits the puzzle, unless one is made for just such puzzles."""
        fitting = self.fitting(puzzle)
        return next((name for name in fitting if self.solvers[name].preferred(puzzle)), fitting[0])

    def fitting(self, puzzle: P) -> list[str]:
        return [name for name, solver in self.solvers.items() if not solver.unfit(puzzle)]

    def measurable(self, puzzle: P, measure: str) -> list[str]:
        """The solvers that fit, and have a figure of this kind."""
        return [name for name in self.fitting(puzzle) if measure != "peak" or self.solvers[name].has_frontier]

    def unfit(self, name: str, puzzle: P) -> Message | None:
        """Why a solver or a mistake can't run on this puzzle, if it can't."""
        own = self.mistakes[name].unfit(puzzle) if name in self.mistakes else None
        return self.solver(name).unfit(puzzle) or own

    def require_fit(self, name: str, puzzle: P) -> None:
        if reason := self.unfit(name, puzzle):
            raise InputError("error.unfit", name=name, reason=reason)

    @property
    def orders(self) -> tuple[str, ...]:
        """Of trying neighbors. There are none to choose from where the input gives the order."""
        return self.rules["order"].values if "order" in self.rules else ()

    def fits_judge(self, puzzle: P) -> bool:
        """Whether it is within the limits that the problem's own words state, under any rules."""
        classics = [exercise for exercise in self.exercises if exercise.classic]
        return not classics or any(
            each.form.holds(puzzle) and each.within_limits(puzzle) for each in classics
        )

    def has_rules_of(self, exercise: Exercise[P], puzzle: P) -> bool:
        """No judge minds the order of neighbors."""
        rules = self.rules_of(puzzle)
        rules.pop("order", None)
        return rules == exercise.rules

    def is_legal(self, exercise: Exercise[P], puzzle: P) -> bool:
        """Whether the exercise's judge could give this puzzle."""
        writable = self.has_rules_of(exercise, puzzle) and exercise.form.holds(puzzle)
        return writable and exercise.within_limits(puzzle)

    def rules_for(self, exercise: Exercise[P], given: Mapping[str, str]) -> dict[str, str]:
        """The exercise's rules, with the given order of neighbors."""
        return {**exercise.rules, **{name: value for name, value in given.items() if name == "order"}}

    def rule_values(self, puzzle: P) -> dict[str, str]:
        return {name: getattr(puzzle, field_of(name)) for name in self.rules}

    def rules_of(self, puzzle: P) -> dict[str, str]:
        """The puzzle's rules that are not at their default."""
        values = self.rule_values(puzzle)
        return {name: value for name, value in values.items() if value != self.rules[name].values[0]}

    def with_rules(self, puzzle: Any, given: Mapping[str, str]) -> P:
        """The puzzle under the rules that are given, and the defaults of the others. Raises InputError."""
        values = {name: rule.checked(given.get(name, rule.values[0])) for name, rule in self.rules.items()}
        ruled: P = replace(puzzle, **{field_of(name): value for name, value in values.items()})
        return ruled

    def solver(self, name: str) -> Solver[P]:
        """A right solver by name, or the one that the named mistake is made in."""
        if name in self.mistakes:
            return self.solvers[self.mistakes[name].solver]
        if name not in self.solvers:
            raise InputError("error.unknown_solver", name=name[:40], known=list(self.solvers))
        return self.solvers[name]
