"""Why a search in rounds goes on from the wrong goal."""

import re

from bfslab.programs.following.evidence.clues import Clues
from bfslab.programs.following.neighbors import numbers_of
from bfslab.programs.following.record import Detail
from bfslab.programs.following.search_tree import Entry
from bfslab.programs.following.suspects import END
from bfslab.programs.following.witnesses import Witness

_COMPARATOR = re.compile("compar|cmp|operator|__lt__", re.IGNORECASE)


def wrong_meal(clues: Clues, witness: Witness, entry: Entry) -> Detail | None:
    """The tests that looked at the fish in question come first, and then how the choice was made.

    Gives the test that passed the right fish over, if one did.
    """
    hearing, suspects = clues.hearing, clues.suspects
    suspects.cleared |= clues.neighbors.coordinates() | {*clues.outline.pops}
    is_last = witness.kind == "gives_up"
    at = END if is_last else hearing.pushed_at(entry)
    searches = hearing.tree.searches()
    before = searches[entry.search if is_last else entry.search - 1]
    began = hearing.pushed_at(before[0])
    ended = max(hearing.moves[each.popped or each.row].at for each in before)
    fish = [witness.right.place] if witness.right and witness.kind != "extra_meal" else []
    fish += [entry.place] if witness.kind in ("meal", "extra_meal") else []
    distances = {min((e.distance for e in before if e.place == each), default=each) for each in fish}
    is_tie = witness.kind == "meal" and len(distances) == 1
    numbers = {numbers_of(hearing, place) for place in fish}
    guards = clues.outline.guards
    tests = (each for each in clues.record.between(began, at) if each.site.kind == "test")
    looks = [test for test in tests if any(part.indices in numbers for part in test.with_parts())]
    of_meal = numbers_of(hearing, fish[0]) if witness.right and fish else None
    own = [t for t in looks if t.number not in guards and any(p.indices == of_meal for p in t.with_parts())]
    refusal = own[-1] if own and _held_back(clues, own[-1]) else None
    is_taken = bool(own) and own[-1].value == "true"  # then the choice among the fish is at fault
    for test in looks:
        is_free = test.number not in guards
        suspects.follow(test, 0.5 if not is_free else 0.7 if is_tie or is_taken else 1.1)
    for test in [refusal] if refusal else looks[-1:] if witness.kind == "extra_meal" else ():
        for part in test.parts:
            for name in part.site.reads if part.site.kind == "part" else ():
                suspects.trace_updates(name, 1.05)  # such as the shark's size
    for test in filter(clues.outline.is_choice, clues.record.between(ended, at)[-60:]):
        suspects.follow(test, 0.9 if is_last else 0.6)
    if is_tie:
        _blame_the_tie(clues, clues.record.between(began, at), numbers)
    if not is_last:
        weight = 1.3 if is_tie or is_taken or witness.kind.startswith(("same", "start")) else 0.8
        starts = clues.outline.on({hearing.line_of(entry)}, "store", "change")
        for start in map(clues.sites.__getitem__, starts):
            for name in start.reads:
                suspects.trace_name(name, start, at, weight)
        for number, site in enumerate(clues.sites):
            is_idle = site.kind == "store" and not any(site.name in other.reads for other in clues.sites)
            if is_idle and not site.parts and site.within and clues.record.of(number):
                suspects.name(site.line, 1)
    return refusal if witness.kind in ("meal", "gives_up") else None


def _blame_the_tie(clues: Clues, details: list[Detail], fish: set[tuple[int, ...]]) -> None:
    """What has compared a coordinate of one fish with that of the other."""
    pairs = [set(axis) for axis in zip(*fish, strict=True)]
    for detail in details:
        site, values = detail.site, [number for part in detail.parts for number in part.numbers]
        is_free = detail.number not in clues.outline.guards and clues.outline.is_choice(detail)
        is_of_both = is_free and len(values) == 2 and set(values) in pairs
        is_ordering = site.kind in ("test", "return") and _COMPARATOR.search(site.function)
        if is_ordering or (is_of_both and all(part.site.kind == "part" for part in detail.parts)):
            clues.suspects.name(site.line, 1.35 + 0.05 * (site.kind == "return" or "=" not in site.text))


def _held_back(clues: Clues, test: Detail) -> bool:
    """Whether it was false, and so nothing of what it stands before was done."""
    deeds = (site for site in clues.sites if test.number in site.within and site.kind in ("store", "change"))
    after = clues.record.between(test.at + 1, test.at + 2)
    is_skipped = not any(
        test.number in each.site.within or each.site.line == test.site.line for each in after
    )
    return test.value == "false" and any(deeds) and is_skipped
