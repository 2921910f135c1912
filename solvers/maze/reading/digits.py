"""Mazes of 0 and 1, where judges differ on which is the wall."""

from dataclasses import replace

from solvers.maze.reading.ends import Ends
from solvers.maze.reading.frame import is_framed, may_be_framed
from solvers.maze.reading.symbols import DIGITS, as_walls, plain
from solvers.text.guesses import Guesses, question
from solvers.text.legend import ENDS, Legend, Roles
from solvers.text.table import Row


def leaves_wall_digit_open(legend: Legend, guesses: Guesses) -> bool:
    ground = set(_ground(legend).values())
    is_named = "open" in guesses.options or guesses.options.get("wall", "1") not in DIGITS
    return bool(ground) and ground <= set(DIGITS) and not is_named


def with_wall_digit(
    rows: list[Row], legend: Legend, known: Ends, likely: list[Ends], guesses: Guesses
) -> Legend:
    """`likely` has each pair of cells that may be the ends, which are open."""
    roads = {digit for ends in likely if len(at := _digits_at(ends, rows, legend)) == 1 for digit in at}
    key, wall = "note.maze.digits_given", guesses.options.get("wall")
    if not wall and len(roads) == 1:
        road = roads.pop()
        key, wall = "note.maze.digits", "0" if road == "1" else "1"
        if not _digits_at(known, rows, legend) and may_be_framed(
            as_walls(rows, _roles(legend, road)), known, road
        ):
            raise question("wall", DIGITS, "error.maze.framed", digit=road)
    elif not wall and not _one_is_the_wall(rows, legend, len(roads) > 1):
        raise question("wall", DIGITS, "error.maze.which_wall")
    wall = wall or "1"
    guesses.note(key, open=1 - int(wall), wall=int(wall))
    guesses.offer("wall", DIGITS, wall)
    return replace(legend, roles=_roles(legend, wall))


def _one_is_the_wall(rows: list[Row], legend: Legend, ends_fit_both: bool) -> bool:
    """When the ends don't tell: there is no 1, or it makes a frame, or the ends are numbered after it."""
    marks = [plain(symbol) for symbol, role in legend.roles.items() if role in ENDS]
    if set(_ground(legend).values()) == {"0"}:
        return True
    if (len(marks) == 2 or ends_fit_both) and is_framed(as_walls(rows, _roles(legend, "1"))):
        return True
    return len(marks) == 2 and "".join(marks).isdigit() and not is_framed(as_walls(rows, _roles(legend, "0")))


def _ground(legend: Legend) -> dict[str, str]:
    return {symbol: plain(symbol) for symbol, role in legend.roles.items() if role not in ENDS}


def _roles(legend: Legend, wall: str) -> Roles:
    ground = {symbol: "wall" if digit == wall else "open" for symbol, digit in _ground(legend).items()}
    return {**legend.roles, **ground}


def _digits_at(ends: Ends, rows: list[Row], legend: Legend) -> set[str]:
    ground, cells = _ground(legend), (rows[row].cells[column] for row, column in ends.values())
    return {ground[cell] for cell in cells if cell in ground}
