"""Mazes with a wall all around, whose ends can't be in the corners."""

from solvers.maze.large import has_route
from solvers.maze.puzzle import Maze
from solvers.maze.reading.ends import Ends
from solvers.steps import Cell
from solvers.text.legend import ENDS

_GAPS_BY_SIDE = ((8, 4), (5, 1), (0, 0))  # a border so long, with so few gaps, is hardly solid by chance


def doors(grid: list[str]) -> list[Cell] | None:
    """The gaps in the frame. None if the border is no frame, as an open cell in it leads nowhere inside."""
    bottom, right = len(grid) - 1, len(grid[0]) - 1
    if min(bottom, right) < 2 or any(len(row) != right + 1 for row in grid):
        return None
    gaps = [
        (row, column)
        for row in range(bottom + 1)
        for column in (range(right + 1) if row in (0, bottom) else (0, right))
        if grid[row][column] == "."
    ]
    for row, column in gaps:
        is_corner = row in (0, bottom) and column in (0, right)
        if is_corner or grid[min(max(row, 1), bottom - 1)][min(max(column, 1), right - 1)] == "W":
            return None
    return gaps


def is_framed(grid: list[str]) -> bool:
    gaps = doors(grid)
    return gaps is not None and len(gaps) <= len(ENDS)


def ends_in_frame(grid: list[str], known: Ends) -> Ends | None:
    """Both ends: those not yet known are the frame's gaps, or the inner corners of a frame with none."""
    if (gaps := doors(grid)) is None:
        return None
    if not gaps and not known and grid[1][1] + grid[-2][-2] == "..":
        return {"start": (1, 1), "exit": (len(grid) - 2, len(grid[0]) - 2)}
    free = [gap for gap in gaps if gap not in known.values()]
    missing = [end for end in ENDS if end not in known]
    is_one_gap = len(free) == 2 and abs(free[0][0] - free[1][0]) + abs(free[0][1] - free[1][1]) == 1
    if len(free) != len(missing) or is_one_gap:
        return None
    return known | dict(zip(missing, free, strict=True))


def may_be_framed(grid: list[str], known: Ends, digit: str) -> bool:
    """Whether the digit in the corners, which is the wall in this grid, may be a frame and not the road."""
    gaps = doors(grid)
    if gaps is None or "".join(grid).count(".") < max(2, (len(grid) - 2) * (len(grid[0]) - 2) / 3):
        return False  # no frame, or too little room in it for a maze
    side = min(len(grid), len(grid[0]))
    most_gaps = next(count for least, count in _GAPS_BY_SIDE if side >= least)
    if digit == "1" and len(set(gaps) - set(known.values())) <= most_gaps:
        return True
    # A few obstacles in a field of 0 are common, so there the inside must make a maze of its own.
    ends = ends_in_frame(grid, known)
    if not ends or not (gaps or any("W" in row[1:-1] for row in grid[1:-1])):
        return False
    return ends["start"] != ends["exit"] and has_route(Maze(tuple(grid), ends["start"], ends["exit"]))
