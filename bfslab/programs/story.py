"""What is said of a program's run. The terminal, the player and My code each lay out these same parts."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from bfslab.model.words import explain, say
from bfslab.programs.following.program_run import SLIPS, ProgramRun
from bfslab.programs.size_notes import SizeNotes, seconds_in
from bfslab.programs.terminal import excerpt
from solvers.messages import Message, message
from solvers.several import puzzles_in
from solvers.tracing.source import Source

_MOST_LINES, _MOST_LETTERS = 60, 4000  # of an input that is shown


class Story(NamedTuple):
    search: str  # "right", "wrong" or "unknown"; empty where the question doesn't arise
    sentences: list[Message]  # what is wrong
    lines: dict[int, str]  # to look at, the likeliest first, with their text
    on_size: list[Message]  # what else the sizes of inputs have shown
    causes: list[Message]

    @property
    def label(self) -> Message | None:
        return message(f"program.search.{self.search}") if self.search else None


def story_of(run: ProgramRun) -> Story:
    found, sizes = run.difference, run.size_notes.sentences
    # After a crash or a time-out, a doubt about the search would only distract.
    is_asked = found and (
        run.search != "unknown" or (run.verdict == "wrong-answer" and found.kind != "debugging")
    )
    where_time_went = [each for each in sizes if not each.key.startswith(("large.", "slow.steep"))]
    is_slow = where_time_went and run.search != "wrong"
    sentences = where_time_went if is_slow else [found.said] if found else []
    return Story(
        run.search if is_asked else "",
        sentences,
        quoted(run.source, run.lines),
        [each for each in sizes if each not in sentences],
        [cause_of(run.task.problem.name, name, bool(run.moves)) for name in run.causes],
    )


def growth_of(notes: SizeNotes, language: str) -> dict[str, Any] | None:
    """See `Growth` in assets/player/program.d.ts."""
    if not (notes.growth and notes.growth_title):
        return None
    longest = max(max(rung.seconds, rung.ours) for rung in notes.growth) or 1

    def bar(seconds: float, is_stopped: bool = False) -> tuple[str, float]:
        key = "program.growth.over" if is_stopped else "program.growth.time"
        return say(language, key, seconds=seconds_in(seconds)), round(seconds / longest, 3)

    return {
        "title": explain(notes.growth_title, language),
        "legend": [say(language, f"program.growth.{whose}") for whose in ("own", "ours")],
        "rows": [
            (explain(rung.label, language), bar(rung.seconds, rung.stopped), bar(rung.ours), rung.stopped)
            for rung in notes.growth
        ],
    }


def is_too_long(text: str) -> bool:
    """To be shown. Such an input is described, and offered as a file."""
    return len(text) > _MOST_LETTERS or text.count("\n") > _MOST_LINES


def described(text: str, notes: SizeNotes) -> Message:
    size = message("program.long_input", lines=len(text.splitlines()), letters=len(text))
    return notes.described or size


def quoted(source: Source, lines: Iterable[int]) -> dict[int, str]:
    text = source.text.split("\n")
    return {line: excerpt(text[line - 1].strip()) for line in lines if 0 < line <= len(text)}


def cause_of(problem: str, mistake: str, is_followed: bool) -> Message:
    if mistake in SLIPS:
        return message("slip.cause", **{part: message(f"slip.{mistake}.{part}") for part in ("name", "why")})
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
        yield message("unfollowed.leftovers" if run.unfollowed == "leftovers" else "program.raw")
    if not run.is_whole and (run.moves or run.raw):
        yield message("program.window")
    if run.third_number:
        yield run.third_number
