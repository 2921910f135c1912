"""Where a visitor is on the Lessons page."""

from dataclasses import dataclass, field

from bfslab.model.lesson_edits import place_of
from bfslab.model.lessons import COURSE, Lesson, our_lesson
from bfslab.model.setup import Opening
from bfslab.model.stops import Stop
from bfslab.ui.frame.own_lesson import own_lesson
from solvers.messages import InputError

OWN = "own"
PLACE = "lessons"  # of the page's player


@dataclass
class Bookmark:
    name: str = COURSE  # of one of our lessons, or OWN
    number: int = 1
    returning: bool = False
    stop: Stop = field(default_factory=lambda: our_lesson(COURSE).stops[0])
    opening: Opening = field(default_factory=lambda: Opening(our_lesson(COURSE).stops[0].step))
    error: InputError | None = None  # shown until the next turn

    @property
    def own(self) -> bool:
        return self.name == OWN

    @property
    def lesson(self) -> Lesson:
        return (own_lesson() or our_lesson(COURSE)) if self.own else our_lesson(self.name)

    @property
    def query(self) -> dict[str, str]:
        return {**({} if self.name == COURSE else {"lesson": self.name}), "stop": str(self.number)}

    def turn_to(self, number: int, name: str = "", returning: bool = False) -> None:
        self.name, self.error = name or self.name, None
        if self.own and not own_lesson():
            self.name = COURSE
        self.number, self.returning = max(1, min(number, len(self.lesson.stops))), returning
        self.stop = self.lesson.stops[self.number - 1]
        self.opening = Opening((returning and self.stop.until) or self.stop.step)

    def find_stop(self) -> None:
        """Another tab may have moved the stop, or removed it."""
        index = place_of(self.stop, self.lesson, self.number - 1)
        if index != self.number - 1 or (self.own and not own_lesson()):
            self.turn_to(self.number if index is None else index + 1)
