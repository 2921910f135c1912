"""A short run with a first-in, first-out queue, as a person would note it down."""

from dataclasses import dataclass, field
from typing import NamedTuple

from solvers.steps import AlsoStart, Place, Pop, Push, Run, Skip, Start, Step, finished


class Join(NamedTuple):
    row: int  # of the step
    distance: int
    parent: Place | None


@dataclass
class Visit:
    """One pop, with all that follows it until the next."""

    row: int
    place: Place
    queue: list[Place]  # once its neighbors have been pushed


@dataclass
class Search:
    joins: dict[Place, Join] = field(default_factory=dict)  # in order
    visits: list[Visit] = field(default_factory=list)
    skips: list[Skip] = field(default_factory=list)
    end: int = 0  # the steps taken once its last place has been popped or tried

    @property
    def starts(self) -> list[Place]:
        return [place for place, join in self.joins.items() if join.parent is None]

    @property
    def longest_queue(self) -> int:
        return max(len(visit.queue) for visit in self.visits)


@dataclass(frozen=True)
class Worked:
    steps: list[Step]
    searches: list[Search]
    answer: int

    @property
    def pushes(self) -> int:
        return sum(len(search.joins) for search in self.searches)

    @property
    def pops(self) -> int:
        return sum(len(search.visits) for search in self.searches)


def worked(run: Run) -> Worked:
    steps, answer = finished(run)
    return Worked(steps, _searches(steps), answer)


def _searches(steps: list[Step]) -> list[Search]:
    searches: list[Search] = []
    for row, step in enumerate(steps):
        if isinstance(step, Start) and not isinstance(step, AlsoStart):
            searches.append(Search())
        if not isinstance(step, Start | Pop | Push | Skip):
            continue
        search = searches[-1]
        search.end = row + 1
        if isinstance(step, Start):
            search.joins[step.cell] = Join(row, 0, None)
        elif isinstance(step, Pop):
            waiting = search.visits[-1].queue if search.visits else search.starts
            search.visits.append(Visit(row, step.cell, waiting[1:]))
        elif isinstance(step, Push):
            search.joins[step.cell] = Join(row, step.distance, search.visits[-1].place)
            search.visits[-1].queue.append(step.cell)
        else:
            search.skips.append(step)
    return searches
