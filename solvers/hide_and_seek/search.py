"""A chase as a search along the line."""

from dataclasses import dataclass

from solvers.hide_and_seek.puzzle import Chase
from solvers.search import BoardSearch, Moves


@dataclass
class ChaseSearch(BoardSearch):
    chase: Chase

    @property
    def starts(self) -> list[int]:
        return [self.chase.n]

    def tries(self, place: int) -> Moves:
        jump = self.chase.jump_seconds
        return [(place * times + plus, 1 if times == 1 else jump) for times, plus in self.chase.formulas]

    def is_inside(self, place: int) -> bool:
        return 0 <= place <= self.chase.limit

    def is_goal(self, place: int) -> bool:
        return place == self.chase.k
