"""The one reader of islands, spread and fire. Each of them only says how its cells may be written."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from itertools import chain, permutations

from solvers.grid import Rows
from solvers.messages import InputError, Message, message
from solvers.problem import Choice, P, Reading
from solvers.terrain.reading.layout import FIRST_LINES, Written, written_in
from solvers.text.guesses import CASE_OPTION, Guesses, asking
from solvers.text.spans import shown
from solvers.text.table import Row, cell_place

OPTIONS = {"notation": "NAME|SYMBOLS", "first-line": "|".join(FIRST_LINES), **CASE_OPTION}
_MOST_WAYS = 6


@dataclass(frozen=True)
class Notation:
    """One way to write a problem's cells."""

    symbols: Mapping[str, str]  # the puzzle's symbol for each written cell
    in_lines: bool = False  # whether a judge writes lines of text this way
    in_brackets: bool = False  # whether a judge writes nested lists this way
    needs: str = ""  # a symbol without which nothing happens, so that another notation may be meant
    or_else: tuple[str, ...] = ()  # what else to offer then

    def is_usual_for(self, written: Written) -> bool:
        return self.in_brackets if written.in_brackets else self.in_lines

    def rows(self, rows: list[Row]) -> Rows:
        return tuple("".join(map(self.symbols.__getitem__, row.cells)) for row in rows)

    def text(self, rows: Rows, between: str = "") -> str:
        cells = {symbol: cell for cell, symbol in self.symbols.items()}
        return "".join(between.join(map(cells.__getitem__, row)) + "\n" for row in rows)


@dataclass(frozen=True)
class Notations(Choice):
    """A value is a notation's name, or else the problem's symbols in their order, as in `L W`."""

    problem: str = ""

    def label(self, value: str) -> Message:
        if " " not in value:
            return super().label(value)
        symbols = dict(zip("abcd", map(shown, value.split()), strict=False))
        return message(f"notation.{self.problem}.{len(symbols)}", **symbols)


def read_terrain(
    problem: str,
    notations: Mapping[str, Notation],
    puzzle: Callable[[Rows, list[Row]], P],
    text: str,
    options: Mapping[str, str],
) -> Reading[P]:
    """The first notation has a size line. `puzzle` is given its rows, and the same as they were written."""
    guesses = Guesses(options)
    first, given = next(iter(notations.values())), " ".join(options.get("notation", "").split())
    if 1 < len(set(given.split())) == len(given.split()) <= len(first.symbols):
        own = Notation(dict(zip(given.split(), first.symbols.values(), strict=False)))
        notations = {**notations, given: own}
    else:
        guesses.given("notation", list(notations))
    known = dict.fromkeys(cell for notation in notations.values() for cell in notation.symbols)
    written = written_in(text, problem, known, first.symbols, guesses)
    name = _notation_of(written, notations, Notations("notation", (), given or None, problem), guesses)
    return guesses.reading(puzzle(notations[name].rows(written.rows), written.rows))


def _notation_of(
    written: Written, notations: Mapping[str, Notation], choice: Notations, guesses: Guesses
) -> str:
    cells, given = Counter(chain.from_iterable(row.cells for row in written.rows)), choice.taken
    fitting = tuple(name for name, notation in notations.items() if cells.keys() <= notation.symbols.keys())
    if not fitting or (given and given not in fitting):
        error = _stray(written, {given: notations[given]} if given else notations, choice)
        ways = () if given else _other_ways(cells, notations)
        raise asking(replace(choice, values=ways), error.message) if ways else error
    usual = [name for name in fitting if notations[name].is_usual_for(written)]
    agree = len({tuple(map(notations[name].symbols.get, cells)) for name in fitting}) == 1
    if not given and usual and (agree or written.size):
        return usual[0]
    is_idle = usual and len(cells) > 1 and not cells.keys() >= set(notations[usual[0]].needs)
    if not (given or agree) and (is_idle or not usual):
        ways = fitting + tuple(notations[usual[0]].or_else if is_idle else ())
        raise asking(replace(choice, values=ways), message("error.terrain.which_notation"))
    taken = given or [*usual, *fitting][0]
    guesses.note("note.terrain.notation", meaning=choice.label(taken))
    if not agree:
        guesses.choices.append(replace(choice, values=fitting, taken=taken))
    return taken


def _other_ways(cells: Counter[str], notations: Mapping[str, Notation]) -> tuple[str, ...]:
    """Each way to give a few symbols their meanings. One that the notations agree on keeps its own."""
    roles = list(next(iter(notations.values())).symbols.values())[: len(cells)]
    if not 1 < len(cells) == len(roles) or "" in cells or any(" " in cell for cell in cells):
        return ()
    usual = {
        cell: {each.symbols[cell] for each in notations.values() if cell in each.symbols} for cell in cells
    }
    ways = [
        " ".join(way)
        for way in permutations(sorted(cells, key=cells.__getitem__))
        if all(len(usual[cell]) != 1 or role in usual[cell] for cell, role in zip(way, roles, strict=True))
    ]
    return tuple(ways) if len(ways) <= _MOST_WAYS else ()


def _stray(written: Written, notations: Mapping[str, Notation], choice: Choice) -> InputError:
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
        meaning=choice.label(name),
    )
