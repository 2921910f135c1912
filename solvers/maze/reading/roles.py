"""A role for each of a maze's symbols: as named, else by custom, else by rarity, and else a question."""

from collections import Counter
from collections.abc import Mapping

from solvers.maze.reading import symbols
from solvers.maze.reading.ends import Ends, cells_with, is_inside
from solvers.maze.reading.frame import is_framed
from solvers.maze.reading.layout import is_line_drawing
from solvers.maze.reading.symbols import DIGITS, as_walls, plain
from solvers.messages import InputError
from solvers.text import table
from solvers.text.legend import BLANK, ENDS, Legend, Roles
from solvers.text.sizes import size_in
from solvers.text.spans import shown
from solvers.text.table import Row

_MOST_SYMBOLS = 200  # a table of a million numbers deserves a quick refusal


def legend_of(rows: list[Row], names: Mapping[str, str], ends: Ends) -> tuple[Legend, bool]:
    """The roles, and whether they go beyond custom, so that a person may want others."""
    counts = symbols.counted(rows)
    if len(counts) > _MOST_SYMBOLS:
        commonest = Counter(dict(counts.most_common(_MOST_SYMBOLS)))
        raise _stray(rows, Legend(counts=counts, roles=symbols.usual_roles(commonest, {})))
    given = symbols.given_roles(names, counts)
    if is_line_drawing(rows) and "wall" not in given.values():
        roles = {symbol: "open" if symbol == BLANK else "wall" for symbol in counts if not symbol.isalnum()}
        raise InputError("error.maze.lines", legend=Legend(counts=counts, roles=roles))
    roles = symbols.usual_roles(counts, given)
    if len(roles) == len(counts):
        return Legend(counts=counts, roles=roles), any(
            role != "wall" or name not in DIGITS for role, name in names.items()
        )
    by_rarity = symbols.roles_by_rarity(counts, given)
    if by_rarity and (given or is_framed(as_walls(rows, by_rarity)) or not _may_be_no_marks(rows, by_rarity)):
        return Legend(counts=counts, roles=by_rarity), True
    marks = _idle_marks(rows, counts, roles, ends)
    roles = symbols.usual_roles(counts, dict.fromkeys(marks, "mark") | given)
    legend = Legend(counts=counts, roles={s: "open" if role == "mark" else role for s, role in roles.items()})
    if len(roles) < len(counts):
        raise _stray(rows, legend)
    return legend, True


def _stray(rows: list[Row], legend: Legend) -> InputError:
    row, column = cells_with(rows, legend.counts.keys() - legend.roles.keys(), 1)[0]
    cell, place = rows[row].cells[column], table.cell_place(rows, (row, column))
    key = "error.maze.stray" if cell.strip() else "error.maze.blank"
    return InputError(key, text=shown(cell), place=place, legend=legend)


def _may_be_no_marks(rows: list[Row], roles: Roles) -> bool:
    """Two odd symbols may also be a slip of the hand, a wrong size line, or the shark and a fish."""
    pair = "".join(symbol for symbol, role in roles.items() if role in ENDS)
    is_word = pair.isalpha() and any(pair in row.line.text or pair[::-1] in row.line.text for row in rows)
    is_sea = "9" in pair and all(plain(symbol) in "01234569 " for symbol in roles)
    is_size = all(mark in rows[0].cells for mark in pair) and len(size_in(rows[0].line)) == 2
    return is_word or is_size or (is_sea and len(rows) == len(rows[0].cells))


def _idle_marks(rows: list[Row], counts: Mapping[str, int], roles: Roles, ends: Ends) -> list[str]:
    """The symbols that only mark ends, and need not be understood since those ends were given as cells."""
    under = {rows[cell[0]].cells[cell[1]] for cell in ends.values() if is_inside(cell, rows)}
    idle = [symbol for symbol in under if counts.get(symbol) == 1 and roles.get(symbol) != "wall"]
    for symbol in counts.keys() - roles.keys() - {BLANK}:
        is_under = symbol in under and plain(symbol) not in symbols.WALLS
        if is_under or (
            len(ends) == len(ENDS) and counts[symbol] == 1 and plain(symbol) in symbols.MARK_LETTERS
        ):
            idle.append(symbol)
    return idle
