"""Reads the summaries that students hand in. assets/player/guides/summary.js writes them.

A summary is text for people, and then a code with its answers. A checksum covers the letters and digits of
both, so that a mail program may wrap its lines. docs/formats.md describes the format.
"""

import base64
import json
import re
import unicodedata
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from solvers.messages import InputError, Message, message

VERSION = 1
MOST_BYTES, MOST_SUMMARIES = 8 * 1024 * 1024, 2000
_MOST_LETTERS = 200  # of a name or an answer
_HEAD = re.compile(r"\[BFS\s+Lab\s+summary\s+v([0-9]{1,9})\]")
_CODE = re.compile(r"\[answers\s([^\[\]]*)\]")
_PART = re.compile(r"(?=\[BFS\s+Lab\s+summary\s+v[0-9]{1,9}\])")


@dataclass(frozen=True)
class Summary:
    source: str  # where it came from, for the teacher to find it
    browser: str  # a random name for the student's copy of the lesson
    name: str
    attempt: int
    answers: Mapping[str, str]  # the value of each, by its stop's key, a full stop, and the question's index
    round: dict[str, Any] | None  # for Predict outside a lesson: the fields of a stop that asks the same


def summaries_in(text: str, source: str) -> Iterator[Summary | Message]:
    """Each summary of a file or a paste, or what is wrong with it."""
    before, *parts = _PART.split(text)
    if not parts or _CODE.search(before):
        yield message("results.note.damaged" if _CODE.search(before) else "results.note.none", source=source)
    for number, part in enumerate(parts, 1):
        where = f"{source} #{number}" if len(parts) > 1 else source
        head, codes = _HEAD.match(part), [*_CODE.finditer(part)]
        if head and int(head[1]) != VERSION:
            yield message("results.note.version", source=where, found=head[1])
            continue
        try:
            yield _read(part[: codes[0].start()], codes[0][1], where)
        except (ValueError, LookupError, TypeError, RecursionError):
            yield message("results.note.damaged", source=where)
        if len(codes) > 1:  # the next one has lost its first line
            yield message("results.note.headless", source=where)


def checksum(text: str) -> str:
    kept = (each for each in unicodedata.normalize("NFC", text) if unicodedata.category(each)[0] in "LN")
    return f"{zlib.adler32(''.join(kept).encode()):08x}"


def check_amount(size: int, count: int) -> None:
    if size > MOST_BYTES or count > MOST_SUMMARIES:
        raise InputError("results.error.amount", megabytes=MOST_BYTES >> 20, most=MOST_SUMMARIES)


def _read(words: str, code: str, source: str) -> Summary:
    packed, given = re.sub(r"[\s>]", "", code).split(".")
    if checksum(words + packed) != given:
        raise ValueError
    data = json.loads(base64.b64decode(packed, validate=True))
    summary = Summary(source, data["id"], data["name"], data["attempt"], data["answers"], data.get("round"))
    if not (isinstance(summary.answers, dict) and isinstance(summary.round, dict | None)):
        raise TypeError
    texts = [summary.browser, summary.name, *summary.answers, *summary.answers.values()]
    if not all(isinstance(text, str) and len(text.encode()) <= 4 * _MOST_LETTERS for text in texts):
        raise ValueError
    if type(summary.attempt) is not int or not 0 < summary.attempt < 10**6:
        raise ValueError
    return summary
