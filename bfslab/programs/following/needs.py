"""For each thing that an answer may need of a search: the witness against it, or else its certificate.

Each check yields its witnesses, and returns whether it has seen all that the answer needs.
"""

from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any, NamedTuple

from bfslab.programs.following.search_tree import Entry, SearchTree
from bfslab.programs.following.witnesses import Comparison, Witness
from solvers.search import BoardSearch, Needs

_Check = Generator[Witness, None, bool]


@dataclass(frozen=True)
class Pair:
    tree: SearchTree
    right: SearchTree
    is_whole: bool  # whether the program ended by itself, and was heard to its end
    # Whether it took note of a neighbor that it didn't push, as many do with the goal. None if unheard.
    notes: Callable[[Entry, Any], bool | None] = lambda entry, place: False
    printed: object = None


class Ruling(NamedTuple):
    witness: Witness | None = None
    is_certified: bool = False


def ruling_on(pair: Pair) -> Ruling:
    if not pair.tree.entries:
        return Ruling()
    check, witnesses = _CHECKS[pair.tree.ground.search.needs](pair), list[Witness]()
    while True:
        try:
            witnesses.append(next(check))
        except StopIteration as end:
            return Ruling(min(witnesses, key=lambda each: each.row)) if witnesses else Ruling(None, end.value)


def _wrong_start(pair: Pair, starts: set[Any]) -> Iterator[Witness]:
    for entry in pair.tree.entries:
        if not entry.parent and entry.place not in starts:
            yield Witness(
                "start", entry.row, pair.tree.name(entry), entry, next(iter(pair.right.entries), None)
            )
            return


def _to_the_goal(pair: Pair) -> _Check:
    tree, ground = pair.tree, pair.tree.ground
    if ground.search.rival:
        return (yield from _race(pair, ground.search.rival))
    own = {place[:2] if ground.is_grid else place for place in ground.search.starts}
    back = [entry for entry in tree.entries if entry.origin not in own and ground.is_goal(entry.origin)]
    if back and (ground.is_grid or _goes_backward(tree)):
        return (yield from _from_the_goal(pair))
    yield from _wrong_start(pair, {at for at in ground.starts if at in own or not ground.is_goal(at)})
    return (yield from _route(pair, Comparison(tree, tree.entries, pair.right.entries)))


def _goes_backward(tree: SearchTree) -> bool:
    """With N and K merely swapped, it would make the moves as they are."""
    steps = [(entry.parent.place, entry.place) for entry in tree.entries if entry.parent]
    return not any(tree.ground.cost(there, here) is None for here, there in steps)


def _from_the_goal(pair: Pair) -> _Check:
    """Our own search is no measure for this one, but each place must still hand on to its neighbors."""
    tree, ground = pair.tree, pair.tree.ground
    if not ground.is_grid:
        return False
    yield from _wrong_start(pair, ground.starts)
    both = Comparison(tree, tree.entries, pair.right.entries)
    yield from both.wrong_steps(ground.search)
    met = {
        entry.origin for entry in tree.entries if ground.is_goal(entry.place) != ground.is_goal(entry.origin)
    }
    for search in tree.searches() if pair.is_whole else ():
        seen = {entry.place for entry in search}
        taken = [entry for entry in search if entry.popped is not None and ground.is_open(entry.place)]
        for entry in taken[: -1 if met else None]:
            for place in ground.costs_from(entry.place):
                if ground.is_open(place) and place not in seen and pair.notes(entry, place) is False:
                    values = {"current": tree.name(entry)}
                    name = ground.name(place, entry.walls)
                    yield Witness("missed", entry.popped or 0, name, entry, both.right_for(entry), values)
                    return False
    return False


