"""What a failure has to do with size: its input in words, how the time grew, and where it went."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from bfslab.model.words import LANGUAGES, catalogue, explain
from bfslab.programs.sources import well_formed
from solvers.analysis.full_size import MANY_CASES, Sized
from solvers.messages import Message, message
from solvers.several import puzzles_in

_MOST_ITEMS, _MOST_LETTERS = 24, 1000  # of what a browser sends


class Rung(NamedTuple):
    label: Message
    size: int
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

    def as_data(self) -> list[Any]:
        rungs = [[_as_data(rung.label), *rung[1:]] for rung in self.growth]
        told = [*map(_as_data, (self.described, self.growth_title, *self.sentences))]
        return [told, rungs, [*self.lines]]

    @classmethod
    def from_data(cls, data: Any, last_line: int) -> "SizeNotes":
        """Raises ValueError, TypeError or LookupError."""
        if data is None:
            return cls()
        told, rungs, lines = (part[:_MOST_ITEMS] for part in data)
        described, title = (None if each is None else _message(each) for each in told[:2])
        growth = tuple(
            Rung(_message(label), _number(size), _number(seconds), _number(ours), stopped is True)
            for label, size, seconds, ours, stopped in rungs
        )
        inside = tuple(line for line in lines if type(line) is int and 0 < line <= last_line)
        return cls(described, title, growth, tuple(map(_message, told[2:])), inside)


def _as_data(value: Any) -> Any:
    if isinstance(value, Message):
        return [value.key, {name: _as_data(each) for name, each in value.values.items()}]
    return value


def _message(data: Any) -> Message:
    key, values = data
    if not (str(key).startswith(("large.", "slow.")) and isinstance(values, dict)):
        raise ValueError("this is no note on size")
    made = Message(key, {name: _value(each) for name, each in values.items()})
    if any(len(explain(made, language)) > _MOST_LETTERS for language in LANGUAGES):
        raise ValueError("a note is too long")
    return made


def _value(data: Any) -> Any:
    if isinstance(data, list):
        return _message(data)
    return well_formed(data) if isinstance(data, str) else _number(data)


def _number(data: Any) -> Any:
    if not 0 <= data < 10**15:
        raise ValueError("this is no amount")
    return data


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
