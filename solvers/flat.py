"""A grid as one string, for the plain solutions: they take no steps, and answer a million cells quickly."""

from collections.abc import Sequence

from solvers.grid import SIDES, Rows
from solvers.steps import Cell

OUTSIDE = " "
UNSEEN, BARRED = -1, -2  # in place of a distance
_RIM = 2  # a knight's reach


class Flat:
    """A rim of OUTSIDE saves every test for the border."""

    def __init__(self, rows: Rows, offsets: Sequence[Cell] = SIDES) -> None:
        self.width = len(rows[0]) + _RIM
        rim = OUTSIDE * self.at((0, 0))
        self.symbols = rim + (OUTSIDE * _RIM).join(rows) + rim
        self.moves = [down * self.width + right for down, right in offsets]

    def at(self, cell: Cell) -> int:
        return (cell[0] + _RIM) * self.width + cell[1] + _RIM

    def places_of(self, wanted: str) -> list[int]:
        return [place for place, symbol in enumerate(self.symbols) if symbol == wanted]

    def table(self, passable: str) -> list[int]:
        return [UNSEEN if symbol in passable else BARRED for symbol in self.symbols]

    def flood(self, distance: list[int], starts: Sequence[int]) -> int:
        """Gives the number of places reached."""
        frontier = [*starts]
        for start in starts:
            distance[start] = 0
        for place in frontier:
            for move in self.moves:
                if distance[place + move] == UNSEEN:
                    distance[place + move] = distance[place] + 1
                    frontier.append(place + move)
        return len(frontier)
