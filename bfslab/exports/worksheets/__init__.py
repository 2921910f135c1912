"""Worksheets and their key, as two HTML files to print."""

from dataclasses import dataclass
from html import escape
from itertools import cycle, islice
from string import Template
from typing import Any, NamedTuple

from bfslab.exports.worksheets.figures import graph_svg, grid_svg
from bfslab.model.practicing import MOST_PLACES, MOST_PUSHES, reason_against_hand
from bfslab.model.setup import checked_setup
from bfslab.model.words import explain, say
from bfslab.paths import ASSETS
from bfslab.problems.drill import drill_of, variants
from bfslab.problems.sheet import GraphFigure, GridFigure, SheetTable
from bfslab.problems.worked import Worked, worked
from solvers.messages import InputError
from solvers.registry import problem_named
from solvers.space import Cells, Vertices
from solvers.tracing.limits import Progress

MOST_COPIES = 200
MOST_SEED = 999_999_999
_MOST_A_SIDE, _MOST_VERTICES = 12, 16  # of a teacher's own board, with room to write in each
_SIGNS = (b'content="width=760"', b'<p class="order"><b>', b"<output name='")


class Worksheets(NamedTuple):
    sheets: bytes
    key: bytes


def worksheets(
    problem_name: str,
    copies: int,
    seed: int,
    language: str,
    order: str = "",
    progress: Progress | None = None,
) -> Worksheets:
    """More copies of a seed begin with the same variants. Raises InputError."""
    problem = problem_named(problem_name)
    for name, value, least, most in (("copies", copies, 1, MOST_COPIES), ("seed", seed, 0, MOST_SEED)):
        if not least <= value <= most:
            raise InputError(f"worksheet.error.{name}", value=value, least=least, most=most)
    if order and not problem.orders:
        raise InputError("worksheet.error.order")
    chosen = []
    # Only the number line runs out of puzzles of like difficulty.
    for variant in islice(
        cycle(variants(problem_name, drill_of(problem_name).on_paper, seed, order)), copies
    ):
        chosen.append(variant)
        if progress:
            progress(len(chosen))
    return Worksheets(
        *(_Printer(problem_name, seed, language, is_key).file(chosen) for is_key in (False, True))
    )


def own_worksheet(problem_name: str, puzzle: Any, language: str) -> Worksheets:
    """One page on a teacher's own board, and its key. Raises InputError."""
    problem, space = problem_named(problem_name), puzzle.space
    drill_of(problem_name)
    if problem.rules_of(puzzle).keys() - {"order"} or problem.default_for(puzzle) != "bfs":
        raise InputError("worksheet.error.rules")
    reason = reason_against_hand(checked_setup(problem_name, puzzle))
    if reason and reason.key == "practice.no_search":
        raise InputError("worksheet.error.no_search")
    is_wide = isinstance(space, Cells) and max(puzzle.shape) > _MOST_A_SIDE
    if reason or is_wide or (isinstance(space, Vertices) and len(space.names) > _MOST_VERTICES):
        limits = {
            "side": _MOST_A_SIDE,
            "vertices": _MOST_VERTICES,
            "places": MOST_PLACES,
            "pushes": MOST_PUSHES,
        }
        raise InputError("worksheet.error.large", **limits)
    page = [(puzzle, worked(problem.solvers["bfs"].run(puzzle)))]
    return Worksheets(
        *(_Printer(problem_name, None, language, is_key).file(page) for is_key in (False, True))
    )


def is_a_key(file: bytes) -> bool:
    """Whether it is a key that any version wrote. A sheet asks for a name, and a key doesn't."""
    return all(sign in file for sign in _SIGNS) and b'<p class="name">' not in file


@dataclass(frozen=True)
class _Printer:
    problem_name: str
    seed: int | None  # a teacher's own board has none
    language: str
    is_key: bool

    def file(self, chosen: list[tuple[Any, Worked]]) -> bytes:
        pages = "\n".join(self._page(number, *variant) for number, variant in enumerate(chosen, 1))
        template = Template((ASSETS / "worksheet.html").read_text("utf-8"))
        return template.substitute(language=self.language, title=self._title(), pages=pages).encode()

    def _say(self, key: str, **values: Any) -> str:
        return escape(say(self.language, f"worksheet.{key}", **values))

    def _title(self) -> str:
        name = say(self.language, f"problem.{self.problem_name}.name")
        return self._say("key" if self.is_key else "sheet", name=name)

    def _page(self, number: int, puzzle: Any, run: Worked) -> str:
        drill, own = drill_of(self.problem_name), self.problem_name
        sheet = drill.sheet(puzzle, run)
        tasks = "".join(f"<li>{task}</li>" for task in self._say(f"{own}.{sheet.wording}tasks").split("\n"))
        answers = "".join(
            f"<p>{self._say(f'{own}.{name}')} <output name='{name}'>{self._answer(value)}</output></p>"
            for name, value in sheet.answers.items()
        )
        order = escape(explain(drill.order(puzzle), self.language))
        variant = "" if self.seed is None else self._say("variant", number=number, seed=str(self.seed))
        return f"""<section class="{own}">
<header><h1>{self._title()}</h1><p>{variant}</p>
{"" if self.is_key else f'<p class="name">{self._say("name")}</p>'}</header>
<p>{self._say(f"{own}.{sheet.wording}about", **sheet.facts)}</p>
<p class="order"><b>{order}</b> {self._say("marking")}</p>
<div class="work"><ol>{tasks}</ol>{"".join(map(self._figure, sheet.figures))}</div>
<div class="tables">{"".join(map(self._table, sheet.tables))}</div>
<footer>{answers}</footer>
</section>"""

    def _answer(self, value: object) -> str:
        return self._say("value", value=value) if self.is_key else ""

    def _figure(self, figure: GridFigure | GraphFigure) -> str:
        if isinstance(figure, GraphFigure):
            return f"<figure>{graph_svg(figure)}</figure>"
        title = f"<figcaption>{self._say('value', value=figure.title)}</figcaption>" if figure.title else ""
        return f"<figure>{title}{grid_svg(figure, self.is_key)}</figure>"

    def _table(self, table: SheetTable) -> str:
        def cell(row: int, column: int, value: object) -> str:
            if column < table.given:
                return f"<th>{self._say('value', value=value)}</th>"
            return f"<td>{self._say('value', value=value) if row < table.shown else self._answer(value)}</td>"

        heads = "".join(f"<th>{self._say('value', value=head)}</th>" for head in table.heads)
        rows = "\n".join(
            f"<tr>{''.join(cell(row, *each) for each in enumerate(values))}</tr>"
            for row, values in enumerate(table.rows)
        )
        return f'<table class="{table.name}"><thead><tr>{heads}</tr></thead><tbody>\n{rows}</tbody></table>'
