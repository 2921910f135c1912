"""Pieces of the input that remember where they stand, so that an error can give a line and a column."""

import re
from dataclasses import dataclass, field

from solvers.messages import InputError, Message, message

MAX_LINES = 5000
_SHOWN = 30
_LINE = re.compile(r"[^\n]+")


@dataclass(frozen=True)
class Span:
    source: str = field(repr=False)
    start: int
    text: str

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def line(self) -> int:
        return self.source.count("\n", 0, self.start) + 1

    @property
    def place(self) -> Message:
        return message("place", line=self.line, column=self.start - self.source.rfind("\n", 0, self.start))

    def part(self, start: int, end: int | None = None) -> "Span":
        return Span(self.source, self.start + start, self.text[start:end])

    def pieces(self, pattern: re.Pattern[str] = _LINE) -> list["Span"]:
        """The matches of a pattern; by default, the lines that hold any character."""
        found: list[Span] = []
        for match in pattern.finditer(self.text):
            if len(found) == MAX_LINES:
                raise InputError("error.limit.lines", limit=MAX_LINES)
            found.append(self.part(*match.span()))
        return found

    def without(self, pattern: re.Pattern[str]) -> "Span":
        """The same span with spaces in place of a pattern's matches, so that nothing else moves."""
        text = pattern.sub(lambda match: " " * len(match[0]), self.text, count=MAX_LINES)
        return Span(self.source, self.start, text)


def shown(text: str, most: int = _SHOWN) -> str:
    """Enough of a user's text to recognize it in a message."""
    text = " ".join(text.strip()[: 4 * most].split()) or " "
    text = "".join(letter if letter.isprintable() else "\ufffd" for letter in text)
    return text if len(text) <= most else text[:most] + "…"
