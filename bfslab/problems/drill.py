"""What a problem provides for work by hand: small puzzles, its worksheet, and how its neighbors are tried."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any, Generic, TypeVar

from bfslab.problems.parts import part_of
from bfslab.problems.question import BoardChoice
from bfslab.problems.sheet import Sheet
from bfslab.problems.turn import Turn
from bfslab.problems.worked import Worked, worked
from solvers.messages import InputError, Message, message
from solvers.registry import problem_named
from solvers.steps import Skip, Step

P = TypeVar("P")
_MOST_MISSES = 5000  # in a row; by then no new puzzle of the level is left


@dataclass(frozen=True)
class Level(Generic[P]):
    """Puzzles of like difficulty: those that are made, and whose run suits."""

    make: Callable[[Random], P]
    suits: Callable[[P, Worked], bool]


@dataclass(frozen=True)
class Method(Generic[P]):
    """How a solver with no plain queue is done by hand. Its words are under `practice.` and its name."""

    level: Level[P]
    turns: Callable[[P, list[Step]], Iterator[Turn]]


@dataclass(frozen=True)
class Drill(Generic[P]):
    on_paper: Level[P]
    sheet: Callable[[P, Worked], Sheet]
    order: Callable[[P], Message]
    on_screen: Level[P] | None = None  # where the paper's would take too many clicks
    solvers: tuple[str, ...] = ("bfs",)  # those with a plain queue and moves that cost 1
    methods: Mapping[str, Method[P]] = field(default_factory=dict)  # for other solvers
    obstacle: str = "wall"  # what can't be entered, as its words are named
    measure: str = "distance"  # likewise, what the board calls a distance
    scans: bool = False  # whether a scan finds where each search begins
    # What is chosen on the board after the search of this index, if anything.
    choice: Callable[[P, Worked, int], BoardChoice | None] = lambda *_: None
    endings: Mapping[type[Step], str] = field(default_factory=dict)  # steps besides Arrive that end a search
    # For a place that is blocked only from some distance on: that distance. Its words are `too_late`.
    closed_from: Callable[[Skip], int | None] = lambda skip: None

    def level_for(self, solver: str) -> Level[P]:
        """On screen."""
        return self.methods[solver].level if solver in self.methods else self.on_screen or self.on_paper


def has_drill(problem_name: str) -> bool:
    return part_of(problem_name, "drill") is not None


def drill_of(problem_name: str) -> Drill[Any]:
    """Raises InputError."""
    if not has_drill(problem_name):
        raise InputError("practice.no_drill")
    drill: Drill[Any] = part_of(problem_name, "drill")
    return drill


def variants(
    problem_name: str, level: Level[Any], seed: int, order: str = ""
) -> Iterator[tuple[Any, Worked]]:
    """Different puzzles, each with its run. A seed always gives the same ones."""
    problem, random = problem_named(problem_name), Random(f"{problem_name} {seed}")
    seen, misses = set(), 0
    while misses < _MOST_MISSES:
        puzzle = problem.with_rules(level.make(random), {"order": order} if order else {})
        misses += 1
        if puzzle not in seen:
            seen.add(puzzle)
            run = worked(problem.solvers["bfs"].run(puzzle))
            if level.suits(puzzle, run):
                misses = 0
                yield puzzle, run


def shuffled(symbols: str, random: Random) -> str:
    return "".join(random.sample(symbols, len(symbols)))


def grid_order(grid: Any) -> Message:
    ways = [message(f"practice.way.{way}") for way in grid.order]
    return message(f"practice.order.{'eight' if getattr(grid, 'moves', '') == '8' else 'four'}", ways=ways)
