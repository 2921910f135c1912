"""From rows of symbols to a maze: what was given is taken, the rest is guessed, and doubt is a question."""

from collections.abc import Mapping
from dataclasses import dataclass

from solvers.maze.puzzle import Maze
from solvers.maze.reading.digits import leaves_wall_digit_open, with_wall_digit
from solvers.maze.reading.ends import Ends, about_ends, check_inside, check_open, is_inside, marked_ends
from solvers.maze.reading.frame import doors, ends_in_frame
from solvers.maze.reading.header import Header
from solvers.maze.reading.roles import legend_of
from solvers.maze.reading.symbols import as_walls, plain
from solvers.text import table
from solvers.text.guesses import Guesses, question
from solvers.text.legend import BLANK, Legend, symbol_words
from solvers.text.spans import shown
from solvers.text.table import Row

ORIGINS = ("1", "0")  # judges that give the ends as bare numbers mostly count from 1


@dataclass(frozen=True)
class Clues:
    """What is known of a maze besides its rows."""

    names: Mapping[str, str]  # the options that name symbols
    ends: Ends  # from options and words
    header: Header
    has_entrance: bool


def interpreted(rows: list[Row], clues: Clues, guesses: Guesses) -> Maze:
    legend, is_unusual = legend_of(rows, clues.names, clues.ends)
    table.check_widths(rows, table.usual_width(rows))
    marked = marked_ends(rows, legend, clues.ends)
    known = marked | clues.ends
    check_inside(known, rows, legend)
    numbered = _numbered_ends(rows, clues.header, known, legend, guesses)
    if "exit" not in known and not numbered and clues.has_entrance:
        raise about_ends("error.maze.no_exit", "exit", legend)
    corners = {"start": (0, 0), "exit": (len(rows) - 1, len(rows[0].cells) - 1)}
    if leaves_wall_digit_open(legend, guesses):
        placed = next(iter(numbered.values()), known)
        legend = with_wall_digit(rows, legend, placed, [*numbered.values()] or [corners | known], guesses)
    else:
        _note_ground(rows, legend, guesses)
    grid = as_walls(rows, legend.roles)
    if numbered:
        ends = _by_origin(grid, numbered, clues.header, guesses)
    elif not _are_open(corners | known, grid) and len(known) < 2 and (framed := ends_in_frame(grid, known)):
        ends = framed
        guesses.note("note.maze.gaps" if doors(grid) else "note.maze.inner_corners", **ends)
    else:
        ends = corners | known
        if len(marked) == len(known) == 1:
            guesses.note("note.maze.one_mark", **ends)
    check_open(ends, rows, grid, legend)
    marks = {role: shown(symbol) for symbol, role in legend.roles.items()}
    if len(marked) == 2 and (marks["start"] + marks["exit"]).upper() != "SE":
        guesses.note("note.maze.marks", first=marks["start"], second=marks["exit"], **marked)
    if is_unusual and legend.can_be_shown:
        guesses.choices.append(legend)
    return Maze(tuple(grid), ends["start"], ends["exit"])


def _note_ground(rows: list[Row], legend: Legend, guesses: Guesses) -> None:
    opens, walls = (_spelled(legend, role) for role in ("open", "wall"))
    if opens == [BLANK]:
        guesses.note("note.maze.blank_open", rows=len(rows), columns=len(rows[0].cells))
    elif opens and (opens != ["."] or walls not in ([], ["W"], ["#"])):
        key = "note.maze.symbols" if walls else "note.maze.no_walls"
        guesses.note(key, open=[*map(symbol_words, opens)], wall=[*map(symbol_words, walls)])


def _spelled(legend: Legend, role: str) -> list[str]:
    having = (symbol for symbol in legend.roles if legend.roles[symbol] == role)
    return list(dict.fromkeys(plain(symbol) if symbol in "wW" else symbol for symbol in having))


def _numbered_ends(
    rows: list[Row], header: Header, known: Ends, legend: Legend, guesses: Guesses
) -> dict[str, Ends]:
    """The ends that the header gives, by each number that it may count from."""
    if not header.ends or len(known) == 2:
        return {}
    ways: dict[str, Ends] = {}
    for origin in [given] if (given := guesses.options.get("origin")) else ORIGINS:
        row, column, exit_row, exit_column = (number - int(origin) for number in header.ends)
        ways[origin] = {"start": (row, column), "exit": (exit_row, exit_column)} | known
    inside = {origin: ends for origin, ends in ways.items() if all(is_inside(c, rows) for c in ends.values())}
    if not inside:
        check_inside([*ways.values()][-1], rows, legend)
    return inside


def _by_origin(grid: list[str], numbered: dict[str, Ends], header: Header, guesses: Guesses) -> Ends:
    origins = [origin for origin, ends in numbered.items() if _are_open(ends, grid)]
    if len(origins) > 1 and not header.ends_come_first:
        raise question("origin", ORIGINS, "error.maze.which_origin")
    origin = (origins or [*numbered])[0]
    guesses.note("note.maze.numbered", origin=int(origin), **numbered[origin])
    if len(origins) > 1 or "origin" in guesses.options:
        guesses.offer("origin", ORIGINS, origin)
    return numbered[origin]


def _are_open(ends: Ends, grid: list[str]) -> bool:
    return all(grid[row][column] == "." for row, column in ends.values())
