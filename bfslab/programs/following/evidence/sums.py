"""Why the neighbors that a program works out are not those of the moves."""

import re
from collections import Counter
from collections.abc import Sequence

from bfslab.programs.following.evidence.clues import Clues
from bfslab.programs.following.neighbors import Attempt
from bfslab.programs.following.search_tree import Entry


def never_formed(clues: Clues, entry: Entry, attempts: Sequence[Attempt]) -> None:
    ground, suspects, last = clues.hearing.ground, clues.suspects, attempts[-1]
    is_short = len(attempts) < len([*ground.search.tries(entry.place)])
    for leap in last.details if is_short else ():
        site = leap.site
        if site.kind in ("jump", "return") and site.text.startswith(("break", "return")) and site.within:
            suspects.name(site.line, 1.1)
            suspects.trace_guards(leap.number, leap.at, 1)
    wrong_sums(clues, last, is_short)


def wrong_sums(clues: Clues, attempt: Attempt, is_short: bool = False) -> None:
    """Blames the lines that work a neighbor out, by which coordinate is off, and whether always alike."""
    suspects, off, unsteady = clues.suspects, *_faults_by_axis(clues)
    for axis, name in enumerate(clues.neighbors.names):
        if not (store := attempt.stores.get(name)):
            continue
        is_off = axis in off or not off or len(clues.neighbors.names) == 1
        weight = 0.75 if is_short else 1 if is_off else 0.5
        if clues.hearing.ground.is_graph:
            weight = 1.3
        suspects.trace(
            store.number, store.at, weight * (0.85 if len(off) == 2 and not is_short else 1), guards=False
        )
        for read in store.site.reads if not unsteady or is_short else ():
            if not _is_popped(clues, read) and (is_short or not _is_counter(clues, read, attempt)):
                share = (1.05 if is_off else 0.6) * (0.9 if is_short else 1)
                suspects.trace_name(read, store.site, store.at, share)
        loops = [each for each in store.site.within if clues.sites[each].kind == "loop"]
        if loops and loops[-1] not in clues.outline.loops:
            suspects.trace(loops[-1], store.at, 1.1 if is_short else 0.45, guards=False)
    if unsteady:
        suspects.name_sites(
            [*clues.outline.pops, *clues.outline.spreads], 1.05 if len(unsteady) == 2 else 0.7
        )
    suspects.name_sites(clues.outline.spreads, 0.55)


def _is_counter(clues: Clues, name: str, attempt: Attempt) -> bool:
    """As `i` in `dx[i]`: it only picks the move."""
    reads = (each for store in attempt.stores.values() for each in re.findall(r"\[(\w+)\]", store.site.text))
    return name in reads


def _is_popped(clues: Clues, name: str) -> bool:
    return any(clues.sites[pop].name == name for pop in clues.outline.pops)


def _faults_by_axis(clues: Clues) -> tuple[set[int], set[int]]:
    """The axes on which the steps are not those of the moves, and those on which they vary as well."""
    if not clues.hearing.ground.is_grid:
        return set(), set()
    steps: list[set[int]] = [set(), set()]
    off = set()
    for hearing in (clues.hearing, *clues.others):
        for entry in hearing.tree.pops[:30]:
            formed = [each.place for each in clues.neighbors.attempts(hearing, entry)]
            for axis in (0, 1) if formed else ():
                own = [place[axis] - entry.place[axis] for place in formed]
                true = Counter(
                    place[axis] - entry.place[axis] for place in hearing.ground.costs_from(entry.place)
                )
                steps[axis].update(own)
                off |= {axis} if Counter(own) - true else set()
    true_steps = len({place[0] for place in clues.hearing.ground.costs_from((0, 0))})
    return off, {axis for axis in (0, 1) if len(steps[axis]) > true_steps + 1}
