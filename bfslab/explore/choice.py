"""Which map of a problem a visitor has chosen."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from bfslab.explore.maps import OF_MISTAKES, OF_SOLVERS, Map
from bfslab.explore.worst.choice import WORST, WorstChoice
from bfslab.explore.worst.search import Worst
from bfslab.model.edits import take_edit
from bfslab.model.examples import first_example
from bfslab.model.links import board_query
from bfslab.model.setup import Opening, Setup, checked_setup
from bfslab.model.workspace import Workspace
from solvers.family import Family
from solvers.problem import Problem

Window = tuple[int, int]


@dataclass
class MapChoice:
    """It has a workspace of its own, so that opening a cell leaves the map's board as it was.

    What is wished for here may stop fitting when the rules or the board change. `map` mends that.
    """

    workspace: Workspace
    family_name: str
    color: str = ""
    solver: str = ""  # whose work or peak is shown
    mistake: str = ""
    window: Window | None = None
    known: tuple[Any, ...] = ()  # puzzles that the problem's page has had: this map's, or one of its cells'
    awaits: str = ""  # a board that the browser may have kept: `any`, or one that is `too-large` for a link
    ruled: bool = False  # whether a link has given the rules
    corner: dict[str, int] = field(default_factory=dict)  # the first row and column, by their axes' names
    searches: bool = False  # for the worst input, in the map's place
    worst: WorstChoice = field(default_factory=WorstChoice)

    @classmethod
    def on(cls, visitors: Workspace) -> "MapChoice":
        """The first map, on the board and under the rules that the problem's page has."""
        choice = cls(visitors, next(iter(visitors.setup.problem.families)))
        choice.keep_up_with(visitors)
        return choice

    def keep_up_with(self, visitors: Workspace) -> None:
        """Takes the page's board and rules, if the visitor has changed them there."""
        if visitors.setup.puzzle in self.known:
            return
        own = self.workspace = Workspace(visitors.setup, Opening(0))
        own.set_exercise("")
        own.setup = checked_setup(own.setup.problem_name, own.setup.puzzle)
        self.known, self.corner, self.ruled = (visitors.setup.puzzle,), {}, False
        self.awaits = "any" if visitors.origin == "example" else ""

    def take_kept(self, edit: Mapping[str, Any]) -> None:
        """A board from the browser's storage, which a new session knows nothing of."""
        kept = Workspace(self.workspace.setup, Opening(0), epoch=self.workspace.epoch)
        take_edit(kept, {**edit, "rules": None} if self.ruled else edit)
        if kept.revision and self.awaits == "any":
            self.workspace.setup = kept.setup
        elif kept.revision and board_query(self.problem, kept.setup.puzzle) is None:
            self.workspace.setup, self.workspace.errors = kept.setup, ()
        self.awaits = ""

    @property
    def problem(self) -> Problem[Any]:
        return self.workspace.setup.problem

    @property
    def puzzle(self) -> Any:
        return self.workspace.setup.puzzle

    @property
    def names(self) -> list[str]:
        """Of the problem's maps, and of its search if it has one."""
        return [*self.problem.families, *([WORST] if self.problem.candidates else [])]

    @property
    def family(self) -> Family[Any]:
        return self.problem.families[self.family_name]

    @property
    def colors(self) -> list[str]:
        first, *others = self.family.colors
        return [first, *self.family.figures(self.puzzle), *others]

    @property
    def windows(self) -> list[Window]:
        """Those that differ on this board, the default first: all of it, if a window can hold that."""
        whole = height, width = tuple(map(len, self.family.extent(self.puzzle)))
        fitted = [(min(rows, height), min(columns, width)) for rows, columns in self.family.windows]
        return sorted(dict.fromkeys(fitted or [(height, width)]), key=whole.__ne__)

    @property
    def map(self) -> Map:
        problem, family = self.problem, self.family
        color = self.color if self.color in self.colors else self.colors[0]
        solver = ""
        if color in OF_SOLVERS:
            fitting = problem.measurable(self.puzzle, color)
            solver = self.solver if self.solver in fitting else fitting[0]
        elif color in OF_MISTAKES:
            solver = next(
                (name for name in (self.mistake, *problem.mistakes) if name and self.fits(name)), ""
            )
        window = self.window if self.window in self.windows else self.windows[0]
        spans = zip(family.axes, family.extent(self.puzzle), window, family.home(self.puzzle), strict=True)
        rows, columns = (self._span(*span) for span in spans)
        return Map(problem.name, self.family_name, self._basis, color, solver, rows, columns)

    @property
    def search(self) -> Worst:
        return self.worst.search(self.problem, self._ruled)

    @property
    def _basis(self) -> Any:
        return self.puzzle if self.family.on_board else self._ruled

    @property
    def _ruled(self) -> Any:
        """Where only the rules matter, all visitors get one puzzle, and so share their jobs."""
        problem = self.problem
        typical = problem.sized(problem.sizes[0]) if problem.sized else first_example(problem.name).puzzle
        return problem.with_rules(typical, problem.rules_of(self.puzzle))

    def _span(self, axis: str, extent: range, count: int, home: int) -> range:
        first = max(0, min(self.corner.get(axis, home // count * count), len(extent) - count))
        return extent[first : first + count]

    def fits(self, mistake: str) -> bool:
        """Whether it can be made under the rules in force."""
        (rows, columns), made = self.family.extent(self.puzzle), self.problem.mistakes[mistake]
        if self.family.on_board:
            return not self.problem.unfit(mistake, self.puzzle)
        typical = self.family.members(self._basis, rows[min(5, len(rows) - 1)], columns[-1])[0]
        return not self.problem.unfit(mistake, made.adapted(typical))

    def show_family(self, name: str) -> None:
        """It keeps the place, where the axes are the same."""
        self.searches = name == WORST
        if self.searches:
            return
        before = self.map
        self.corner = {}
        if self.problem.families[name].axes == self.family.axes and not before.is_whole:
            self.corner = {self.family.axes[0]: before.rows[0]}
        self.family_name, self.window = name, None

    def show_mistake(self, name: str) -> None:
        """One that can't be made under the rules in force brings its own."""
        self.color, self.mistake = "mistake", name
        if not self.fits(name):
            defaults = {rule: each.values[0] for rule, each in self.problem.rules.items() if rule != "order"}
            self.workspace.set_rules(defaults | dict(self.problem.mistakes[name].rules))


def opened(map: Map, puzzle: Any) -> tuple[Setup, str]:
    """How a cell's puzzle is shown in the player, and at which step."""
    if map.color in OF_MISTAKES and not map.problem.unfit(map.solver, puzzle):
        return checked_setup(map.problem_name, puzzle, compare=map.solver), "difference"
    return checked_setup(map.problem_name, puzzle, map.solver if map.color in OF_SOLVERS else ""), "end"
