"""Why a search starts in the wrong place, or not at all."""

from typing import Any

from bfslab.programs.following.evidence.clues import Clues
from bfslab.programs.following.neighbors import numbers_of
from bfslab.programs.following.record import Detail
from bfslab.programs.following.search_tree import Entry
from bfslab.programs.following.suspects import END


def wrong_start(clues: Clues, entry: Entry) -> None:
    move = clues.hearing.moves[entry.row]
    clues.suspects.name(move.line, 1.05)
    for site in clues.outline.on({move.line}, "store", "change", "call"):
        clues.suspects.trace_guards(site, move.at, 1)
        for name in clues.sites[site].reads:
            clues.suspects.trace_name(name, clues.sites[site], move.at + 9, 1)
    recent = clues.record.between(max(move.at - 40, clues.record.begin), move.at)
    for test in [*filter(clues.outline.is_choice, recent)][-3:]:
        clues.suspects.follow(test, 0.85)


def unstarted(clues: Clues, place: Any) -> Detail | None:
    """The test that kept a search from starting, at this place if one is given."""
    suspects, outline = clues.suspects, clues.outline
    starts = (
        at
        for at in outline.pushes
        if at not in outline.spreads or clues.sites[at].line in outline.start_lines
    )
    entries = [*starts] or outline.pops
    callers = outline.callers_of(entries)
    guards = outline.around([*entries, *callers])
    tests = filter(outline.is_choice, clues.record.of_all(guards))
    numbers = place and numbers_of(clues.hearing, place)
    about = [
        each for each in tests if any(numbers in (part.indices, part.numbers) for part in each.with_parts())
    ]
    for site in entries:
        suspects.trace(site, END, 0.7)
    for guard in guards:
        is_scan = guard in outline.headings
        suspects.trace(guard, END, (0.5 if about else 1) if is_scan else 0.8, guards=False)
    for loop in outline.loops if not clues.hearing.moves else ():
        suspects.trace(loop, END, 0.75)
    leaps = [each for each in clues.record.judged("return", "exit", "jump") if each.site.within]
    test = about[-1] if about else None
    if test and _leads_to_a_start(clues, test):  # but from another place
        suspects.name_sites(entries, 1.1)
        suspects.name_sites(callers, 1.2)
        return None
    if leaps and not test and not clues.hearing.moves:
        test = clues.neighbors.refusal(clues.record.between(leaps[-1].at - 40, leaps[-1].at + 1))
    if test:
        clues.blame_test(test)
    return test


def _leads_to_a_start(clues: Clues, test: Detail) -> bool:
    """Before the scan's next round."""
    later = clues.record.between(test.at, test.at + 60)
    end = next((each.at for each in later if each.site.kind == "loop"), test.at + 60)
    return any(test.at < move.at < end for move in clues.hearing.moves)
