"""A program, as far as judging needs to know it, and one run of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

from bfslab.programs.heard.events import Window
from bfslab.programs.heard.sites import Site
from solvers.tracing.source import Source

MAX_OUTPUT = 1 << 20

Limit = Literal["time-out", "memory-limit", "output-limit"]


@dataclass(frozen=True)
class Execution:
    status: int
    stopped_by: Limit | None
    output: str
    errors: str  # the end of standard error, in which the file has the student's name for it
    seconds: float
    heard: str = ""  # what a listening run did with its queues; see heard/events.py
    files: tuple[str, ...] = ()  # the names of those that it was seen to open, and got ours for
    worked: float | None = None  # the seconds without those spent waiting for a processor, if that is known


class Program(Protocol):
    @property
    def source(self) -> Source | None:
        """As the student wrote it. A command has none, and can't be listened to."""

    @property
    def sites(self) -> Sequence[Site]:
        """Of its listening copy, once that has run."""

    def edited(self, text: str) -> "Program":
        """The same program with another source."""

    def run(self, text: str, time_limit: float, listening: Window | None = None) -> Execution:
        """Run afresh, with the text on standard input and in any file of input. See workplace.py."""
