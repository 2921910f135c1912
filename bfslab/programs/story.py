"""What is said of a program's run. The terminal, the player and My code each lay out these same parts."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from bfslab.programs.following.program_run import ProgramRun
from bfslab.programs.terminal import excerpt
from solvers.messages import Message, message
from solvers.several import puzzles_in
from solvers.tracing.source import Source


class Story(NamedTuple):
    search: str  # "right", "wrong" or "unknown"; empty where the question doesn't arise
    sentence: Message | None
    lines: dict[int, str]  # to look at, the likeliest first, with their text
    causes: list[Message]

    @property
    def label(self) -> Message | None:
        return message(f"program.search.{self.search}") if self.search else None


def story_of(run: ProgramRun) -> Story:
    found = run.difference
    # After a crash or a time-out, a doubt about the search would only distract.
    is_asked = found and (
        run.search != "unknown" or (run.verdict == "wrong-answer" and found.kind != "debugging")
    )
    return Story(
        run.search if is_asked else "",
        found and run.sentence(found),
        quoted(run.source, run.lines),
        [cause_of(run.task.problem.name, name, bool(run.moves)) for name in run.causes],
    )


def quoted(source: Source, lines: Iterable[int]) -> dict[int, str]:
    text = source.text.split("\n")
    return {line: excerpt(text[line - 1].strip()) for line in lines if 0 < line <= len(text)}


def cause_of(problem: str, mistake: str, is_followed: bool) -> Message:
    words = {part: message(f"mistake.{problem}.{mistake}.{part}") for part in ("name", "why")}
    return message("check.cause_seen" if is_followed else "check.cause", **words)


def why_unfollowed(run: ProgramRun) -> Message | None:
    return message(f"unfollowed.{run.unfollowed}") if run.unfollowed else None


def note_on_case(given: object, case: int) -> list[Message]:
    count = len(puzzles_in(given))
    return [message("check.note.case", number=case + 1, count=count)] if count > 1 else []


def keys_to_picture(run: ProgramRun) -> Iterator[Message]:
    """What one must know to read the run's steps."""
    if run.raw:
        yield message("program.raw")
    if not run.is_whole and (run.moves or run.raw):
        yield message("program.window")
    if run.third_number:
        yield run.third_number
