"""Mazes with their ends anywhere, and their routes in letters, as CSES 1193 has them."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, cycle, pairwise
from random import Random

from solvers.cutting import simpler_grids
from solvers.exercise import Inputs, lines
from solvers.flat import UNSEEN, Flat
from solvers.grid import DIRECTIONS, Rows, drawn, folded, with_symbol
from solvers.maze.generating import scattered
from solvers.maze.inputs import INPUTS
from solvers.maze.puzzle import Maze
from solvers.maze.search import MazeSearch
from solvers.messages import Message
from solvers.route import flaw_in_route
from solvers.steps import Cell
from solvers.text.strict import with_just_one


def without_letters(rows: Rows) -> Maze:
    """From rows with A at the start, and B at the exit."""
    symbols, width = "".join(with_just_one("B", with_just_one("A", rows))), len(rows[0])
    start, goal = (divmod(symbols.index(letter), width) for letter in "AB")
    return Maze(folded(symbols.replace("A", ".").replace("B", "."), width), start, goal)


def with_letters(maze: Maze) -> Rows:
    return with_symbol(with_symbol(maze.rows, maze.start, "A"), maze.exit, "B")


def _answer(moves: int, letters: str) -> str:
    return lines("YES", moves, letters) if moves >= 0 else "NO"


def in_letters(maze: Maze, moves: int, route: Sequence[Cell]) -> str:
    """By the cells' numbers, so that a mistake's step round a row's end has a letter too."""
    width = maze.shape[1]
    letter = {-1: "L", 1: "R", -width: "U", width: "D"}
    numbers = (row * width + column for row, column in route)
    return _answer(moves, "".join(letter[there - here] for here, there in pairwise(numbers)))


def plain_route(maze: Maze) -> str:
    """Of the shortest routes, BFS finds the first in its order of neighbors. So does this walk."""
    flat = Flat(maze.rows, maze.offsets)
    left, place, letters = flat.table("."), flat.at(maze.start), []
    flat.flood(left, [flat.at(maze.exit)])
    if left[place] == UNSEEN:
        return _answer(-1, "")
    while left[place]:
        way = next(way for way, move in enumerate(flat.moves) if left[place + move] == left[place] - 1)
        letters.append(maze.order[way])
        place += flat.moves[way]
    return _answer(len(letters), "".join(letters))


def flaw_in_letters(maze: Maze, ours: str, theirs: str) -> Message | None:
    said, moves, letters = theirs.split("\n")
    if said != "YES":
        raise ValueError("there is a route")
    offsets = map(DIRECTIONS.__getitem__, letters)
    route = accumulate(offsets, lambda at, by: (at[0] + by[0], at[1] + by[1]), initial=maze.start)
    return flaw_in_route(MazeSearch(maze), [*route], int(moves), int(ours.split("\n")[1]))


def _random(random: Random) -> Iterator[Maze]:
    for least, most in cycle(((3, 8), (2, 4), (5, 12), (2, 6), (9, 17), (18, 40))):
        height, width = random.randint(least, most), random.randint(least, most)
        symbols = [
            cell for row in scattered(height, width, random.uniform(0.05, 0.4), random) for cell in row
        ]
        for letter, place in zip("AB", random.sample(range(len(symbols)), 2), strict=True):
            symbols[place] = letter
        yield without_letters(folded("".join(symbols), width))


def _smaller(maze: Maze) -> Iterator[Maze]:
    """An end that is cut off goes to the first or the last cell."""
    for rows in simpler_grids(with_letters(maze), "."):
        symbols = "".join(rows)
        symbols = symbols if "A" in symbols else "A" + symbols[1:]
        symbols = symbols if "B" in symbols else symbols[:-1] + "B"
        if "A" in symbols:
            yield without_letters(folded(symbols, len(rows[0])))


_PICTURES = ("AB", "BA", "A B", "B A", "AWB", "A.. ..B", "B. .. .A", "AWB ...", "... BWA", "WWW WAW WWB")

LABYRINTHS = Inputs(
    INPUTS.boundaries,
    (*INPUTS.extremes, *(without_letters(drawn(picture)) for picture in _PICTURES)),
    _random,
    _smaller,
    lambda maze: (sum(maze.shape), "".join(maze.rows).count("W")),
)
