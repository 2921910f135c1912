"""What each kind of puzzle changes in the searches: its moves, its goal, and that it has no dead codes."""

from functools import partial

from solvers.edition import Change, Edition, Ruled
from solvers.states.jugs import pours
from solvers.states.ladder import changes
from solvers.states.solvers import bfs, bidirectional
from solvers.states.tiles import slides

DEAD_START = """\
        if current in puzzle.dead:  # only the start can be
            yield Stuck(current)
            continue
"""
_DEAD_NEIGHBOR = "if neighbor in puzzle.dead:\n                yield Skip(neighbor, WALL)\n            el"
_DEAD_END = "start in puzzle.dead or goal in puzzle.dead"


def _edition(moves: str, *own: Change) -> Edition:
    common = [
        Change(search, old, new)
        for search in (bfs, bidirectional)
        for old, new in (("turns(current)", f"{moves}(puzzle, current)"), (_DEAD_NEIGHBOR, ""))
    ]
    names = (("changes", changes), ("pours", pours), ("slides", slides))
    return Edition((Change(bfs, DEAD_START, ""), *common, *own), names)


_EDITIONS = {
    "lock": Edition(),
    "words": _edition("changes", Change(bidirectional, _DEAD_END, "goal not in puzzle.words")),
    "jugs": _edition("pours", Change(bfs, "current == puzzle.goal", "puzzle.amount in current")),
    "tiles": _edition(
        "slides",
        Change(bidirectional, f"    if {_DEAD_END}:\n        yield NoRoute()\n        return -1\n", ""),
    ),
}
for_its_kind = partial(Ruled, edition=lambda puzzle: _EDITIONS[puzzle.kind])
