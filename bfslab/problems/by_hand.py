"""A whole run as the turns of a learner who does it by hand, with the reason against each wrong choice."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from bfslab.problems.drill import Drill, drill_of
from bfslab.problems.turn import END, Turn
from bfslab.problems.worked import Search, Worked
from solvers.messages import Message, message
from solvers.space import CellsWithState
from solvers.steps import OUTSIDE, SEEN, Arrive, Place

_NUMBERS = 10  # distances are offered by tens, so that the last one doesn't tell the answer


def turns_of(problem_name: str, puzzle: Any, run: Worked, place_count: int) -> Iterator[Turn]:
    drill, places = drill_of(problem_name), [puzzle.space.place(number) for number in range(place_count)]
    for index, search in enumerate(run.searches):
        tutor = _Tutor(drill, puzzle, run, index, places)
        if index and drill.scans:
            yield tutor.start()
        yield from tutor.pushes()
        if choice := drill.choice(puzzle, run, index):
            ask, options, elsewhere = choice
            right = next(option for option in options if option.right)
            slips = dict.fromkeys(range(place_count), elsewhere) | {each.cell: each.why for each in options}
            del slips[right.cell]
            yield Turn(search.end, tutor.title, ask, right.cell, right.why, slips)


@dataclass(frozen=True)
class _Tutor:
    """For one search of a run. All that it says is read from the steps."""

    drill: Drill[Any]
    puzzle: Any
    run: Worked
    index: int
    places: Sequence[Place]

    @property
    def search(self) -> Search:
        return self.run.searches[self.index]

    @property
    def title(self) -> Message:
        return message("practice.turn.search", search=self.index + 1)

    def start(self) -> Turn:
        start, before = self.search.starts[0], self.run.searches[self.index - 1]

        def why(place: Place) -> Message:
            if any(place in search.joins for search in self.run.searches[self.index :]):
                return message("practice.slip.later_start", cell=place)
            return self._earlier(place) or self._blocked(place)

        praise = message("practice.turn.started", cell=start)
        slips = {at: why(place) for at, place in enumerate(self.places) if place != start}
        ask = message("practice.turn.ask_start")
        return Turn(before.end, self.title, ask, self.places.index(start), praise, slips)

    def pushes(self) -> Iterator[Turn]:
        """Two turns for each push, and a last one in which the search is to be ended."""
        joins, starts = self.search.joins, self.search.starts
        step, ask = joins[starts[-1]].row + 1, message("practice.turn.ask_place")
        key = f"practice.turn.{'push_of_search' if len(self.run.searches) > 1 else 'push'}"
        for number, due in enumerate([*[*joins][len(starts) :], None], 1):
            title = message(key, search=self.index + 1, number=number)
            slips = {at: self._why(place, due, step) for at, place in enumerate(self.places) if place != due}
            if due is None:
                yield Turn(step, title, ask, END, message("practice.turn.ended", ending=self._ending), slips)
                return
            praise = message("practice.turn.picked", cell=due)
            turn = Turn(
                step, title, ask, self.places.index(due), praise, {**slips, END: self._early(due, step)}
            )
            yield turn
            yield self._distance(turn, due)
            step = joins[due].row + 1

    def _distance(self, turn: Turn, due: Place) -> Turn:
        _, distance, current = self.search.joins[due]
        facts = {"cell": due, "current": current, "before": distance - 1, "distance": distance}
        farthest = max(join.distance for search in self.run.searches for join in search.joins.values())
        numbers = tuple(range((farthest // _NUMBERS + 1) * _NUMBERS))
        slips = {
            guess: message(f"practice.slip.{'same' if guess == distance - 1 else 'other'}_distance", **facts)
            for guess in numbers
            if guess != distance
        }
        ask = message(f"practice.turn.ask_distance.{self.drill.measure}", cell=due)
        praise = message("practice.turn.pushed", **facts)
        return replace(
            turn, ask=ask, right=distance, praise=praise, slips=slips, cell=turn.right, numbers=numbers
        )

    def _why(self, place: Place, due: Place | None, step: int) -> Message:
        """Why this place is not the next to be pushed, once so many steps are taken."""
        search, join = self.search, self.search.joins.get(place)
        if join and join.row < step:
            has_left = any(visit.place == place and visit.row < step for visit in search.visits)
            return message(
                f"practice.slip.{'visited' if has_left else 'queued'}", cell=place, distance=join.distance
            )
        if not join and (reason := self._earlier(place) or self._refusal(place, due)):
            return reason
        if due is None:
            return message("practice.slip.never", cell=place, ending=self._ending)
        current = search.joins[due].parent
        facts = {"cell": place, "current": current, "parent": join and join.parent}
        if join and join.parent == current:
            return message("practice.slip.order", **facts)
        if isinstance(self.puzzle.space, CellsWithState) and _cell_of(place) == _cell_of(due):
            return message("practice.slip.other_board")
        is_waiting = join and join.parent is not None and search.joins[join.parent].row < step
        return message(f"practice.slip.{'waits' if is_waiting else 'no_move'}", **facts)

    def _earlier(self, place: Place) -> Message | None:
        """Only the searches of a scan share what they have visited."""
        is_known = any(place in search.joins for search in self.run.searches[: self.index])
        return message("practice.slip.earlier_search", cell=place) if self.drill.scans and is_known else None

    def _refusal(self, place: Place, due: Place | None) -> Message | None:
        """What the search finds when it tries a place that it never pushes."""
        tries = [skip for skip in self.search.skips if skip.cell == place and skip.reason != SEEN]
        if not tries:
            return None
        if tries[0].reason == OUTSIDE:
            return message("practice.slip.outside", cell=place)
        if (closed := self.drill.closed_from(tries[0])) is None:
            return self._blocked(place)
        is_closed = due is None or closed <= self.search.joins[due].distance
        return message("practice.slip.too_late", cell=place) if is_closed else None

    def _blocked(self, place: Place) -> Message:
        return message(f"practice.slip.blocked.{self.drill.obstacle}", cell=place)

    def _early(self, due: Place, step: int) -> Message:
        joins, last = self.search.joins, self.search.visits[-1].place
        is_queued = isinstance(self.run.steps[self.search.end], Arrive) and joins[last].row < step
        return message(f"practice.slip.{'early_goal' if is_queued else 'early'}", current=joins[due].parent)

    @property
    def _ending(self) -> Message:
        last, after = self.search.visits[-1], self.run.steps[self.search.end]
        if ending := "goal" if isinstance(after, Arrive) else self.drill.endings.get(type(after)):
            return message(f"practice.ending.{ending}", current=last.place)
        return message(f"practice.ending.{'layer' if last.queue else 'empty'}")


def _cell_of(place: Place) -> Place:
    return place[:2] if isinstance(place, tuple) else place
