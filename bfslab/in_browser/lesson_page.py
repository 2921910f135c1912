"""The Lessons page of the static site."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from typing import Any

from bfslab.in_browser.fetcher import Stepwise
from bfslab.in_browser.stage import BUILT, staged, worded
from bfslab.model.lessons import COURSE, Lesson, our_lesson, read_lesson
from bfslab.model.links import TOO_LARGE, query_of
from bfslab.model.setup import Opening, step_in
from bfslab.model.texts import in_language
from bfslab.payload.building import payload_of
from solvers.messages import InputError


class LessonPage:
    """Each question brings the names of the site's lessons, with the text of each that is a teacher's own."""

    def __init__(self) -> None:
        self.name, self.number, self.returning = COURSE, 1, False
        self.opening: Opening | None = None

    def reply_to(self, asked: dict[str, Any]) -> dict[str, Any]:
        lessons, language, errors = asked["lessons"], asked["language"], []
        link, request = asked.get("link", {}), asked.get("request", {})
        if (name := link.get("lesson", COURSE)) not in lessons:
            errors.append(InputError("lessons.error.no_such", name=name[:40], known=[*lessons]))
        elif link.keys() & {"lesson", "stop"}:
            number = step_in(link.get("stop", "1"))
            self._turn_to(lessons, name, number if isinstance(number, int) else 1)
            if (step := step_in(link.get("step", ""))) is not None:
                self.opening = Opening(step)
        if isinstance(number := request.get("stop"), int) or not self.opening:
            self._turn_to(lessons, self.name, number or 1, bool(request.get("returning")))
        assert self.opening
        if asked.get("isBuilt"):
            self.opening = replace(self.opening, token=BUILT)
        lesson = _lesson(self.name, lessons[self.name])
        shown = lesson.stops[self.number - 1]
        payload = payload_of(shown.setup, language, Stepwise(), shown.practice, all_solvers=False)
        stop = lesson.worded_stop(self.number, language) | {"returning": self.returning}
        query = {"lesson": self.name, "stop": str(self.number), "lang": language}
        board = query_of(shown.setup, language)
        return {
            "payload": staged("lessons", payload, self.opening, stop=stop, query=query),
            "stops": [f"{at}. {in_language(one.title, language)}" for at, one in enumerate(lesson.stops, 1)],
            "board": board if shown.problem and board.get("board") != TOO_LARGE else None,
            "errors": worded(errors, language),
        }

    def _turn_to(self, lessons: Mapping[str, str], name: str, number: int, returning: bool = False) -> None:
        stops = _lesson(name, lessons[name]).stops
        self.name, self.number, self.returning = name, max(1, min(number, len(stops))), returning
        stop = stops[self.number - 1]
        self.opening = Opening((returning and stop.until) or stop.step)


@cache
def _lesson(name: str, text: str) -> Lesson:
    return read_lesson(text.encode()) if text else our_lesson(name)
