"""The record of what a reader had to guess, and of the options that overrule it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from solvers.messages import InputError, Message, message
from solvers.problem import AmbiguousInput, Choice, Reading
from solvers.text.spans import shown

T = TypeVar("T")
CASE_OPTION = {"case": "N"}
_CASES_OFFERED = 9


@dataclass
class Guesses:
    options: Mapping[str, str]
    notes: list[Message] = field(default_factory=list)
    choices: list[Choice] = field(default_factory=list)

    def note(self, key: str, /, **values: Any) -> None:
        self.notes.append(message(key, **values))

    def given(self, option: str, values: Sequence[str]) -> str | None:
        value = self.options.get(option)
        if value is not None and value not in values:
            raise InputError("error.option.value", option=option, value=shown(value), known=list(values))
        return value

    def offer(self, option: str, values: Sequence[str], taken: str) -> None:
        self.choices.append(Choice(option, tuple(values), taken))

    def one_of(self, cases: Sequence[T]) -> T:
        """The only input in the text, or the one that the `case` option picks."""
        if len(cases) == 1:  # which may yet prove to hold several
            return cases[0]
        numbers = [str(number + 1) for number in range(len(cases))]
        taken = self.given("case", numbers)
        offered = numbers[:_CASES_OFFERED]
        if taken is None:
            raise question("case", offered, "error.several_cases", count=len(cases))
        self.note("note.case", number=int(taken), count=len(cases))
        self.offer("case", offered, taken)
        return cases[int(taken) - 1]

    def reading(self, puzzle: T) -> Reading[T]:
        if all(choice.option != "case" for choice in self.choices):
            self.given("case", ["1"])
        return Reading(puzzle, tuple(self.notes), tuple(self.choices))


def question(option: str, answers: Sequence[str], key: str, /, **values: Any) -> AmbiguousInput:
    return asking(Choice(option, tuple(answers)), message(key, **values))


def asking(choice: Choice, cause: Message) -> AmbiguousInput:
    error = AmbiguousInput(cause.key, **cause.values)
    error.choice = choice
    return error