def _route(pair: Pair, both: Comparison, rules: BoardSearch | None = None) -> _Check:
    ground = both.ground
    goals = [each for each in both.right if ground.is_goal(each.place)]
    goal = min(goals, key=lambda each: each.distance, default=None)
    arrivals = [each for each in both.entries if ground.is_goal(each.place) and each.walls <= ground.breaks]
    arrival = min(arrivals, key=lambda each: each.distance, default=None)
    is_read_from = arrival and (not ground.search.rival or pair.printed == arrival.distance + 1)
    yield from both.wrong_steps(rules or ground.search, arrival if is_read_from else None)
    if not goal:
        return pair.is_whole and all(both.has(entry, exact=False) for entry in both.right)
    if arrival and arrival.distance <= goal.distance:
        return arrival.distance == goal.distance or bool(ground.search.rival)
    sightings = _sightings(pair, both, goal)
    if any(sightings) or not goal.parent:
        return any(sightings)
    if pair.is_whole and None not in sightings:
        never = [] if arrival else [*both.lost(goal.route(), exact=False)]
        for found in never or both.lost(goal.route(), exact=True):
            yield (arrival and found.kind == "stopped" and _detour(both, arrival)) or found
    return False


def _detour(both: Comparison, arrival: Entry) -> Witness | None:
    """The first place on the way to the goal that is reached only by too long a way."""
    for entry in arrival.route():
        right = both.right_for(entry)
        if entry.parent and right and not both.has(right, exact=True) and both.reached(right) is entry:
            values = {
                "current": both.tree.name(entry.parent),
                "distance": entry.distance,
                "least": right.distance,
            }
            return Witness("longer", entry.row, both.tree.name(entry), entry.parent, right, values)
    return None


def _sightings(pair: Pair, both: Comparison, goal: Entry) -> list[bool | None]:
    """For each pop from which a goal is one move away, at the true distance."""
    ground = both.ground
    return [
        pair.notes(entry, place)
        for entry in both.entries
        if entry.popped is not None and entry.distance >= goal.distance - 1 and entry.walls <= ground.breaks
        for place, cost in ground.costs_from(entry.place).items()
        if entry.distance + cost == goal.distance and ground.is_goal(place) and ground.is_open(place)
    ]


def _race(pair: Pair, rival: BoardSearch) -> _Check:
    """A search and its rival are told apart by where each route starts."""
    ground, starts = pair.tree.ground, set(pair.tree.ground.search.starts)
    other, own = (
        Comparison(
            pair.tree,
            *([e for e in w.entries if (e.origin in starts) == side] for w in (pair.tree, pair.right)),
        )
        for side in (False, True)
    )
    yield from _wrong_start(pair, ground.starts)
    yield from other.wrong_steps(rival)
    late = next((each for each in own.wrong_steps(ground.search) if each.kind == "late"), None)
    ends = {each.distance + 1 for each in own.entries if ground.is_goal(each.place)}
    least = min((each.distance + 1 for each in own.right if ground.is_goal(each.place)), default=None)
    # A right program may run through the fire and compare at the border, so only its answer convicts it.
    if pair.printed in ends and (least is None or pair.printed in range(least)):
        through = (
            each for each in own.entries if ground.is_goal(each.place) and each.distance + 1 == pair.printed
        )
        way = Comparison(pair.tree, next(through).route(), own.right)
        for found in way.wrong_steps(ground.search, way.entries[-1]):
            yield _burnt_first(found, other) or found
        return False
    if not own.entries:
        return False
    is_certified = yield from _route(pair, own, rival)
    return is_certified and not late and bool(other.entries or not other.right)


def _burnt_first(late: Witness, other: Comparison) -> Witness | None:
    """Where the rival failed to get there in time."""
    way = late.entry and other.right_for(late.entry)
    return next(other.lost(way.route()[:-1], exact=True, has_ended=False), None) if way else None


def _everywhere(pair: Pair) -> _Check:
    tree, search = pair.tree, pair.tree.ground.search
    exact, searches = search.needs is Needs.DISTANCES, tree.searches()
    if len(searches) > 2 and not any(each[0].place in tree.ground.starts for each in searches):
        return False  # a search from each place to its nearest start
    for entries in searches if len(search.starts) == 1 and not exact else [tree.entries]:
        if entries[0].search and entries[0].place not in tree.ground.starts:
            return False  # it may go on to label the other components
        both = Comparison(tree, entries, pair.right.entries)
        yield from (each for each in _wrong_start(pair, both.ground.starts) if each.entry in entries)
        yield from both.wrong_steps(search)
        for found in both.lost(both.right, exact) if pair.is_whole else ():
            began = tree.pops[0].popped if tree.pops else None
            yield replace(found, row=began) if found.kind == "unstarted" and began else found
    return pair.is_whole


