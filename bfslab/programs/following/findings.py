"""The first thing in a search that can't be right, whichever order it tries its neighbors in.

A right program may push what it later throws away, mark on pop, stop early or late, and search a longer line.
So a place counts as entered only once the search goes on from it, and as missed only if the answer needs it.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from bfslab.programs.following.search_tree import Entry, SearchTree
from solvers.search import BoardSearch


@dataclass(frozen=True)
class Finding:
    kind: str  # its words are under `finding.`
    row: int  # of the program's moves; one past them for its ending
    right: Entry | None = None  # where the right run is shown, or else at its end
    place: Any = None  # the one to mark
    values: Mapping[str, Any] = field(default_factory=dict)
    is_wrong_step: bool = False  # then `right` is where the step is taken from
    search: str = "unknown"  # "right" only with a certificate, and "wrong" only with a witness
    lines: tuple[int, ...] = ()  # up to three to look at, the likeliest first


class Comparison:
    """Entries of a program's search, beside those of the right search that has the same job."""

    def __init__(self, tree: SearchTree, entries: Sequence[Entry], right: Sequence[Entry]) -> None:
        self.tree, self.ground, self.entries, self.right = tree, tree.ground, entries, right
        self._ours, self._theirs = _by_place(right), _by_place(entries)

    def name(self, entry: Entry) -> Any:
        return (*entry.place, min(entry.walls, self.ground.breaks)) if self.ground.breaks else entry.place

    def right_for(self, entry: Entry) -> Entry | None:
        return self._best(self._ours, entry)

    def reached(self, entry: Entry) -> Entry | None:
        """The program's shortest way to where this entry is."""
        return self._best(self._theirs, entry)

    def _best(self, entries: Mapping[Any, list[Entry]], like: Entry) -> Entry | None:
        return min(self._as_good(entries, like), key=lambda each: each.distance, default=None)

    def _as_good(self, entries: Mapping[Any, list[Entry]], like: Entry) -> list[Entry]:
        """With fewer walls broken, a cell is at least as good."""
        return [
            each for each in entries.get(like.place, ()) if each.walls <= like.walls or not self.ground.breaks
        ]

    def wrong_steps(self, search: BoardSearch, last: Entry | None = None) -> Iterator[Finding]:
        """`last` is an entry that the answer was read from."""
        for entry in self.entries:
            if not (entry.children or entry is last or self._is_counted(entry)):
                continue
            parent = entry.parent
            if not self.ground.is_inside(entry.place):
                kind = "outside"
            elif self.ground.is_wall(entry.place) and (not parent or entry.walls > self.ground.breaks):
                kind = "no_break" if self.ground.breaks else "wall"
            elif (
                parent and parent.place != entry.place and self.ground.cost(parent.place, entry.place) is None
            ):
                kind = "no_move"
            else:
                kind = search.obstacle(entry.place, entry.distance)
            if kind and parent:
                values = {"current": self.name(parent), "distance": entry.distance}
                yield Finding(kind, entry.row, self.right_for(parent), self.name(entry), values, True)
                return

    def _is_counted(self, entry: Entry) -> bool:
        """Whether it is entered, though nothing follows from it. No program throws away a sound place."""
        if not self.ground.is_inside(entry.place):
            return self._checks_bounds_first
        if self.ground.is_wall(entry.place):
            return self.tree.enters_walls
        return entry.parent is not None and self.ground.cost(entry.parent.place, entry.place) is None

    @cached_property
    def _checks_bounds_first(self) -> bool:
        """Then a cell outside that it does queue has slipped through, as -1 does in Python."""
        if self.ground.search.may_leave:
            return False
        cells = [entry.place for entry in self.entries if entry.children and entry is not self.tree.pops[-1]]
        beside = {there for here in cells for there in self.ground.costs_from(here)}
        return any(not self.ground.is_inside(cell) for cell in beside - self._theirs.keys())

    def longer(self, entries: Iterable[Entry]) -> Iterator[Finding]:
        """The first of these that is reached by a longer way than its distance, and never by a better one."""
        for entry in entries:
            right, best = self.right_for(entry), self.reached(entry)
            if entry.parent and right and best and best.distance > right.distance:
                values = {
                    "current": self.name(entry.parent),
                    "distance": entry.distance,
                    "least": right.distance,
                }
                yield Finding("longer", entry.row, right, self.name(entry), values)
                return

    def missed(self, needed: Iterable[Entry], has_ended: bool = True) -> Iterator[Finding]:
        """The first of the right search's entries that is never reached, told where the chance was lost."""
        entry = next((entry for entry in needed if not self._has(entry)), None)
        if entry is None:
            return
        end = len(self.tree.moves)
        if not entry.parent:
            yield Finding("unstarted", end, entry, self.name(entry))
            return
        stays = self._as_good(self._theirs, entry.parent)
        taken = max(stays, key=lambda each: (bool(each.children), each.popped is not None), default=None)
        if taken and taken.popped is not None:
            pushed = [*map(self.name, taken.children)][:8]
            values = {"current": self.name(taken), "pushed": pushed}
            yield Finding(
                "missed" if pushed else "missed_alone", taken.popped, entry, self.name(entry), values
            )
        elif taken and has_ended:
            yield Finding("stopped", end, entry, self.name(entry), {"current": self.name(taken)})

    def _has(self, entry: Entry) -> bool:
        """A start that leads nowhere may be left out."""
        return bool(self.reached(entry)) or not (entry.parent or entry.children)


def _by_place(entries: Iterable[Entry]) -> dict[Any, list[Entry]]:
    places = defaultdict(list)
    for entry in entries:
        places[entry.place].append(entry)
    return places
