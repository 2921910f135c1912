"""What a failure has to do with size: its input in words, how the time grew, and where it went."""

from dataclasses import dataclass
from typing import NamedTuple

from bfslab.model.words import catalogue
from solvers.analysis.full_size import MANY_CASES, Sized
from solvers.messages import Message, message
from solvers.several import puzzles_in


class Rung(NamedTuple):
    label: Message
    seconds: float
    ours: float  # the seconds of our own solution
    stopped: bool


@dataclass(frozen=True)
class SizeNotes:
    described: Message | None = None  # the input, if it is of a full-size kind
    growth_title: Message | None = None
    growth: tuple[Rung, ...] = ()
    sentences: tuple[Message, ...] = ()
    lines: tuple[int, ...] = ()  # where the time went


def seconds_in(seconds: float) -> str:
    decimals = sum(seconds < bound for bound in (10, 1, 0.01))
    return f"{max(seconds, 0.001):.{decimals}f}"


def size_of(sized: Sized) -> Message:
    """Such as "2 × 1000". A kind may have words of its own for it."""
    own = f"large.{sized.problem.name}.{sized.kind.name}_size"
    key = own if own in catalogue("en") else f"large.{sized.problem.name}.size"
    rows, columns = puzzles_in(sized.given)[0].shape
    is_many = sized.kind.name == MANY_CASES
    return message("large.cases" if is_many else key, size=sized.size, rows=rows, columns=columns)


def kind_of(sized: Sized) -> Message:
    owner = "" if sized.kind.name == MANY_CASES else f"{sized.problem.name}."
    return message(f"large.{owner}{sized.kind.name}")


def described(sized: Sized) -> Message:
    return message("large.described", kind=kind_of(sized), size=size_of(sized))
