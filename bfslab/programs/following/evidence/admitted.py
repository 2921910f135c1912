"""Why a step was taken that must not be, or not then."""

from bfslab.programs.following.evidence.clues import Clues
from bfslab.programs.following.evidence.sums import wrong_sums
from bfslab.programs.following.outline import root_of
from bfslab.programs.following.search_tree import Entry
from bfslab.programs.following.suspects import END


def let_through(clues: Clues, kind: str, entry: Entry) -> None:
    assert entry.parent
    suspects, at = clues.suspects, clues.hearing.pushed_at(entry)
    attempts = clues.neighbors.attempts(clues.hearing, entry.parent)
    attempt = next((each for each in attempts if each.holds(at)), None)
    suspects.name(clues.hearing.moves[entry.row].line, 0.45)
    if kind == "no_move":
        if attempt:
            wrong_sums(clues, attempt)
        for spread in clues.outline.on({clues.hearing.moves[entry.row].line}, "call", "change", "store"):
            suspects.trace(spread, at, 0.6 if attempt else 1)
        suspects.name_sites(clues.outline.pops, 0.6)
        return
    suspects.cleared |= clues.neighbors.coordinates()
    before = attempt.details if attempt else clues.hearing.turn_of(entry.parent)
    guards = {
        guard
        for spread in clues.outline.on({clues.hearing.moves[entry.row].line}, "call", "change")
        for guard in clues.sites[spread].within
    }
    passed = [each for each in before if each.at < at and (attempt or each.number in guards)]
    turn = clues.hearing.turn_of(entry)
    first_child = min(
        [
            *map(clues.hearing.pushed_at, entry.children),
            *(each.details[0].at for each in clues.neighbors.attempts(clues.hearing, entry)),
        ],
        default=END,
    )
    for tests, weight in ((passed, 1.0), ([each for each in turn if each.at < first_child], 0.9)):
        for test in tests:
            if test.site.kind == "test" and not clues.outline.is_heading(test.number):
                looks_up = any(part.site.kind == "read" for part in test.with_parts())
                suspects.follow(test, weight * (1.1 if looks_up != (kind == "outside") else 0.85))
                for read in test.with_parts() if kind != "outside" else ():
                    if read.site.kind == "read" and (store := clues.store_behind(read)):
                        suspects.follow(store, 0.85)
    for guard in guards:
        suspects.name(clues.sites[guard].line, 0.3 if clues.outline.is_heading(guard) else 0.8)


def unmarked(clues: Clues, entry: Entry, weight: float = 1) -> None:
    """Blames the tests that let a place in once more, and the marks that they read."""
    suspects, at = clues.suspects, clues.hearing.pushed_at(entry)
    suspects.cleared |= clues.neighbors.coordinates()
    attempts = clues.neighbors.attempts(clues.hearing, entry.parent) if entry.parent else []
    before = next((each.details for each in attempts if each.holds(at)), None) or clues.record.between(
        at - 25, at
    )
    first_child = min(map(clues.hearing.pushed_at, entry.children), default=END)
    after = [each for each in clues.hearing.turn_of(entry) if each.at < first_child][:25]
    marks = {
        root_of(site.name)
        for site in clues.sites
        if (site.kind == "change" or (site.kind == "store" and site.parts))
    } - clues.outline.queues
    for detail in [*before, *after]:
        site = detail.site
        if site.kind == "test" and not clues.outline.is_heading(detail.number):
            suspects.follow(detail, weight * (1 if marks.intersection(site.reads) else 0.7))
        elif site.kind in ("store", "change") and root_of(site.name) in marks and site.parts:
            suspects.name(site.line, weight * 1.05)
    lines = {clues.hearing.moves[each.row].line for each in entry.route()[:1] + entry.route()[-1:]}
    for line in lines:
        suspects.name(line, weight * 0.6)
    if any(each.parent and each.parent.place == each.place for each in clues.hearing.tree.entries[:200]):
        suspects.name_sites(clues.outline.spreads, weight * 1.1)  # it hands on the place that it is at


def wrong_visit(clues: Clues, entry: Entry) -> None:
    """The order of a turn's neighbors comes from its loop, and from how their list was made."""
    at, line = clues.hearing.pushed_at(entry), clues.hearing.moves[entry.row].line
    for spread in clues.outline.on({line}, "change", "call", "store"):
        clues.suspects.trace(spread, at, 1.2)
    if entry.popped and at not in clues.hearing.calls:
        is_stack = clues.hearing.moves[entry.popped].sign != "<"
        clues.suspects.name(clues.hearing.moves[entry.popped].line, 1.3 if is_stack else 0.5)
