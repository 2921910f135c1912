"""Changes to a lesson. Each knows its stop by what that holds, since another tab may have moved it."""

from collections.abc import Callable
from dataclasses import replace

from bfslab.model.lessons import Lesson
from bfslab.model.stops import Stop
from bfslab.model.texts import Text

Change = Callable[[Lesson], Lesson]


def place_of(stop: Stop, lesson: Lesson, near: int) -> int | None:
    """Of equal stops, the one nearest to where it was seen."""
    places = [at for at, other in enumerate(lesson.stops) if other == stop]
    return min(places, key=lambda at: abs(at - near), default=None)


def adding(*stops: Stop, title: Text) -> Change:
    """The title is for a lesson that begins with these stops."""
    return lambda lesson: Lesson(lesson.title if lesson.stops else title, (*lesson.stops, *stops))


def inserting(stop: Stop, index: int) -> Change:
    return lambda lesson: replace(lesson, stops=(*lesson.stops[:index], stop, *lesson.stops[index:]))


def removing(stop: Stop, index: int) -> Change:
    def without(lesson: Lesson) -> Lesson:
        gone = place_of(stop, lesson, index)
        return replace(lesson, stops=tuple(other for at, other in enumerate(lesson.stops) if at != gone))

    return without


def replacing(stop: Stop, index: int, new: Stop, shift: int = 0) -> Change:
    """`shift` moves it. If the old stop is gone, the new one is still put in, so that no work is lost."""

    def replaced(lesson: Lesson) -> Lesson:
        found = place_of(stop, lesson, index)
        goal = max(0, (index if found is None else found) + shift)
        return inserting(new, goal)(removing(stop, index)(lesson))

    return replaced


def renaming(title: Text) -> Change:
    return lambda lesson: replace(lesson, title=title)


def carried_over(before: Lesson, after: Lesson) -> Change:
    """Gives another state of the lesson the stops that came and went between these two, and the new title."""

    def carried(lesson: Lesson) -> Lesson:
        unmatched, come = list(before.stops), []
        for index, stop in enumerate(after.stops):
            if stop in unmatched:
                unmatched.remove(stop)
            else:
                come.append(index)
        for stop in unmatched:
            lesson = removing(stop, before.stops.index(stop))(lesson)
        for index in reversed(come):
            follower = next(iter(after.stops[index + 1 :]), None)
            place = place_of(follower, lesson, index) if follower else None
            lesson = inserting(after.stops[index], len(lesson.stops) if place is None else place)(lesson)
        return renaming(after.title)(lesson) if before.stops and before.title != after.title else lesson

    return carried
