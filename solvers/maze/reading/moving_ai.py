"""Maps of the Moving AI Lab's grid benchmarks, where S and G are ground and mark nothing."""

import re
from collections.abc import Mapping

from solvers.maze.puzzle import MAX_SIDE, Maze
from solvers.maze.reading.ends import Ends, cells_with, check_inside, check_open, marked_ends
from solvers.maze.reading.symbols import as_walls, counted, given_roles
from solvers.messages import InputError
from solvers.text import table
from solvers.text.guesses import Guesses
from solvers.text.legend import Legend
from solvers.text.spans import Span
from solvers.text.table import Row

HEADER = re.compile(
    r"\btype[ \t]++\w++\s++"
    r"(?:(?:height[ \t]++(?P<height>[0-9]{1,9})|width[ \t]++(?P<width>[0-9]{1,9}))\s++){2}map\b",
    re.IGNORECASE,
)
_TERRAIN = dict.fromkeys(".GS", "open") | dict.fromkeys("@OTW", "wall")


def read_map(header: re.Match[str], names: Mapping[str, str], given: Ends, guesses: Guesses) -> Maze:
    height, width = int(header["height"] or 0), int(header["width"] or 0)
    table.check_sides(height, width, MAX_SIDE)
    lines = Span(header.string, 0, header.string).part(header.end()).pieces()
    rows = [Row(line, line.text.strip()) for line in lines if line.text.strip(" \t`")]
    if len(rows) != height:
        raise InputError("error.maze.map_height", size=height, rows=len(rows))
    table.check_widths(rows, width)
    counts = counted(rows)
    roles = {symbol: _TERRAIN[symbol] for symbol in counts if symbol in _TERRAIN} | given_roles(names, counts)
    legend = Legend(counts=counts, roles=roles)
    if strays := counts.keys() - roles.keys():
        row, column = cells_with(rows, strays, 1)[0]
        place = table.cell_place(rows, (row, column))
        raise InputError("error.maze.terrain", text=rows[row].cells[column], place=place, legend=legend)
    grid = as_walls(rows, roles)
    cells = "".join(grid)
    if "." not in cells:
        raise InputError("error.maze.all_walls")
    known = marked_ends(rows, legend, given) | given
    ends = {"start": divmod(cells.find("."), width), "exit": divmod(cells.rfind("."), width)} | known
    if len(known) < len(ends):
        guesses.note("note.maze.moving_ai", **ends)
    check_inside(ends, rows, legend)
    check_open(ends, rows, grid, legend)
    return Maze(tuple(grid), ends["start"], ends["exit"])
