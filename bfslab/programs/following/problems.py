"""What each problem needs of a search, and so which findings there are to make."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any

from bfslab.programs.following.findings import Comparison, Finding
from bfslab.programs.following.search_tree import Entry, SearchTree
from solvers.shark.puzzle import FIRST_SIZE, Eat, Grow
from solvers.steps import Step


@dataclass(frozen=True)
class Pair:
    tree: SearchTree
    right: SearchTree
    steps: Sequence[Step]  # the right solver's
    pushes_goal: bool  # some programs stop as soon as they see it
    is_whole: bool  # whether the program was heard to its end


def first_finding(problem_name: str, pair: Pair) -> Finding | None:
    findings = _NEEDS.get(problem_name, _to_the_goal)(pair) if pair.tree.entries else ()
    return min(findings, key=lambda finding: finding.row, default=None)


def _wrong_start(pair: Pair, starts: set[Any]) -> Iterator[Finding]:
    for entry in pair.tree.entries:
        if not entry.parent and entry.place not in starts:
            right = next(iter(pair.right.entries), None)
            yield Finding("start", entry.row, right, Comparison(pair.tree, (), ()).name(entry))


def _to_the_goal(pair: Pair) -> Iterator[Finding]:
    """A maze, or the line."""
    ground, first = pair.tree.ground, pair.right.entries[0].place
    yield from _wrong_start(pair, {at for at in ground.starts if at == first or not ground.is_goal(at)})
    yield from _route(pair, Comparison(pair.tree, pair.tree.entries, pair.right.entries))


def _route(pair: Pair, both: Comparison, too_late: Callable[[Entry], str] | None = None) -> Iterator[Finding]:
    """`too_late` is given for an escape from a fire."""
    ground = both.ground
    goal = next((each for each in pair.right.pops[-1:] if ground.is_goal(each.place)), None)
    arrivals = [
        entry for entry in both.entries if ground.is_goal(entry.place) and entry.walls <= ground.breaks
    ]
    # Of a fire's many exits, the program has answered by the one that it stopped at.
    ends = [entry for entry in arrivals if entry in pair.tree.pops[-1:] or entry is both.entries[-1]]
    arrival = min(ends if too_late else arrivals, key=lambda each: each.distance, default=None)
    yield from both.wrong_steps(too_late, arrival)
    if not goal or not pair.is_whole:
        return
    needed, distance = goal.route(), arrival.distance if arrival else None
    if not arrival and not pair.pushes_goal and pair.tree.pops:
        last = pair.tree.pops[-1]
        if (cost := ground.cost(last.place, goal.place)) is not None or not goal.parent:
            arrival, distance, needed = last, last.distance + (cost or 0), needed[:-1]
    if too_late and any(entry.distance <= goal.distance for entry in arrivals):
        return
    if distance is None or distance > goal.distance:
        yield from both.missed(needed, has_ended=arrival is None)
        yield from both.longer(arrival.route() if arrival else ())


def _everywhere(pair: Pair, at_its_distance: bool = False) -> Iterator[Finding]:
    """A graph's reach, or a spread."""
    both = Comparison(pair.tree, pair.tree.entries, pair.right.entries)
    yield from _wrong_start(pair, both.ground.starts)
    yield from both.wrong_steps()
    if pair.is_whole:
        began = next((entry.popped for entry in pair.tree.pops), None) or 0
        for found in both.missed(entry for entry in both.right if entry.parent or any(_lacks(both, entry))):
            yield replace(found, row=began) if found.kind == "unstarted" else found
        yield from both.longer(both.entries if at_its_distance else ())


def _lacks(both: Comparison, start: Entry) -> Iterator[bool]:
    ways = map(both.reached, start.children)
    return (not way or way.distance > 1 for way in ways)


def _islands(pair: Pair) -> Iterator[Finding]:
    """Each search must cover the island that it starts on, from whichever of its cells that is."""
    whole = Comparison(pair.tree, pair.tree.entries, pair.right.entries)
    yield from whole.wrong_steps()
    if not pair.is_whole:
        return
    searches = {entry.place: search for search in reversed(pair.tree.searches()) for entry in search}
    for island in pair.right.searches():
        search = next((searches[entry.place] for entry in island if entry.place in searches), [])
        if not search or search[0].place == island[0].place:
            yield from Comparison(pair.tree, search, island).missed(island)


def _fire(pair: Pair) -> Iterator[Finding]:
    """The runner's search and the fire's are told apart by where each route starts."""
    runner = pair.tree.ground.puzzle.runner

    def comparison(running: bool) -> Comparison:
        ours, theirs = (
            [e for e in w.entries if (e.origin == runner) == running] for w in (pair.tree, pair.right)
        )
        return Comparison(pair.tree, ours, theirs)

    fire, escape = comparison(False), comparison(True)

    def too_late(entry: Entry) -> str:
        burns = fire.right_for(entry)
        return "late" if burns and burns.distance <= entry.distance else ""

    yield from _wrong_start(pair, fire.ground.starts)
    yield from fire.wrong_steps()
    if escape.entries:
        yield from _route(pair, escape, too_late)


def _shark(pair: Pair) -> Iterator[Finding]:
    """Each search must start at the last meal. A program may search from there once for every fish."""
    grouped = groupby(pair.tree.searches(), key=lambda search: search[0].place)
    searches = [[entry for search in group for entry in search] for _, group in grouped]
    rights, fish = pair.right.searches(), pair.tree.ground.puzzle.numbers()
    if searches[0][0].place != rights[0][0].place:
        yield Finding("start", 0, rights[0][0], searches[0][0].place)
        return
    for turn, (search, right, size) in enumerate(
        zip(searches, rights, shark_sizes(pair.steps), strict=False)
    ):
        fish[right[0].place] = 0
        both = Comparison(pair.tree, search, right)
        yield from both.wrong_steps(lambda entry: "bigger" if fish[entry.place] > size else "")  # noqa: B023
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


def shark_sizes(steps: Sequence[Step]) -> list[int]:
    """In each of its searches."""
    sizes = [FIRST_SIZE]
    for step in steps:
        if isinstance(step, Eat):
            sizes.append(sizes[-1])
        elif isinstance(step, Grow):
            sizes[-1] = step.size
    return sizes


def pushes_goal(problem_name: str, tree: SearchTree) -> bool:
    """A shark's goal is the meal at which its next search starts."""
    if problem_name != "shark":
        return any(entry.parent and tree.ground.is_goal(entry.place) for entry in tree.entries)
    pairs = zip(searches := tree.searches(), searches[1:], strict=False)
    return any(after[0].place in {entry.place for entry in before[1:]} for before, after in pairs)


_NEEDS: dict[str, Callable[[Pair], Iterator[Finding]]] = {
    "shark": _shark,
    "fire": _fire,
    "islands": _islands,
    "graph": _everywhere,
    "spread": lambda pair: _everywhere(pair, at_its_distance=True),
}
