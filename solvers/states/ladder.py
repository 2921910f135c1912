"""A word ladder: change one letter at a time, always to a listed word."""

from dataclasses import dataclass
from functools import cached_property
from itertools import chain

from solvers.messages import InputError, Message, message
from solvers.states.puzzle import Puzzle
from solvers.text.spans import shown

MOST_WORDS, MOST_LETTERS, LARGEST_ALPHABET = 10_000, 16, 300


@dataclass(frozen=True)
class Ladder(Puzzle):
    start: str
    goal: str
    listed: tuple[str, ...]
    kind = "words"

    def __post_init__(self) -> None:
        if len(self.listed) > MOST_WORDS or len(self.start) > MOST_LETTERS:
            raise InputError("error.states.many_words", words=MOST_WORDS, letters=MOST_LETTERS)
        for word in (self.start, self.goal, *self.listed):
            if not word.isalpha():
                raise InputError("error.states.no_word", text=shown(word))
            if len(word) != len(self.start):
                raise InputError("error.states.word_length", text=shown(word), start=self.start)
        if len(self.letters) > LARGEST_ALPHABET:
            raise InputError("error.states.alphabet", most=LARGEST_ALPHABET)

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(self.listed)

    @cached_property
    def letters(self) -> list[str]:
        return sorted(set(chain.from_iterable(self.listed)))

    @property
    def expected(self) -> int:
        return len(self.listed) + 1

    def neighbors(self, state: str) -> list[str]:
        return changes(self, state)

    def move_name(self, before: str, after: str) -> str:
        return next((f"{old}→{new}" for old, new in zip(before, after, strict=True) if old != new), "")

    def obstacle(self) -> Message | None:
        return None if self.goal in (self.start, *self.listed) else message("unlisted", goal=self.goal)

    def written(self) -> str:
        return f"{self.start} {self.goal}\n{' '.join(self.listed)}"


def changes(puzzle: Ladder, word: str) -> list[str]:
    """The listed words that differ from it in one letter."""
    words = []
    for at in range(len(word)):
        head, tail = word[:at], word[at + 1 :]
        for letter in puzzle.letters:
            other = head + letter + tail
            if other in puzzle.words and other != word:
                words.append(other)
    return words


def ladder_in(lines: list[list[str]]) -> Ladder:
    if len(lines[0]) != 2:
        raise InputError("error.states.two_words", count=len(lines[0]))
    start, goal, *listed = chain.from_iterable(lines)
    return Ladder(start, goal, tuple(listed))
