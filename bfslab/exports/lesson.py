"""A whole lesson as one HTML file. assets/player/hosts/standalone-lesson.js plays it."""

import json
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from bfslab.exports.files import File
from bfslab.exports.page import page_of
from bfslab.model.lessons import Lesson, title_of
from bfslab.model.words import say
from bfslab.payload.building import payload_of
from bfslab.payload.fetcher import Immediate
from bfslab.scene.packing import packed_bytes
from solvers.messages import InputError

MAX_BYTES = 50_000_000  # of a file's runs; a phone could not open more


class _Parts:
    """What the stops' payloads are made of, each once: most have the same words, and many the same run."""

    def __init__(self) -> None:
        self.numbers: dict[str, int] = {}  # by a part's JSON

    def number_of(self, part: Any) -> int:
        text = json.dumps(part, ensure_ascii=False, separators=(",", ":"))
        return self.numbers.setdefault(text, len(self.numbers))

    @property
    def size(self) -> int:
        return sum(map(len, self.numbers))

    def packed(self) -> str:
        return packed_bytes(f"[{','.join(self.numbers)}]".encode())


def lesson_file(lesson: Lesson, language: str, progress: Callable[[int], None] | None = None) -> File:
    """`progress` is told a percentage. Raises InputError."""
    parts, count, cut = _Parts(), len(lesson.stops), False
    stops: list[dict[str, Any]] = []

    def report(_: int = 0) -> None:
        if progress:
            progress(100 * len(stops) // count)

    payload_for = lru_cache(1)(
        lambda setup, practice: payload_of(setup, language, Immediate(report), practice, all_solvers=False)
    )
    for number, stop in enumerate(lesson.stops, 1):
        report()
        payload = dict(payload_for(stop.setup, stop.practice))
        runs = payload.pop("runs")
        cut = cut or any(run["cut"] for run in runs)
        stops.append(
            {
                "stop": lesson.worded_stop(number, language),
                "runs": [parts.number_of(run) for run in runs],
                "fields": {name: parts.number_of(part) for name, part in payload.items()},
            }
        )
        if parts.size > MAX_BYTES:
            raise InputError("lessons.error.page_size", number=number, megabytes=MAX_BYTES // 10**6)
    data = {"stops": stops, "parts": parts.packed(), "label": say(language, "lessons.stop")}
    return File(page_of("standalone-lesson", title_of(lesson, language), language, data), cut)
