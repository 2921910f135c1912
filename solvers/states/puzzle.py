"""What the four kinds of puzzle share."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from solvers.messages import InputError, Message
from solvers.search import Boardless, Moves
from solvers.space import Discovered, plain_name
from solvers.steps import Step
from solvers.text.numbers import whole_number
from solvers.text.spans import shown

_MOST_EXPECTED = 10_000  # even a far longer search is worth beginning at once


@dataclass(frozen=True)
class Puzzle(Boardless):
    """Each kind has a `start`. All but the jugs have one `goal`."""

    kind: ClassVar[str]

    @property
    def starts(self) -> Sequence[Any]:
        return [self.start]  # type: ignore[attr-defined]

    def is_goal(self, place: Any) -> bool:
        return bool(place == self.goal)  # type: ignore[attr-defined]

    def moves(self, place: Any) -> Moves:
        return [(state, 1) for state in self.neighbors(place)]

    @abstractmethod
    def neighbors(self, state: Any) -> list[Any]: ...

    @property
    @abstractmethod
    def expected(self) -> int:
        """Roughly how many states a search will meet."""

    @property
    def shape(self) -> tuple[int, int]:
        return 1, min(self.expected, _MOST_EXPECTED)

    @property
    def space(self) -> Discovered:
        return Discovered(text=self.name)

    def name(self, state: Any) -> str:
        return plain_name(state)

    def as_data(self, state: Any) -> Any:
        """For JSON."""
        return state

    @abstractmethod
    def obstacle(self) -> Message | None:
        """Why there is no route, if that can be told with no search. Its words are under `why_not`."""

    @abstractmethod
    def written(self) -> str: ...


def numbers_in(words: list[str]) -> tuple[int, ...]:
    numbers = []
    for word in words:
        if (number := whole_number(word)) is None or not 0 <= number < 10**9:
            raise InputError("error.states.no_number", text=shown(word))
        numbers.append(number)
    return tuple(numbers)


@dataclass(slots=True)
class Stuck(Step):
    """The start is a dead code, and no move leaves it."""

    cell: str
