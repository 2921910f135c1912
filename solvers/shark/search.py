"""A sea as a search for each meal."""

from collections.abc import Mapping

from solvers.grid import SIDES, GridSearch
from solvers.search import Needs
from solvers.shark.puzzle import FIRST_SIZE, WATER, Sea
from solvers.steps import Cell


class MealSearch(GridSearch):
    needs = Needs.ROUNDS

    def __init__(self, sea: Sea, fish: Mapping[Cell, int], shark: Cell, size: int, eaten: int) -> None:
        super().__init__(sea.shape, SIDES)
        self.sea, self.fish = sea, {**fish, shark: WATER}
        self.shark, self.size, self.eaten = shark, size, eaten
        self.other_starts = [cell for cell, number in self.fish.items() if number != WATER]

    @property
    def starts(self) -> list[Cell]:
        return [self.shark]

    def obstacle(self, place: Cell, distance: int) -> str:
        return "bigger" if self.fish[place] > self.size else ""

    def is_goal(self, place: Cell) -> bool:
        return WATER < self.fish.get(place, WATER) < self.size

    def after(self, goal: Cell) -> "MealSearch":
        grows, eaten = divmod(self.eaten + 1, self.size)
        return MealSearch(self.sea, self.fish, goal, self.size + grows, eaten)


def first_search(sea: Sea) -> MealSearch:
    return MealSearch(sea, sea.numbers(), sea.shark, FIRST_SIZE, 0)
