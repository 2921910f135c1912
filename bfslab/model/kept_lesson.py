"""A visitor's own lesson. The browser has the true copy, which any of its tabs may change.

Each state of the lesson has a stamp. A change made here waits until the browser has stored its result.
If the browser holds a lesson that this session had not heard of, the waiting changes are made to that one.
"""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from secrets import token_hex
from typing import Any

from bfslab.model.lesson_edits import Change, adding, carried_over
from bfslab.model.lessons import Lesson, read_lesson, write_lesson
from solvers.messages import InputError

NO_LESSON = Lesson("", ())


@dataclass
class KeptLesson:
    lesson: Lesson = NO_LESSON  # with the waiting changes
    text: str = ""  # that lesson as a file
    held: str = ""  # the stamp of the browser's copy
    waiting: dict[str, Change] = field(default_factory=dict)  # by the stamp of the result
    earlier: list[Lesson] = field(default_factory=list)  # what Undo leads back to
    unreadable: tuple[str, InputError] | None = None  # the browser's text, and what is wrong with it
    released: str = ""  # "taken" or "refused", once a tab has offered the lesson that the first release kept

    def change(self, change: Change, undoable: bool = False) -> None:
        """Undo leaves a change in place unless it is `undoable`. Raises InputError for too large a lesson."""
        before, after = self.lesson, change(self.lesson)
        if after == before and undoable:
            return
        self._make(change)
        if not undoable:
            self._carry_over(before)
        elif before.stops or self.earlier:
            self.earlier.append(before)

    def undo(self) -> None:
        """Raises InputError if the lesson would be too large."""
        if self.earlier:
            now, last = self.lesson, self.earlier[-1]
            self._make(lambda lesson: last if lesson == now else carried_over(now, lesson)(last))
            self.earlier.pop()

    def _make(self, change: Change) -> None:
        after = change(self.lesson)
        self.text, self.lesson = write_lesson(after) if after.stops else "", after
        self.waiting[token_hex(6)] = change
        self.unreadable = None

    def _carry_over(self, before: Lesson) -> None:
        """So that Undo takes back only what it was offered for."""
        self.earlier = [*map(carried_over(before, self.lesson), self.earlier)]

    def for_browser(self) -> dict[str, Any]:
        """A new text may be written only over the stamps that it was made from."""
        *over, stamp = self.held, *self.waiting
        return {"stamp": stamp, "over": over, "text": self.text if over else "", "released": self.released}

    def hear(self, said: Mapping[str, Any]) -> None:
        """Take what the browser says that it holds. It is a visitor's data, and may be said many times."""
        stamp, text, released = said.get("stamp"), said.get("text"), said.get("released")
        if not isinstance(stamp, str):
            return
        if stamp in self.waiting:
            self.waiting = dict([*self.waiting.items()][[*self.waiting].index(stamp) + 1 :])
            self.held = stamp
        elif stamp != self.held and isinstance(text, str):
            self._start_from(text)
            self.held = stamp
        if isinstance(released, str) and not self.released:
            self._take_released(released)

    def _start_from(self, text: str) -> None:
        before, changes, self.waiting = self.lesson, self.waiting.values(), {}
        try:
            self.lesson, self.unreadable = _read(text) if text else NO_LESSON, None
            self.text = text
        except InputError as error:
            self.lesson, self.text, self.unreadable = NO_LESSON, "", (text, error)
        for change in changes:
            with suppress(InputError):
                self._make(change)
        self._carry_over(before)

    def _take_released(self, text: str) -> None:
        def merged(lesson: Lesson) -> Lesson:
            return adding(*(stop for stop in old.stops if stop not in lesson.stops), title=old.title)(lesson)

        try:
            old = _read(text)
            self.change(merged)
            self.released = "taken"
        except InputError:
            self.released = "refused"


def _read(text: str) -> Lesson:
    return read_lesson(text.encode(errors="replace"))
