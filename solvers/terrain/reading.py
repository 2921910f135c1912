"""The one reader of islands, spread and fire. Each of them only says how its cells may be written."""

from collections.abc import Mapping
from dataclasses import dataclass

from solvers.grid import Rows
from solvers.messages import InputError, message
from solvers.terrain.layout import FIRST_LINES, Written, written_in
from solvers.text.guesses import CASE_OPTION, Guesses, question
from solvers.text.spans import shown
from solvers.text.table import Row, cell_place

OPTIONS = {"notation": "NAME", "first-line": "|".join(FIRST_LINES), **CASE_OPTION}


@dataclass(frozen=True)
class Notation:
    """One way to write a problem's cells."""

    symbols: Mapping[str, str]  # the puzzle's symbol for each written cell
    in_lines: bool = False  # whether a judge writes lines of text this way
    in_brackets: bool = False  # whether a judge writes nested lists this way

    def is_usual_for(self, written: Written) -> bool:
        return self.in_brackets if written.in_brackets else self.in_lines

    def rows(self, rows: list[Row]) -> Rows:
        return tuple("".join(map(self.symbols.__getitem__, row.cells)) for row in rows)

    def text(self, rows: Rows, between: str = "") -> str:
        cells = {symbol: cell for cell, symbol in self.symbols.items()}
        return "".join(between.join(map(cells.__getitem__, row)) + "\n" for row in rows)


def read_terrain(
    text: str, problem: str, notations: Mapping[str, Notation], guesses: Guesses
) -> tuple[Rows, list[Row]]:
    """The puzzle's rows, and the same as they were written. The first notation has a size line."""
    given = guesses.given("notation", list(notations))
    known = dict.fromkeys(cell for notation in notations.values() for cell in notation.symbols)
    written = written_in(text, problem, known, next(iter(notations.values())).symbols, guesses)
    return notations[_notation_of(written, notations, given, guesses)].rows(written.rows), written.rows


def _notation_of(
    written: Written, notations: Mapping[str, Notation], given: str | None, guesses: Guesses
) -> str:
    cells = {cell for row in written.rows for cell in row.cells}
    fitting = [name for name, notation in notations.items() if cells <= notation.symbols.keys()]
    if not fitting or (given and given not in fitting):
        raise _stray(written, {given: notations[given]} if given else notations)
    usual = [name for name in fitting if notations[name].is_usual_for(written)]
    agree = len({tuple(map(notations[name].symbols.get, cells)) for name in fitting}) == 1
    if not given and usual and (agree or written.size):
        return usual[0]
    if not (given or usual or agree):
        raise question("notation", fitting, "error.terrain.which_notation")
    taken = given or (usual or fitting)[0]
    guesses.note("note.terrain.notation", meaning=message(f"choice.notation.{taken}"))
    if not agree:
        guesses.offer("notation", fitting, taken)
    return taken


def _stray(written: Written, notations: Mapping[str, Notation]) -> InputError:
    """The first cell that is left out by the notation that explains the most."""

    def explained(name: str) -> int:
        return sum(list(row.cells).count(cell) for row in written.rows for cell in notations[name].symbols)

    name = max(notations, key=explained)
    row, column, cell = next(
        (r, c, cell)
        for r, row in enumerate(written.rows)
        for c, cell in enumerate(row.cells)
        if cell not in notations[name].symbols
    )
    return InputError(
        "error.terrain.stray" if cell else "error.terrain.blank",
        text=shown(cell),
        place=cell_place(written.rows, (row, column)),
        meaning=message(f"choice.notation.{name}"),
    )
