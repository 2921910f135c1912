"""A person's own start, moves and goal as a search. It says what is wrong with any of them."""

import reprlib
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any

from bfslab.model.words import say
from solvers.search import Boardless
from solvers.space import Discovered

# A space may also be endless in depth, with states that grow until the memory is full.
_LARGEST_STATE, _BYTES_A_STATE = 100_000, 1000
_LONGEST_TEXT = 2000


class PlayError(ValueError):
    """Its text is a sentence for the person."""


class OwnSearch(Boardless):
    def __init__(self, start: Any, moves: Callable[[Any], Any], goal: Any, limit: int, language: str) -> None:
        self._moves, self.goal, self.limit, self.language = moves, goal, limit, language
        self._texts: dict[Any, str] = {}
        self._names: dict[tuple[Any, Any], str] = {}  # of moves, by their two ends
        self._bytes = 0
        if not callable(moves):
            raise self.error("not_function", given=_brief(moves))
        if not callable(goal):
            self._require_hashable(goal, "goal")
        self._require_hashable(start, "start")
        self._start = self._met(start)

    def error(self, key: str, /, **values: Any) -> PlayError:
        return PlayError(say(self.language, f"play.error.{key}", **values))

    @property
    def starts(self) -> Sequence[Any]:
        return [self._start]

    @property
    def space(self) -> Discovered:
        return Discovered(text=self._texts.__getitem__)

    def is_goal(self, place: Any) -> bool:
        if not callable(self.goal):
            return self.goal is not None and place == self.goal
        try:
            return bool(self.goal(place))
        except Exception as error:
            raise self._raised("goal", place, error) from error

    def moves(self, place: Any) -> Iterator[tuple[Any, int]]:
        """One at a time, since their function may never stop giving them."""
        try:
            for name, state in self._named(self._moves(place), place):
                self._require_hashable(state, "move", before=place)
                if name:
                    earlier = self._names.get((place, state))
                    self._names[place, state] = f"{earlier} / {name}" if earlier else name
                yield self._met(state), 1
        except PlayError:
            raise
        except Exception as error:
            raise self._raised("moves", place, error) from error

    def move_name(self, before: Any, after: Any) -> str:
        return self._names.get((before, after), "")

    def _named(self, given: Any, place: Any) -> Iterable[tuple[str, Any]]:
        if isinstance(given, Mapping):
            return ((" ".join(text_of(name).split()), state) for name, state in given.items())
        if isinstance(given, str | bytes) or not isinstance(given, Iterable):
            raise self.error("no_states", state=_brief(place), given=_brief(given))
        return (("", state) for state in given)

    def _require_hashable(self, state: Any, role: str, before: Any = None) -> None:
        try:
            hash(state)
        except TypeError as error:
            values = {"state": _brief(state), "before": _brief(before), "cause": str(error)}
            advice = say(self.language, "play.error.hashable")
            raise self.error(f"unhashable_{role}", advice=advice, **values) from None

    def _met(self, state: Any) -> Any:
        if state in self._texts:
            return state
        size = sys.getsizeof(state)
        self._bytes += size
        if len(self._texts) >= self.limit:
            raise self.error("endless", limit=self.limit, state=_brief(state))
        if size > _LARGEST_STATE or self._bytes > _LARGEST_STATE + _BYTES_A_STATE * self.limit:
            raise self.error("growing", count=len(self._texts))
        try:
            self._texts[state] = text_of(state)
        except Exception as error:
            raise self._raised("str", state, error) from error
        return state

    def _raised(self, function: str, state: Any, error: Exception) -> PlayError:
        cause = f"{type(error).__name__}: {error}"
        return self.error("raised", function=function, state=_brief(state), cause=cause)


def text_of(state: Any) -> str:
    """As `str` has it, but tuples and sets without the quotes and spaces that would fill a picture."""
    if isinstance(state, tuple | frozenset) and type(state).__str__ is object.__str__:
        parts = [*map(text_of, state)]
        text = f"({','.join(parts)})" if isinstance(state, tuple) else f"{{{','.join(sorted(parts))}}}"
    else:
        text = "\n".join(str(state).splitlines())
    return text if len(text) <= _LONGEST_TEXT else text[:_LONGEST_TEXT] + "…"


def _brief(value: Any) -> str:
    try:
        return reprlib.repr(value)
    except ValueError:  # Python writes no number of over 4,300 digits
        return "…"
