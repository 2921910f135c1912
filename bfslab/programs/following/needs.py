"""The findings that there are to make, for each thing that an answer may need of a search."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from typing import Any

from bfslab.programs.following.findings import Comparison, Finding
from bfslab.programs.following.search_tree import Entry, SearchTree
from solvers.search import BoardSearch, Needs


@dataclass(frozen=True)
class Pair:
    tree: SearchTree
    right: SearchTree
    pushes_goal: bool  # some programs stop as soon as they see it
    is_whole: bool  # whether the program was heard to its end


def first_finding(pair: Pair) -> Finding | None:
    findings = _FINDINGS[pair.tree.ground.search.needs](pair) if pair.tree.entries else ()
    return min(findings, key=lambda finding: finding.row, default=None)


def _wrong_start(pair: Pair, starts: set[Any]) -> Iterator[Finding]:
    for entry in pair.tree.entries:
        if not entry.parent and entry.place not in starts:
            right = next(iter(pair.right.entries), None)
            yield Finding("start", entry.row, right, Comparison(pair.tree, (), ()).name(entry))


def _to_the_goal(pair: Pair) -> Iterator[Finding]:
    if rival := pair.tree.ground.search.rival:
        yield from _race(pair, rival)
        return
    ground, first = pair.tree.ground, pair.right.entries[0].place
    yield from _wrong_start(pair, {at for at in ground.starts if at == first or not ground.is_goal(at)})
    yield from _route(pair, Comparison(pair.tree, pair.tree.entries, pair.right.entries))


def _route(pair: Pair, both: Comparison) -> Iterator[Finding]:
    ground, is_race = both.ground, both.ground.search.rival is not None
    goal = next((each for each in pair.right.pops[-1:] if ground.is_goal(each.place)), None)
    arrivals = [
        entry for entry in both.entries if ground.is_goal(entry.place) and entry.walls <= ground.breaks
    ]
    # Of a race's many goals, the program has answered by the one that it stopped at.
    ends = [entry for entry in arrivals if entry in pair.tree.pops[-1:] or entry is both.entries[-1]]
    arrival = min(ends if is_race else arrivals, key=lambda each: each.distance, default=None)
    yield from both.wrong_steps(ground.search, arrival)
    if not goal or not pair.is_whole:
        return
    needed, distance = goal.route(), arrival.distance if arrival else None
    if not arrival and not pair.pushes_goal and pair.tree.pops:
        last = pair.tree.pops[-1]
        if (cost := ground.cost(last.place, goal.place)) is not None or not goal.parent:
            arrival, distance, needed = last, last.distance + (cost or 0), needed[:-1]
    if is_race and any(entry.distance <= goal.distance for entry in arrivals):
        return
    if distance is None or distance > goal.distance:
        yield from both.missed(needed, has_ended=arrival is None)
        yield from both.longer(arrival.route() if arrival else ())


def _everywhere(pair: Pair) -> Iterator[Finding]:
    search = pair.tree.ground.search
    both = Comparison(pair.tree, pair.tree.entries, pair.right.entries)
    yield from _wrong_start(pair, both.ground.starts)
    yield from both.wrong_steps(search)
    if pair.is_whole:
        began = next((entry.popped for entry in pair.tree.pops), None) or 0
        for found in both.missed(entry for entry in both.right if entry.parent or any(_lacks(both, entry))):
            yield replace(found, row=began) if found.kind == "unstarted" else found
        yield from both.longer(both.entries if search.needs is Needs.DISTANCES else ())


def _lacks(both: Comparison, start: Entry) -> Iterator[bool]:
    ways = map(both.reached, start.children)
    return (not way or way.distance > 1 for way in ways)


def _areas(pair: Pair) -> Iterator[Finding]:
    """Each search must cover the area that it starts in, from whichever of its cells that is."""
    whole = Comparison(pair.tree, pair.tree.entries, pair.right.entries)
    yield from whole.wrong_steps(whole.ground.search)
    if not pair.is_whole:
        return
    searches = {entry.place: search for search in reversed(pair.tree.searches()) for entry in search}
    for area in pair.right.searches():
        search = next((searches[entry.place] for entry in area if entry.place in searches), [])
        if not search or search[0].place == area[0].place:
            yield from Comparison(pair.tree, search, area).missed(area)


def _race(pair: Pair, rival: BoardSearch) -> Iterator[Finding]:
    """A search and its rival are told apart by where each route starts."""
    ground = pair.tree.ground
    starts = set(ground.search.starts)

    def comparison(own: bool) -> Comparison:
        ours, theirs = (
            [e for e in w.entries if (e.origin in starts) == own] for w in (pair.tree, pair.right)
        )
        return Comparison(pair.tree, ours, theirs)

    yield from _wrong_start(pair, ground.starts)
    yield from comparison(False).wrong_steps(rival)
    if (own := comparison(True)).entries:
        yield from _route(pair, own)


def _rounds(pair: Pair) -> Iterator[Finding]:
    """Each search must start at the last meal. A program may search from there once for each goal."""
    grouped = groupby(pair.tree.searches(), key=lambda search: search[0].place)
    searches = [[entry for search in group for entry in search] for _, group in grouped]
    rights, rules = pair.right.searches(), pair.tree.ground.search
    if searches[0][0].place != rights[0][0].place:
        yield Finding("start", 0, rights[0][0], searches[0][0].place)
        return
    for turn, (search, right) in enumerate(zip(searches, rights, strict=False)):
        rules = rules.after(right[0].place) if turn else rules
        both = Comparison(pair.tree, search, right)
        yield from both.wrong_steps(rules)
        chosen, meal = (each[turn + 1][0] if turn + 1 < len(each) else None for each in (searches, rights))
        if (chosen and chosen.place) != (meal and meal.place):
            if chosen or pair.is_whole:
                yield from _other_meal(pair, both, chosen, meal, len(rights) - turn > 2)
            return


def _other_meal(
    pair: Pair, both: Comparison, chosen: Entry | None, meal: Entry | None, has_more: bool
) -> Iterator[Finding]:
    """With no search after it, a program may still have eaten: it need not search an empty sea."""
    way, taken = (each and both.right_for(each) for each in (meal, chosen))
    if way and not (taken and taken.distance <= way.distance):
        yield from both.missed(way.route()[: None if pair.pushes_goal else -1], has_ended=False)
    if chosen and chosen.place not in both.ground.starts:
        yield Finding("start", chosen.row, meal, chosen.place)
    elif chosen:
        values = {"meal": meal.place} if meal else {}
        yield Finding("meal" if meal else "extra_meal", chosen.row, meal, chosen.place, values)
    elif meal and has_more:
        yield Finding("gives_up", len(pair.tree.moves), meal, meal.place)


def pushes_goal(tree: SearchTree) -> bool:
    """A round's goal is where the next search starts."""
    if not tree.ground.has_rounds:
        return any(entry.parent and tree.ground.is_goal(entry.place) for entry in tree.entries)
    pairs = pairwise(tree.searches())
    return any(after[0].place in {entry.place for entry in before[1:]} for before, after in pairs)


_FINDINGS: dict[Needs, Callable[[Pair], Iterator[Finding]]] = {
    Needs.GOAL: _to_the_goal,
    Needs.REACH: _everywhere,
    Needs.DISTANCES: _everywhere,
    Needs.AREAS: _areas,
    Needs.ROUNDS: _rounds,
}
