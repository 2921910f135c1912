"""What is said of a failed run."""

from dataclasses import dataclass
from typing import Any, Literal

from bfslab.programs.following.record import Detail
from solvers.messages import Message, message

Soundness = Literal["right", "wrong", "unknown"]


@dataclass(frozen=True)
class Finding:
    kind: str  # that of its witness, or of its ending
    row: int  # of the program's moves; one past them for its ending
    said: Message
    place: Any = None  # the one to mark
    search: Soundness = "unknown"  # "right" only with a certificate, and "wrong" only with a witness
    lines: tuple[int, ...] = ()  # up to three to look at, the likeliest first
    right_step: int | None = None  # of the right run, to show beside it; None is its end


def brief(text: str) -> str:
    """On one line, for a sentence."""
    joined = " ⏎ ".join(line.strip() for line in text.strip().splitlines()[:8])
    return "".join(filter(str.isprintable, joined if len(joined) <= 60 else joined[:60] + "…"))


def said_of(kind: str, test: Detail | None, **values: Any) -> Message:
    """With the test that brought it about, if one did."""
    if test:
        return message(f"finding.{kind}_by", test=outcome_of(test), **values)
    return message(f"finding.{kind}", **values)


def outcome_of(test: Detail) -> Message:
    """Such as: At line 18, `ny < n` was false (ny = 2, n = 2)"""
    parts = [part for part in test.parts if part.value and part.site.reads]
    if len(parts) == 1 and parts[0].site.text == test.site.text and parts[0].value in ("true", "false"):
        parts = [part for part in parts[0].parts if part.value and part.site.reads]
    values = ", ".join(dict.fromkeys(f"{brief(part.site.text)} = {_shown(part)}" for part in parts))
    key = "finding.test.true" if test.value == "true" else "finding.test.false"
    return message(key, line=test.site.line, test=brief(test.site.text), values=values and f" ({values})")


def _shown(detail: Detail) -> str:
    return str(detail.numbers) if len(detail.numbers) > 1 else brief(detail.value)
