"""One visitor's work on one problem: the board, the solvers, and what there is to tell them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from secrets import token_hex
from typing import Any, Literal

from bfslab.model.examples import examples_of
from bfslab.model.practice import NO_PRACTICE, PREDICT, Practice
from bfslab.model.setup import Opening, Setup, checked_setup
from solvers import read
from solvers.exercise import Exercise
from solvers.messages import InputError, Message
from solvers.problem import AmbiguousInput, Choice, Reading
from solvers.registry import exercise_of


@dataclass
class Workspace:
    """The browser sends its whole board with a revision. A new epoch tells it to take Python's board."""

    setup: Setup
    opening: Opening
    epoch: str = field(default_factory=lambda: token_hex(6))
    revision: int = 0
    source: str | bytes = ""  # the last input, to be read again with other options or to be mended
    options: Mapping[str, str] = field(default_factory=dict)
    notes: tuple[Message, ...] = ()
    choices: tuple[Choice, ...] = ()
    errors: tuple[InputError, ...] = ()
    origin: Literal["example", "link", "visitor"] = "example"  # which only stands in for a stored board
    asked: bool = False  # whether a link has said how to run the board, without giving one
    asked_rules: Mapping[str, str] = field(default_factory=dict)  # those that such a link has named
    practice: Practice = NO_PRACTICE
    deals: int = 0  # of boards to practice on

    @classmethod
    def opened(cls, problem_name: str) -> "Workspace":
        example = next(iter(examples_of(problem_name).values()))
        return cls(checked_setup(problem_name, example.puzzle), Opening(example.step))

    @property
    def can_predict(self) -> bool:
        """Questions are about one right solver."""
        return not self.setup.compare and self.setup.solver in self.setup.problem.solvers

    @property
    def practicing(self) -> Practice:
        """Predict rests during a comparison."""
        return NO_PRACTICE if self.practice == PREDICT and not self.can_predict else self.practice

    def put(self, puzzle: Any, step: int | str | None = None) -> None:
        """Replace the board, under the same rules. With no step, the player stays where it is."""
        problem = self.setup.problem
        self.take(problem.with_rules(puzzle, problem.rules_of(self.setup.puzzle)))
        self.epoch, self.revision = token_hex(6), 0
        if step is not None:
            self.opening = Opening(step)

    def take(self, puzzle: Any) -> None:
        """Have a board that the browser has already."""
        self.setup, self.origin, self.asked = self.setup.on(puzzle), "visitor", False
        self.source, self.options, self.notes, self.choices, self.errors = "", {}, (), (), ()

    def change(self, setup: Setup, step: int | str = "restart") -> None:
        """Run the same board another way."""
        self.setup, self.opening, self.errors = setup, Opening(step), ()

    def set_rules(self, rules: Mapping[str, str]) -> None:
        """Run the same board under other rules. Those that are not named stay."""
        problem, puzzle, before = self.setup.problem, self.setup.puzzle, self.setup.exercise
        self.change(self.setup.on(problem.with_rules(puzzle, {**problem.rules_of(puzzle), **rules})))
        self._leave(before)

    def set_exercise(self, name: str) -> None:
        """Keep the board, under an exercise's rules. With no name, under the same. Raises InputError."""
        problem, puzzle, before = self.setup.problem, self.setup.puzzle, self.setup.exercise
        if name:
            rules = problem.rules_for(exercise_of(problem, name), problem.rules_of(puzzle))
            puzzle = problem.with_rules(puzzle, rules)
        self.setup = replace(self.setup.on(puzzle), exercise_name=name)
        self._leave(before)

    def _leave(self, before: Exercise[Any] | None) -> None:
        """A board that only one judge allows would fit no link without that exercise."""
        if before and before is not self.setup.exercise:
            ordinary = before.ordinary(self.setup.puzzle)
            if ordinary is not self.setup.puzzle:
                self.put(ordinary)

    def open_exercise(self, name: str) -> None:
        """Begin an exercise, on its sample. Raises InputError."""
        sample = exercise_of(self.setup.problem, name).sample
        self.setup = checked_setup(self.setup.problem_name, self.setup.puzzle)
        self.set_exercise(name)
        self.put(read(name, sample).puzzle, 0)

    def read(self, source: str | bytes, options: Mapping[str, str]) -> bool:
        """Take the board from an input. If it is refused, the last good board stays."""
        rules = self.setup.problem.rules_of(self.setup.puzzle)
        try:
            self.take_reading(read(self.setup.task, source, **{**rules, **options}), "restart")
        except InputError as error:
            self.refuse(error)
        self.source, self.options = source, options
        return not self.errors

    def take_reading(self, reading: Reading[Any], step: int | str) -> None:
        self.put(reading.puzzle, step)
        self.notes, self.choices = reading.notes, reading.choices

    def refuse(self, error: InputError) -> None:
        self.errors, self.notes = (error,), ()
        self.choices = (error.choice,) if isinstance(error, AmbiguousInput) else ()

    def choose_solvers(self, names: Mapping[str, Any]) -> None:
        """Take `solver` and `compare` from outside data, and note any that is unknown or doesn't fit."""
        for role in ("solver", "compare"):
            if name := str(names.get(role) or ""):
                try:
                    self.setup.problem.require_fit(name, self.setup.puzzle)
                    self.setup = (
                        replace(self.setup, solver=name) if role == "solver" else self.setup.comparing(name)
                    )
                except InputError as error:
                    self.errors += (error,)
