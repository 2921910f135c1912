"""One visitor's work on one problem: the board, the solvers, and what there is to tell them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from secrets import token_hex
from typing import Any, Literal

from bfslab.model.examples import first_example
from bfslab.model.exercises import exercise_of_cases
from bfslab.model.practice import NO_PRACTICE, PREDICT, TRY, Practice
from bfslab.model.setup import Opening, Setup, checked_setup
from bfslab.model.titles import solver_name
from solvers import read
from solvers.exercise import Exercise
from solvers.messages import InputError, Message, message
from solvers.problem import AmbiguousInput, CaseChoice, Choice, Reading
from solvers.registry import exercise_of
from solvers.text.decoding import plain_text


@dataclass
class Workspace:
    """It has the browser's board as of `revision`. A new epoch tells the browser to take this board."""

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
    aside: tuple[str, ...] = ()  # the chosen solvers, while the board or the rules don't suit them

    @classmethod
    def opened(cls, problem_name: str) -> "Workspace":
        example = first_example(problem_name)
        return cls(checked_setup(problem_name, example.puzzle), Opening(example.step))

    @property
    def can_predict(self) -> bool:
        """Questions are about one right solver."""
        return not self.setup.compare and self.setup.solver in self.setup.problem.solvers

    @property
    def practicing(self) -> Practice:
        """Predict and Try it first rest during a comparison."""
        return NO_PRACTICE if self.practice in (PREDICT, TRY) and not self.can_predict else self.practice

    @property
    def case_choice(self) -> CaseChoice | None:
        """If the board is one of the cases of `source`."""
        return next((choice for choice in self.choices if isinstance(choice, CaseChoice)), None)

    @property
    def all_cases(self) -> str:
        """The input that the board is one case of."""
        return plain_text(self.source) if self.case_choice else ""

    @property
    def chosen(self) -> Setup:
        """With the solvers that have been set aside."""
        setup = self.setup
        if not self.aside:
            return setup
        return replace(
            Setup(setup.problem_name, setup.puzzle, *self.aside), exercise_name=setup.exercise_name
        )

    def put(self, puzzle: Any, step: int | str | None = None) -> None:
        """Replace the board, under the same rules. With no step, the player stays where it is."""
        problem = self.setup.problem
        self.take(problem.with_rules(puzzle, problem.rules_of(self.setup.puzzle)))
        self._tell_of_aside()
        self.epoch, self.revision = token_hex(6), 0
        if step is not None:
            self.opening = Opening(step)

    def take(self, puzzle: Any, keeps_cases: bool = False) -> None:
        """Have a board that the browser has already. An edit of one case must not lose the others."""
        self.origin, self.asked, self.notes, self.errors = "visitor", False, (), ()
        if not (keeps_cases and self.case_choice):
            self.source, self.options, self.choices = "", {}, ()
        solvers = self.setup.solvers
        self._move_to(puzzle)
        if self.setup.solvers == solvers:  # a note at each stroke would be in the way
            self.notes = ()

    def _move_to(self, puzzle: Any) -> None:
        """Solvers that don't fit the puzzle are set aside with a note, and come back once they fit."""
        chosen, problem = self.chosen, self.setup.problem
        self.setup = chosen.on(puzzle)
        is_default = chosen.solvers == [problem.default_for(chosen.puzzle)]
        is_unfit = any(problem.unfit(name, puzzle) for name in chosen.solvers)
        self.aside = tuple(chosen.solvers) if is_unfit and not is_default else ()
        self._tell_of_aside()

    def _tell_of_aside(self) -> None:
        problem, puzzle = self.setup.problem, self.setup.puzzle
        self.notes = tuple(note for note in self.notes if not note.key.startswith("aside."))
        unfit = [(name, reason) for name in self.aside if (reason := problem.unfit(name, puzzle))]
        if unfit and self.practice.mode != "break":  # which says so itself
            key = "aside.compare" if len(self.aside) > len(self.setup.solvers) else "aside.solver"
            name, reason = unfit[-1]
            self.notes += (message(key, name=solver_name(problem, name), reason=reason),)

    def change(self, setup: Setup, step: int | str = "restart") -> None:
        """Run the same board another way."""
        self.setup, self.opening, self.errors, self.aside = setup, Opening(step), (), ()
        self._tell_of_aside()

    def set_rules(self, rules: Mapping[str, str]) -> None:
        """Run the same board under other rules. Those that are not named stay."""
        problem, puzzle, before = self.setup.problem, self.setup.puzzle, self.setup.exercise
        self._move_to(problem.with_rules(puzzle, {**problem.rules_of(puzzle), **rules}))
        self.opening, self.errors = Opening("restart"), ()
        self._leave(before)

    def set_exercise(self, name: str) -> None:
        """Keep the board, under an exercise's rules. With no name, under the same. Raises InputError."""
        problem, puzzle, before = self.setup.problem, self.setup.puzzle, self.setup.exercise
        if name:
            rules = problem.rules_for(exercise_of(problem, name), problem.rules_of(puzzle))
            puzzle = problem.with_rules(puzzle, rules)
        self._move_to(puzzle)
        self.setup = replace(self.setup, exercise_name=name)
        self._leave(before)

    def _leave(self, before: Exercise[Any] | None) -> None:
        """A board that only one judge allows would fit no link without that exercise.

        Nor can the other cases of its input be read without it.
        """
        if before and before is not self.setup.exercise:
            self.choices = () if self.case_choice else self.choices
            ordinary = before.ordinary(self.setup.puzzle)
            if ordinary is not self.setup.puzzle:
                self.put(ordinary)

    def open_exercise(self, name: str) -> None:
        """Begin an exercise, on its sample. Raises InputError."""
        sample = exercise_of(self.setup.problem, name).sample
        self.change(checked_setup(self.setup.problem_name, self.setup.puzzle))
        self.set_exercise(name)
        reading = read(name, sample)
        self.take_reading(reading, 0)
        self.source = sample if reading.later else ""

    def read(self, source: str | bytes, options: Mapping[str, str]) -> bool:
        """Take the board from an input. If it is refused, the last good board stays."""
        rules = self.setup.problem.rules_of(self.setup.puzzle)
        try:
            self.take_reading(read(self.setup.task, source, **{**rules, **options}), "restart")
        except InputError as error:
            is_unknown = not (self.setup.exercise or options or isinstance(error, AmbiguousInput))
            if is_unknown and (name := exercise_of_cases(self.setup.problem, source)):
                self.set_exercise(name)
                return self.read(source, options)
            self.refuse(error)
        self.source, self.options = source, options
        return not self.errors

    def take_reading(self, reading: Reading[Any], step: int | str) -> None:
        self.put(reading.puzzle, step)
        self.notes, self.choices = (*reading.notes, *self.notes), reading.choices

    def refuse(self, error: InputError) -> None:
        self.errors, self.notes = (error,), ()
        self.choices = (error.choice,) if isinstance(error, AmbiguousInput) else ()

    def choose_solvers(self, names: Mapping[str, Any]) -> None:
        """Take `solver`, `compare` and `aside` from outside data. Notes a solver that is unknown or unfit."""
        problem, aside = self.setup.problem, tuple(str(names.get("aside", "")).split(",")[:2])
        self.aside = aside if all(name in (*problem.solvers, *problem.mistakes) for name in aside) else ()
        for role in ("solver", "compare"):
            if name := str(names.get(role) or ""):
                try:
                    self.setup.problem.require_fit(name, self.setup.puzzle)
                    self.setup = (
                        replace(self.setup, solver=name) if role == "solver" else self.setup.comparing(name)
                    )
                except InputError as error:
                    self.errors += (error,)
        self._tell_of_aside()
