"""Classic slips in counting islands. Two of them leave the count right, and spoil the sizes."""

from solvers.islands.solvers import BY_CORNERS_TOO
from solvers.mistake import Mistake, by_name
from solvers.terrain.search import flood

_TESTS = """\
        for neighbor in neighbors(grid, current):
            row, column = neighbor
            if grid.rows[row][column] == BLOCKED:
                yield Skip(neighbor, WALL)
            elif neighbor in reached:
                yield Skip(neighbor, SEEN)
            else:
"""

MISTAKES = by_name(
    Mistake(
        "counts-cells-twice",
        flood,
        old=_TESTS + "                reached[neighbor] = distance + 1\n",
        new="        reached[current] = distance\n" + _TESTS,
        example="5\n00000\n01100\n01100\n00000\n00000",
        symptom="waste",
    ),
    Mistake(
        "first-cell-unmarked",
        flood,
        old="        reached[start] = 0\n",
        new="",
        example="5\n00000\n00000\n01100\n00000\n00000",
        symptom="waste",
    ),
    Mistake(
        "joins-corners",
        *BY_CORNERS_TOO,
        example="5\n00000\n01000\n00100\n00000\n00000",
        rules={"moves": "4"},
    ),
)
