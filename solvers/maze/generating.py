"""Random mazes, from corner to corner."""

from collections.abc import Iterable
from random import Random

from solvers.grid import DIRECTIONS
from solvers.maze.puzzle import MAX_SIDE, Maze, corner_to_corner

STYLES = ("scattered", "corridors", "loops")
WALL_PERCENT = 33

Cells = list[list[str]]


def random_maze(height: int, width: int, style: str, seed: int, percent: int = WALL_PERCENT) -> Maze:
    """Corridors and loops always have a route. Scattered walls leave one at least nine times in ten.

    `percent` of the cells get a scattered wall, before that route is cleared.
    """
    if style not in STYLES:
        raise ValueError(f"style must be one of {', '.join(STYLES)}, not {style!r}")
    if not (1 <= height <= MAX_SIDE and 1 <= width <= MAX_SIDE):
        raise ValueError(f"sides must be 1 to {MAX_SIDE}, not {height} and {width}")
    random = Random(seed)
    if style != "scattered":
        return with_open_corners(_corridors(height, width, 0.15 if style == "loops" else 0, random))
    cells = scattered(height, width, percent / 100, random)
    if random.random() < 0.92:
        _clear_a_trail(cells, random)
    return with_open_corners(cells)


def with_open_corners(rows: Iterable[Iterable[str]]) -> Maze:
    cells = [*map(list, rows)]
    cells[0][0] = cells[-1][-1] = "."
    return corner_to_corner(*map("".join, cells))


def scattered(height: int, width: int, density: float, random: Random) -> Cells:
    return [random.choices(".W", (1 - density, density), k=width) for _ in range(height)]


def _clear_a_trail(cells: Cells, random: Random) -> None:
    """Wander towards the exit. Chance alone nearly always blocks a long, thin maze."""
    bottom, edge = len(cells) - 1, len(cells[0]) - 1
    row = column = 0
    while (row, column) != (bottom, edge):
        stride = 1 if random.random() < 0.8 else -1
        if random.randrange(bottom - row + edge - column) < bottom - row:
            row = max(0, row + stride)
        else:
            column = max(0, column + stride)
        cells[row][column] = "."


def _corridors(height: int, width: int, extra_doors: float, random: Random) -> Cells:
    """Rooms lie on even rows and columns, so an even side is an odd one with a line of walls doubled."""
    cells = _carved(height - 1 + height % 2, width - 1 + width % 2, random)
    for row, line in enumerate(cells):
        for column in range(1 - row % 2, len(line), 2):
            if random.random() < extra_doors:
                line[column] = "."
    if width % 2 == 0:
        doubled = random.choice(range(1, width - 1, 2) or [0])
        cells = [line[: doubled + 1] + line[doubled:] for line in cells]
    if height % 2 == 0:
        doubled = random.choice(range(1, height - 1, 2) or [0])
        cells.insert(doubled, cells[doubled].copy())
    return cells


def _carved(height: int, width: int, random: Random) -> Cells:
    """Dig on to a random new room, and back up where there is none."""
    cells = [["W"] * width for _ in range(height)]
    cells[0][0] = "."
    trail = [(0, 0)]
    while trail:
        row, column = trail[-1]
        beside = ((row + 2 * down, column + 2 * right) for down, right in DIRECTIONS.values())
        if rooms := [(r, c) for r, c in beside if 0 <= r < height and 0 <= c < width and cells[r][c] == "W"]:
            r, c = random.choice(rooms)
            cells[r][c] = cells[(row + r) // 2][(column + c) // 2] = "."
            trail.append((r, c))
        else:
            trail.pop()
    return cells
