"""How a question is answered: by a choice, with a number, or with a place on the board.

Whichever it is, an answer is one short text, its *value*: a choice's letter, the number, or the place's name.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from math import prod
from string import ascii_uppercase
from typing import Any

from bfslab.model.choices import MOST_CHOICES, Choice
from bfslab.model.setup import Setup
from bfslab.model.texts import Text, in_language
from bfslab.model.words import LANGUAGES, say
from solvers.messages import InputError, message
from solvers.problem import Problem
from solvers.space import NOWHERE, Space, Vertices

KINDS = ("choice", "number", "place")
MOST_PLACES = 400  # more would be too small for a finger
NUMBER = re.compile(r"-?[0-9]{1,12}(\.[0-9]{1,3})?")  # as in assets/player/core/answers.js


@dataclass(frozen=True)
class Answer:
    """One that the question's author has foreseen."""

    choice: Choice
    value: str
    right: bool
    cell: int = NOWHERE


def letter(index: int) -> str:
    return ascii_uppercase[index]


def number_value(text: str) -> str | None:
    """So that 07, 7 and 7.0 are one answer."""
    return f"{Decimal(text).normalize() + 0:f}" if NUMBER.fullmatch(text) else None


def place_value(space: Space, number: int) -> str:
    name = space.name(number)
    return f"({','.join(map(str, name))})" if isinstance(name, tuple) else str(name)


def places_to_tap(problem: Problem[Any], puzzle: Any) -> range:
    """None, if there is no board or too large a one."""
    if not problem.has_board:
        return range(0)
    is_graph = isinstance(puzzle.space, Vertices)
    count = len(puzzle.space.names) if is_graph else prod(puzzle.shape) * getattr(puzzle, "boards", 1)
    return range(count if count <= MOST_PLACES else 0)


def answers_of(kind: str, right: Text, choices: Sequence[Choice], setup: Setup | None) -> list[Answer]:
    """A number or a place needs no choices, which then only give the reasons. Raises InputError."""
    if kind not in KINDS:
        raise InputError("answering.error.kind", found=kind[:30], known=list(KINDS))
    if not any(choice.says(right) for choice in choices):
        if kind == "choice":
            raise InputError("answering.error.unlisted", answer=in_language(right, LANGUAGES[0])[:60])
        choices = [*choices, Choice(right)]
    if len(choices) > MOST_CHOICES or (kind == "choice" and len(choices) < 2):
        raise InputError("answering.error.count", most=MOST_CHOICES, found=len(choices))
    answers: list[Answer] = []
    for index, choice in enumerate(choices):
        if choice.mistake:
            _check_mistake(choice.mistake, setup)
        text = in_language(choice.text, LANGUAGES[0]).strip()
        value, cell = (letter(index), NOWHERE) if kind == "choice" else _read(kind, text, setup)
        if not text or any(other.value == value or other.choice.says(choice.text) for other in answers):
            raise InputError("answering.error.twice", found=text[:60])
        answers.append(Answer(choice, value, choice.says(right), cell))
    return answers


def reason_for(problem_name: str, choice: Choice, language: str) -> str:
    why = in_language(choice.why, language)
    if not choice.mistake:
        return why
    words = f"mistake.{problem_name}.{choice.mistake}"
    return f"{why or say(language, f'{words}.why')} {classic(problem_name, choice.mistake, language)}"


def classic(problem_name: str, mistake: str, language: str) -> str:
    return say(language, "predict.classic", name=message(f"mistake.{problem_name}.{mistake}.name"))


def _read(kind: str, text: str, setup: Setup | None) -> tuple[str, int]:
    if kind == "number":
        if (value := number_value(text.replace(",", "").replace("−", "-"))) is None:
            raise InputError("answering.error.number", found=text[:60])
        return value, NOWHERE
    if not (setup and (numbers := places_to_tap(setup.problem, setup.puzzle))):
        raise InputError("answering.error.no_board", most=MOST_PLACES)
    places = {place_value(setup.puzzle.space, number): number for number in numbers}
    name = text if text in places else f"({text.replace(' ', '').strip('()')})"
    if name not in places:
        raise InputError("answering.error.place", found=text[:60], example=next(iter(places)))
    return name, places[name]


def _check_mistake(name: str, setup: Setup | None) -> None:
    if not setup or name not in setup.problem.mistakes:
        raise InputError("answering.error.mistake", name=name[:40])
    setup.problem.require_fit(name, setup.puzzle)
