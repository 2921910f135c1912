"""Searches whose places are not listed in advance: word ladders, a lock, water jugs and sliding tiles."""

from typing import Any

from solvers.messages import Message, message
from solvers.problem import Problem, Reading, Solver
from solvers.states import solvers
from solvers.states.editions import for_its_kind
from solvers.states.exercises import EXERCISES
from solvers.states.inputs import INPUTS
from solvers.states.jugs import Jugs
from solvers.states.ladder import Ladder
from solvers.states.large import out_of_order, plain
from solvers.states.lock import Lock
from solvers.states.mistakes import MISTAKES, only_for
from solvers.states.puzzle import Puzzle
from solvers.states.reading import OPTIONS, parse, recognizes, write
from solvers.states.tiles import Tiles

__all__ = ["Jugs", "Ladder", "Lock", "Tiles", "bfs"]

bfs = for_its_kind(solvers.bfs)
_COUNTERS = ("pops", "pushes")


def _against_both_ends(puzzle: Puzzle) -> Message | None:
    return message("unfit.states.one_way") if isinstance(puzzle, Jugs) else None


def _why_not(reading: Reading[Puzzle], answer: int) -> Message | None:
    why = reading.puzzle.obstacle() if answer < 0 else None
    return why and message(f"view.states.summary.why_not.{why.key}", **why.values)


PROBLEM: Problem[Any] = Problem(
    name="states",
    rank=8,
    parse=parse,
    write=write,
    recognizes=recognizes,
    options=OPTIONS,
    solvers={
        "bfs": Solver(bfs, _COUNTERS),
        "bidirectional": Solver(
            for_its_kind(solvers.bidirectional), _COUNTERS, view="both ends", unfit=_against_both_ends
        ),
        "a-star": Solver(solvers.a_star, _COUNTERS, view="aimed", unfit=only_for("tiles")),
    },
    mistakes=MISTAKES,
    exercises=EXERCISES,
    inputs=INPUTS,
    plain=plain,
    sized=out_of_order,
    sizes=(2, 4, 6, 8, 10, 12, 14, 16),
    answer_note=_why_not,
)
