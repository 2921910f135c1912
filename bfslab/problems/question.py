"""A question, and the choice of a few from a whole run."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from bfslab.scene.scene import Scene
from solvers.messages import Message, message
from solvers.space import NOWHERE, Space
from solvers.tracing.trace import Column

BUTTONS = 4  # the most places that a question lists


@dataclass(frozen=True)
class Option:
    label: Message | None  # with none it has no button, and is chosen on the board
    why: Message
    right: bool = False
    cell: int = NOWHERE
    mistake: str = ""  # the classic mistake that answers like this, if the problem has it


@dataclass(frozen=True)
class Question:
    step: int  # the steps taken when it is asked
    reveal: int  # the steps taken when its answer is on the board
    ask: Message
    options: tuple[Option, ...]
    cell: int = NOWHERE  # the one that it is about
    elsewhere: Message | None = None  # why any cell that is no option is wrong


BoardChoice = tuple[Message, tuple[Option, ...], Message]  # what is asked, the options, and `elsewhere`
Asker = Callable[[Any, Scene], Iterator[Question]]  # given the puzzle and a right solver's run


def place_option(space: Space, cell: int, why: Message, right: bool, listed: bool = True) -> Option:
    return Option(message("predict.place", cell=space.name(cell)) if listed else None, why, right, cell)


def yes_or_no(words: str, why: Message, yes: bool, mistake: str = "") -> tuple[Option, ...]:
    """`mistake` is the classic one that gives the other answer."""
    answers = (("yes", yes), ("no", not yes))
    return tuple(Option(message(f"{words}.{name}"), why, right, mistake=mistake) for name, right in answers)


def numbers(
    guesses: Iterable[int], right: int | None, why: Message, mistakes: Mapping[Any, str] = {}
) -> tuple[Option, ...]:
    """`mistakes` has the classic one that gives a number."""
    return tuple(
        Option(message("predict.number", number=guess), why, guess == right, mistake=mistakes.get(guess, ""))
        for guess in guesses
    )


def numbers_around(right: int, row: int, why: Message) -> tuple[Option, ...]:
    """Four in a row, from 1 up. The right one's place among them varies with the row of the trace."""
    lowest = max(1, right - row % 4)
    return numbers(range(lowest, lowest + 4), right, why)


def spread_out(rows: Column, count: int, offset: float = 0.5) -> list[int]:
    """Up to this many, evenly spaced. Another offset, from 0 to 1, gives others."""
    if not len(rows):
        return []
    at = (np.arange(count) + offset) * len(rows) / count
    return [*map(int, np.unique(rows[at.astype(int)]))]
