"""Witnesses: things seen in a search that can't be right, whichever order it tries its neighbors in.

A right program may push what it later throws away, mark on pop, stop early or late, and search a longer line.
So a place counts as entered only once the search goes on from it, and as missed only if the answer needs it.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from bfslab.programs.following.search_tree import Entry, SearchTree
from solvers.search import BoardSearch

WRONG_STEPS = ("wall", "no_break", "outside", "no_move", "bigger", "late")
_ENDLESS = 8  # times that one search goes on from one place


@dataclass(frozen=True)
class Witness:
    kind: str  # its words are under `finding.`
    row: int  # of the program's moves; one past them for its ending
    place: Any  # the one to mark
    entry: Entry | None = None  # the program's: the one at fault, or the one that it should have gone on from
    right: Entry | None = None  # where the right run is shown, or else at its end
    values: Mapping[str, Any] = field(default_factory=dict)


class Comparison:
    """Entries of a program's search, beside those of the right search that has the same job."""

    def __init__(self, tree: SearchTree, entries: Sequence[Entry], right: Sequence[Entry]) -> None:
        self.tree, self.ground, self.entries, self.right = tree, tree.ground, entries, right
        self._ours, self._theirs = _by_place(right), _by_place(entries)

    def right_for(self, entry: Entry) -> Entry | None:
        return min(self._as_good(self._ours, entry), key=lambda each: each.distance, default=None)

    def reached(self, entry: Entry) -> Entry | None:
        """The program's shortest way to where this entry is."""
        return min(self._as_good(self._theirs, entry), key=lambda each: each.distance, default=None)

    def at(self, place: Any) -> list[Entry]:
        return self._theirs.get(place, [])

    def _as_good(self, entries: Mapping[Any, list[Entry]], like: Entry) -> list[Entry]:
        """With fewer walls broken, a cell is at least as good."""
        return [
            each for each in entries.get(like.place, ()) if each.walls <= like.walls or not self.ground.breaks
        ]

    def wrong_steps(self, search: BoardSearch, last: Entry | None = None) -> Iterator[Witness]:
        """The first. `last` is an entry that the answer was read from."""
        for entry in self.entries:
            kind, parent = self._fault_of(entry, search), entry.parent
            if not kind or not (
                entry.children or entry.has_looked_around or entry is last or kind == "no_move"
            ):
                continue
            if parent:
                values = {"current": self.tree.name(parent), "distance": entry.distance}
                yield Witness(kind, entry.row, self.tree.name(entry), entry, self.right_for(parent), values)
            else:
                yield Witness("start", entry.row, self.tree.name(entry), entry)
            return

    def _fault_of(self, entry: Entry, search: BoardSearch) -> str:
        ground, parent = self.ground, entry.parent
        if parent and parent.place != entry.place and ground.cost(parent.place, entry.place) is None:
            return "no_move"
        if not ground.is_inside(entry.place):
            return "outside"
        if ground.is_wall(entry.place) and (not parent or entry.walls > ground.breaks):
            return "no_break" if ground.breaks else "wall"
        return search.obstacle(entry.place, entry.distance) if parent else ""

    def lost(self, needed: Iterable[Entry], exact: bool, has_ended: bool = True) -> Iterator[Witness]:
        """The first of the right search's entries that isn't reached, told where the chance was lost.

        If it must be `exact`, too long a way doesn't count.
        """
        entry = next((entry for entry in needed if not self.has(entry, exact)), None)
        if entry is None:
            return
        end, name = len(self.tree.moves), self.tree.name(entry)
        if not entry.parent:
            yield Witness("unstarted", end, name, None, entry)
            return
        taken = max(
            self._as_good(self._theirs, entry.parent),
            key=lambda each: (-each.distance * exact, bool(each.children), each.popped is not None),
            default=None,
        )
        if not taken or (exact and not entry.parent.parent and taken.distance > entry.parent.distance):
            yield Witness("unstarted", end, self.tree.name(entry.parent), None, entry.parent)
            return
        values = {"current": self.tree.name(taken), "least": entry.distance}
        if late := self.reached(entry):
            row = late.row if taken.popped is None else min(late.row, taken.popped)
            yield Witness("longer", row, name, taken, entry, values | {"distance": late.distance})
        elif taken.popped is not None:
            yield Witness("missed", taken.popped, name, taken, entry, values)
        elif has_ended:
            yield Witness("stopped", end, name, taken, entry, values)

    def has(self, entry: Entry, exact: bool) -> bool:
        """A start may be left out, if all that it leads to is reached."""
        way = self.reached(entry)
        return not entry.parent or bool(way and not (exact and way.distance > entry.distance))


def endless(tree: SearchTree) -> Witness | None:
    """Of a run that had to be stopped: the place that it goes on from most often."""
    stays = ([entry for entry in entries if entry.children] for entries in tree.stays())
    most = max(stays, key=len, default=[])
    if len(most) < _ENDLESS:
        return None
    return Witness("again", most[1].row, tree.name(most[1]), most[1], values={"times": len(most)})


def _by_place(entries: Iterable[Entry]) -> dict[Any, list[Entry]]:
    places = defaultdict(list)
    for entry in entries:
        places[entry.place].append(entry)
    return places
