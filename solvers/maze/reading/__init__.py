"""Mazes from and to text."""

from collections.abc import Mapping

from solvers.grid import with_symbol
from solvers.maze.puzzle import Maze
from solvers.maze.reading import moving_ai, mud
from solvers.maze.reading.ends import given_ends, stated_ends, without_stated_ends
from solvers.maze.reading.layout import SPACES, maze_rows
from solvers.maze.reading.meaning import ORIGINS, Clues, interpreted
from solvers.messages import InputError
from solvers.problem import AmbiguousInput, Reading
from solvers.text.boards import board_lines
from solvers.text.guesses import CASE_OPTION, Guesses
from solvers.text.legend import ENDS, ROLES, legend_in

OPTIONS = {
    **dict.fromkeys(ENDS, "R,C|SYMBOL"),
    **dict.fromkeys(("wall", "open"), "SYMBOLS"),
    "origin": "|".join(sorted(ORIGINS)),
    "spaces": "|".join(SPACES),
    **CASE_OPTION,
}


def parse(text: str, options: Mapping[str, str]) -> Reading[Maze]:
    may_be_muddy = mud.MUD in text and not any(mud.MUD in value for value in options.values())
    if may_be_muddy and "case" not in options and mud.is_surely_muddy(text):  # ~~~ may part cases
        return _parsed(mud.with_stand_ins(text), options, muddy=True)
    try:
        return _parsed(text, options)
    except InputError as error:
        if not may_be_muddy or isinstance(error, AmbiguousInput):
            raise
        try:
            return _parsed(mud.with_stand_ins(text), options, muddy=True)
        except InputError as other:
            # A question about the symbols has to offer `~` too.
            is_about_symbols = legend_in(other) or other.message.key == "error.maze.mud_symbols"
            raise (error if is_about_symbols else other) from None


def _parsed(text: str, options: Mapping[str, str], muddy: bool = False) -> Reading[Maze]:
    guesses = Guesses(options)
    guesses.given("spaces", SPACES)
    origin = int(guesses.given("origin", ORIGINS) or 0)
    given = given_ends(options)
    names = {role: options[role] for role in ROLES if role in options and role not in given}
    stated, has_entrance = stated_ends(text, overruled=options)
    ends = {name: (row - origin, column - origin) for name, (row, column) in stated.items()} | given
    if map_header := moving_ai.HEADER.search(text, 0, 2000):
        if muddy:
            raise InputError("error.maze.mud_symbols")
        maze = moving_ai.read_map(map_header, names, ends, guesses)
    else:
        lines = board_lines(without_stated_ends(text), "maze", guesses)
        header, rows = maze_rows(lines, guesses)
        if muddy and not mud.has_mud_among_usual_symbols(rows):
            raise InputError("error.maze.mud_symbols")
        clues = Clues(names, ends, header, has_entrance)
        maze = interpreted(mud.dried(rows) if muddy else rows, clues, guesses)
        maze = mud.with_mud(maze, rows) if muddy else maze
    if stated and maze.start != maze.exit:  # the writer may have counted from 1, or meant x and y
        key = "note.maze.numbered" if origin else "note.maze.stated"
        guesses.note(key, origin=origin, start=maze.start, exit=maze.exit)
    return guesses.reading(maze)


def write(maze: Maze) -> str:
    """Moved ends are S and E. An end whose cell has more to show gets a line of its own."""
    rows, (height, width) = list(maze.rows), maze.shape
    moved = (maze.start, maze.exit) != ((0, 0), (height - 1, width - 1))
    if moved and any(rows[row][column] == mud.MUD for row, column in (maze.start, maze.exit)):
        rows += [f"{name} {row},{column}" for name in ENDS for row, column in [getattr(maze, name)]]
    elif moved:
        rows = [*with_symbol(with_symbol(maze.rows, maze.exit, "E"), maze.start, "S")]
        if maze.start == maze.exit:
            rows.append(f"exit {maze.exit[0]},{maze.exit[1]}")
    return "\n".join([*rows, mud.DECLARATION] if maze.has_mud else rows) + "\n"
