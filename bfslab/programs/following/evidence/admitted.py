"""Why a step was taken that must not be, or not then."""

from bfslab.programs.following.evidence.clues import Clues
from bfslab.programs.following.evidence.sums import wrong_sums
from bfslab.programs.following.outline import root_of
from bfslab.programs.following.search_tree import Entry
from bfslab.programs.following.suspects import END


def let_through(clues: Clues, kind: str, entry: Entry) -> None:
    assert entry.parent
    hearing, outline, suspects = clues.hearing, clues.outline, clues.suspects
    at, line = hearing.pushed_at(entry), hearing.line_of(entry)
    attempt = next((each for each in clues.attempts(entry.parent) if each.holds(at)), None)
    suspects.name(line, 0.45)
    if kind == "no_move":
        if attempt:
            wrong_sums(clues, attempt)
        for spread in outline.on({line}, "call", "change", "store"):
            suspects.trace(spread, at, 0.6 if attempt else 1)
        suspects.name_sites(clues.outline.pops, 0.6)
        return
    suspects.cleared |= clues.neighbors.coordinates()
    before = attempt.details if attempt else clues.hearing.turn_of(entry.parent)
    guards = outline.around(outline.on({line}, "call", "change"))
    passed = [each for each in before if each.at < at and (attempt or each.number in guards)]
    onward = [
        *map(hearing.pushed_at, entry.children),
        *(each.details[0].at for each in clues.attempts(entry)),
    ]
    popped = [each for each in hearing.turn_of(entry) if each.at < min(onward, default=END)]
    for tests, weight in ((passed, 1.0), (popped, 0.9)):
        for test in filter(outline.is_choice, tests):
            reads = [part for part in test.with_parts() if part.site.kind == "read"]
            suspects.follow(test, weight * (1.1 if bool(reads) != (kind == "outside") else 0.85))
            for store in filter(None, map(clues.store_behind, reads)) if kind != "outside" else ():
                suspects.follow(store, 0.85)
    for guard in guards:
        suspects.name(clues.sites[guard].line, 0.3 if guard in outline.headings else 0.8)


def unmarked(clues: Clues, entry: Entry, weight: float = 1) -> None:
    """Blames the tests that let a place in once more, and the marks that they read."""
    suspects, at = clues.suspects, clues.hearing.pushed_at(entry)
    suspects.cleared |= clues.neighbors.coordinates()
    attempts = clues.attempts(entry.parent) if entry.parent else []
    before = next((each.details for each in attempts if each.holds(at)), clues.record.between(at - 25, at))
    first_child = min(map(clues.hearing.pushed_at, entry.children), default=END)
    after = [each for each in clues.hearing.turn_of(entry) if each.at < first_child][:25]
    writes = (site for site in clues.sites if site.kind == "change" or (site.kind == "store" and site.parts))
    marks = {root_of(site.name) for site in writes} - clues.outline.queues
    for detail in [*before, *after]:
        site = detail.site
        if clues.outline.is_choice(detail):
            suspects.follow(detail, weight * (1 if marks.intersection(site.reads) else 0.7))
        elif site.kind in ("store", "change") and root_of(site.name) in marks and site.parts:
            suspects.name(site.line, weight * 1.05)
    for each in (entry.route()[0], entry):
        suspects.name(clues.hearing.line_of(each), weight * 0.6)
    if any(each.parent and each.parent.place == each.place for each in clues.hearing.tree.entries[:200]):
        suspects.name_sites(clues.outline.spreads, weight * 1.1)  # it hands on the place that it is at


def wrong_visit(clues: Clues, entry: Entry) -> None:
    """The order of a turn's neighbors comes from its loop, and from how their list was made."""
    at, line = clues.hearing.pushed_at(entry), clues.hearing.line_of(entry)
    for spread in clues.outline.on({line}, "change", "call", "store"):
        clues.suspects.trace(spread, at, 1.2)
    if entry.popped and at not in clues.hearing.calls:
        is_stack = clues.hearing.moves[entry.popped].sign != "<"
        clues.suspects.name(clues.hearing.moves[entry.popped].line, 1.3 if is_stack else 0.5)
