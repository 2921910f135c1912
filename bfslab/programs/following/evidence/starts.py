"""Why a search starts in the wrong place, or not at all."""

from typing import Any

from bfslab.programs.following.calls import calls_of
from bfslab.programs.following.evidence.clues import Clues
from bfslab.programs.following.neighbors import numbers_of
from bfslab.programs.following.record import Detail
from bfslab.programs.following.search_tree import Entry
from bfslab.programs.following.suspects import END


def wrong_start(clues: Clues, entry: Entry) -> None:
    move = clues.hearing.moves[entry.row]
    clues.suspects.name(move.line, 0.9)
    for site in clues.outline.on({move.line}, "store", "change", "call"):
        clues.suspects.trace_guards(site, move.at, 1)
        for name in clues.sites[site].reads:
            clues.suspects.trace_name(name, clues.sites[site], move.at + 9, 1)
    for test in _tests_before(clues, move.at)[-3:]:
        clues.suspects.follow(test, 0.85)


def _tests_before(clues: Clues, at: int) -> list[Detail]:
    recent = clues.record.between(max(at - 40, clues.record.begin), at)
    return [each for each in recent if each.site.kind == "test" and not clues.outline.is_heading(each.number)]


def unstarted(clues: Clues, place: Any) -> Detail | None:
    """The test that kept a search from starting, at this place if one is given."""
    suspects, outline = clues.suspects, clues.outline
    starts = [
        each
        for each in outline.pushes
        if each not in outline.spreads or clues.sites[each].line in outline.start_lines
    ]
    entries = starts or outline.pops
    guards = outline.guards_of(entries)
    tests = [
        each
        for guard in guards
        for each in clues.record.of(guard)
        if each.site.kind == "test" and not outline.is_heading(guard)
    ]
    numbers = place and numbers_of(clues.hearing, place)
    about = [
        each for each in tests if any(numbers in (part.indices, part.numbers) for part in each.with_parts())
    ]
    for site in entries:
        suspects.trace(site, END, 0.7)
    for guard in guards:
        is_scan = outline.is_heading(guard)
        suspects.trace(guard, END, (0.5 if about else 1) if is_scan else 0.8, guards=False)
    for loop in outline.loops if not clues.hearing.moves else ():
        suspects.trace(loop, END, 0.75)
    leaps = [
        each
        for each in clues.record.between(clues.record.begin)
        if each.site.kind in ("return", "exit", "jump") and each.site.within
    ]
    test = max(about, key=lambda each: each.at, default=None)
    if test and _leads_to_a_start(clues, test):  # but from another place
        suspects.name_sites(entries, 1.1)
        suspects.name_sites(_handing_on(clues, entries), 1.2)
        return None
    if not test and not clues.hearing.moves:
        test = (
            clues.neighbors.refusal(clues.record.between(leaps[-1].at - 40, leaps[-1].at + 1))
            if leaps
            else None
        )
    if test:
        clues.blame_test(test)
    return test


def _leads_to_a_start(clues: Clues, test: Detail) -> bool:
    """Before the scan's next round."""
    later = clues.record.between(test.at, test.at + 60)
    end = next((each.at for each in later if each.site.kind == "loop"), test.at + 60)
    return any(test.at < move.at < end for move in clues.hearing.moves)


def _handing_on(clues: Clues, starts: list[int]) -> list[int]:
    """The calls that bring a place to the functions that start a search."""
    functions = {clues.sites[each].function for each in starts}
    return [
        call
        for name in functions
        for call in calls_of(clues.sites, name)
        if clues.sites[call].function != name
    ]
