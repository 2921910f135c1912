"""Maps of the Moving AI Lab's grid benchmarks, where S and G are ground and mark nothing."""

import re

from solvers.maze.ends import Ends
from solvers.maze.puzzle import MAX_SIDE
from solvers.messages import InputError
from solvers.text import table
from solvers.text.guesses import Guesses
from solvers.text.spans import Span
from solvers.text.table import Row

HEADER = re.compile(
    r"\btype[ \t]++\w++\s++"
    r"(?:(?:height[ \t]++(?P<height>[0-9]{1,9})|width[ \t]++(?P<width>[0-9]{1,9}))\s++){2}map\b",
    re.IGNORECASE,
)
_TERRAIN = str.maketrans(".GS@OTW", "...WWWW")


def read_map(header: re.Match[str], ends: Ends, guesses: Guesses) -> tuple[list[Row], list[str], Ends]:
    """The rows as written, the rows as `.` and `W`, and the ends."""
    height, width = int(header["height"] or 0), int(header["width"] or 0)
    table.check_sides(height, width, MAX_SIDE)
    lines = Span(header.string, 0, header.string).part(header.end()).pieces()
    rows = [Row(line, line.text.strip()) for line in lines if line.text.strip(" \t`")]
    if len(rows) != height:
        raise InputError("error.maze.map_height", size=height, rows=len(rows))
    table.check_widths(rows, width)
    grid = [str(row.cells).translate(_TERRAIN) for row in rows]
    cells = "".join(grid)
    if stray := re.search(r"[^.W]", cells):
        place = table.cell_place(rows, divmod(stray.start(), width))
        raise InputError("error.maze.terrain", text=stray[0], place=place)
    if "." not in cells:
        raise InputError("error.maze.all_walls")
    usual = {"start": divmod(cells.find("."), width), "exit": divmod(cells.rfind("."), width)}
    if len(ends) < len(usual):
        guesses.note("note.maze.moving_ai", **(usual | ends))
    return rows, grid, usual | ends
