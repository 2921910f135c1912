"""Runs of a copy that counts and times each of the program's statements."""

import re
from dataclasses import dataclass
from importlib import import_module

from bfslab.programs.execution import Program
from bfslab.programs.sources import language_of
from bfslab.programs.timing import clocks
from bfslab.programs.timing.statements import Statement, python_ticked
from solvers.tracing.source import Source

_CLOCKS = {"python": clocks.PYTHON, "javascript": clocks.JAVASCRIPT, "java": clocks.JAVA, "cpp": clocks.CPP}
_RESULT = re.compile(r"^@t ([0-9]+) ([0-9]+) ([0-9]+)", re.MULTILINE)
_GRACE = 3  # seconds, for the copy to start, and to reach its next tick


@dataclass(frozen=True)
class Profile:
    statements: list[Statement]
    runs: list[int]
    seconds: list[float]  # of each, without those that it holds or calls
    is_whole: bool

    def share(self, number: int, with_body: bool = False) -> float:
        held = [at for at, each in enumerate(self.statements) if with_body and number in each.within]
        return sum(self.seconds[at] for at in (number, *held)) / sum(self.seconds)

    def turns(self, loop: int) -> int:
        body = self.statements[loop + 1 : loop + 2]
        return self.runs[loop + 1] if body and loop in body[0].within else 0


class TimedCopy:
    def __init__(self, program: Program, source: Source, seconds: float) -> None:
        """It stops itself after so many seconds."""
        language, self.seconds = language_of(source), seconds
        if language == "python":
            text, self.statements = python_ticked(source.text)
        else:  # a browser has no tree-sitter
            text, self.statements = import_module(f"{__package__}.braces").ticked(language, source.text)
        clock = _CLOCKS[language].replace("COUNT", str(len(self.statements) + 1))
        clock = clock.replace("SECONDS", f"{seconds:.2f}")
        self.program = program.edited(re.sub("^CLOCK$", lambda _: clock, text, count=1, flags=re.MULTILINE))

    def profile(self, text: str) -> Profile | None:
        """None if the copy doesn't build, or tells nothing."""
        ended, count = self.program.run(text, self.seconds + _GRACE), len(self.statements)
        told = {int(at): (int(runs), int(time) / 1e9) for at, runs, time in _RESULT.findall(ended.errors)}
        runs = [told.get(at, (0, 0))[0] for at in range(count)]
        seconds = [told.get(at, (0, 0))[1] for at in range(count)]
        if ended.status or not sum(seconds):
            return None
        return Profile(self.statements, runs, seconds, is_whole=ended.seconds < self.seconds)
