"""Classic slips in a search over states."""

from collections.abc import Callable

from solvers.messages import Message, message
from solvers.mistake import Mistake, by_name
from solvers.states.editions import DEAD_START
from solvers.states.lock import turns
from solvers.states.puzzle import Puzzle
from solvers.states.solvers import bfs
from solvers.states.tiles import slides

_TESTS = """\
        for neighbor in turns(current):
            if neighbor in puzzle.dead:
                yield Skip(neighbor, WALL)
            elif neighbor in visited:
                yield Skip(neighbor, SEEN)
            else:
"""


def only_for(kind: str) -> Callable[[Puzzle], Message | None]:
    return lambda puzzle: None if puzzle.kind == kind else message(f"unfit.states.{kind}")


MISTAKES = by_name(
    Mistake(
        "changes-in-place",
        slides,
        old="tiles.copy()  # each move gets its own",
        new="tiles  # the same list for every move",
        example="1 2\n0 3",
        unfit=only_for("tiles"),
    ),
    Mistake(
        "marks-state-on-pop",
        bfs,
        old=_TESTS + "                visited.add(neighbor)\n",
        new="        visited.add(current)\n" + _TESTS,
        example="a b\nc d",
        symptom="waste",
    ),
    Mistake("leaves-dead-start", bfs, old=DEAD_START, new="", example="lock\n1\n0", unfit=only_for("lock")),
    Mistake(
        "no-wrap",
        turns,
        old="codes.append(head + str(turned % 10) + tail)",
        new="if 0 <= turned <= 9:\n                codes.append(head + str(turned) + tail)",
        example="9",
        unfit=only_for("lock"),
    ),
    Mistake(
        "slides-across-rows",
        slides,
        old="        in_row = 0 <= blank % width + across < width\n        if in_row and 0",
        new="        if 0",
        example="0 2\n3 1",
        unfit=only_for("tiles"),
    ),
)
