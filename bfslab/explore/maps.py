"""A map, and the job that runs some of its cells. A worker imports this, so it needs no NumPy."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import Any, NamedTuple

from solvers.analysis.measuring import CellKind, Meter, Result
from solvers.family import Family
from solvers.problem import Problem
from solvers.registry import problem_named
from solvers.steps import Cell
from solvers.tracing.limits import Progress

OF_MISTAKES = ("mistake", "hiding")  # the colors that need a mistake's name
OF_SOLVERS = ("work", "peak")  # and those that need a solver's
_STEPS_TO_LIST = 4  # about what making a cell's puzzle costs


@dataclass(frozen=True)
class Map:
    """All that decides its cells, which are numbered in reading order."""

    problem_name: str
    family_name: str
    puzzle: Any
    color: str
    solver: str  # or the mistake, where the color is of one
    rows: range
    columns: range

    @property
    def problem(self) -> Problem[Any]:
        return problem_named(self.problem_name)

    @property
    def family(self) -> Family[Any]:
        return self.problem.families[self.family_name]

    @property
    def size(self) -> int:
        return len(self.rows) * len(self.columns)

    @property
    def is_whole(self) -> bool:
        return (self.rows, self.columns) == self.family.extent(self.puzzle)

    @property
    def leaves_out(self) -> bool:
        """Whether there are inputs outside the window. A chart is of one row, which its words name."""
        return (
            self.columns != self.family.extent(self.puzzle)[1] if self.family.charted else not self.is_whole
        )

    @property
    def lacks_mistake(self) -> bool:
        """Under some rules none can be made, and then there is nothing to run."""
        return self.color in OF_MISTAKES and not self.solver

    @property
    def typical(self) -> Any:
        """A puzzle with the task that all of its cells have."""
        middle = self.rows[len(self.rows) // 2], self.columns[len(self.columns) // 2]
        return self.puzzle if self.family.on_board else self.members(middle)[0]

    def cell(self, number: int) -> Cell:
        row, column = divmod(number, len(self.columns))
        return self.rows[row], self.columns[column]

    def members(self, cell: Cell) -> list[Any]:
        """Random puzzles are given what the mistake needs, such as mud."""
        puzzles = self.family.members(self.puzzle, *cell)
        adapted = self.problem.mistakes[self.solver].adapted if self.color == "hiding" else None
        return [*map(adapted, puzzles)] if adapted else puzzles


class Part(NamedTuple):
    results: list[Result]
    steps: int


def part_of(map: Map, first: int, quota: int, progress: Progress | None = None) -> Part:
    """The cells from this number on, until they have taken a quota of steps."""
    meter, results = Meter(map.problem, progress), []
    for more in (_swept if map.family.sweeps and map.color == "answer" else _run)(map, first, meter):
        results += more
        if meter.spent >= quota:
            break
    # Equal results become one object, which is pickled once.
    shared = {result: result for result in results}
    return Part([shared[result] for result in results], meter.spent)


def _swept(map: Map, first: int, meter: Meter) -> Iterator[list[Result]]:
    assert map.family.sweeps
    for sweep in map.family.sweeps(map.puzzle, map.rows[first // len(map.columns) :], map.columns):
        cells = [*product(sweep.rows, map.columns)]
        meter.spend(_STEPS_TO_LIST * len(cells))
        found = meter.sweep(sweep, [cell for cell in cells if map.members(cell)])
        yield [found.get(cell, Result(CellKind.NO_INPUT)) for cell in cells]


def _run(map: Map, first: int, meter: Meter) -> Iterator[list[Result]]:
    unchanged = cache(lambda: meter.answer(map.puzzle))

    def result_of(puzzles: list[Any]) -> Result:
        match map.color:
            case _ if not puzzles:
                return Result(CellKind.NO_INPUT)
            case "answer":
                return meter.answer(puzzles[0])
            case "change":
                return meter.change(puzzles[0], unchanged())
            case "work":
                return meter.work(puzzles[0], map.solver)
            case "peak":
                return meter.peak(puzzles[0], map.solver)
            case "mistake":
                return meter.mistake(puzzles[0], map.solver)
            case "hiding":
                return meter.hiding(puzzles, map.solver)
        return meter.figure(puzzles[0], map.family.figures(map.puzzle)[map.color])

    return ([result_of(map.members(map.cell(number)))] for number in range(first, map.size))


def puzzle_at(map: Map, number: int, progress: Progress | None = None) -> Any:
    """The cell's puzzle, or None. Of many it is the first that exposes the mistake, if any does."""
    puzzles, meter = map.members(map.cell(number)), Meter(map.problem, progress)
    exposing = (puzzle for puzzle in puzzles if len(puzzles) > 1 and meter.exposes(puzzle, map.solver))
    return next(exposing, puzzles[0] if puzzles else None)