def _areas(pair: Pair) -> _Check:
    """Each search must cover the area that it starts in, from whichever of its cells that is."""
    tree = pair.tree
    whole = Comparison(tree, tree.entries, pair.right.entries)
    yield from whole.wrong_steps(whole.ground.search)
    if not pair.is_whole:
        return False
    by_root: dict[int, list[Entry]] = {}
    roots: dict[Entry, int] = {}
    for entry in tree.entries:
        roots[entry] = roots[entry.parent] if entry.parent else entry.row
        by_root.setdefault(roots[entry], []).append(entry)
    areas = pair.right.searches()
    for area in areas:
        cells = {entry.place: entry for entry in area}
        search = next((each for each in by_root.values() if each[0].place in cells), None)
        if search:
            yield from _uncovered(tree, search, cells)
        elif len(area) > 1:
            yield Witness("unstarted", len(tree.moves), area[0].place, None, area[0])
    return len(by_root) == len(areas) and all(whole.at(area[0].place) for area in areas)


def _uncovered(tree: SearchTree, search: list[Entry], cells: dict[Any, Entry]) -> Iterator[Witness]:
    seen = {entry.place for entry in search}
    for entry in sorted(search, key=lambda each: each.popped is None):
        for place in tree.ground.costs_from(entry.place) if entry.place in cells else ():
            if place in cells and place not in seen:
                kind, row = ("stopped", len(tree.moves)) if entry.popped is None else ("missed", entry.popped)
                yield Witness(kind, row, place, entry, cells[place], {"current": entry.place})
                return


def _rounds(pair: Pair) -> _Check:
    """Each search must start at the last meal. A program may search from there once for each goal."""
    turns = [[*group] for _, group in groupby(pair.tree.searches(), key=lambda search: search[0].place)]
    rights, rules = pair.right.searches(), pair.tree.ground.search
    if (first := turns[0][0][0]).place != rights[0][0].place:
        yield Witness("start", first.row, first.place, first, rights[0][0])
        return False
    for turn, (searches, right) in enumerate(zip(turns, rights, strict=False)):
        rules = rules.after(right[0].place) if turn else rules
        both = Comparison(pair.tree, [entry for search in searches for entry in search], right)
        yield from both.wrong_steps(rules)
        chosen = turns[turn + 1][0][0] if turn + 1 < len(turns) else None
        meal = rights[turn + 1][0] if turn + 1 < len(rights) else None
        if meal and (chosen or pair.is_whole) and (way := both.right_for(meal)):
            taken = chosen and both.right_for(chosen)
            if not (taken and taken is not way and taken.distance <= way.distance):
                yield from both.lost(way.route()[: None if both.reached(way) else -1], True, has_ended=False)
        if (chosen and chosen.place) != (meal and meal.place):
            yield from _other_meal(pair, searches, chosen, meal, len(rights) - turn > 2)
            return False
    return pair.is_whole


def _other_meal(
    pair: Pair, searches: list[list[Entry]], chosen: Entry | None, meal: Entry | None, has_more: bool
) -> Iterator[Witness]:
    """With no search after it, a program may still have eaten: it need not search an empty sea."""
    values = {"meal": meal.place} if meal else {}
    if chosen:
        kind = "start" if chosen.place not in pair.tree.ground.starts else "meal" if meal else "extra_meal"
        yield Witness(kind, chosen.row, chosen.place, chosen, meal, values)
    elif len(searches) > (1 if has_more and pair.is_whole else 2 * len(pair.tree.ground.starts) + 2):
        again = searches[1][0]
        yield Witness(
            "same_start" if meal else "same_start_alone", again.row, again.place, again, meal, values
        )
    elif meal and has_more and pair.is_whole:
        yield Witness("gives_up", len(pair.tree.moves), meal.place, searches[-1][0], meal)


_CHECKS: dict[Needs, Callable[[Pair], _Check]] = {
    Needs.GOAL: _to_the_goal,
    Needs.REACH: _everywhere,
    Needs.DISTANCES: _everywhere,
    Needs.AREAS: _areas,
    Needs.ROUNDS: _rounds,
}
